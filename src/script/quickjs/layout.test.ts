import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { VmSnapshotter } from '../vm-snapshotter';
import { createInstance } from './instance';
import { BREAK_ADDRESS, HEAP_BASE, STATIC_END, STATIC_START, TAG, VALUE_BYTES, LAYOUT } from './layout';

const heapEnd = (memory: Uint8Array) => new VmSnapshotter(memory.buffer, LAYOUT).heapEnd;

async function open() {
  const instance = await createInstance();
  return { ...instance, context: instance.quickjs.newContext(), words: new Int32Array(instance.memory.buffer) };
}

/** The first value of the binary's first global, which is the stack pointer. */
function firstStackPointer() {
  const bytes = readFileSync(createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm'));
  let at = 8;
  const number = (): number => (bytes[at]! < 128 ? bytes[at++]! : (bytes[at++]! & 127) + number() * 128);
  const GLOBALS = 6;
  while (bytes[at++] !== GLOBALS) at = number() + at;
  // The section's size and count, then the global's type, mutability and `i32.const`.
  for (let field = 0; field < 5; field++) number();
  return number();
}

test('the heap begins where the stack does', () => {
  expect(firstStackPointer()).toBe(HEAP_BASE);
});

test('the break word, and no other, follows the end of the heap', async () => {
  const { module, memory, words } = await open();
  const size = 3_000_000;
  const end = module._malloc(size) + size;
  expect(heapEnd(memory)).toBeGreaterThanOrEqual(end);
  expect(heapEnd(memory)).toBeLessThan(end + 70_000);
  expect(words.indexOf(heapEnd(memory)) * 4).toBe(BREAK_ADDRESS);
});

test('a busy script writes only to the static data, the top of the stack and the heap', async () => {
  const { quickjs, memory } = await createInstance();
  const before = memory.slice();
  const context = quickjs.newContext();
  const busy = `[/(a|b)+/iu.exec("ab"), (1e21).toFixed(2), 3n ** 99n, "é".normalize("NFD").toUpperCase(), Math.sin(9),
    JSON.parse("[1.5]").sort(), new Map([[Symbol(), new Float64Array(1e5)]]), Promise.resolve(new Error("x").stack)]`;
  context.unwrapResult(context.evalCode(busy));
  const isUntouched = (from: number, to?: number) =>
    Buffer.compare(memory.subarray(from, to), before.subarray(from, to)) === 0;
  expect(isUntouched(0, STATIC_START)).toBe(true);
  expect(isUntouched(STATIC_START, STATIC_END)).toBe(false);
  expect(isUntouched(STATIC_END, HEAP_BASE - 1024 * 1024)).toBe(true);
  expect(isUntouched(heapEnd(memory))).toBe(true);
});

test('values carry the tags that the bindings read', async () => {
  const { context, words, quickjs } = await open();
  const read = (code: string) => {
    const word = context.unwrapResult(context.evalCode(code)).value >> 2;
    return { payload: words[word]!, tag: words[word + 1]! };
  };
  expect(['-7', 'true', 'null', 'undefined'].map(read)).toEqual([
    { payload: -7, tag: TAG.int },
    { payload: 1, tag: TAG.boolean },
    { payload: 0, tag: TAG.null },
    { payload: 0, tag: TAG.undefined },
  ]);
  expect(read('({})').tag).toBe(TAG.object);
  const isReference = (code: string) => read(code).tag < 0 && read(code).tag >= TAG.lowestReference;
  expect(
    ['"a"', '"a".repeat(9999) + "b".repeat(9999)', '({})', 'Symbol()', '1n << 80n'].filter(
      (code) => !isReference(code),
    ),
  ).toEqual([]);
  const floats = ['0.5', '-0', '1e308', '5e-324', 'Infinity', '-Infinity', 'NaN'];
  expect(floats.filter((code) => read(code).tag >= TAG.lowestReference && read(code).tag <= TAG.undefined)).toEqual([]);
  expect(quickjs.getFFI().QTS_ArgvGetJSValueConstPointer(0 as never, 1)).toBe(VALUE_BYTES);
});
