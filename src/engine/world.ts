import type { AbilityName, AbilitySet } from '../model/abilities';
import type { Cell } from '../model/cell';
import type { Page } from '../model/dialogue';
import type { TraitName } from '../model/entity-type';
import type { Link } from '../model/fields';
import type { Box, Point } from '../model/geometry';
import type { Buttons } from '../model/inputs';
import type { Fields } from '../model/project';
import type { Mechanisms } from './mechanisms';
import type { Overlay } from './overlay';
import type { Sleepers } from './sleepers';

/** What a script has changed of how a body looks and acts. Replaced, never changed in place. */
export interface Overrides {
  /** The number or name of the sprite that it shows in every pose. */
  readonly sprite?: number | string | undefined;
  readonly visible?: boolean;
  /** While this is false, it touches no other body, and holds none back. Tiles still stop it. */
  readonly solid?: boolean;
  /** The hero ignores the buttons. */
  readonly isLocked?: boolean;
}

/** A hitbox that moves, in px and px/s. */
export interface Body extends Box {
  vx: number;
  vy: number;
  /** Where it was when the tick began. The bottom, unlike the top, stays put when it grows or crouches. */
  previousX: number;
  previousBottom: number;
  /** -1 is left, 1 is right. */
  facing: number;
  grounded: boolean;
  /** The id of the platform under it, or 0. */
  riding: number;
  overrides: Overrides | undefined;
}

export const FORMS = ['small', 'big', 'fire'] as const;
export type Form = (typeof FORMS)[number];

export interface Hero extends Body {
  form: Form;
  crouching: boolean;
  climbing: boolean;
  swimming: boolean;
  /** Held during the latest tick. */
  buttons: Buttons;
  /** Held since he came through a door, so they do not take him straight back. */
  spentButtons: Buttons;
  /** Ticks for which a press of jump still waits for the ground. */
  jumpBuffer: number;
  /** Ticks for which holding jump still keeps up the jump's speed. */
  thrust: number;
  /** He is on the way up in a jump of his own, which letting go of the button cuts short. */
  jumping: boolean;
  /** The thrust is this part of the usual jump speed, plus this many px/s. */
  jumpPower: number;
  jumpBoost: number;
  /** Ticks for which he can still jump, though he has left the ground. */
  coyote: number;
  /** Ticks for which nothing hurts him after a hit. */
  safe: number;
  /** Ticks for which a star still lasts. */
  star: number;
  /** How far he has run or climbed, which paces his animation. */
  distance: number;
  transit: Transit | null;
  /** The abilities that he has been given, which he keeps for the rest of the game. */
  gained: AbilitySet;
  /** What each ability remembers, if it has changed anything. Replaced, never changed in place. */
  abilityStates: Readonly<Partial<Record<AbilityName, object>>>;
}

/** The hero on his way into a door or pipe. */
interface Transit {
  readonly target: Link;
  /** Which way he slides out of sight; zero for a door. */
  readonly direction: Point;
  /** The door or the pipe's way in. */
  readonly entrance: Readonly<Box>;
  readonly endTick: number;
}

/** What an entity is doing. If its type has a pose of that name, it is drawn with that pose. */
export type EntityState =
  | 'active'
  | 'rising'
  | 'sinking'
  | 'hidden'
  | 'emerging'
  | 'shell'
  | 'sliding'
  | 'spent'
  | 'lit'
  | 'pressed'
  | 'shaking'
  | 'falling'
  | 'resting'
  | 'hurt'
  | 'crouching'
  | 'leaping'
  | 'open'
  | 'on'
  | 'inside';

export interface Entity extends Body {
  readonly id: number;
  readonly type: string;
  readonly name: string;
  /** The id of its placement, `BY_SCRIPT`, or empty when the game made it. */
  readonly source: string;
  /** With the type's defaults filled in. Replaced, never changed in place, because snapshots share it. */
  fields: Fields;
  /** Where it was placed or spawned. Paths and other patterns of movement start from here. */
  homeX: number;
  homeY: number;
  /** The phase of whichever trait is not at rest. Only `Phases` in `traits/state.ts` sets it. */
  state: EntityState;
  /** The ticks for which it has been awake. */
  age: number;
  /** What each trait remembers, if it has changed anything. Replaced, never changed in place, like `fields`. */
  traitStates: Readonly<Partial<Record<TraitName, object>>>;
  /** The tick from which its traits hear of the hero's touch again, after a stomp or a kick. */
  ignoresHeroUntil: number;
  /** Whether the hero overlapped it in the latest tick. */
  touching: boolean;
  /** Removed at the end of the tick. */
  gone: boolean;
}

