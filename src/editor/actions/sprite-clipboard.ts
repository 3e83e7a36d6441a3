import { addArtFrom, colourMapper } from '../../model/edits/add-art';
import { frameOf } from '../../model/edits/frames';
import { emptyLevel } from '../../model/edits/levels';
import { withSources } from '../../model/edits/sprites';
import { clamp } from '../../model/geometry';
import type { Project, Sprite } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { recoloured, swapTable } from '../../model/variants';
import { COPIED, isArt, readCopy, writeCopy } from '../copies';
import { drawnFrame, drop, lift, openSprite, selectedBox, sourceColour } from '../sprite-canvas';
import type { Editor } from '../editor';
import { chooseBrush } from './brushes';
import { chosenSprites } from './sprites';

// A copy is a small project (see `copies.ts`), whose level's script is used to carry a few numbers. For pixels they are
// the x and y that they came from. For sprites they are the ids of those that were chosen, since the copy also holds
// the sources of variants.

/** Copies the selected pixels, or else the chosen sprites with their frames and flags. */
export function artAsText(editor: Editor): string {
  const { state } = editor;
  const { project } = state;
  const selected = (): Sprite => {
    const { holds, variant, ...sprite } = openSprite(state);
    const { width, height, pixels } = lift(state).clip;
    return { ...sprite, width, height, frames: recoloured([pixels], swapTable(variant?.swaps ?? [])) };
  };
  const box = selectedBox(state);
  const sprites = box ? [selected()] : chosenSprites(state);
  const script = box ? `${box.x} ${box.y}` : sprites.map(({ id }) => id).join(' ');
  return writeCopy(editor, {
    sprites: box ? sprites : withSources(project, new Set(sprites.map(({ id }) => id))),
    levels: [{ ...emptyLevel('copy', box ? COPIED.pixels : COPIED.sprites, 1, 1, 0), script }],
  });
}

/** Pixels are pasted where they were copied from if that fits, so that they line up from frame to frame. */
function pastePixels(editor: Editor, copy: Project, [x = 0, y = 0]: readonly number[]): void {
  const { state } = editor;
  const under = drawnFrame(state);
  const palette = [...state.project.palette];
  const mapColour = colourMapper(palette, copy.palette);
  const copied = frameOf(copy.sprites[0]!, 0);
  const clip = { ...copied, pixels: copied.pixels.map((index) => sourceColour(state, mapColour(index))) };
  if (palette.length > state.project.palette.length) editor.update((project) => ({ ...project, palette }));
  const within = (place: number, room: number): number => clamp(place, 0, Math.max(0, room));
  drop(editor, { clip, under }, { x: within(x, under.width - clip.width), y: within(y, under.height - clip.height) });
  editor.set({ spriteTool: 'select' });
}

/** Pastes into the sprite editor, in one undo step. Copied tiles bring their sprites. */
export function pasteArt(editor: Editor, text: string): void {
  editor.inOneStep('Paste', () => {
    const copy = readCopy(text, 'pixels or sprites');
    if (copy.sprites.length === 0) throw new Refusal('The clipboard holds no pixels or sprites.');
    const { name, script } = copy.levels[0]!;
    const numbers = isArt(copy) ? script.split(' ').map(Number).filter(Number.isInteger) : [];
    if (name === COPIED.pixels) return pastePixels(editor, copy, numbers);
    const { project, ids } = addArtFrom(editor.state.project, { ...copy, entityTypes: [] }, new Set(numbers));
    editor.update(() => project);
    chooseBrush(editor, { kind: 'tile', cell: ids.get(numbers[0] ?? 0) ?? ids.get(copy.sprites[0]!.id)! });
  });
}
