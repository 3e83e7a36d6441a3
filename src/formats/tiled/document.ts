import type { SourceFile } from '../format';
import { decoding } from '../source/file-errors';
import { parseJson } from '../source/json';
import { readXml } from './xml';

/** A map in XML may have tilesets in JSON, and the reverse. */
export function readDocument(file: SourceFile): unknown {
  return file.opening.startsWith('<') ? readXml(file.bytes) : parseJson(file);
}

export function fromBase64(text: string): Uint8Array {
  const characters = decoding('The base64', () => atob(text));
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}
