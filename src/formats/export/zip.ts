import { strToU8, zipSync } from 'fflate';
import type { Content } from './exported';

/** A fixed date, so that the same files give the same zip. */
const DATE = '2000-01-01';

export function zipOf(files: Readonly<Record<string, Content>>): Uint8Array {
  const bytesOf = (content: Content): Uint8Array => (typeof content === 'string' ? strToU8(content) : content);
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytesOf(content)])), {
    mtime: DATE,
  });
}
