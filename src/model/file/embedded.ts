// The project as an exported page holds it. The page carries the very player that this was written for, so it needs no
// version, defaults or checks. Leaving the file's reader out makes the page a fifth smaller.
import type { Layer, Level, Project, Sprite } from '../project';
import { withVariantsDerived } from '../variants';
import { nextRowFormatter, parseRows } from './rows';

type EmbeddedSprite = Omit<Sprite, 'frames'> & { readonly frames: readonly string[] };
type EmbeddedLayer = Omit<Layer, 'cells'> & { readonly cells: Record<string, string> };
type EmbeddedLevel = Omit<Level, 'layers'> & { readonly layers: readonly EmbeddedLayer[] };
type EmbeddedProject = Omit<Project, 'sprites' | 'levels'> & {
  readonly sprites: readonly EmbeddedSprite[];
  readonly levels: readonly EmbeddedLevel[];
};

/** A pixel is one character. Those below this one would be written as escapes. */
const FIRST_CHARACTER = 35;

function framesAsText({ variant, frames }: Sprite): string[] {
  if (variant) return [];
  return frames.map((pixels) => Array.from(pixels, (index) => String.fromCharCode(FIRST_CHARACTER + index)).join(''));
}

function pixelsOf(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0) - FIRST_CHARACTER);
}

/** It leaves out what only the editor uses. */
export function writeEmbedded(project: Project): string {
  const formatRows = nextRowFormatter();
  const embedded: EmbeddedProject = {
    ...project,
    terrains: [],
    stamps: [],
    replays: undefined,
    sprites: project.sprites.map((sprite) => ({ ...sprite, frames: framesAsText(sprite) })),
    levels: project.levels.map((level) => ({
      ...level,
      replays: [],
      layers: level.layers.map((layer) => ({ ...layer, cells: formatRows(layer.cells) })),
    })),
  };
  return JSON.stringify(embedded);
}

export function readEmbedded(text: string): Project {
  const embedded = JSON.parse(text) as EmbeddedProject;
  const sprites = embedded.sprites.map((sprite) => ({ ...sprite, frames: sprite.frames.map(pixelsOf) }));
  return {
    ...embedded,
    sprites: withVariantsDerived(sprites),
    levels: embedded.levels.map((level) => ({
      ...level,
      layers: level.layers.map((layer) => ({ ...layer, cells: parseRows(layer.cells, level, [], () => true) })),
    })),
  };
}
