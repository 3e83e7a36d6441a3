// The package has no types, and Node finds no named exports in its main file.
declare module 'gifenc/dist/gifenc.esm.js' {
  export function GIFEncoder(): {
    /** `delay` is in ms. The first frame must bring the palette. `transparentIndex` is 0 unless given. */
    writeFrame(
      pixels: Uint8Array,
      width: number,
      height: number,
      options: {
        delay: number;
        palette?: readonly (readonly number[])[];
        transparent?: boolean;
        transparentIndex?: number;
        dispose?: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
