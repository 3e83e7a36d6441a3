import { overlaid, rolled, turnedBitmap, type Bitmap } from '../../model/bitmap';
import { turnSprite } from '../../model/edits/frames';
import { areaOf } from '../../model/geometry';
import type { Turn } from '../../model/turns';
import { drawnFrame, drop, editDrawn, lift, openSprite, selectedBox, showPixels } from '../sprite-canvas';
import type { Editor } from '../editor';

/** Changes the selected pixels around their middle, or else the whole frame. */
function transform(editor: Editor, label: string, change: (clip: Bitmap) => Bitmap): void {
  editor.inOneStep(label, () => {
    const { clip: old, under, box } = lift(editor.state);
    const clip = change(old);
    const at = {
      x: box.x + Math.trunc((old.width - clip.width) / 2),
      y: box.y + Math.trunc((old.height - clip.height) / 2),
    };
    if (selectedBox(editor.state)) drop(editor, { clip, under }, at);
    else showPixels(editor, overlaid(under, clip, at).pixels);
  });
}

export function turnPixels(editor: Editor, turn: Turn): void {
  const { width, height } = drawnFrame(editor.state);
  // Frames share their size, so one that is not square cannot turn alone.
  if (turn === 'rotate' && width !== height && !selectedBox(editor.state))
    return editDrawn(editor, 'Rotate sprite', (sprite) => turnSprite(sprite, turn), { pixelSelection: null });
  transform(editor, turn === 'rotate' ? 'Rotate pixels' : 'Flip pixels', (clip) => turnedBitmap(clip, turn));
}

export function shiftPixels(editor: Editor, dx: number, dy: number): void {
  transform(editor, 'Shift pixels', (clip) => rolled(clip, dx, dy));
}

export function nudgePixels(editor: Editor, dx: number, dy: number): void {
  editor.inOneStep('Move pixels', () => {
    const lifted = lift(editor.state);
    drop(editor, lifted, { x: lifted.box.x + dx, y: lifted.box.y + dy });
  });
}

export function selectAllPixels(editor: Editor): void {
  const sprite = openSprite(editor.state);
  editor.set({ spriteTool: 'select', pixelSelection: { spriteId: sprite.id, box: areaOf(sprite) } });
}

export function deletePixels(editor: Editor, label = 'Delete pixels'): void {
  editor.inOneStep(label, () => {
    showPixels(editor, lift(editor.state).under.pixels);
    editor.set({ pixelSelection: null });
  });
}
