import type { QuickJSHandle, SuccessOrFail } from 'quickjs-emscripten-core';
import { messageOf } from '../../model/refusal';
import {
  ScriptError,
  type HostFunction,
  type Sandbox,
  type ScriptFailure,
  type ScriptName,
  type ScriptSource,
} from '../sandbox';
import { bindGlobals } from './bindings';
import { compile, explainModules } from './compile';
import { TOO_BIG, createInstance } from './instance';
import { copyMemory, heapEnd, restoreMemory } from './layout';
import { PRELUDE } from './prelude';
import { WATCH_PROMISES } from './rejections';

/** The VM asks whether to go on about every 10,000 loop turns or calls. Counting those, and not time, is repeatable. */
const POLLS_PER_CALL = 1000;
/** A promise swallows the interruption. If the VM asks this many times more, it is cut off from outside. */
const POLLS_OF_GRACE = 3;
/** Any more overflows the host's own stack in a Chromium worker. */
const STACK_BYTES = 128 * 1024;
const NEARLY_FULL = 0.9;

const TOO_LONG = 'The script ran too long in one tick and was stopped. Is there an endless loop?';
const TOO_DEEP = 'The script nested its calls too deeply and was stopped. Is there endless recursion?';

function placeIn(stack: unknown): Pick<ScriptFailure, 'script' | 'line'> {
  const [, script, line] = /\b(project|level)\.ts(?::(\d+))?/.exec(typeof stack === 'string' ? stack : '') ?? [];
  return { script: script as ScriptName | undefined, line: line ? Number(line) : undefined };
}

export async function createTypeScriptSandbox(functions: ReadonlyMap<string, HostFunction>): Promise<Sandbox> {
  const instance = await createInstance();
  const { memory } = instance;
  const runtime = instance.quickjs.newRuntime({ maxStackSizeBytes: STACK_BYTES });
  const context = runtime.newContext();
  bindGlobals(instance, context, functions);

  let polls = 0;
  runtime.setInterruptHandler(() => false);
  instance.module.callbacks.shouldInterrupt = () => {
    if (++polls > POLLS_PER_CALL + POLLS_OF_GRACE) throw new ScriptError({ message: TOO_LONG });
    return polls > POLLS_PER_CALL ? 1 : 0;
  };

  // Handles are addresses in the VM's memory. These are made before the first snapshot, so they hold in every one.
  const entries = context.unwrapResult(context.evalCode(PRELUDE, 'coyote'));
  const [init, step] = [context.getProp(entries, 'init'), context.getProp(entries, 'step')];
  const throwUnhandled = context.unwrapResult(context.evalCode(WATCH_PROMISES, 'coyote'));
  const pristine = copyMemory(memory);

  const failureOf = (handle: QuickJSHandle): ScriptFailure => {
    const isFull = heapEnd(memory) > memory.length * NEARLY_FULL;
    const thrown: unknown = context.dump(handle);
    const { name, message, stack } = (thrown ?? {}) as Record<string, unknown>;
    const place = placeIn(stack);
    if (polls > POLLS_PER_CALL) return { message: TOO_LONG, ...place };
    if (message === 'stack overflow') return { message: TOO_DEEP, ...place };
    if (message === 'out of memory' || (isFull && !message)) return { message: TOO_BIG, ...place };
    const text =
      typeof message === 'string' ? `${String(name)}: ${message}` : `The script threw ${JSON.stringify(thrown)}.`;
    return { message: text, ...place };
  };

  const settle = (result: SuccessOrFail<QuickJSHandle, QuickJSHandle>): void => {
    if (result.error) throw new ScriptError(failureOf(result.error));
    result.value.dispose();
    if (runtime.hasPendingJob()) {
      const jobs = runtime.executePendingJobs();
      if (jobs.error) throw new ScriptError(failureOf(jobs.error));
      settle(context.callFunction(throwUnhandled, context.undefined));
    }
    if (polls > POLLS_PER_CALL) throw new ScriptError({ message: TOO_LONG });
  };

  const evaluate = (source: ScriptSource): void => {
    try {
      settle(context.evalCode(compile(source), `${source.name}.ts`, { type: 'global' }));
    } catch (error) {
      throw error instanceof ScriptError ? new ScriptError(explainModules(error.failure, source)) : error;
    }
  };

  const enter = (work: () => void): void => {
    polls = 0;
    try {
      instance.guarded(work);
    } catch (error) {
      if (error instanceof ScriptError) throw error;
      throw new ScriptError({
        message: error instanceof RangeError ? TOO_DEEP : `The script crashed: ${messageOf(error)}`,
      });
    }
  };

  return {
    start(sources) {
      restoreMemory(memory, pristine);
      enter(() => {
        sources.forEach(evaluate);
        settle(context.callFunction(init, context.undefined));
      });
    },
    step(events, runsLoop) {
      enter(() => {
        const text = events ? context.newString(events) : context.undefined;
        settle(context.callFunction(step, context.undefined, text, runsLoop ? context.true : context.false));
        text.dispose();
      });
    },
    snapshot: () => copyMemory(memory),
    restore: (copy) => restoreMemory(memory, copy),
  };
}
