import { clamp, type Box, type Point } from '../../model/geometry';
import type { Material } from '../../model/materials';
import type { Fields, FootPoint, Layer, Level } from '../../model/project';
import type { Shape } from '../../model/shape';
import type { ImportJob } from '../job';
import type { Colour, Picture } from '../picture/picture';

// A draft is what a reader found, in true colour and at Coyote's scale. `assemble` makes a project of drafts.

export interface Art {
  /** All of one size. */
  readonly frames: readonly Picture[];
  /** In ms, one for each frame. */
  readonly durations: readonly number[];
}

export interface Tile extends Art {
  readonly name: string;
  readonly group: string;
  /** In the bits of the job's flags. */
  readonly flags: number;
  readonly shape?: Shape;
  readonly material?: Material;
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
  /** A cell's flags, in place of those of its tiles. */
  readonly flagsAt?: (column: number, row: number) => number;
}

/** An object or entity of the source file, which becomes an entity or gives flags to tiles. */
export interface SourceObject {
  /** By which others refer to it, within its draft. */
  readonly key: string;
  /** An entity type, one of `SHAPE_ROLES`, or `LEFT_OUT`. */
  readonly role: string;
  /** What the source calls its kind. */
  readonly kind: string;
  readonly name: string;
  /** In px. A point has no size. */
  readonly box: Box;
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
}

export interface Draft {
  readonly levels?: readonly LevelDraft[];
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
