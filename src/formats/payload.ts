// A payload is a project's file, compressed and with a checksum. A cartridge and a link each carry one.
import { decodeText, readProject } from '../model/file/read';
import { writeProject } from '../model/file/write';
import { checkLimit } from '../model/limits';
import type { Project } from '../model/project';
import { Refusal } from '../model/refusal';
import { deflate } from './export/packing';
import { hasSignature, unpack, viewOf } from './source/unpack';

const SIGNATURE = 'Coy1';
// After the signature come three big-endian words, then the file as raw deflate. The checksum covers all that follows it.
const CHECKSUM_AT = 4;
const PACKED_SIZE_AT = 8;
const FILE_SIZE_AT = 12;
const HEADER_BYTES = 16;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
  return crc;
});

function crc32(bytes: Uint8Array): number {
  return ~bytes.reduce((crc, byte) => CRC_TABLE[(crc ^ byte) & 255]! ^ (crc >>> 8), -1) >>> 0;
}

/** What the project remembers of its imports stays behind: it is large, and may hold what the designer has deleted. */
export async function writePayload(project: Project): Promise<Uint8Array> {
  const file = new Blob([writeProject({ ...project, imports: undefined })]);
  const packed = await deflate(file);
  const payload = new Uint8Array(HEADER_BYTES + packed.length);
  const view = viewOf(payload);
  new TextEncoder().encodeInto(SIGNATURE, payload);
  view.setUint32(PACKED_SIZE_AT, packed.length);
  view.setUint32(FILE_SIZE_AT, file.size);
  payload.set(packed, HEADER_BYTES);
  view.setUint32(CHECKSUM_AT, crc32(payload.subarray(PACKED_SIZE_AT)));
  return payload;
}

/** The messages for a payload that ends early, and for one that was changed. */
export interface PayloadMessages {
  readonly cutOff: string;
  readonly damaged: string;
}

/** Any bytes after the payload are ignored. */
export function readPayload(bytes: Uint8Array, { cutOff, damaged }: PayloadMessages): Project {
  if (bytes.length < HEADER_BYTES) throw new Refusal(cutOff);
  if (!hasSignature(bytes, SIGNATURE)) throw new Refusal(damaged);
  const view = viewOf(bytes);
  const end = HEADER_BYTES + view.getUint32(PACKED_SIZE_AT);
  const size = view.getUint32(FILE_SIZE_AT);
  if (end > bytes.length) throw new Refusal(cutOff);
  if (crc32(bytes.subarray(PACKED_SIZE_AT, end)) !== view.getUint32(CHECKSUM_AT)) throw new Refusal(damaged);
  checkLimit('fileBytes', size);
  return readProject(decodeText(unpack(bytes.subarray(HEADER_BYTES, end), 'deflate', size, 'The game')));
}
