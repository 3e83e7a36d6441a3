import { decodeText, readProject } from '../model/file/read';
import type { Format } from './format';

export const projectFile: Format = {
  extensions: ['.json'],
  recognises: ({ opening }) => /^\{\s*"/.test(opening),
  read: ({ bytes }) => ({ project: readProject(decodeText(bytes)), report: [], isImport: false }),
};
