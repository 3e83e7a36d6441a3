// A project's file, compressed and sealed. A cartridge and a link each carry one.
import { decodeText, readProject } from '../model/file/read';
import { writeProject } from '../model/file/write';
import { checkLimit } from '../model/limits';
import type { Project } from '../model/project';
import { Refusal } from '../model/refusal';
import { deflate } from './export/packing';
import { hasMark, unpack, viewOf } from './source/unpack';

const MARK = 'Coy1';
/** After the mark come three big-endian words, then the file as raw deflate. The checksum covers all that follows it. */
const CHECKSUM_AT = 4;
const PACKED_SIZE_AT = 8;
const FILE_SIZE_AT = 12;
const HEADER_BYTES = 16;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function crc32(bytes: Uint8Array): number {
  return ~bytes.reduce((crc, byte) => CRC_TABLE[(crc ^ byte) & 255]! ^ (crc >>> 8), -1) >>> 0;
}

export async function wrapParcel(project: Project): Promise<Uint8Array> {
  const file = new Blob([writeProject(project)]);
  const packed = await deflate(file);
  const parcel = new Uint8Array(HEADER_BYTES + packed.length);
  const view = viewOf(parcel);
  new TextEncoder().encodeInto(MARK, parcel);
  view.setUint32(PACKED_SIZE_AT, packed.length);
  view.setUint32(FILE_SIZE_AT, file.size);
  parcel.set(packed, HEADER_BYTES);
  view.setUint32(CHECKSUM_AT, crc32(parcel.subarray(PACKED_SIZE_AT)));
  return parcel;
}

/** What to say of a parcel that ends early, and of one that was changed. */
export interface Excuses {
  readonly cutOff: string;
  readonly damaged: string;
}

/** Any bytes after the parcel are ignored. */
export function openParcel(bytes: Uint8Array, { cutOff, damaged }: Excuses): Project {
  if (bytes.length < HEADER_BYTES) throw new Refusal(cutOff);
  if (!hasMark(bytes, MARK)) throw new Refusal(damaged);
  const view = viewOf(bytes);
  const end = HEADER_BYTES + view.getUint32(PACKED_SIZE_AT);
  const size = view.getUint32(FILE_SIZE_AT);
  if (end > bytes.length) throw new Refusal(cutOff);
  if (crc32(bytes.subarray(PACKED_SIZE_AT, end)) !== view.getUint32(CHECKSUM_AT)) throw new Refusal(damaged);
  checkLimit('fileBytes', size);
  return readProject(decodeText(unpack(bytes.subarray(HEADER_BYTES, end), 'deflate', size, 'The game')));
}
