import { cleared, cropped, overlaid, type Bitmap } from '../model/bitmap';
import { frameOf, withPixels } from '../model/edits/frames';
import { replaceSprites, updateSprites } from '../model/edits/sprites';
import { areaOf, overlaps, type Box, type Point } from '../model/geometry';
import { findSprite } from '../model/lookup';
import type { Sprite } from '../model/project';
import { Refusal } from '../model/refusal';
import { toRgb } from '../model/rgb';
import { swapTable } from '../model/variants';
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

/**
 * The colour to draw with so that the open sprite shows this one. They differ where a variant swaps it. If the variant
 * swaps it away, this is the most like it that the source does not use, and `showPixels` adds a swap for that.
 */
export function sourceColour(state: EditorState, colour: number): number {
  const swaps = openSprite(state).variant?.swaps ?? [];
  const swapped = swaps.find(([, to]) => to === colour)?.[0];
  if (colour === 0 || (swapped === undefined && !swaps.some(([from]) => from === colour))) return colour;
  if (swapped !== undefined) return swapped;
  const { palette } = state.project;
  const used = new Set([
    0,
    ...swaps.map(([from]) => from),
    ...drawnSprite(state).frames.flatMap((frame) => [...frame]),
  ]);
  const wanted = toRgb(palette[colour]!);
  const distance = (index: number): number =>
    Math.hypot(...toRgb(palette[index]!).map((part, at) => part - wanted[at]!));
  const [spare] = [...palette.keys()].filter((index) => !used.has(index)).sort((a, b) => distance(a) - distance(b));
  if (spare === undefined)
    throw new Refusal('This variant shows that colour as another. Detach it to draw in any colour.');
  return spare;
}

/** Makes the open variant show the colour in hand wherever these pixels have the colour that stands for it. */
function addSwapForColour(editor: Editor, pixels: Uint8Array): void {
  const { colour, spriteId } = editor.state;
  const { variant } = openSprite(editor.state);
  if (!variant || swapTable(variant.swaps).includes(colour)) return;
  const ink = sourceColour(editor.state, colour);
  const swaps = [...variant.swaps, [ink, colour] as const];
  if (pixels.includes(ink))
    editor.update((project) => updateSprites(project, [spriteId], () => ({ variant: { ...variant, swaps } })));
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
  addSwapForColour(editor, pixels);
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
