import { readLuaBinary } from '#lua-binary';
import { WHOLE_DIGITS } from './layout';

type Call = (...args: (number | bigint)[]) => number;
type Exported =
  | `lua_${'checkstack' | 'createtable' | 'error' | 'getinfo' | 'getstack' | 'gettop' | 'next' | 'pcallk'}`
  | `lua_push${'boolean' | 'cclosure' | 'integer' | 'lstring' | 'nil' | 'number' | 'value'}`
  | `lua_${'rawgeti' | 'rawset' | 'rawseti' | 'sethook' | 'settop' | 'toboolean' | 'tolstring' | 'tonumberx' | 'type'}`
  | `luaL_${'loadbufferx' | 'newstate' | 'openlibs'}`
  | `emscripten_stack_${'init' | 'get_base' | 'get_end'}`
  | `stack${'Save' | 'Restore'}`
  | '__wasm_call_ctors'
  | 'setThrew'
  | 'malloc'
  | 'free';

/** Lua's C API, as the binary exports it. */
export type Lua = Readonly<Record<Exported, Call>> & {
  readonly memory: WebAssembly.Memory;
  readonly __indirect_function_table: WebAssembly.Table;
};

/** How Lua's errors travel: thrown by the binary, and caught at its nearest protected call. */
const LONG_JUMP = new Error('longjmp');

/**
 * A module that exports its one import, of a type given as bytes. A JavaScript function can only enter a WebAssembly
 * table that way.
 */
function relay(type: readonly number[]): WebAssembly.Module {
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const m = 'm'.charCodeAt(0);
  const f = 'f'.charCodeAt(0);
  // The type, the import of `m.f`, and its export as `f`.
  const sections = [
    ...[1, type.length + 2, 1, 0x60, ...type],
    ...[2, 7, 1, 1, m, 1, f, 0, 0],
    ...[7, 5, 1, 1, f, 0, 0],
  ];
  return new WebAssembly.Module(Uint8Array.from([...header, ...sections]));
}

const I32 = 0x7f;
const RELAYS = { function: relay([1, I32, 1, I32]), hook: relay([2, I32, I32, 0]) };

/** Gives a C function pointer. */
export function addFunction(lua: Lua, kind: keyof typeof RELAYS, run: (state: number) => number | void): number {
  const table = lua.__indirect_function_table;
  const pointer = table.grow(1);
  table.set(pointer, new WebAssembly.Instance(RELAYS[kind], { m: { f: run } }).exports.f);
  return pointer;
}

let compiled: WebAssembly.Module | undefined;

/**
 * wasmoon's build of Lua 5.4, without its JavaScript. Every system call is answered with 0, so there is no file,
 * environment or clock to find, and the seed that orders `pairs` is the same everywhere. Its 16 MiB never grow.
 */
export async function createInstance(onFull?: () => void, onError?: () => void): Promise<Lua> {
  compiled ??= await WebAssembly.compile(await readLuaBinary());
  const imports: Record<string, Record<string, (...args: number[]) => unknown>> = {};
  for (const { module, name } of WebAssembly.Module.imports(compiled)) (imports[module] ??= {})[name] = () => 0;
  Object.assign(imports.env!, {
    invoke_vii(pointer: number, first: number, second: number) {
      const stack = lua.stackSave();
      try {
        (lua.__indirect_function_table.get(pointer) as Call)(first, second);
      } catch (error) {
        if (error !== LONG_JUMP) throw error;
        lua.stackRestore(stack);
        lua.setThrew(1, 0);
      }
    },
    _emscripten_throw_longjmp() {
      onError?.();
      throw LONG_JUMP;
    },
    emscripten_resize_heap() {
      onFull?.();
      return 0;
    },
  });
  const lua = (await WebAssembly.instantiate(compiled, imports)).exports as unknown as Lua;
  lua.emscripten_stack_init();
  lua.__wasm_call_ctors();
  // With that text empty, a whole float is written as "2" wherever Lua writes one, `..` included.
  new Uint8Array(lua.memory.buffer)[WHOLE_DIGITS] = 0;
  return lua;
}

export function isLongJump(error: unknown): boolean {
  return error === LONG_JUMP;
}
