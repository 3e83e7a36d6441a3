import type { ApiEntry } from './api';
import { INPUT_API, LOG_API, LOOP_API, NUMBER_API } from './basics';
import { DRAWING_API } from './drawing';
import { MAP_API } from './map';
import { SOUND_API } from './sound';
import { WORLD_API } from './world';

export const API_GROUPS: Readonly<Record<string, readonly ApiEntry[]>> = {
  Loop: LOOP_API,
  'Flags and map': MAP_API,
  Drawing: DRAWING_API,
  Input: INPUT_API,
  Sound: SOUND_API,
  Numbers: NUMBER_API,
  World: WORLD_API,
  Log: LOG_API,
};

export const API: readonly ApiEntry[] = Object.values(API_GROUPS).flat();
