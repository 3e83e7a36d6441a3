import { decodeText } from '../model/file/read';
import { Refusal } from '../model/refusal';
import type { FileContent } from '../session/environment';

// Stored files are gzipped. That makes room for checkpoints, and its checksum shows damage that would still parse.

export async function pack(content: FileContent): Promise<Uint8Array> {
  const packed = new Response(content).body!.pipeThrough(new CompressionStream('gzip'));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

/** In characters. Compressing this much takes about a tenth of a second. */
const PIECE_LENGTH = 1_000_000;

interface Piece {
  readonly length: number;
  readonly packed: Uint8Array;
}

/** A large file is a list of pieces, each gzipped by itself. Joined, they are a gzip file too. */
export type Packed = Uint8Array | readonly Uint8Array[];

/** Pieces end with lines, so that no character is cut in two. */
async function packPieces(text: string): Promise<Piece[]> {
  const pieces: Piece[] = [];
  for (let start = 0; start < text.length;) {
    const isLast = text.length - start < 2 * PIECE_LENGTH;
    const end = (!isLast && text.indexOf('\n', start + PIECE_LENGTH) + 1) || text.length;
    pieces.push({ length: end - start, packed: await pack(text.slice(start, end)) });
    start = end;
  }
  return pieces;
}

/** Packs one version of a project's file after another. The pieces before and after what changed are not packed again. */
export class VersionPacker {
  private last = { text: '', pieces: [] as readonly Piece[] };

  async pack(text: string): Promise<Packed> {
    const old = this.last.text;
    const rest = [...this.last.pieces];
    const before: Piece[] = [];
    const after: Piece[] = [];
    let start = 0;
    let fromEnd = 0;
    const fits = ({ length }: Piece): boolean => start + fromEnd + length <= text.length;
    const isSameAtStart = ({ length }: Piece): boolean =>
      text.slice(start, start + length) === old.slice(start, start + length);
    const endOf = (whole: string, { length }: Piece): string =>
      whole.slice(whole.length - fromEnd - length, whole.length - fromEnd);
    while (rest[0] && fits(rest[0]) && isSameAtStart(rest[0])) {
      start += rest[0].length;
      before.push(rest.shift()!);
    }
    for (let piece = rest.pop(); piece && fits(piece) && endOf(text, piece) === endOf(old, piece); piece = rest.pop()) {
      fromEnd += piece.length;
      after.unshift(piece);
    }
    const pieces = [...before, ...(await packPieces(text.slice(start, text.length - fromEnd))), ...after];
    this.last = { text, pieces };
    return pieces.length === 1 ? pieces[0]!.packed : pieces.map(({ packed }) => packed);
  }
}

/** As one gzip file. `stored` is whatever the storage holds, which may be damaged. */
export function packedFile(stored: unknown): Blob {
  return new Blob([stored ?? ''].flat() as BlobPart[]);
}

export async function unpackBytes(stored: unknown): Promise<Uint8Array<ArrayBuffer>> {
  const unpackPiece = (piece: unknown): Promise<Blob> =>
    new Response(packedFile(piece).stream().pipeThrough(new DecompressionStream('gzip'))).blob();
  const pieces = await Promise.all([stored].flat().map(unpackPiece)).catch(() => {
    throw new Refusal('Its stored data is damaged.');
  });
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

export async function unpack(stored: unknown): Promise<string> {
  return decodeText(await unpackBytes(stored));
}
