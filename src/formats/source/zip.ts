import type { Entry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { Refusal } from '../../model/refusal';
import type { Budget } from './budget';
import { decoding } from './file-errors';
import { checkFileCount, type Files } from './folder';
import { hasSignature, unpack, viewOf } from './unpack';

const STORED = 0;
const DEFLATE = 8;
/** A file's own header ends with the lengths of its name and of its extra field, which lie between it and the data. */
const HEADER_BYTES = 30;

export function isZip(bytes: Uint8Array): boolean {
  return hasSignature(bytes, 'PK\x03\x04') || hasSignature(bytes, 'PK\x05\x06');
}

/** The library unpacks only asynchronously, while a reader needs a file at the moment when another names it. */
function readEntry(
  zip: Uint8Array,
  { offset, compressionMethod, compressedSize, uncompressedSize }: Entry,
): Uint8Array {
  if (compressionMethod !== STORED && compressionMethod !== DEFLATE)
    throw new Refusal('This part of the zip is packed with another method than deflate.');
  const data = decoding('The zip', () => {
    const view = viewOf(zip);
    const start = offset + HEADER_BYTES + view.getUint16(offset + 26, true) + view.getUint16(offset + 28, true);
    if (!hasSignature(zip, 'PK\x03\x04', offset) || start + compressedSize > zip.length) throw new RangeError();
    return zip.subarray(start, start + compressedSize);
  });
  return compressionMethod === DEFLATE ? unpack(data, 'deflate', uncompressedSize, 'This part of the zip') : data;
}

/** The sizes that the zip's directory claims are counted at once. A file that unpacks to more is refused when it is read. */
export async function unzip(bytes: Uint8Array, budget: Budget): Promise<Files> {
  // Most commands meet no zip, and should not wait for the library to load.
  const { Uint8ArrayReader, ZipReader } = await import('@zip.js/zip.js/lib/zip-core-custom.js');
  const files = new Map<string, () => Uint8Array>();
  // The names never become paths on a disk, so none is unsafe.
  const reader = new ZipReader(new Uint8ArrayReader(bytes), { filenameValidation: 'tolerant' });
  let count = 0;
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      checkFileCount(++count);
      budget.spend('unpacked', entry.uncompressedSize);
      if (entry.encrypted) throw new Refusal('The zip has a password. Unpack it, and import its files.');
      if (!entry.directory) files.set(entry.filename.replaceAll('\\', '/'), () => readEntry(bytes, entry));
    }
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('The zip is damaged or cut off.');
  }
  return files;
}
