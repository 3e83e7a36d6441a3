import fc from 'fast-check';
import { expect, test } from 'vitest';
import { VmSnapshotter, type VmSnapshot } from './vm-snapshotter';

const LAYOUT = { staticStart: 64, staticEnd: 136, heapBase: 520, breakAddress: 64 };

test('every snapshot restores its own bytes, whatever was written, taken and restored since', () => {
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
      const snapshotter = new VmSnapshotter(memory.buffer, LAYOUT);
      const state = () => Buffer.concat([memory.subarray(64, 136), memory.subarray(520, snapshotter.heapEnd)]);
      const kept: [VmSnapshot, Buffer][] = [];
      memory.writeInt32LE(4000, 64);
      for (const { at, length, byte, grows, back } of steps) {
        if (grows > 35) memory.writeInt32LE(snapshotter.heapEnd + grows, 64);
        const start = 68 + (at % (snapshotter.heapEnd - 68));
        memory.fill(byte, start, Math.min(start + length, snapshotter.heapEnd));
        kept.push([snapshotter.take(), state()]);
        if (back !== null) snapshotter.restore(kept[back % kept.length]![0]);
      }
      for (const [snapshot, bytes] of kept) {
        snapshotter.restore(snapshot);
        expect(state().equals(bytes)).toBe(true);
      }
    }),
  );
});
