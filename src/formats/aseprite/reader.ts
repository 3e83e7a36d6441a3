import { viewOf } from '../source/unpack';

/** Reads little-endian values one after another. Past the end it throws a `RangeError`. */
export class Reader {
  private at = 0;
  private readonly view: DataView;

  constructor(private readonly source: Uint8Array) {
    this.view = viewOf(source);
  }

  u8(): number {
    return this.view.getUint8(this.advance(1));
  }

  u16(): number {
    return this.view.getUint16(this.advance(2), true);
  }

  i16(): number {
    return this.view.getInt16(this.advance(2), true);
  }

  u32(): number {
    return this.view.getUint32(this.advance(4), true);
  }

  /** All that is left, by default. */
  bytes(length = this.source.length - this.at): Uint8Array {
    if (length < 0 || this.at + length > this.source.length) throw new RangeError();
    const start = this.advance(length);
    return this.source.subarray(start, start + length);
  }

  skip(length: number): this {
    this.at += length;
    return this;
  }

  text(): string {
    return new TextDecoder().decode(this.bytes(this.u16()));
  }

  /** Moves past this many bytes, and returns where they begin. */
  private advance(length: number): number {
    const start = this.at;
    this.at += length;
    return start;
  }
}