/** The `source` of an entity that a script spawned. */
export const BY_SCRIPT = '\0script';

/** A puff, a sparkle or the like. It changes nothing in play, and is drawn from its age, so it is never updated. */
export interface Effect extends Readonly<Point> {
  readonly kind:
    | 'bump'
    | 'debris'
    | 'coin'
    | 'puff'
    | 'sparkle'
    | 'dust'
    | 'afterimage'
    | 'splash'
    | 'crumbs'
    | 'flattened'
    | 'knockedOut'
    // Its `x` is how far, in px, and its `y` for how many ticks.
    | 'shake'
    // Its `subject` is the colour, and its `facing` the number of sparks.
    | 'burst'
    | 'text';
  readonly tick: number;
  /** The entity type of a fallen enemy, the owner of an afterimage's pose, the tile that has crumbled, or the text. */
  readonly subject: string;
  readonly facing: number;
}

/** A tile that the hero has stepped on, and that is about to go or is waiting to return. Its place is in cells. */
export interface Crumbling extends Readonly<Point> {
  readonly layer: number;
  readonly tile: Cell;
  readonly isGone: boolean;
  /** The tick at which he stepped on it or, once it is gone, at which it went. */
  readonly since: number;
}

interface Camera extends Point {
  /** How far it looks ahead of the hero, in px. */
  lead: number;
  /** It is on its way from one room to the next. */
  isSliding: boolean;
}

/** The hero's stay in a room. Replaced, never changed in place, because snapshots share it. */
export interface RoomVisit {
  /** In a level with rooms, all that lies outside them counts as one more, which has no area. */
  readonly area: Readonly<Box> | undefined;
  /** The middle of his feet when he last stood there safely. */
  readonly footing: Readonly<Point> | undefined;
  /** As they were when he stood there. */
  readonly mechanisms: Mechanisms;
  /** Whether the place where he starts again in this room has been settled. */
  readonly hasEntry: boolean;
}

/** Who says a page. The portrait is a sprite by its id, or else the `portrait` pose of an entity type. */
export interface Speaker {
  readonly name?: string;
  readonly type?: string;
  readonly sprite?: number;
}

/** Text that the world waits for. Replaced, never changed in place, because snapshots share it. */
export interface Dialogue {
  /** Those that are left, from the one on show. */
  readonly pages: readonly (Page & { readonly speaker: Speaker })[];
  /** How many letters of that page have been typed. */
  readonly typed: number;
  /** Since it opened. The world's own count stands still. */
  readonly ticks: number;
  /** For how long jump has been held. */
  readonly heldTicks: number;
}

/** What the hero takes from one level, or life, to the next. */
export interface Tally {
  coins: number;
  score: number;
  lives: number;
}

export type Outcome = 'running' | 'won' | 'died';

/** Everything about a level that play changes. Plain data: `copyWorld` is a complete snapshot. */
export interface World extends Tally {
  gems: number;
  tick: number;
  seed: number;
  outcome: Outcome;
  /** The tick at which the outcome was decided. */
  endTick: number;
  hero: Hero;
  camera: Camera;
  room: RoomVisit | undefined;
  awake: Entity[];
  /** Shared between snapshots: an entity is copied when it wakes. */
  asleep: Sleepers;
  /** The cells for which entities were last woken, or null to look again. */
  wakeArea: Readonly<Box> | null;
  nextId: number;
  /** What play has done to tiles and to flag bytes. */
  cells: Overlay;
  flags: Overlay;
  /** How many block entities each cell holds. They stay solid while it sleeps. */
  blocks: Overlay;
  /** Replaced, never changed in place, because snapshots share it. */
  crumbling: readonly Crumbling[];
  effects: readonly Effect[];
  /** The text of the sign that the hero stands by. */
  message: string;
  dialogue: Dialogue | undefined;
  /** The latest checkpoint: its placement's id, or the middle of the hero's feet if a script or a room made it. */
  checkpoint: string | Readonly<Point> | undefined;
  mechanisms: Mechanisms;
  /** As they were when he was last at the checkpoint. A lost life starts again with these. */
  savedMechanisms: Mechanisms;
  /** Set when the hero has left for another level. */
  exit: Link | null;
}

export function isGhost({ overrides }: Body): boolean {
  return overrides?.solid === false;
}

export function centreX(box: Box): number {
  return box.x + box.width / 2;
}

export function bottomOf(box: Box): number {
  return box.y + box.height;
}

/** The middle of its bottom edge. */
export function feetOf(box: Box): Point {
  return { x: centreX(box), y: bottomOf(box) };
}
