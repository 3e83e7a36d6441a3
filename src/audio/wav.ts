import { Refusal } from '../model/refusal';
import { SAMPLE_RATE, type Score } from './score';
import { piecesOf } from './synthesiser';

const MAX_MINUTES = 30;
const HEADER_BYTES = 44;
const SAMPLE_BYTES = 2;

function header(dataBytes: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(HEADER_BYTES);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode('RIFF....WAVEfmt ....................data'));
  view.setUint32(4, HEADER_BYTES - 8 + dataBytes, true);
  view.setUint32(16, 16, true); // The length of the format's description
  view.setUint16(20, 1, true); // Plain PCM
  view.setUint16(22, 1, true); // Mono
  view.setUint32(24, SAMPLE_RATE, true);
  view.setUint32(28, SAMPLE_RATE * SAMPLE_BYTES, true);
  view.setUint16(32, SAMPLE_BYTES, true);
  view.setUint16(34, 8 * SAMPLE_BYTES, true);
  view.setUint32(40, dataBytes, true);
  return bytes;
}

/** A 16-bit mono WAV file of a score once through. It comes in pieces of a few seconds, so that a page does not freeze. */
export function wavPieces(score: Score): Iterable<Uint8Array<ArrayBuffer>> {
  const minutes = Math.ceil(score.length / SAMPLE_RATE / 60);
  if (minutes > MAX_MINUTES) throw new Refusal(`A WAV file may last at most ${MAX_MINUTES} minutes, not ${minutes}.`);
  return encode(score);
}

function* encode(score: Score): Generator<Uint8Array<ArrayBuffer>> {
  yield header(score.length * SAMPLE_BYTES);
  for (const samples of piecesOf(score, 2 * SAMPLE_RATE)) {
    const view = new DataView(new ArrayBuffer(samples.length * SAMPLE_BYTES));
    samples.forEach((sample, at) => view.setInt16(at * SAMPLE_BYTES, Math.round(sample * 0x7fff), true));
    yield new Uint8Array(view.buffer);
  }
}
