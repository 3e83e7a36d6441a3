import { decodeText } from '../model/file/read';
import type { Format } from './format';
import { LINK_PREFIX, hasLink, readLink } from './link';

/** Text with a link to a game anywhere in it: what `coyote export` writes, a saved message or a browser's shortcut. */
export const linkFile: Format = {
  // `.txt` is listed by `textLevel`, which reports a text that is neither.
  extensions: [],
  holds: 'link',
  recognises: ({ bytes }) => hasLink(new TextDecoder().decode(bytes)),
  read({ bytes }) {
    const text = decodeText(bytes);
    const start = text.indexOf(LINK_PREFIX);
    const fragment = start < 0 ? '' : text.slice(start).trimEnd();
    return { project: readLink(fragment), report: [], isImport: true, isPublished: true };
  },
};
