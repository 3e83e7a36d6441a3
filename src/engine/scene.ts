import type { AbilityName, AbilitySet } from '../model/abilities';
import type { EntityType } from '../model/entity-type';
import type { Box, Point, Size } from '../model/geometry';
import type { Grid } from '../model/grid';
import type { Level, Project } from '../model/project';
import type { Tuning } from '../model/tuning';
import type { Clearing } from '../model/defeats';
import type { Platforms } from './platforms';
import type { TileForms } from './tile-forms';
import type { Effect, Entity, World } from './world';

// A scene holds a compiled level, which holds the traits' hooks, which take a scene. So these types share a file.

export type EventKind =
  | 'jump'
  | AbilityName
  | 'bump'
  | 'break'
  | 'stomp'
  | 'kick'
  | 'hit'
  | 'knockOut'
  | 'slam'
  | 'collect'
  | 'life'
  | 'touch'
  | 'enter'
  | 'leave'
  | 'spring'
  | 'splash'
  | 'swim'
  | 'crumble'
  | 'throw'
  | 'shoot'
  | 'checkpoint'
  | 'door'
  | 'channel'
  | 'switch'
  | 'gate'
  | 'unlock'
  | 'talk'
  | 'hurt'
  | 'die'
  | 'win'
  // It takes the place of a hurt or a death that a script has cancelled.
  | 'cancelled'
  | 'sfx'
  | 'music';

/** What can hurt an enemy. A `shot` is a fireball or a sliding shell, and a `bump` is of the block that it stands on. */
export type Blow = 'stomp' | 'shot' | 'dash' | 'pound' | 'bump' | 'star' | 'script';

/** Something that happened during a tick. Scripts and sounds hear of it afterwards. */
export interface GameEvent {
  readonly kind: EventKind;
  readonly entity?: Entity | undefined;
  /** In cells. */
  readonly cell?: Point;
  /** What was collected, the cause of a hurt or a death, a channel, or the name or number of a script's sound or song. */
  readonly detail?: string;
  /** Set on the one event that stands for a blow which hurt the entity. */
  readonly blow?: Blow | undefined;
  /** The channel that a script wants its sound on, and over how many ms it wants its song to fade. */
  readonly soundChannel?: number | undefined;
  readonly fade?: number | undefined;
}

/** The functions by which a trait acts. The engine calls each in the order of the type's traits. */
export interface Hooks {
  /** Once, as the entity is made. */
  readonly create?: (scene: Scene, entity: Entity) => void;
  /** Once a tick while it is awake. */
  readonly update?: (scene: Scene, entity: Entity) => void;
  /** Each tick that the hero overlaps it. True keeps the touch from the traits after this one. */
  readonly touch?: (scene: Scene, entity: Entity) => boolean;
  /** Each tick that it overlaps another entity that also has this hook. */
  readonly meet?: (scene: Scene, entity: Entity, other: Entity) => void;
  /** The entity is a block, and the hero's head has hit it. */
  readonly bump?: (scene: Scene, entity: Entity) => void;
  /** The hero's head has hit the block or brick that the entity stands on. */
  readonly floorBumped?: (scene: Scene, entity: Entity, block: Box) => void;
  /**
   * Adds the entity to the cells that it fills (1) or takes it out (-1). Around every change of its fields, and every
   * move by a script or an edit, it is taken out and added again.
   */
  readonly occupy?: (scene: Scene, entity: Entity, count: 1 | -1) => void;
  /** The channel in its `channel` field has turned on or off. It has been woken for this, however far away. */
  readonly channelChanged?: (scene: Scene, entity: Entity) => void;
  /** It has been beaten or has fallen into a pit, and is gone. */
  readonly defeated?: (scene: Scene, entity: Entity) => void;
  /** It is awake while the camera is near this area. Without the hook, that is its hitbox. */
  readonly wakeArea?: (entity: Entity) => Box;
  /** Whether it stays awake for now, however far from the camera it is. */
  readonly staysAwake?: (entity: Entity) => boolean;
}

type HookLists = { readonly [Name in keyof Hooks]-?: readonly NonNullable<Hooks[Name]>[] };

/** An entity type made ready for play: its traits' hooks in lists, and the traits that each tick asks about. */
export interface CompiledType extends HookLists {
  readonly type: EntityType;
  readonly isEnemy: boolean;
  readonly hasHealth: boolean;
  readonly walks: boolean;
  readonly falls: boolean;
  readonly isPlatform: boolean;
  readonly isBlock: boolean;
}

/** A level made ready for play, with the tables that a tick reads. It is never changed in place. */
export interface CompiledLevel {
  readonly project: Project;
  readonly level: Level;
  /** In px. */
  readonly width: number;
  readonly height: number;
  /** The level's values that every tick reads. Levels differ in their keys, which makes reading them there much slower. */
  readonly columns: number;
  readonly rows: number;
  readonly timeLimit: number;
  readonly cameraMode: Level['camera'];
  readonly scrollSpeed: number;
  readonly song: number | undefined;
  readonly screen: Size;
  readonly rooms: readonly Box[];
  readonly clearings: readonly Clearing[];
  /** Whether the defeat of any enemy that was placed here can turn a channel on. */
  readonly defeatsMatter: boolean;
  /** A script changes these three by giving the scene another compiled level. */
  readonly tuning: Tuning;
  readonly hasHero: boolean;
  readonly hasHud: boolean;
  /** Those that the hero has here without having gained any. */
  readonly abilities: AbilitySet;
  /** The layers that collide, with their indices. */
  readonly colliders: readonly { readonly layer: number; readonly cells: Grid }[];
  /** The flag byte of each sprite id. */
  readonly flags: Uint8Array;
  /** The behaviour bits of each flag byte. */
  readonly behaviours: Int32Array;
  readonly tileForms: TileForms;
  /** Whether a body can run into a slope or a box here, or meet a material. Without them, a tick takes quicker paths. */
  readonly hasShapes: boolean;
  readonly hasMaterials: boolean;
  /** Whether any of those shapes is other than plain ground, such as a ceiling or a post. */
  readonly hasOverhangs: boolean;
  /** By the type's name. */
  readonly types: ReadonlyMap<string, CompiledType>;
}

/** A level in play: what stays fixed, what changes, and what has happened in this tick. */
export interface Scene {
  compiled: CompiledLevel;
  world: World;
  events: GameEvent[];
  readonly platforms: Platforms;
  /** Whether `world.awake` may hold entities that are gone. Never so between ticks. */
  needsSweep: boolean;
}

/** No effect is seen for longer. */
export const EFFECT_TICKS = 70;
const MAX_EFFECTS = 64;

export function addEffect(
  { world }: Scene,
  kind: Effect['kind'],
  x: number,
  y: number,
  subject = '',
  facing = 1,
): void {
  const recent = world.effects.filter(({ tick }) => world.tick - tick < EFFECT_TICKS).slice(1 - MAX_EFFECTS);
  world.effects = [...recent, { kind, x, y, tick: world.tick, subject, facing }];
}

/** Shakes the picture by up to some px, less and less. It changes nothing in play. */
export function shakeScreen(scene: Scene, pixels: number, ticks: number): void {
  addEffect(scene, 'shake', pixels, Math.min(ticks, EFFECT_TICKS));
}
