import { cleared, cropped, overlaid, type Bitmap } from '../model/bitmap';
import { frameOf, withPixels } from '../model/edits/frames';
import { replaceSprites } from '../model/edits/sprites';
import { areaOf, overlaps, type Box, type Point } from '../model/geometry';
import { findSprite } from '../model/lookup';
import type { Sprite } from '../model/project';
import { Refusal } from '../model/refusal';
import type { Editor } from './editor';
import type { LiftedPixels } from './focus';
import { currentSprite, type EditorState } from './state';

export function openSprite(state: EditorState): Sprite {
  const sprite = currentSprite(state);
  if (!sprite) throw new Refusal('Add a sprite first.');
  return sprite;
}

/** The sprite that holds the pixels being drawn: the open one, or its source if it is a variant. */
export function drawnSprite(state: EditorState): Sprite {
  const sprite = openSprite(state);
  return sprite.variant ? findSprite(state.project, sprite.variant.of)! : sprite;
}

export function drawnFrame(state: EditorState): Bitmap {
  return frameOf(drawnSprite(state), state.frame);
}

/** The colour to draw with so that the open sprite shows this one. They differ where a variant swaps it. */
export function sourceColour(state: EditorState, colour: number): number {
  if (colour === 0) return 0;
  const swap = openSprite(state).variant?.swaps.find(([, to]) => to === colour);
  return swap?.[0] ?? colour;
}

export function selectedBox(state: EditorState): Box | undefined {
  const sprite = currentSprite(state);
  const selection = state.pixelSelection;
  return sprite && selection?.spriteId === sprite.id && overlaps(selection.box, areaOf(sprite))
    ? selection.box
    : undefined;
}

/** Changes the drawn sprite, within an open edit. */
export function updateDrawn(editor: Editor, change: (sprite: Sprite) => Sprite, view?: Partial<EditorState>): void {
  const { id } = drawnSprite(editor.state);
  editor.update((project) => replaceSprites(project, [id], change), view);
}

/** A whole edit of the drawn sprite, in one step. */
export function editDrawn(
  editor: Editor,
  label: string,
  change: (sprite: Sprite) => Sprite,
  view?: Partial<EditorState>,
): void {
  editor.edit(label, (project) => replaceSprites(project, [drawnSprite(editor.state).id], change), view);
}

/** Gives the drawn frame these pixels, within an open edit. A drag that comes back to the pixels that it began with has changed nothing. */
export function showPixels(editor: Editor, pixels: Uint8Array): void {
  const { history, frame } = editor.state;
  const start = history.steps[history.index]!.project;
  const drawn = drawnSprite(editor.state);
  if (withPixels(drawn, frame, pixels) === drawn) return;
  const old = findSprite(start, drawn.id)!;
  if (withPixels(old, frame, pixels) === old) editor.update((project) => ({ ...project, sprites: start.sprites }));
  else updateDrawn(editor, (sprite) => withPixels(sprite, frame, pixels));
}

/** Takes up the selected pixels, or else the whole frame, to move or turn them. */
export function lift(state: EditorState): LiftedPixels & { readonly box: Box } {
  const frame = drawnFrame(state);
  const selected = selectedBox(state);
  const box = selected ?? areaOf(frame);
  const lifted = selected && state.pixelSelection?.lifted;
  if (lifted?.result === frame.pixels && lifted.palette === state.project.palette) return { ...lifted, box };
  return { clip: cropped(frame, box), under: cleared(frame, box), box };
}

/** Within an open edit, puts lifted pixels down and selects them. Some of them always stay on the frame. */
export function drop(editor: Editor, { clip, under }: LiftedPixels, wanted: Point): void {
  const kept = (place: number, size: number, extent: number): number => Math.max(1 - size, Math.min(place, extent - 1));
  const at = { x: kept(wanted.x, clip.width, under.width), y: kept(wanted.y, clip.height, under.height) };
  showPixels(editor, overlaid(under, clip, at).pixels);
  const { state } = editor;
  const lifted = { clip, under, result: drawnFrame(state).pixels, palette: state.project.palette };
  editor.set({ pixelSelection: { spriteId: state.spriteId, box: { ...areaOf(clip), ...at }, lifted } });
}
