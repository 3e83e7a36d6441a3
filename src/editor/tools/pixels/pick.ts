import { pixelOf } from '../../../model/bitmap';
import { frameOf } from '../../../model/edits/frames';
import { areaOf, contains } from '../../../model/geometry';
import { openSprite } from '../../sprite-canvas';
import type { Tool } from '../tool';
import { pixelAt } from './canvas';

export const colourPickTool: Tool = {
  label: 'Pick',
  keys: ['I'],
  hint: 'Click to pick a colour',
  press(editor, press) {
    const frame = frameOf(openSprite(editor.state), editor.state.frame);
    let pixel = pixelAt(press);
    return {
      label: 'Pick',
      move: (pointer) => (pixel = pixelAt(pointer)),
      release() {
        if (contains(areaOf(frame), pixel)) editor.set({ colour: pixelOf(frame, pixel.x, pixel.y) });
        if (editor.state.spriteTool === 'pick') editor.set({ spriteTool: 'pencil' });
      },
    };
  },
};
