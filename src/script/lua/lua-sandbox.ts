import { messageOf } from '../../model/refusal';
import { VmSnapshotter } from '../vm-snapshotter';
import {
  Overrun,
  ScriptError,
  TOO_DEEP,
  TOO_LONG,
  tooBig,
  type HostFunction,
  type Sandbox,
  type ScriptName,
  type ScriptPlace,
} from '../sandbox';
import { WorkBudget } from '../work-budget';
import { toPlainLua } from './dialect';
import { hashVariables } from './hash';
import { addFunction, createInstance, isLongJump } from './instance';
import { COUNT_HOOK, LAYOUT, OUT_OF_MEMORY, REGISTRY } from './layout';
import { PRELUDE } from './prelude';
import { Stack } from './stack';

/** Counting instructions, and not time, is repeatable. */
const INSTRUCTIONS_A_POLL = 1000;
const POLLS_PER_CALL = 20_000;
/** An error or a yield unwinds through JavaScript, which takes as long as many instructions. */
const POLLS_AN_ERROR = 0.5;
/** Lua's own limit lies past the end of memory. */
const MAX_DEPTH = 5000;
/** When an allocation fails, Lua collects garbage and tries again. After this many failures in one call, we give up. */
const MAX_REFUSALS = 12;
const TOO_BIG = tooBig(15);

/** What the prelude returns, in order. They are kept in the registry, after Lua's own entries. */
const ENTRIES = ['prepare', 'init', 'hear', 'loop', 'prompt', 'describe'] as const;
const slotOf = (entry: (typeof ENTRIES)[number]): bigint => BigInt(16 + ENTRIES.indexOf(entry));
/** Where the message handler lies on the main stack. */
const HANDLER = 1;

/** Lua puts the place before the message. */
export function luaError(text: string, fallback: ScriptPlace = {}): ScriptError {
  const [, script, line, message] = /^(?:(?:(project|level)|coyote|prompt):(\d+): )*(.*)$/s.exec(text)!;
  const place = script ? { script: script as ScriptName, line: Number(line) } : fallback;
  if (/stack overflow|^error in error handling/.test(message!)) return new Overrun({ message: TOO_DEEP, ...place });
  if (message === 'not enough memory') return new Overrun({ message: TOO_BIG, ...place });
  return new ScriptError({ message: message!, ...place });
}

