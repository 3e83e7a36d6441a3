// The package has no types, and Node finds no named exports in its main file.
declare module 'gifenc/dist/gifenc.esm.js' {
  export function GIFEncoder(): {
    /** `delay` is in ms. The first frame must bring the palette. */
    writeFrame(
      pixels: Uint8Array,
      width: number,
      height: number,
      options: { delay: number; palette?: readonly (readonly number[])[] },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
