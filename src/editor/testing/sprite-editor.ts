import { addSprite } from '../../model/edits/sprites';
import { currentSprite } from '../state';
import { editSketch, TestEditor } from './test-editor';

/** The sprite editor, open on a sprite named `study`. Its picture has a digit or a dot for each pixel. */
export function editSprite(picture: string): TestEditor {
  const lines = picture.trim().split('\n');
  const frames = [Uint8Array.from(lines.join(''), (digit) => Number(digit) || 0)];
  const study = { name: 'study', group: '', flags: 0, width: lines[0]!.length, height: lines.length, fps: 8, frames };
  return new TestEditor(addSprite(editSketch('..').state.project, study)).choose('study').run('pane.sprite');
}

export function frameText({ state }: TestEditor, frame = state.frame): string {
  const { frames, width } = currentSprite(state)!;
  return frames[frame]!.join('')
    .replaceAll('0', '.')
    .match(new RegExp(`.{${width}}`, 'g'))!
    .join('\n');
}
