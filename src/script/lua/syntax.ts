import type { SyntaxCheck } from '../syntax';
import { toPlainLua } from './dialect';
import { createInstance } from './instance';
import { luaError } from './lua-sandbox';
import { Stack } from './stack';

/** Lua's own compiler judges, so the pane and the game cannot disagree. */
export async function createSyntaxCheck(): Promise<SyntaxCheck> {
  const lua = await createInstance();
  const stack = new Stack(lua);
  const state = lua.luaL_newstate();
  return ({ name, code }) => {
    lua.lua_settop(state, 0);
    if (stack.load(state, name, toPlainLua(code)) === 0) return undefined;
    return luaError(stack.read(state, 1) as string, { script: name }).failure;
  };
}
