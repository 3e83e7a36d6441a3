import { BODY_FUNCTIONS } from '../api/actions';

/**
 * The part of the API that lives inside QuickJS: globals and objects over the host's plain functions. It evaluates to a
 * function that takes those, and gives the ones that the host calls. `lua/prelude.ts` is its twin.
 */
export const PRELUDE = `(host) => {
  'use strict';
  const { stringify } = JSON;
  const { defineProperty, getOwnPropertyDescriptors, create, entries } = Object;
  const { isArray } = Array;
  const NativeError = Error;

  // A clock, unseeded randomness or the collector's timing would make two runs differ.
  for (const name of ['Date', 'WeakRef', 'FinalizationRegistry', 'performance']) delete globalThis[name];
  Math.random = () => host.rnd();

  const ID = Symbol('id');
  const TYPE = Symbol('type');
  const NAME = Symbol('name');
  const DEFINITION = Symbol('definition');
  // Outside strict mode, a write to a read-only property is ignored in silence. A setter that throws is not.
  const refuse = (key) => () => { throw new Error(key + ' cannot be set.'); };
  const expose = (target, key, get, set) => {
    defineProperty(target, key, { get, set: set ?? refuse(key), enumerable: true, configurable: true });
  };
  // The end of an object's chain of prototypes. Only a write to a name that the object lacks gets this far.
  const ownDataGuard = (owner, isEntity) => {
    const allowed = new Set();
    return new Proxy({}, {
      set(_, key, value, object) {
        if (typeof key === 'string' && !allowed.has(key)) host.__checkOwnData(owner, key, isEntity, Object(value) === value);
        allowed.add(key);
        defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
        return true;
      },
    });
  };
  let removals = 0;
  function remove() { removals++; host.__remove(this[ID]); }
  const entityBase = create(null, {
    remove: { get: () => remove, set: refuse('remove') },
    toJSON: { value() { const plain = {}; for (const key in this) plain[key] = this[key]; return plain; } },
  });
  for (const [name, get] of entries(host)) {
    if (name.startsWith('__') || name.endsWith('=')) continue;
    const [owner, key] = name.split('.');
    const set = host[name + '='];
    if (!key) globalThis[name] = get;
    else if (owner !== 'entity') expose((globalThis[owner] ??= create(ownDataGuard(owner, false))), key, get, set);
    else expose(entityBase, key, function () { return get(this[ID]); }, set && function (value) { set(this[ID], value); });
  }

  const prototypes = new Map();
  const prototypeOf = (type) => {
    if (prototypes.has(type)) return prototypes.get(type);
    const prototype = create(ownDataGuard(type, true), getOwnPropertyDescriptors(entityBase));
    defineProperty(prototype, TYPE, { value: type });
    defineProperty(prototype, DEFINITION, { value: definitions.get(type) });
    const { __getField: get, __setField: set } = host;
    for (const name of host.__fieldNames(type)) {
      if (name !== 'toJSON') expose(prototype, name, function () { return get(this[ID], name); }, function (value) { set(this[ID], name, value); });
    }
    prototypes.set(type, prototype);
    return prototype;
  };

  // One object for each entity, so that scripts can compare them and keep their own data on them.
  const known = new Map();
  const definitions = new Map();
  let acting = [];
  let hasOwnDrawing = false;
  let sweepAt = 64;
  // These two can still be read after the entity has left the game.
  const typeProperty = { get() { return this[TYPE]; }, set: refuse('type'), enumerable: true };
  const nameProperty = { get() { return this[NAME]; }, set: refuse('name'), enumerable: true };
  const entityOf = (id) => {
    let entity = known.get(id);
    if (entity || id === undefined) return entity;
    const type = host['entity.type'](id);
    entity = create(prototypeOf(type), {
      [ID]: { value: id },
      [NAME]: { value: host['entity.name'](id) },
      type: typeProperty,
      name: nameProperty,
    });
    known.set(id, entity);
    entity[DEFINITION]?.init?.(entity);
    return entity;
  };
  const forgetTheGone = () => {
    for (const [id, entity] of known) if (!entity.alive) known.delete(id);
    sweepAt = known.size * 2 + 64;
  };

  const show = (value) => {
    if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
    try { return stringify(value); } catch { return String(value); }
  };
  const printh = (...values) => host.__log(values.map(show).join(' '));
  const handlers = new Map();
  const runHandlers = (event) => {
    const listeners = handlers.get(event);
    if (listeners) for (const handler of listeners) handler({});
  };

  // The latest value that a script threw, and where. See instrument.ts.
  let thrown = {};
  defineProperty(globalThis, '__thrown', { value: (place, value) => (thrown = { place, value }).value });

  Object.assign(globalThis, {
    printh,
    console: { log: printh },
    flr: Math.floor,
    rnd: (limit) => (isArray(limit) ? limit[Math.floor(host.rnd(limit.length))] : host.rnd(limit)),
    pal(from, to, screen) {
      if (typeof from !== 'object' || from === null) return host.pal(from, to, screen);
      for (const [colour, other] of entries(from)) host.pal(Number(colour), other, to);
    },
    spawn: (type, x, y, fields) => entityOf(host.spawn(type, x, y, fields)),
    entities: (type) => host.entities(type).map(entityOf),
    find: (name) => entityOf(host.find(name)),
    on(event, handler) {
      host.on(event);
      if (typeof handler !== 'function') throw new Error('on needs a function to call.');
      handlers.set(event, [...(handlers.get(event) ?? []), handler]);
    },
    define(name, definition) {
      const given = { ...definition };
      host.define(name, given, Object.keys(given).filter((key) => typeof given[key] === 'function'));
      definitions.set(name, given);
      hasOwnDrawing ||= given.draw !== undefined;
      prototypes.delete(name);
      for (const [id, entity] of known) if (entity.type === name) known.delete(id);
    },
  });

  const idOfBody = (name, body) => {
    if (body === theHero || (body === undefined && name === 'hurt')) return 0;
    if (body?.[ID] === undefined) throw new Error(name + ' needs the hero or an entity.');
    return body[ID];
  };
  const theHero = globalThis.hero;
  for (const name of ${JSON.stringify(BODY_FUNCTIONS)}) {
    globalThis[name] = (body, first, second) => {
      if (name === 'hurt') removals++;
      return host[name](idOfBody(name, body), first, second);
    };
  }

  const drawEntities = () => {
    const before = host.camera();
    for (const id of host.__drawn()) {
      const entity = entityOf(id);
      host.camera(host['view.x'](), host['view.y']());
      if (entity.alive) entity[DEFINITION]?.draw?.(entity);
    }
    host.camera(before[0], before[1]);
  };

  // The loop functions are looked up on every call, so that a script can change scene by reassigning them.
  return {
    show,
    placeOfThrown: (value) => (Object.is(value, thrown.value) && thrown.place) || '',
    trace: () => new NativeError().stack,
    prepare() {
      for (const name of host.__namesTakenOver()) {
        const [owner, key] = name.split('.');
        if (key) delete (owner === 'entity' ? entityBase : globalThis[owner])[key];
        else globalThis[name] = undefined;
      }
    },
    init() {
      for (const type of definitions.keys()) host.entities(type).forEach(entityOf);
      if (typeof _init === 'function') _init();
    },
    hear() {
      for (const { kind, id, hook, facts } of host.__events()) {
        const listeners = handlers.get(kind);
        if (!listeners && !(hook && definitions.size > 0)) continue;
        const entity = entityOf(id);
        if (hook) entity[DEFINITION]?.[hook]?.(entity);
        const more = (kind === 'hurt' || kind === 'die') && { cancel: () => host.__cancel(kind) };
        for (const handler of listeners ?? []) handler({ ...facts, entity, ...more });
      }
    },
    loop() {
      const isSlow = typeof _update60 !== 'function' && typeof _update === 'function';
      const isDue = host.__beginFrame(isSlow ? 30 : 60);
      if (definitions.size > 0) {
        const ids = (acting = host.__acting() ?? acting);
        removals = 0;
        for (let index = 0; index < ids.length; index++) {
          const entity = known.get(ids[index]) ?? entityOf(ids[index]);
          if (removals === 0 || entity.alive) entity[DEFINITION]?.update?.(entity);
        }
      }
      runHandlers('update');
      if (!isDue) return;
      if (typeof _update60 === 'function') _update60();
      else if (typeof _update === 'function') _update();
      if (hasOwnDrawing) drawEntities();
      if (typeof _draw === 'function') _draw();
      runHandlers('draw');
      if (known.size > sweepAt) forgetTheGone();
    },
  };
}`;
