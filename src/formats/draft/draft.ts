import { clamp, type Box, type Point } from '../../model/geometry';
import type { Material } from '../../model/materials';
import type { Fields, FootPoint, Layer, Level } from '../../model/project';
import type { ScreenSize } from '../../model/screen';
import type { Shape } from '../../model/shape';
import type { ImportJob } from '../job';
import type { Guess } from '../meanings';
import type { Meaning } from '../meanings/meaning';
import type { Colour, Picture } from '../picture/picture';

// A draft is what a reader found, in true colour and at Coyote's scale. `assemble` makes a project of drafts.

export interface Art {
  /** All of one size. */
  readonly frames: readonly Picture[];
  /** In ms, one for each frame. */
  readonly durations: readonly number[];
}

/** What a tile or a cell does. */
export interface Acts {
  /** In the bits of the job's flags. */
  readonly flags: number;
  readonly shape?: Shape;
  /** The source gives its shape, if only the whole cell, so the outline of its art does not count. */
  readonly hasOwnShape?: boolean;
  readonly material?: Material;
  /** It only marks the place of an entity of this type, or is `LEFT_OUT`. */
  readonly role?: string;
  /** What the source calls that entity. */
  readonly kind?: string;
  /** The guesses that this comes from. */
  readonly reasons?: readonly Guess[];
}

export interface Tile extends Art, Acts {
  readonly name: string;
  readonly group: string;
  /** It is a square of colour that stands for a value, and no art of the game. */
  readonly isMarker?: boolean;
  readonly foot?: FootPoint;
  /** Its place within its group. */
  readonly order: number;
  /** The sprite id that it must get. */
  readonly id?: number;
  /** It comes from Coyote's own export, and so replaces the starter sprite of its name. */
  readonly isFromCoyote?: boolean;
}

/** Draws a tile with its top-left, once flipped, at whole px of the level. */
export type PlaceTile = (tile: Tile, x: number, y: number, flips: number, flags: number) => void;

export interface LayerDraft extends Omit<Layer, 'id' | 'cells'> {
  /** Later tiles lie on top. It may be called more than once. */
  paint(placeTile: PlaceTile): void;
  /** What a cell does, in place of what its tiles say. */
  readonly actsAt?: (column: number, row: number) => Acts | undefined;
  /** For its tiles that have none. */
  readonly material?: Material;
  /** It is one picture, which is no kind of tile. */
  readonly isImage?: boolean;
}

/** An object or entity of the source file, which becomes an entity or gives flags to tiles. */
export interface SourceObject {
  /** Unique within its level, and the same when the source is saved again. Others refer to it by this. */
  readonly key: string;
  readonly meaning: Meaning;
  /** What the source calls its kind. */
  readonly kind: string;
  readonly name: string;
  /** In px. A point has no size. */
  readonly box: Box;
  /** What the source shows in its box. */
  readonly art?: Tile;
  readonly properties: Fields;
  /** The keys of the objects that it refers to. */
  readonly references: readonly string[];
  /** In px of the level. */
  readonly points?: readonly Point[];
  /** The points are a polygon, and not an open line. */
  readonly isClosed?: boolean;
  readonly text?: string;
}

export interface LevelDraft {
  readonly name: string;
  /** What the source's links call it, such as its file's name. The first stays the same when it is renamed. */
  readonly keys: readonly string[];
  /** Its top-left in its world, in cells. Levels of one `plane` that touch are neighbours. */
  readonly place?: Point & { readonly plane: string };
  /** In cells. */
  readonly width: number;
  readonly height: number;
  readonly sky?: Colour;
  readonly settings?: Partial<Pick<Level, 'timeLimit' | 'camera' | 'scrollSpeed' | 'physics' | 'abilities'>>;
  /** As a level has it. It counts only if a layer has parallax. */
  readonly parallaxOrigin?: Level['parallaxOrigin'];
  /** From the back. */
  readonly layers: readonly LayerDraft[];
  readonly objects: readonly SourceObject[];
  /** The layers that the source draws behind its entities. Without it, the game's own rule holds. */
  readonly behindEntities?: ReadonlySet<string>;
}

export interface Draft {
  readonly levels?: readonly LevelDraft[];
  /** The size of the game's picture that suits the levels. */
  readonly screen?: ScreenSize;
  /** Each becomes a sprite. */
  readonly art?: readonly Tile[];
  /** Whole tilesets, whose unused tiles become sprites while there is room. */
  readonly spare?: readonly { readonly name: string; readonly tiles: () => Iterable<Tile> }[];
  /** The source's palette, whose order is kept. */
  readonly colours?: readonly Colour[];
  /** All of `colours` stay exact, even at the cost of the colours that the art uses. */
  readonly keepsColours?: boolean;
}

export function still(picture: Picture): Art {
  return { frames: [picture], durations: [125] };
}

export function parallaxSettings(
  across: number,
  down: number,
  layerName: string,
  job: ImportJob,
): Pick<Layer, 'parallax' | 'verticalParallax'> {
  const parallax = clamp(across, 0, 4);
  const verticalParallax = clamp(down, 0, 4);
  if (parallax !== across || verticalParallax !== down) job.note('Parallax was kept between 0 and 4 in', layerName);
  return { parallax, ...(verticalParallax !== parallax && { verticalParallax }) };
}
