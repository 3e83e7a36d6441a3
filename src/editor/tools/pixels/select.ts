import { areaOf, boxBetween, contains, intersection } from '../../../model/geometry';
import { drop, lift, openSprite, selectedBox } from '../../sprite-canvas';
import type { Tool } from '../tool';
import { pixelAt } from './canvas';

export const pixelSelectTool: Tool = {
  label: 'Select',
  keys: ['M', 'S'],
  hint: 'Drag to select, and again to move · arrows nudge · Shift+H, Shift+V and R flip and turn · Esc deselects',
  spans: true,
  press(editor, press) {
    const { state } = editor;
    const sprite = openSprite(state);
    const box = selectedBox(state);
    const from = pixelAt(press);
    if (box && contains(box, from)) {
      const lifted = lift(state);
      return {
        label: 'Move pixels',
        move(pointer) {
          const to = pixelAt(pointer);
          drop(editor, lifted, { x: box.x + to.x - from.x, y: box.y + to.y - from.y });
        },
      };
    }
    let hasMoved = false;
    return {
      label: 'Select',
      move(pointer) {
        const marked = boxBetween(from, pixelAt(pointer));
        hasMoved ||= marked.width * marked.height > 1;
        const inside = intersection(marked, areaOf(sprite));
        const isAny = hasMoved && inside.width * inside.height > 0;
        editor.set({ pixelSelection: isAny ? { spriteId: sprite.id, box: inside } : null });
      },
    };
  },
};
