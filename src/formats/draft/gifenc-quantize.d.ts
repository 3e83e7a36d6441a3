// The rest of the package's types stand beside the GIF exporter.
declare module 'gifenc/dist/gifenc.esm.js' {
  /** Reads the whole of the array's buffer. */
  export function quantize(
    rgba: Uint8Array,
    maxColors: number,
    options: { format: 'rgb565' | 'rgb444' },
  ): [red: number, green: number, blue: number][];
}
