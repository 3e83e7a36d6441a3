import type { GameEvent, Scene } from '../../engine/scene';
import type { EntityType } from '../../model/entity-type';
import { MAX_COORDINATE } from '../../model/fields';
import { clamp } from '../../model/geometry';
import { LIMITS } from '../../model/limits';
import { findSprite } from '../../model/lookup';
import type { Language } from '../../model/project';
import type { DrawRecorder } from '../draw-recorder';
import type { EntityLookup } from '../entity-lookup';
import type { GameLink } from '../game-link';
import type { ScriptPlace, Value } from '../sandbox';

/** What the API keeps outside the VM and the world. Snapshots share its parts, so they are replaced, never changed. */
export interface ApiState {
  /** For each button, for how many updates it has been held. */
  heldFor: readonly number[];
  updatesPerSecond: number;
  /** In pages. One that was never written is missing. */
  freeMemory: readonly (readonly number[] | undefined)[];
  /** Asked for since the end of the last tick. */
  sounds: readonly GameEvent[];
  /** The ids of the entities whose `update` is due, as the VM last heard them. */
  acting: readonly number[];
}

/** What the API's functions work on. */
export interface ApiContext {
  readonly language: Language;
  readonly scene: Scene;
  readonly game: GameLink;
  readonly state: ApiState;
  /** For each button, for how many updates it has been held. Handlers of events see it as the coming update will. */
  readonly heldFor: readonly number[];
  readonly entityLookup: EntityLookup;
  readonly recorder: DrawRecorder;
  /** The events that the script is about to be told of. */
  readonly pendingEvents: readonly GameEvent[];
  /** The types that the scripts have declared, while they are still starting. */
  readonly declared: Map<string, EntityType> | undefined;
  /** Charges work to the tick's budget. One unit is the work of a plain call, such as `mget(1, 2)`. */
  spend(work: number): void;
  log(text: string): void;
  where(): ScriptPlace;
  /** Call it when entities are added or removed without `entityLookup`. */
  resetEntityLookup(): void;
  /** Whether the update that runs at this rate is due. If so, a new frame of drawing begins. */
  beginFrame(updatesPerSecond: number): boolean;
}

export interface Property<Owner = ApiContext> {
  /** In TypeScript. */
  readonly type: string;
  readonly doc: string;
  readonly get: (owner: Owner) => Value;
  /** Without it, the property is read-only. */
  readonly set?: (owner: Owner, value: Value, context: ApiContext) => void;
}

/** One name of the script API. Both languages' bindings, the pane's types and hints, and the manual come from these. */
export interface ApiEntry {
  readonly name: string;
  /** TypeScript declarations, one for each form. Without any, the entry is for the sandbox's own use. */
  readonly forms?: readonly string[];
  readonly doc?: string;
  /** One that reads the same in both languages, or one for each. */
  readonly example?: string | readonly [typescript: string, lua: string];
  readonly only?: Language;
  /** Without this or `properties`, the entry lives in the language's prelude. */
  readonly run?: (context: ApiContext, args: readonly Value[]) => Value;
  /** What a call costs, if that is more than one unit. See `spend`. */
  readonly cost?: number;
  /** In Lua, a list that it gives is several results. */
  readonly givesMany?: boolean;
  /** For a global object. */
  readonly properties?: Readonly<Record<string, Property>>;
}

export function exampleOf({ example }: ApiEntry, language: Language): string | undefined {
  return typeof example === 'object' ? example[language === 'lua' ? 1 : 0] : example;
}

/** Rounded down, as PICO-8 does. Anything that is no number counts as 0. */
export function whole(value: Value): number {
  return Math.floor(Number(value)) | 0;
}

export function textOf(value: Value): string {
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

export function finite(name: string, value: Value, most = MAX_COORDINATE): number {
  if (typeof value !== 'number' || !Number.isFinite(value))
    throw new Error(`${name} must be a number, not ${textOf(value)}.`);
  return clamp(value, -most, most);
}

export function union(names: Iterable<string>): string {
  return [...new Set(names)].map((name) => JSON.stringify(name)).join(' | ') || 'never';
}

/** A sprite by number or name. A number need not have a sprite; a name that has none is a mistake. */
export function spriteId({ scene }: ApiContext, value: Value): number {
  if (typeof value !== 'string') return whole(value);
  const sprite = findSprite(scene.compiled.project, value);
  if (!sprite) throw new Error(`There is no sprite named "${value}".`);
  return sprite.id;
}

export function isSpriteId(id: number): boolean {
  return id >= 0 && id <= LIMITS.sprites;
}
