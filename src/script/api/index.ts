import type { Language } from '../../model/project';
import type { HostFunction, Value } from '../sandbox';
import { ACTION_API } from './actions';
import { whole, type ApiEntry, type ApiContext } from './api';
import { INPUT_API, LOG_API, LOOP_API } from './basics';
import { ENTITY_PROPERTIES } from './bodies';
import { CHANNEL_API } from './channels';
import { DEFINE_API } from './define';
import { DRAWING_API } from './drawing';
import { DRAW_STATE_API } from './draw-state';
import { EFFECT_API } from './effects';
import { ENTITY_API } from './entities';
import { EVENT_API } from './events';
import { LUA_API } from './lua-only';
import { MAP_API } from './map';
import { MEMORY_API } from './memory';
import { NUMBER_API } from './numbers';
import { OWN_DATA_API } from './own-data';
import { SAVING_API } from './saving';
import { SOUND_API } from './sound';
import { WORLD_API } from './world';

export const API_GROUPS: Readonly<Record<string, readonly ApiEntry[]>> = {
  Loop: LOOP_API,
  'Flags and map': MAP_API,
  Drawing: [...DRAWING_API, ...DRAW_STATE_API, ...EFFECT_API],
  Memory: MEMORY_API,
  Input: INPUT_API,
  Sound: SOUND_API,
  Numbers: NUMBER_API,
  World: [...WORLD_API, ...ENTITY_API, ...ACTION_API, ...DEFINE_API, ...OWN_DATA_API],
  'Title and saving': SAVING_API,
  Channels: CHANNEL_API,
  Events: EVENT_API,
  Log: LOG_API,
  'Only in Lua': LUA_API,
};

export const API: readonly ApiEntry[] = Object.values(API_GROUPS).flat();

/** The names that a script in this language may use. */
export function publicApi(language: Language): ApiEntry[] {
  return API.filter(({ forms, only = language }) => forms && only === language);
}

/** Text and tables are copied out of the VM, which takes longer than most calls do. */
function costOf(args: readonly Value[]): number {
  let cost = 0;
  for (const value of args) {
    if (typeof value === 'string') cost += 2 + (value.length >> 4);
    else if (typeof value === 'object') cost += 20 + JSON.stringify(value).length;
  }
  return cost;
}

function globalFunctions(context: ApiContext, entry: ApiEntry): HostFunction[] {
  const { name, run, givesMany, cost = 1, properties = {} } = entry;
  const call: HostFunction['run'] = (args) => {
    context.spend(cost + costOf(args));
    return run!(context, args);
  };
  const accessors = Object.entries(properties).flatMap(([key, { get, set }]) => {
    const read: HostFunction['run'] = () => {
      const value = get(context);
      context.spend(typeof value === 'number' ? 1 : 1 + costOf([value]));
      return value;
    };
    const write: HostFunction['run'] = (args) => {
      context.spend(1 + costOf(args));
      set!(context, args[0], context);
    };
    return accessorsOf(`${name}.${key}`, read, set && write);
  });
  return run ? [{ name, givesMany, run: call }] : accessors;
}

function entityFunctions(context: ApiContext): HostFunction[] {
  return Object.entries(ENTITY_PROPERTIES).flatMap(([key, { get, set }]) => {
    const read: HostFunction['run'] = (args) => {
      context.spend(1);
      const entity = context.entityLookup.read(whole(args[0]));
      if (entity) return get(entity);
      return key === 'alive' ? false : undefined;
    };
    const write: HostFunction['run'] = (args) => {
      context.spend(1);
      const entity = context.entityLookup.write(whole(args[0]));
      if (entity) set!(entity, args[1], context);
    };
    return accessorsOf(`entity.${key}`, read, set && write);
  });
}

function accessorsOf(name: string, read: HostFunction['run'], write?: HostFunction['run']): HostFunction[] {
  const getter = { name, run: read };
  return write ? [getter, { name: `${name}=`, run: write }] : [getter];
}

/** The API as the flat list of functions from which each language's prelude builds its globals. */
export function hostFunctions(context: ApiContext): HostFunction[] {
  return [...API.flatMap((entry) => globalFunctions(context, entry)), ...entityFunctions(context)];
}
