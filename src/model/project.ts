import type { AbilityName } from './abilities';
import type { Cell } from './cell';
import type { Conflict } from './conflicts';
import type { EntityType } from './entity-type';
import type { Flag } from './flags';
import type { ExtraGlyphs } from './glyph';
import type { Grid } from './grid';
import type { Material } from './materials';
import type { Replay } from './replay';
import type { Shape } from './shape';
import type { ScreenSize } from './screen';
import type { EventSounds, Song, Sound } from './sound';
import type { TuningOverrides } from './tuning';

// Nothing here is changed in place. Objects read from a file may carry keys that we do not know; edits copy by
// spreading, so those survive.

/** Pairs of palette indices: a colour of the source, and what it becomes. */
export type ColourSwaps = readonly (readonly [from: number, to: number])[];

/** In px from a sprite's top-left corner. */
export type FootPoint = readonly [x: number, y: number];

export interface Sprite {
  /** The number that cells and scripts know it by. */
  readonly id: number;
  /** Tells it from a sprite that got the same number in another copy of the project. See `identity.ts`. */
  readonly uid?: string;
  readonly name: string;
  readonly group: string;
  readonly flags: number;
  readonly shape?: Shape;
  /** The name of one of the project's materials. */
  readonly material?: string;
  readonly width: number;
  readonly height: number;
  readonly fps: number;
  /** The point that the hero or an entity stands on, if that is not the middle of the bottom edge. */
  readonly foot?: FootPoint;
  /** Palette indices, row by row. 0 is transparent. */
  readonly frames: readonly Uint8Array[];
  /** How many beats of `fps` each frame lasts. Without it, one each. */
  readonly holds?: readonly number[];
  /** Makes it a recolouring of a sprite that is no variant itself. Its size, timing and frames are derived from that one. */
  readonly variant?: { readonly of: number; readonly swaps: ColourSwaps };
}

/** Tiles that pick each other by their neighbours. `terrain.ts` gives the order of the 16 or 47. */
export interface Terrain {
  readonly name: string;
  readonly tiles: readonly Cell[];
  /** What the slope tool paints with. `slopes.ts` gives the order of the 24. */
  readonly slopes?: readonly Cell[];
}

/** A pattern of tiles, kept to paint with. Its empty cells paint nothing. */
export interface Stamp {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly cells: Grid;
}

export interface Layer {
  /** Unique within its level. It stays the same when the layer is renamed or moved. */
  readonly id: string;
  readonly name: string;
  readonly collides: boolean;
  readonly visible: boolean;
  readonly locked: boolean;
  /** How far it scrolls for each pixel of the camera's. A colliding layer always scrolls at 1. */
  readonly parallax: number;
  /** In place of `parallax`, for up and down. */
  readonly verticalParallax?: number;
  /** Its first this-many columns repeat sideways for ever. 0, or a colliding layer, does not repeat. */
  readonly repeat: number;
  readonly cells: Grid;
}

export type Fields = Readonly<Record<string, unknown>>;

/** An entity as the designer placed it. */
export interface Placement {
  readonly id: string;
  readonly type: string;
  /** The top-left of its box, in px. */
  readonly x: number;
  readonly y: number;
  readonly name: string;
  /** Only the values that differ from the type's defaults. */
  readonly fields: Fields;
}

export const CAMERA_MODES = ['follow', 'forward', 'screens', 'auto'] as const;
export type CameraMode = (typeof CAMERA_MODES)[number];

