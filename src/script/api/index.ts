import type { Language } from '../../model/project';
import type { HostFunction } from '../sandbox';
import { whole, type ApiEntry, type Machine } from './api';
import { INPUT_API, LOG_API, LOOP_API } from './basics';
import { ENTITY_PROPERTIES } from './bodies';
import { DEFINE_API } from './define';
import { DRAWING_API } from './drawing';
import { DRAW_STATE_API } from './draw-state';
import { ENTITY_API } from './entities';
import { EVENT_API } from './events';
import { LUA_API } from './lua-only';
import { MAP_API } from './map';
import { MEMORY_API } from './memory';
import { NUMBER_API } from './numbers';
import { SOUND_API } from './sound';
import { WORLD_API } from './world';

export const API_GROUPS: Readonly<Record<string, readonly ApiEntry[]>> = {
  Loop: LOOP_API,
  'Flags and map': MAP_API,
  Drawing: [...DRAWING_API, ...DRAW_STATE_API],
  Memory: MEMORY_API,
  Input: INPUT_API,
  Sound: SOUND_API,
  Numbers: NUMBER_API,
  World: [...WORLD_API, ...ENTITY_API, ...DEFINE_API],
  Events: EVENT_API,
  Log: LOG_API,
  'Only in Lua': LUA_API,
};

export const API: readonly ApiEntry[] = Object.values(API_GROUPS).flat();

/** The names that a script in this language may use. */
export function publicApi(language: Language): ApiEntry[] {
  return API.filter(({ forms, only = language }) => forms && only === language);
}

/** The API as the flat list of functions from which each language's prelude builds its globals. */
export function hostFunctions(machine: Machine): HostFunction[] {
  const functions: HostFunction[] = [];
  for (const { name, run, givesMany, properties = {} } of API) {
    if (run) functions.push({ name, givesMany, run: (args) => run(machine, args) });
    for (const [key, { get, set }] of Object.entries(properties)) {
      functions.push({ name: `${name}.${key}`, run: () => get(machine) });
      if (set) functions.push({ name: `${name}.${key}=`, run: (args) => void set(machine, args[0], machine) });
    }
  }
  for (const [key, { get, set }] of Object.entries(ENTITY_PROPERTIES)) {
    const read: HostFunction['run'] = (args) => {
      const entity = machine.roster.read(whole(args[0]));
      return entity ? get(entity) : key === 'alive' ? false : undefined;
    };
    const write: HostFunction['run'] = (args) => {
      const entity = machine.roster.write(whole(args[0]));
      if (entity) set!(entity, args[1], machine);
    };
    functions.push({ name: `entity.${key}`, run: read }, ...(set ? [{ name: `entity.${key}=`, run: write }] : []));
  }
  return functions;
}
