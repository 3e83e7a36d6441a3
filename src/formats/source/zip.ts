import { Unzip, UnzipPassThrough, strToU8, unzipSync } from 'fflate';
import { Refusal } from '../../model/refusal';
import type { Budget } from './budget';
import { decoding } from './file-errors';
import { checkFileCount, type Files } from './folder';
import { hasSignature, joinBytes, unpack } from './unpack';

const DEFLATE = 8;
/** fflate goes a call deeper for each file in what it is given at once. */
const STEP_BYTES = 32_768;

/** Hands over deflated data as it is, because fflate would unpack a bomb to its end. */
class StillDeflated extends UnzipPassThrough {
  static override compression = DEFLATE;
}

export function isZip(bytes: Uint8Array): boolean {
  return hasSignature(bytes, 'PK\x03\x04') || hasSignature(bytes, 'PK\x05\x06');
}

/** macOS writes names in UTF-8 without saying so, and fflate then reads them as Latin-1. */
function decodeName(name: string): string {
  const text = /[\u0100-\uffff]/.test(name) ? name : new TextDecoder().decode(strToU8(name, true));
  const decoded = text.includes('\ufffd') ? name : text;
  return decoded.replaceAll('\\', '/');
}

/** The sizes that the zip's directory claims are counted at once. A file that unpacks to more is refused when it is read. */
export function unzip(bytes: Uint8Array, budget: Budget): Files {
  const directory = new Map<string, { originalSize: number; compression: number }>();
  const packed = new Map<string, Uint8Array[]>();
  decoding('The zip', () => {
    unzipSync(bytes, {
      filter(entry) {
        budget.spend('unpacked', entry.originalSize);
        directory.set(entry.name, entry);
        checkFileCount(directory.size);
        return false;
      },
    });
    const reader = new Unzip((entry) => {
      if (![0, DEFLATE].includes(entry.compression)) return;
      const parts: Uint8Array[] = [];
      packed.set(entry.name, parts);
      entry.ondata = (_error, part) => void parts.push(part);
      entry.start();
    });
    reader.register(StillDeflated);
    for (let at = 0; at < bytes.length; at += STEP_BYTES)
      reader.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  });
  const files = [...directory].map(([name, { originalSize, compression }]) => {
    const read = (): Uint8Array => {
      const parts = packed.get(name);
      if (!parts) throw new Refusal('This part of the zip is damaged, or packed with another method than deflate.');
      const data = decoding('The zip', () => joinBytes(parts));
      return compression === DEFLATE ? unpack(data, 'deflate', originalSize, 'This part of the zip') : data;
    };
    return [decodeName(name), read] as const;
  });
  return new Map(files.filter(([name]) => !name.endsWith('/')));
}
