import { decodeText, readProject } from '../model/file/read';
import type { Format } from './format';
import { isJsonWith } from './source/json';

export const projectFile: Format = {
  extensions: ['.json'],
  recognises: (file) => isJsonWith(file, /"format"\s*:\s*"coyote"/),
  read: ({ bytes }) => ({ project: readProject(decodeText(bytes)), report: [], isImport: false }),
};