export const LANGUAGES = ['typescript', 'lua'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Level {
  readonly id: string;
  readonly name: string;
  /** In cells. */
  readonly width: number;
  readonly height: number;
  /** Left out of the game's order: only doors and pipes lead there. */
  readonly bonus: boolean;
  /** Without the hero and the HUD, a level is whatever its script makes of it. */
  readonly hero: boolean;
  readonly hud: boolean;
  /** A palette index. */
  readonly sky: number;
  /** In seconds; 0 is no limit. */
  readonly timeLimit: number;
  readonly camera: CameraMode;
  /** In px/s, for the `auto` camera. */
  readonly scrollSpeed: number;
  /** In px right of and above its bottom-left corner. `parallaxOriginOf` gives it with its default. */
  readonly parallaxOrigin?: readonly [right: number, up: number];
  /** The id of the song that it plays, if any. */
  readonly song?: number;
  readonly physics: TuningOverrides;
  /** In place of the project's. */
  readonly abilities?: readonly AbilityName[];
  /** For tests of this level alone: the abilities that he has gained before it, in place of what the world's links give. */
  readonly arrivesWith?: readonly AbilityName[];
  /** Its cell on the map. `mapPlacesOf` finds one for a level that has none. */
  readonly mapPlace?: readonly [x: number, y: number];
  /** The id of the sprite that stands for it on the map. */
  readonly mapSprite?: number;
  /** From the back to the front. Entities are drawn just in front of the last one that collides. */
  readonly layers: readonly Layer[];
  readonly entities: readonly Placement[];
  readonly script: string;
  readonly replays: readonly Replay[];
  /** What a merge could not decide within this level. */
  readonly conflicts?: readonly Conflict[];
}

/** The numbers of what was deleted, in rising order. A script may still hold one, so nothing new is given it. */
export interface RetiredNumbers {
  readonly sprites: readonly number[];
  readonly sounds: readonly number[];
  readonly songs: readonly number[];
}

export const NONE_RETIRED: RetiredNumbers = { sprites: [], sounds: [], songs: [] };

/** What a project remembers of an import, so that the same files can update it. `formats/reimport/` reads it. */
export interface ImportRecord {
  /** The designer's corrections, as their own file has them. */
  readonly meanings: Fields;
  /** What the files gave, packed. It tells their later changes from the designer's. */
  readonly base: string;
}

export interface Project {
  readonly $schema: string;
  /** Tells a player's save of this game from those of others. It stays the same from build to build. */
  readonly id?: string;
  readonly title: string;
  /** Shown when the last level is won. */
  readonly ending: string;
  /** In place of the game's own, which `words.ts` lists. */
  readonly words?: Readonly<Record<string, string>>;
  /** An exported page carries its letters here, in place of a whole font. */
  readonly glyphs?: ExtraGlyphs;
  /** To begin with. 0 is no limit. */
  readonly lives: number;
  /** A lost life starts again at once, with no card, and the music plays on. */
  readonly quickRestart?: boolean;
  /** After a game over, Continue starts the same level again. A game with a map always allows that. */
  readonly continues?: boolean;
  /** Whether taken coins, and opened locks, stay gone when he leaves and returns. Gems and abilities always do. */
  readonly keepsCoins?: boolean;
  readonly keepsLocks?: boolean;
  /** The player chooses levels on a map. */
  readonly mapScreen?: boolean;
  /** The id of the level that is drawn behind the map, in place of the built-in islands. */
  readonly mapBackdrop?: string;
  /** The id of the map's song, if that is not the title's. */
  readonly mapSong?: number;
  /** `screenOf` gives it with its default. */
  readonly screen?: ScreenSize;
  /** `#rrggbb`. */
  readonly palette: readonly string[];
  readonly flags: readonly Flag[];
  readonly materials: readonly Material[];
  readonly physics: TuningOverrides;
  /** What the hero can do from the start. */
  readonly abilities: readonly AbilityName[];
  /** In the picker's order. */
  readonly sprites: readonly Sprite[];
  readonly terrains: readonly Terrain[];
  readonly stamps: readonly Stamp[];
  readonly entityTypes: readonly EntityType[];
  /** Sprite ids by `owner.pose`, where a pose does not use the sprite that its declaration names. */
  readonly poses: Readonly<Record<string, number>>;
  readonly sounds: readonly Sound[];
  readonly songs: readonly Song[];
  readonly eventSounds: EventSounds;
  /** The id of the song of the first and last screens, if any. */
  readonly titleSong?: number;
  readonly retired: RetiredNumbers;
  /** The language of all its scripts. */
  readonly language: Language;
  readonly script: string;
  readonly levels: readonly Level[];
  /** What a merge could not decide, apart from what its levels hold. */
  readonly conflicts?: readonly Conflict[];
  /** Plays of the whole game, from the title on. */
  readonly replays?: readonly Replay[];
  /** By the name of what was imported. */
  readonly imports?: Readonly<Record<string, ImportRecord>>;
}

export const DEFAULT_SCHEMA = 'node_modules/coyote/coyote.schema.json';
