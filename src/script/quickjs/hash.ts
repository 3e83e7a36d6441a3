import { HeapHash, type Visitor } from '../heap-hash';
import * as at from './layout';
import { TAG, VALUE_BYTES } from './layout';

const CLASS_NAMES = new Map(
  Object.entries(at.CLASSES).flatMap(([name, ids]) =>
    ids.map((id: number) => [id, name as keyof typeof at.CLASSES] as const),
  ),
);

/**
 * Hashes all that a script can still reach: globals, closures, collections, and waiting generators and promises.
 * `root` is the address of a value: a function of the prelude that reaches the prelude's own tables.
 */
export function hashVariables(memory: ArrayBufferLike, root: number): number {
  const heap = new HeapHash(memory);
  const word = (address: number): number => heap.wordAt(address);
  const context = word(word(word(root) + at.OBJECT.data) + at.BYTECODE.context);
  const atoms = word(word(context + at.CONTEXT.runtime) + at.RUNTIME.atoms);

  function addString(string: number): void {
    const length = word(string + at.STRING.length);
    // The top bit says that each character takes two bytes.
    heap.addText(string + at.STRING.characters, length < 0 ? (length & 0x7fffffff) * 2 : length);
  }

  function addValue(address: number): void {
    const payload = word(address);
    const tag = word(address + 4);
    heap.add(tag);
    if (tag === TAG.object) heap.addObject(payload, visitObject);
    else if (tag === TAG.string || tag === TAG.symbol) addString(payload);
    else if (tag === TAG.rope) heap.addObject(payload, visitRope);
    else if (tag === TAG.bytecode) heap.addObject(payload, visitBytecode);
    else if (tag === TAG.bigInt) heap.addBytes(payload + at.BIG_INT.limbs, word(payload + at.BIG_INT.length) * 4);
    else heap.add(payload);
  }

  function addValues(first: number, count: number): void {
    heap.add(count);
    for (let index = 0; index < count; index++) addValue(first + index * VALUE_BYTES);
  }

  /** Lists are rings of links, each a pointer back and a pointer on. */
  function forEachLink(head: number, visit: Visitor): void {
    for (let link = word(head + 4); link !== head; link = word(link + 4)) visit(link);
  }

  function visitRope(rope: number): void {
    addValues(rope + at.ROPE.halves, 2);
  }

  function visitVariable(variable: number): void {
    addValue(word(variable + at.VARIABLE.value));
  }

  function visitBytecode(bytecode: number): void {
    heap.addBytes(word(bytecode + at.BYTECODE.code), word(bytecode + at.BYTECODE.length));
    addValues(word(bytecode + at.BYTECODE.constants), word(bytecode + at.BYTECODE.constantCount));
  }

  function visitFrame(frame: number): void {
    if (word(frame + at.FRAME.isDone)) return;
    const bytecode = word(word(frame + at.FRAME.function) + at.OBJECT.data);
    heap.add(word(frame + at.FRAME.next) - word(bytecode + at.BYTECODE.code));
    addValue(frame + at.FRAME.function);
    addValue(frame + at.FRAME.self);
    addValues(frame + at.FRAME.resolvers, 2);
    const first = word(frame + at.FRAME.values);
    addValues(first, (word(frame + at.FRAME.end) - first) / VALUE_BYTES);
  }

  function addProperty(entry: number, property: number): void {
    const atom = word(entry + 4);
    const isDeleted = atom === 0;
    if (isDeleted) return;
    // An atom with the top bit set is an index, and any other is the number of a name.
    if (atom < 0) heap.add(atom);
    else addString(word(atoms + atom * 4));
    const kind = word(entry) >>> 30;
    if (kind === at.PROPERTY_KIND.value) addValue(property);
    if (kind === at.PROPERTY_KIND.variable) heap.addObject(word(property), visitVariable);
    if (kind === at.PROPERTY_KIND.accessor) {
      heap.addObject(word(property), visitObject);
      heap.addObject(word(property + 4), visitObject);
    }
  }

  function addFunction(object: number, bytecode: number): void {
    heap.addObject(bytecode, visitBytecode);
    const captures = word(object + at.OBJECT.items);
    const count = word(bytecode + at.BYTECODE.captures);
    for (let index = 0; index < count; index++) heap.addObject(word(captures + index * 4), visitVariable);
  }

  function addMap(map: number): void {
    forEachLink(map + at.MAP.entries, (link) => {
      const entry = link - at.MAP_ENTRY.link;
      if (heap.byteAt(entry + at.MAP_ENTRY.isDeleted)) return;
      // A weak key may have been freed already.
      if (!word(map + at.MAP.isWeak)) addValue(entry + at.MAP_ENTRY.key);
      addValue(entry + at.MAP_ENTRY.value);
    });
  }

  function addMapIterator(iterator: number): void {
    addValue(iterator);
    const entry = word(iterator + at.ITERATOR.position);
    if (entry !== 0 && !heap.byteAt(entry + at.MAP_ENTRY.isDeleted)) addValue(entry + at.MAP_ENTRY.key);
  }

  function addPromise(promise: number): void {
    heap.add(word(promise + at.PROMISE.state));
    addValue(promise + at.PROMISE.result);
    for (const list of at.PROMISE.reactions)
      forEachLink(promise + list, (reaction) => addValues(reaction + at.REACTION.functions, 3));
  }

  function addHiddenState(object: number, classId: number): void {
    const data = word(object + at.OBJECT.data);
    switch (CLASS_NAMES.get(classId)) {
      case 'array':
        if (!(heap.byteAt(object + at.OBJECT.flags) & at.IS_FAST_ARRAY)) return;
        return addValues(word(object + at.OBJECT.items), word(object + at.OBJECT.count));
      case 'boxed':
        return addValue(object + at.OBJECT.data);
      case 'function':
        return addFunction(object, data);
      case 'bound':
        addValues(data, 2);
        return addValues(data + at.BOUND.values, word(data + at.BOUND.count));
      case 'regExp':
        return addString(data);
      case 'buffer':
        return heap.addBytes(word(data + at.BUFFER.bytes), word(data + at.BUFFER.length));
      case 'view':
        heap.add(word(data + at.VIEW.offset));
        heap.add(word(data + at.VIEW.length));
        return heap.addObject(word(data + at.VIEW.buffer), visitObject);
      case 'map':
        return addMap(data);
      case 'mapIterator':
        return addMapIterator(data);
      case 'listIterator':
        heap.add(word(data + at.ITERATOR.position));
        return addValue(data);
      case 'generator':
        return heap.addObject(word(data + at.GENERATOR.frame), visitFrame);
      case 'asyncGenerator':
        return heap.addObject(word(data + at.GENERATOR.asyncFrame), visitFrame);
      case 'continuation':
        return heap.addObject(data, visitFrame);
      case 'proxy':
        return addValues(data, 2);
      case 'promise':
        return addPromise(data);
      case 'resolver':
        return addValue(data);
      case undefined:
    }
  }

  function visitObject(object: number): void {
    const classId = heap.byteAt(object + at.OBJECT.classId);
    const shape = word(object + at.OBJECT.shape);
    const properties = word(object + at.OBJECT.properties);
    heap.add(classId);
    heap.addObject(word(shape + at.SHAPE.prototype), visitObject);
    for (let index = 0; index < word(shape + at.SHAPE.count); index++)
      addProperty(shape + at.SHAPE.properties + index * 8, properties + index * VALUE_BYTES);
    addHiddenState(object, classId);
  }

  addValue(context + at.CONTEXT.globalObject);
  addValue(context + at.CONTEXT.globalLexicals);
  addValue(root);
  return heap.finish();
}
