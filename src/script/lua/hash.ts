import { HeapHash } from '../heap-hash';
import * as at from './layout';
import { SLOT_BYTES, SLOT_TAG, TAG } from './layout';

/** Hashes all that a script can still reach: globals, upvalues and the stacks of coroutines. */
export function hashVariables(memory: ArrayBufferLike, mainThread: number): number {
  const heap = new HeapHash(memory);
  const word = (address: number): number => heap.wordAt(address);

  function addValue(address: number, tag = heap.byteAt(address + SLOT_TAG)): void {
    const payload = word(address);
    heap.add(tag);
    switch (tag) {
      case TAG.integer:
      case TAG.float:
        heap.add(payload);
        return heap.add(word(address + 4));
      case TAG.builtIn:
        return heap.add(payload);
      case TAG.shortString:
        return heap.addText(payload + at.STRING.bytes, heap.byteAt(payload + at.STRING.shortLength));
      case TAG.longString:
        return heap.addText(payload + at.STRING.bytes, word(payload + at.STRING.longLength));
      case TAG.table:
        return heap.addObject(payload, visitTable);
      case TAG.function:
        return heap.addObject(payload, visitFunction);
      case TAG.builtInClosure:
        return heap.addObject(payload, visitBuiltInClosure);
      case TAG.thread:
        return heap.addObject(payload, visitThread);
    }
  }

  function addValues(first: number, count: number): void {
    for (let index = 0; index < count; index++) addValue(first + index * SLOT_BYTES);
  }

  function isNil(address: number): boolean {
    // The higher bits tell kinds of emptiness apart.
    return (heap.byteAt(address + SLOT_TAG) & 15) === at.TYPE.nil;
  }

  function arraySize(table: number): number {
    const limit = word(table + at.TABLE.limit);
    const hasSpare = heap.byteAt(table + at.TABLE.flags) & at.HAS_SPARE_ARRAY;
    return hasSpare && limit > 1 ? 1 << (32 - Math.clz32(limit - 1)) : limit;
  }

  function visitTable(table: number): void {
    heap.addObject(word(table + at.TABLE.metatable), visitTable);
    addValues(word(table + at.TABLE.array), arraySize(table));
    const count = 1 << heap.byteAt(table + at.TABLE.log2Nodes);
    for (let index = 0; index < count; index++) {
      const node = word(table + at.TABLE.nodes) + index * at.NODE.bytes;
      if (isNil(node)) continue;
      addValue(node + at.NODE.key, heap.byteAt(node + at.NODE.keyTag));
      addValue(node);
    }
  }

  function visitPrototype(prototype: number): void {
    heap.addBytes(word(prototype + at.PROTOTYPE.code), word(prototype + at.PROTOTYPE.length) * 4);
    addValues(word(prototype + at.PROTOTYPE.constants), word(prototype + at.PROTOTYPE.constantCount));
  }

  function visitUpvalue(upvalue: number): void {
    addValue(word(upvalue + at.UPVALUE.value));
  }

  function visitFunction(closure: number): void {
    heap.addObject(word(closure + at.CLOSURE.code), visitPrototype);
    for (let index = 0; index < heap.byteAt(closure + at.CLOSURE.count); index++)
      heap.addObject(word(closure + at.CLOSURE.upvalues + index * 4), visitUpvalue);
  }

  /** Such as what `coroutine.wrap` gives. */
  function visitBuiltInClosure(closure: number): void {
    heap.add(word(closure + at.CLOSURE.code));
    addValues(closure + at.CLOSURE.upvalues, heap.byteAt(closure + at.CLOSURE.count));
  }

  function visitThread(thread: number): void {
    // No script runs on it between ticks, though an error may have left values there.
    if (thread === mainThread) return;
    heap.add(heap.byteAt(thread + at.THREAD.status));
    const bottom = word(thread + at.THREAD.stack);
    addValues(bottom, (word(thread + at.TOP) - bottom) / SLOT_BYTES);
    for (let call = word(thread + at.THREAD.call); call !== 0; call = word(call + at.CALL.caller)) {
      const slot = word(call + at.CALL.function);
      if (heap.byteAt(slot + SLOT_TAG) !== TAG.function) continue;
      const prototype = word(word(slot) + at.CLOSURE.code);
      heap.add(word(call + at.CALL.next) - word(prototype + at.PROTOTYPE.code));
    }
  }

  addValue(word(mainThread + at.THREAD.shared) + at.SHARED.registry);
  return heap.finish();
}
