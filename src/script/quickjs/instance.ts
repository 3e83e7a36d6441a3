import baseVariant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSEmscriptenModule,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import { Overrun, tooBig } from '../sandbox';
import { MEMORY_PAGES } from './layout';

export const TOO_BIG = tooBig(11);

export interface Instance {
  readonly quickjs: QuickJSWASMModule;
  readonly module: QuickJSEmscriptenModule;
  readonly memory: Uint8Array;
  /** Runs work that may be cut short by an exception thrown through the VM, and leaves the C stack as it found it. */
  readonly guarded: (work: () => void) => void;
}

/** A QuickJS of its own, in a memory that cannot grow. That is the only cap that the VM cannot slip past. */
export async function createInstance(): Promise<Instance> {
  const wasmMemory = new WebAssembly.Memory({ initial: MEMORY_PAGES, maximum: MEMORY_PAGES });
  const variant = newVariant(baseVariant, { wasmMemory });
  const loading = variant.importModuleLoader().then((load) => (load as () => Promise<QuickJSEmscriptenModule>)());
  const [module, quickjs] = await Promise.all([
    loading,
    newQuickJSWASMModuleFromVariant({ ...variant, importModuleLoader: () => Promise.resolve(() => loading) }),
  ]);

  // When the heap is full, `malloc` gives 0, and the library would write to that address without a check.
  const allocate = module._malloc.bind(module);
  module._malloc = (bytes) => {
    const address = allocate(bytes);
    if (address === 0) throw new Overrun({ message: TOO_BIG });
    return address;
  };

  // The stack pointer is no part of memory, and the build does not export it. But Emscripten saves and restores it
  // around any wrapped call that takes a string, so the work runs inside such a call.
  let current = (): void => {};
  let thrown: { error: unknown } | undefined;
  const run = (): void => {
    try {
      current();
    } catch (error) {
      thrown = { error };
    }
  };
  const wrapped = Object.assign(module, { _guarded: run }).cwrap('guarded', null, ['string']) as (text: string) => void;
  const guarded = (work: () => void): void => {
    current = work;
    wrapped('');
    const outcome = thrown;
    thrown = undefined;
    if (outcome) throw outcome.error;
  };
  return { quickjs, module, memory: new Uint8Array(wasmMemory.buffer), guarded };
}
