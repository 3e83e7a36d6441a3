import { expect, test } from 'vitest';
import { VmSnapshotter } from '../vm-snapshotter';
import { createInstance } from './instance';
import { LAYOUT, WHOLE_DIGITS } from './layout';
import { Stack } from './stack';

test('the stack lies between the static data and the heap', async () => {
  const lua = await createInstance();
  expect([lua.emscripten_stack_get_end(), lua.emscripten_stack_get_base()]).toEqual([
    LAYOUT.staticEnd,
    LAYOUT.heapBase,
  ]);
  expect(Buffer.from(lua.memory.buffer, WHOLE_DIGITS, 12).toString()).toBe('\x000123456789\0');
});

test('a busy script writes nothing below the static data or past the break', async () => {
  const lua = await createInstance();
  const memory = Buffer.from(lua.memory.buffer);
  const constants = Buffer.from(memory.subarray(0, LAYOUT.staticStart));
  const stack = new Stack(lua);
  const state = lua.luaL_newstate();
  lua.luaL_openlibs(state);
  stack.load(
    state,
    'busy',
    'big = ("x"):rep(3e6) pcall(error) return ("%5.2f"):format(tonumber("1e3") ^ 0.3):gsub("%d", "%0"), -7, 0.5, 1 << 40',
  );
  expect(lua.lua_pcallk(state, 0, 4, 0, 0, 0)).toBe(0);
  expect(stack.readAll(state)).toEqual([' 7.94', -7, 0.5, 2 ** 40]);
  const { heapEnd } = new VmSnapshotter(lua.memory.buffer, LAYOUT);
  expect(heapEnd).toBeGreaterThan(LAYOUT.heapBase + 3e6);
  expect(memory.subarray(0, LAYOUT.staticStart).equals(constants)).toBe(true);
  expect(memory.subarray(heapEnd).equals(Buffer.alloc(memory.length - heapEnd))).toBe(true);
});
