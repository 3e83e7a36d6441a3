import type { Arrival } from '../engine/hero/arrive';
import type { Mechanisms } from '../engine/mechanisms';
import type { Tally } from '../engine/world';
import type { AbilitySet } from '../model/abilities';
import type { Buttons } from '../model/inputs';
import type { MapWalk } from '../model/map-walk';
import { NO_PROGRESS, type BestTime, type Progress } from '../model/progress';
import type { Destination } from '../model/world';
import type { TitleChoice } from '../render/screens';
import { SILENCE, type MusicState } from './music';
import type { Phase } from './phase';

/** Where a life begins. */
export interface Place {
  readonly level: string;
  readonly at?: Arrival;
  /** For a test of one level: the abilities that he has gained by then, if not those that he would arrive with. */
  readonly gained?: AbilitySet;
}

/** A game in progress, as Continue takes it up again. */
export interface SavedGame extends Readonly<Tally> {
  readonly level: string;
  /** Without it, he is on the map. */
  readonly respawn?: Place | undefined;
  readonly gained: AbilitySet;
  readonly mechanisms: Mechanisms;
  readonly progress: Progress;
  readonly playTicks: number;
  readonly levelTicks: number;
}

/** What outlasts a game that has ended. */
export interface Records {
  readonly bestTimes: readonly BestTime[];
  /** The scripts' own. The slots past its end hold 0. */
  readonly numbers: readonly number[];
}

/** All that a player's browser keeps of a game. */
export interface Save extends Records {
  readonly game?: SavedGame | undefined;
}

/** What a game keeps from level to level. Its parts are replaced, never changed in place, because snapshots share them. */
export interface Flow {
  /** Since the game began. A world's own count starts again with each level and life. */
  ticks: number;
  phase: Phase;
  phaseTicks: number;
  /** The id of the level that a win finishes, which a visit to a bonus level leaves as it is. On the map, where he stands. */
  level: string;
  respawn: Place;
  buttons: Buttons;
  music: MusicState;
  /** The ticks in which he was alive in a level: in this game, and since he came to this level. */
  playTicks: number;
  levelTicks: number;
  progress: Progress;
  records: Records;
  /** Where the win that has just happened leads. */
  next: Destination | undefined;
  /** On the title, if there is a game to continue. */
  menu: { readonly game: SavedGame; readonly choice: TitleChoice } | undefined;
  walk: MapWalk | undefined;
  /** A script has asked for it. */
  wantsNewGame: boolean;
}

export const NO_SAVE: Save = { bestTimes: [], numbers: [] };

export function newFlow(phase: Phase, place: Place, { game, bestTimes, numbers }: Save): Flow {
  return {
    ticks: 0,
    phase,
    phaseTicks: 0,
    level: place.level,
    respawn: { level: place.level, at: place.at },
    buttons: 0,
    music: SILENCE,
    playTicks: 0,
    levelTicks: 0,
    progress: NO_PROGRESS,
    records: { bestTimes, numbers },
    next: undefined,
    menu: game && { game, choice: 'continue' },
    walk: undefined,
    wantsNewGame: false,
  };
}

/** Spelt out for speed, like `copyWorld`. */
export function copyFlow(flow: Readonly<Flow>): Flow {
  return {
    ticks: flow.ticks,
    phase: flow.phase,
    phaseTicks: flow.phaseTicks,
    level: flow.level,
    respawn: flow.respawn,
    buttons: flow.buttons,
    music: flow.music,
    playTicks: flow.playTicks,
    levelTicks: flow.levelTicks,
    progress: flow.progress,
    records: flow.records,
    next: flow.next,
    menu: flow.menu,
    walk: flow.walk,
    wantsNewGame: flow.wantsNewGame,
  };
}
