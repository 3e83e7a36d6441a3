import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Imager, type MemoryImage } from './imager';

const LAYOUT = { staticStart: 64, staticEnd: 136, heapBase: 520, breakAddress: 64 };

test('every image restores its own bytes, whatever was written, taken and restored since', () => {
  const step = fc.record({
    at: fc.nat(),
    length: fc.oneof(fc.nat(9), fc.nat(3000)),
    byte: fc.nat(255),
    grows: fc.nat(40),
    back: fc.option(fc.nat()),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      const memory = Buffer.alloc(8192);
      const imager = new Imager(memory.buffer, LAYOUT);
      const state = () => Buffer.concat([memory.subarray(64, 136), memory.subarray(520, imager.heapEnd)]);
      const kept: [MemoryImage, Buffer][] = [];
      memory.writeInt32LE(4000, 64);
      for (const { at, length, byte, grows, back } of steps) {
        if (grows > 35) memory.writeInt32LE(imager.heapEnd + grows, 64);
        const start = 68 + (at % (imager.heapEnd - 68));
        memory.fill(byte, start, Math.min(start + length, imager.heapEnd));
        kept.push([imager.take(), state()]);
        if (back !== null) imager.restore(kept[back % kept.length]![0]);
      }
      for (const [image, bytes] of kept) {
        imager.restore(image);
        expect(state().equals(bytes)).toBe(true);
      }
    }),
  );
});
