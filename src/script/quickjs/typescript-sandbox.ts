import type { QuickJSHandle, SuccessOrFail } from 'quickjs-emscripten-core';
import { messageOf } from '../../model/refusal';
import {
  Overrun,
  ScriptError,
  TOO_DEEP,
  TOO_LONG,
  type HostFunction,
  type Sandbox,
  type ScriptName,
  type ScriptPlace,
  type ScriptSource,
} from '../sandbox';
import { VmSnapshotter } from '../vm-snapshotter';
import { WorkBudget } from '../work-budget';
import { bindFunctions, callWithoutArguments } from './bindings';
import { hashVariables } from './hash';
import { TOO_BIG, createInstance } from './instance';
import { LAYOUT } from './layout';
import { PRELUDE } from './prelude';
import { WATCH_PROMISES } from './rejections';

/** The VM asks whether to go on about every 10,000 loop turns or calls. Counting those, and not time, is repeatable. */
const POLLS_PER_CALL = 1000;
/** A promise's executor swallows the interruption. If the VM polls this many times more, we throw through it. */
const POLLS_OF_GRACE = 3;
/** Any more overflows the host's own stack in a Chromium worker. */
const STACK_BYTES = 128 * 1024;
const NEARLY_FULL = 0.9;

function placeIn(stack: unknown): ScriptPlace {
  const [, script, line] = /\b(project|level)\.ts(?::(\d+))?/.exec(typeof stack === 'string' ? stack : '') ?? [];
  return { script: script as ScriptName | undefined, line: line ? Number(line) : undefined };
}

export async function createSandbox(functions: readonly HostFunction[], onProgress: () => void): Promise<Sandbox> {
  // The VM takes several round trips to fetch, and the compiler's bytes fill the waits between them.
  const [instance, { compile, compileOrReuse, explainModules }] = await Promise.all([
    createInstance(),
    import('./compile'),
  ]);
  const { memory } = instance;
  const runtime = instance.quickjs.newRuntime({ maxStackSizeBytes: STACK_BYTES });
  const context = runtime.newContext();
  const snapshotter = new VmSnapshotter(memory.buffer, LAYOUT);
  /** Calls a function of the prelude that gives a place as text. */
  const askPlace = (ask: QuickJSHandle, ...args: QuickJSHandle[]): ScriptPlace => {
    const result = context.callFunction(ask, context.undefined, args);
    return (result.error ?? result.value).consume((text) => (result.error ? {} : placeIn(context.getString(text))));
  };
  const where = (): ScriptPlace => askPlace(trace);
  const host = bindFunctions(instance, context, functions, where);

  const polls = new WorkBudget(POLLS_PER_CALL, onProgress);
  runtime.setInterruptHandler(() => false);
  instance.module.callbacks.shouldInterrupt = () => {
    if (polls.spend(1)) return 0;
    if (polls.excess > POLLS_OF_GRACE) throw new Overrun({ message: TOO_LONG });
    return 1;
  };

  // Handles are addresses in the VM's memory. These are made before the first snapshot, so they hold in every one.
  const prelude = context.unwrapResult(context.evalCode(PRELUDE, 'coyote'));
  const made = context.unwrapResult(context.callFunction(prelude, context.undefined, host));
  const entry = (name: string): QuickJSHandle => context.getProp(made, name);
  const prepare = entry('prepare');
  const init = entry('init');
  const show = entry('show');
  const trace = entry('trace');
  const placeOfThrown = entry('placeOfThrown');
  const entries = { hear: entry('hear'), loop: entry('loop') };
  const throwUnhandled = context.unwrapResult(context.evalCode(WATCH_PROMISES, 'coyote'));
  const pristine = snapshotter.take();

  const errorOf = (handle: QuickJSHandle): ScriptError => {
    const isFull = snapshotter.heapEnd > memory.length * NEARLY_FULL;
    const thrown: unknown = context.dump(handle.dup());
    const { name, message, stack } = (thrown ?? {}) as Record<string, unknown>;
    const place = placeIn(stack);
    if (polls.excess > 0) return new Overrun({ message: TOO_LONG, ...place });
    if (message === 'stack overflow') return new Overrun({ message: TOO_DEEP, ...place });
    if (message === 'out of memory' || (isFull && !message)) return new Overrun({ message: TOO_BIG, ...place });
    const text =
      typeof message === 'string' ? `${String(name)}: ${message}` : `The script threw ${JSON.stringify(thrown)}.`;
    return new ScriptError({ message: text, ...(place.line ? place : askPlace(placeOfThrown, handle)) });
  };

  const settle = (result: SuccessOrFail<QuickJSHandle, QuickJSHandle>): void => {
    if (result.error) throw errorOf(result.error);
    result.value.dispose();
    runJobs();
  };

  const runJobs = (): void => {
    if (runtime.hasPendingJob()) {
      const jobs = runtime.executePendingJobs();
      if (jobs.error) throw errorOf(jobs.error);
      settle(context.callFunction(throwUnhandled, context.undefined));
    }
    if (polls.excess > 0) throw new Overrun({ message: TOO_LONG });
  };

  /** For the calls of every tick. The library's own way of calling takes longer than a short script does. */
  const callEntry = (name: keyof typeof entries): void => {
    const thrown = callWithoutArguments(instance, context, entries[name]);
    if (thrown) throw errorOf(thrown);
    runJobs();
  };

  const runSource = (source: ScriptSource): void => {
    try {
      settle(context.evalCode(compileOrReuse(source), `${source.name}.ts`, { type: 'global' }));
    } catch (error) {
      if (error instanceof Overrun || !(error instanceof ScriptError)) throw error;
      throw new ScriptError(explainModules(error.failure, source));
    }
  };

  const enter = (work: () => void): void => {
    polls.reset();
    try {
      instance.guarded(work);
    } catch (error) {
      if (error instanceof ScriptError) throw error;
      throw new Overrun({
        message: error instanceof RangeError ? TOO_DEEP : `The script crashed: ${messageOf(error)}`,
      });
    }
  };

  return {
    start(sources) {
      snapshotter.restore(pristine);
      enter(() => {
        settle(context.callFunction(prepare, context.undefined));
        sources.forEach(runSource);
        settle(context.callFunction(init, context.undefined));
      });
    },
    call: (name) => enter(() => callEntry(name)),
    evaluate(code) {
      let text = '';
      enter(() => {
        const result = context.evalCode(compile({ code }), 'prompt.ts', { type: 'global' });
        if (result.error) throw errorOf(result.error);
        const shown = result.value.consume((value) => context.callFunction(show, context.undefined, value));
        if (!shown.error) text = context.getString(shown.value);
        settle(shown);
      });
      return text;
    },
    where,
    hash: () => hashVariables(memory.buffer, entries.loop.value),
    heapBytes: () => snapshotter.heapEnd - LAYOUT.heapBase,
    snapshot: () => snapshotter.take(),
    restore: (snapshot) => snapshotter.restore(snapshot),
  };
}
