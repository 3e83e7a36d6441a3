import { BODY_KEYS, ENTITY_KEYS, HERO_KEYS, SCRIPT_EVENTS } from '../api/world';

/**
 * The part of the API that lives inside QuickJS: objects over the host's plain functions. It evaluates to the two
 * functions that the host calls, `init` and `step`.
 */
export const PRELUDE = `(() => {
  'use strict';
  const host = {};
  for (const name of Object.keys(globalThis)) {
    if (!name.startsWith('__')) continue;
    host[name.slice(2)] = globalThis[name];
    delete globalThis[name];
  }
  const { parse, stringify } = JSON;
  const { defineProperty, create } = Object;

  // A clock, unseeded randomness or the collector's timing would make two runs differ.
  for (const name of ['Date', 'WeakRef', 'FinalizationRegistry', 'performance']) delete globalThis[name];
  const random = rnd;
  Math.random = () => random();

  const ID = Symbol('id');
  const expose = (target, keys, read, write) => {
    for (const key of keys) {
      const set = write && function (value) { write(this[ID], key, value); };
      defineProperty(target, key, { get() { return read(this[ID], key); }, set, enumerable: true, configurable: true });
    }
    return target;
  };
  function toJSON() {
    const plain = {};
    for (const key in this) plain[key] = this[key];
    return plain;
  }
  const body = expose(defineProperty({}, 'toJSON', { value: toJSON }), ${JSON.stringify(BODY_KEYS)}, host.get, host.set);
  const entityBase = expose(create(body), ${JSON.stringify(ENTITY_KEYS)}, host.get, host.set);
  defineProperty(entityBase, 'remove', { value() { host.remove(this[ID]); } });

  const prototypes = new Map();
  const prototypeOf = (type) => {
    if (!prototypes.has(type)) {
      const names = parse(host.fieldNames(type)).filter((name) => !(name in entityBase));
      const read = (id, name) => { const json = host.getField(id, name); return json && parse(json); };
      prototypes.set(type, expose(create(entityBase), names, read, (id, name, value) => host.setField(id, name, stringify(value))));
    }
    return prototypes.get(type);
  };

  // One object for each entity, so that scripts can compare them and keep their own data on them.
  const known = new Map();
  let sweepAt = 64;
  const entityOf = (id) => {
    if (id === undefined || known.has(id)) return known.get(id);
    const type = host.get(id, 'type');
    const entity = create(prototypeOf(type), {
      [ID]: { value: id },
      type: { value: type, enumerable: true },
      name: { value: host.get(id, 'name'), enumerable: true },
    });
    known.set(id, entity);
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
  const printh = (...values) => host.log(values.map(show).join(' '));
  const handlers = new Map(${JSON.stringify(SCRIPT_EVENTS)}.map((name) => [name, []]));

  Object.assign(globalThis, {
    printh,
    console: { log: printh },
    flr: Math.floor,
    hero: expose(create(body, { [ID]: { value: 0 } }), ${JSON.stringify(HERO_KEYS)}, host.get, host.set),
    level: expose({}, ['name', 'width', 'height', 'layers'], (_, key) => (key === 'layers' ? parse(host.level(key)) : host.level(key))),
    view: expose({}, ['x', 'y'], (_, key) => host.view(key)),
    spawn: (type, x, y, fields) => entityOf(host.spawn(type, x, y, stringify(fields ?? {}))),
    entities: (type) => parse(host.entities(type)).map(entityOf),
    find: (name) => entityOf(host.find(name)),
    on(event, handler) {
      if (!handlers.has(event)) throw new Error('There is no event "' + event + '". There are: ' + [...handlers.keys()].join(', ') + '.');
      if (typeof handler !== 'function') throw new Error('on needs a function to call.');
      handlers.set(event, [...handlers.get(event), handler]);
    },
  });

  // The loop functions are looked up on every call, so that a script can change scene by reassigning them.
  return {
    init() {
      if (typeof _init === 'function') _init();
    },
    step(events, runsLoop) {
      if (events) {
        for (const { kind, entity, ...rest } of parse(events)) {
          for (const handler of handlers.get(kind)) handler({ ...rest, entity: entityOf(entity) });
        }
      }
      if (!runsLoop) return;
      const isSlow = typeof _update60 !== 'function' && typeof _update === 'function';
      if (!host.beginFrame(isSlow ? 30 : 60)) return;
      if (isSlow) _update();
      else if (typeof _update60 === 'function') _update60();
      if (typeof _draw === 'function') _draw();
      if (known.size > sweepAt) forgetTheGone();
    },
  };
})()`;