export async function createSandbox(functions: readonly HostFunction[], onProgress: () => void): Promise<Sandbox> {
  const polls = new WorkBudget(POLLS_PER_CALL, onProgress);
  let refusals = 0;
  /** Where the latest error was raised, or memory ran out. */
  let place: ScriptPlace = {};

  const lua = await createInstance(
    () => {
      try {
        place = stack.where(main);
      } catch {
        // The allocation that failed was for Lua's own stack, which cannot be read while it moves.
      }
      if (++refusals > MAX_REFUSALS) throw new Overrun({ message: TOO_BIG, ...place });
    },
    () => polls.spend(POLLS_AN_ERROR),
  );
  const stack = new Stack(lua);
  const snapshotter = new VmSnapshotter(lua.memory.buffer, LAYOUT);
  const main = lua.luaL_newstate();
  /** The thread that called the host function that is running. */
  let caller = main;

  // `pcall` cannot catch a JavaScript exception, so a script cannot ignore these limits.
  const poll = addFunction(lua, 'hook', (state) => {
    if (!polls.spend(1)) throw new Overrun({ message: TOO_LONG, ...stack.where(state) });
    if (stack.isDeeperThan(state, MAX_DEPTH)) throw new Overrun({ message: TOO_DEEP, ...stack.where(state) });
  });

  const bind = ({ run, givesMany }: HostFunction): number =>
    addFunction(lua, 'function', (state) => {
      caller = state;
      try {
        const result = run(stack.readAll(state));
        if (result === undefined) return 0;
        if (!givesMany || !Array.isArray(result)) {
          stack.push(state, result);
          return 1;
        }
        if (!lua.lua_checkstack(state, result.length)) throw new Error('not enough memory');
        for (const each of result) stack.push(state, each);
        return result.length;
      } catch (error) {
        // These end the script. Any other error is the script's own to catch.
        if (error instanceof Overrun) throw new Overrun({ ...stack.where(state), ...error.failure });
        if (error instanceof RangeError || isLongJump(error)) throw error;
        lua.lua_settop(state, 0);
        stack.push(state, messageOf(error));
        return lua.lua_error(state);
      }
    });

  const check = (status: number): void => {
    if (status === 0) return;
    if (status === OUT_OF_MEMORY) throw new Overrun({ message: TOO_BIG, ...place });
    const thrown = lua.lua_gettop(main);
    lua.lua_rawgeti(main, REGISTRY, slotOf('describe'));
    lua.lua_pushvalue(main, thrown);
    const text = lua.lua_pcallk(main, 1, 1, 0, 0, 0) === 0 ? stack.read(main, thrown + 1) : undefined;
    throw luaError(typeof text === 'string' ? text : 'The script threw something that cannot be shown.', place);
  };
  const call = (args: number, results: number): void => check(lua.lua_pcallk(main, args, results, HANDLER, 0, 0));
  const callEntry = (entry: (typeof ENTRIES)[number]): void => {
    lua.lua_rawgeti(main, REGISTRY, slotOf(entry));
    call(0, 0);
  };

  const notePlace = addFunction(lua, 'function', (state) => {
    place = stack.where(state);
    return 1;
  });
  lua.luaL_openlibs(main);
  lua.lua_pushcclosure(main, notePlace, 0);
  check(stack.load(main, 'coyote', PRELUDE));
  lua.lua_createtable(main, 0, functions.length);
  for (const hostFunction of functions) {
    stack.push(main, hostFunction.name);
    lua.lua_pushcclosure(main, bind(hostFunction), 0);
    lua.lua_rawset(main, -3);
  }
  call(1, ENTRIES.length);
  for (const entry of ENTRIES.toReversed()) lua.lua_rawseti(main, REGISTRY, slotOf(entry));
  const pristine = snapshotter.take();

  const enter = <Result>(work: () => Result): Result => {
    polls.reset();
    refusals = 0;
    place = {};
    // The stack pointer is no part of memory, and an exception leaves it where it was thrown.
    lua.stackRestore(LAYOUT.heapBase);
    lua.lua_settop(main, HANDLER);
    lua.lua_sethook(main, poll, COUNT_HOOK, INSTRUCTIONS_A_POLL);
    try {
      return work();
    } catch (error) {
      if (error instanceof ScriptError) throw error;
      const message = error instanceof RangeError ? TOO_DEEP : `The script crashed: ${messageOf(error)}`;
      throw new Overrun({ message: refusals > 0 ? TOO_BIG : message });
    }
  };

  return {
    start(sources) {
      snapshotter.restore(pristine);
      enter(() => {
        callEntry('prepare');
        for (const { name, code } of sources) {
          check(stack.load(main, name, toPlainLua(code)));
          call(0, 0);
        }
        callEntry('init');
      });
    },
    call: (entry) => enter(() => callEntry(entry)),
    evaluate: (code) =>
      enter(() => {
        lua.lua_rawgeti(main, REGISTRY, slotOf('prompt'));
        if (stack.load(main, 'prompt', `return ${toPlainLua(code)}`) !== 0) {
          lua.lua_settop(main, -2);
          check(stack.load(main, 'prompt', toPlainLua(code)));
        }
        call(1, 1);
        return stack.read(main, lua.lua_gettop(main)) as string;
      }),
    where: () => stack.where(caller),
    hash: () => hashVariables(lua.memory.buffer, main),
    heapBytes: () => snapshotter.heapEnd - LAYOUT.heapBase,
    snapshot: () => snapshotter.take(),
    restore: (snapshot) => snapshotter.restore(snapshot),
  };
}
