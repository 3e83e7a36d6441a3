import type { ScriptName, ScriptPlace, Value } from '../sandbox';
import type { Lua } from './instance';
import { DEBUG, SLOT_BYTES, TAG, TOP, TYPE } from './layout';

/** Texts up to this many bytes pass through a buffer that is kept for it. */
const SCRATCH_BYTES = 1024;
const MAX_TABLE_DEPTH = 8;
const MAX_TABLE_ENTRIES = 10_000;
/** How far up the calls a script's own line is looked for. */
const MAX_FRAMES = 32;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Moves values between JavaScript and the stack of a Lua thread. */
export class Stack {
  private readonly bytes: Uint8Array;
  private readonly words: Int32Array;
  private readonly floats: Float64Array;
  private readonly scratch: number;
  private readonly scratchBytes: Uint8Array;
  private readonly debug: number;
  private readonly length: number;
  private readonly sourceAndLine: number;
  private readonly textOnly: number;
  private entriesLeft = 0;

  /** Made before the first snapshot, so that its addresses hold in every one. */
  constructor(private readonly lua: Lua) {
    this.bytes = new Uint8Array(lua.memory.buffer);
    this.words = new Int32Array(lua.memory.buffer);
    this.floats = new Float64Array(lua.memory.buffer);
    this.scratch = lua.malloc(SCRATCH_BYTES);
    this.scratchBytes = this.bytes.subarray(this.scratch, this.scratch + SCRATCH_BYTES);
    this.debug = lua.malloc(DEBUG.bytes);
    this.length = lua.malloc(4);
    this.sourceAndLine = this.allocate('Sl').address;
    this.textOnly = this.allocate('t').address;
  }

  /** A host function's arguments. Numbers are read in place, which is several times faster than asking Lua. */
  readAll(state: number): Value[] {
    const { words } = this;
    const count = this.lua.lua_gettop(state);
    const values = new Array<Value>(count);
    for (let index = 0; index < count; index++) {
      // Afresh for each, since reading a table may move the stack.
      const slot = words[(state + TOP) >> 2]! - (count - index) * SLOT_BYTES;
      const tag = this.bytes[slot + 8];
      const low = words[slot >> 2]!;
      if (tag === TAG.integer && words[(slot >> 2) + 1] === low >> 31) values[index] = low;
      else values[index] = tag === TAG.float ? this.floats[slot >> 3] : this.read(state, index + 1);
    }
    return values;
  }

  /** `index` counts from the bottom. A table becomes a list if its keys are 1, 2, 3 and so on. Functions are left out. */
  read(state: number, index: number, depth = 0): Value {
    const { lua } = this;
    switch (lua.lua_type(state, index)) {
      case TYPE.number:
        return lua.lua_tonumberx(state, index, 0);
      case TYPE.string: {
        const address = lua.lua_tolstring(state, index, this.length);
        return decoder.decode(this.bytes.subarray(address, address + this.words[this.length >> 2]!));
      }
      case TYPE.boolean:
        return lua.lua_toboolean(state, index) !== 0;
      case TYPE.table:
        return this.readTable(state, index, depth);
      default:
        return undefined;
    }
  }

  push(state: number, value: unknown): void {
    const { lua } = this;
    if (typeof value === 'number') {
      if (Number.isSafeInteger(value)) lua.lua_pushinteger(state, BigInt(value));
      else lua.lua_pushnumber(state, value);
    } else if (typeof value === 'boolean') lua.lua_pushboolean(state, Number(value));
    else if (typeof value === 'string') this.pushText(state, value);
    else if (typeof value === 'object' && value !== null) this.pushTable(state, value);
    else lua.lua_pushnil(state);
  }

  /** Pushes the code as a function and gives 0, or pushes why not. Compiled code, which could break the VM, is refused. */
  load(state: number, name: string, code: string): number {
    const text = this.allocate(code);
    const label = this.allocate(`=${name}`);
    const status = this.lua.luaL_loadbufferx(state, text.address, text.length, label.address, this.textOnly);
    this.lua.free(label.address);
    this.lua.free(text.address);
    return status;
  }

  isDeeperThan(state: number, calls: number): boolean {
    return this.lua.lua_getstack(state, calls, this.debug) !== 0;
  }

  /** The innermost line of a script among a thread's calls. */
  where(state: number): ScriptPlace {
    for (let level = 0; level < MAX_FRAMES && this.isDeeperThan(state, level); level++) {
      this.lua.lua_getinfo(state, this.sourceAndLine, this.debug);
      const source = this.words[(this.debug + DEBUG.source) >> 2]!;
      const script = /^=(project|level)\0/.exec(decoder.decode(this.bytes.subarray(source, source + 9)))?.[1];
      if (script) return { script: script as ScriptName, line: this.words[(this.debug + DEBUG.line) >> 2] };
    }
    return {};
  }

  private allocate(text: string): { address: number; length: number } {
    const encoded = encoder.encode(`${text}\0`);
    const address = this.lua.malloc(encoded.length);
    if (address === 0) throw new Error('not enough memory');
    this.bytes.set(encoded, address);
    return { address, length: encoded.length - 1 };
  }

  private pushText(state: number, text: string): void {
    const { read, written } = encoder.encodeInto(text, this.scratchBytes);
    if (read === text.length) return void this.lua.lua_pushlstring(state, this.scratch, written);
    const { address, length } = this.allocate(text);
    this.lua.lua_pushlstring(state, address, length);
    this.lua.free(address);
  }

  private pushTable(state: number, value: object): void {
    const { lua } = this;
    lua.lua_checkstack(state, 4);
    if (Array.isArray(value)) {
      lua.lua_createtable(state, value.length, 0);
      value.forEach((item, index) => {
        this.push(state, item);
        lua.lua_rawseti(state, -2, BigInt(index + 1));
      });
      return;
    }
    lua.lua_createtable(state, 0, 0);
    for (const [key, member] of Object.entries(value)) {
      this.pushText(state, key);
      this.push(state, member);
      lua.lua_rawset(state, -3);
    }
  }

  private readTable(state: number, index: number, depth: number): object {
    const { lua } = this;
    if (depth === 0) this.entriesLeft = MAX_TABLE_ENTRIES;
    if (depth > MAX_TABLE_DEPTH || !lua.lua_checkstack(state, 3)) throw new Error('That table is nested too deeply.');
    const top = lua.lua_gettop(state);
    const entries: [key: string | number, Value][] = [];
    for (lua.lua_pushnil(state); lua.lua_next(state, index); lua.lua_settop(state, top + 1)) {
      if (this.entriesLeft-- === 0) throw new Error('That table is too large.');
      const key = this.read(state, top + 1, depth + 1);
      const value = this.read(state, top + 2, depth + 1);
      if (value !== undefined && (typeof key === 'string' || typeof key === 'number')) entries.push([key, value]);
    }
    const members = Object.fromEntries(entries);
    const isList = entries.every((_, at) => Object.hasOwn(members, at + 1));
    return isList ? Object.values(members) : members;
  }
}
