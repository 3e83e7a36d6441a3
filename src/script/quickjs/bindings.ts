import type {
  JSContextPointer,
  JSValueConstPointer,
  JSValueConstPointerPointer,
  JSValuePointer,
  QuickJSContext,
  QuickJSHandle,
} from 'quickjs-emscripten-core';
import { messageOf } from '../../model/refusal';
import { Overrun, type HostFunction, type ScriptPlace, type Value } from '../sandbox';
import type { Instance } from './instance';
import { TAG, VALUE_BYTES } from './layout';

/**
 * Makes host functions into an object of the VM. It answers the VM's calls itself, because the library's wrappers cost
 * twenty times as much and keep handles that a restore would leave dangling.
 */
export function bindFunctions(
  { quickjs, module, memory }: Instance,
  context: QuickJSContext,
  functions: readonly HostFunction[],
  where: () => ScriptPlace,
): QuickJSHandle {
  const ffi = quickjs.getFFI();
  const words = new Int32Array(memory.buffer);
  const byReference = new Map<number, HostFunction['run']>();
  const host = context.newObject();
  const json = context.getProp(context.global, 'JSON');
  const parse = context.getProp(json, 'parse');
  for (const { name, run } of functions) {
    // The library numbers its functions; the id that it would hand out next tells ours.
    const references = context.runtime.hostRefs;
    const handle = context.newFunction(name, () => undefined);
    const next = references.put({});
    references.delete(next);
    byReference.set(next - 1, run);
    context.setProp(host, name, handle);
  }

  const read = (pointer: JSContextPointer, address: number): Value => {
    const tag = words[(address >> 2) + 1]!;
    if (tag === TAG.int) return words[address >> 2];
    if (tag === TAG.boolean) return words[address >> 2] !== 0;
    if (tag === TAG.null || tag === TAG.undefined) return undefined;
    if (tag > 0 || tag < TAG.lowestReference) return ffi.QTS_GetFloat64(pointer, address as JSValueConstPointer);
    const toText = tag === TAG.object ? ffi.QTS_Dump : ffi.QTS_GetString;
    const characters = toText(pointer, address as JSValueConstPointer);
    const text = module.UTF8ToString(characters);
    ffi.QTS_FreeCString(pointer, characters);
    return tag === TAG.object && /^[[{]/.test(text) ? (JSON.parse(text) as Value) : text;
  };

  const write = (pointer: JSContextPointer, value: Value): JSValuePointer => {
    if (value === undefined) return 0 as JSValuePointer;
    if (typeof value === 'number') return ffi.QTS_NewFloat64(pointer, value);
    if (typeof value === 'boolean')
      return ffi.QTS_DupValuePointer(pointer, (value ? context.true : context.false).value);
    const handle =
      typeof value === 'string'
        ? context.newString(value)
        : context
            .newString(JSON.stringify(value))
            .consume((text) => context.unwrapResult(context.callFunction(parse, json, text)));
    return handle.consume((made) => ffi.QTS_DupValuePointer(pointer, made.value));
  };

  module.callbacks.callFunction = (_asyncify, pointer, _self, count, first, reference) => {
    const args = new Array<Value>(count);
    try {
      for (let index = 0; index < count; index++) args[index] = read(pointer, first + index * VALUE_BYTES);
      return write(pointer, byReference.get(reference)!(args));
    } catch (error) {
      // These end the script. Any other error is the script's own to catch.
      if (error instanceof Overrun) throw new Overrun({ ...where(), ...error.failure });
      if (error instanceof RangeError) throw error;
      return context.newError(messageOf(error)).consume((handle) => ffi.QTS_Throw(pointer, handle.value));
    }
  };
  return host;
}

/** Gives what the function threw, if it did. */
export function callWithoutArguments(
  { quickjs }: Instance,
  context: QuickJSContext,
  callee: QuickJSHandle,
): QuickJSHandle | undefined {
  const ffi = quickjs.getFFI();
  const pointer = context['ctx'].value;
  const result = ffi.QTS_Call(pointer, callee.value, context.undefined.value, 0, 0 as JSValueConstPointerPointer);
  const thrown = ffi.QTS_ResolveException(pointer, result);
  ffi.QTS_FreeValuePointer(pointer, result);
  return thrown ? context['memory'].heapValueHandle(thrown) : undefined;
}
