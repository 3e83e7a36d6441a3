import { viewOf } from '../source/unpack';

/** Reads little-endian values one after another. Past the end it throws a `RangeError`. */
export class Reader {
  private at = 0;
  private readonly view: DataView;

  constructor(private readonly source: Uint8Array) {
    this.view = viewOf(source);
  }

  u8(): number {
    return this.view.getUint8(this.at++);
  }

  u16(): number {
    return this.view.getUint16((this.at += 2) - 2, true);
  }

  i16(): number {
    return this.view.getInt16((this.at += 2) - 2, true);
  }

  u32(): number {
    return this.view.getUint32((this.at += 4) - 4, true);
  }

  /** All that is left, by default. */
  bytes(length = this.source.length - this.at): Uint8Array {
    if (length < 0 || this.at + length > this.source.length) throw new RangeError();
    return this.source.subarray(this.at, (this.at += length));
  }

  skip(length: number): this {
    this.at += length;
    return this;
  }

  text(): string {
    return new TextDecoder().decode(this.bytes(this.u16()));
  }
}
