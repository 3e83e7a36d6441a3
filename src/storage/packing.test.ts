import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { VersionPacker, packedFile, unpack } from './packing';

const lines = (from: number, count: number) =>
  Array.from({ length: count }, (_, line) => `${from + line} ${'🦊 '.repeat(300)}\n`).join('');

test('each version of a large file comes back whole, and only what changed is packed again', async () => {
  const [head, middle, tail] = [0, 2000, 4000].map((from) => lines(from, 2000)) as [string, string, string];
  const packer = new VersionPacker();
  const first = (await packer.pack(head + middle + tail)) as Uint8Array[];
  const edited = (await packer.pack(`${head}x${middle}${tail}`)) as Uint8Array[];
  expect(edited.filter((piece) => !first.includes(piece))).toHaveLength(1);
  expect(gunzipSync(await packedFile(edited).arrayBuffer()).toString() === `${head}x${middle}${tail}`).toBe(true);
  for (const text of [head + tail, head + head + tail, head + head + tail + tail, tail, 'small', head])
    expect((await unpack(await packer.pack(text))) === text).toBe(true);
});
