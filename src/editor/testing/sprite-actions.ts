import { withHold } from '../../model/edits/frames';
import { addColours, moveColour, removeColour } from '../../model/edits/palette';
import { moveSprite, regroupSprite, setPose } from '../../model/edits/sheet';
import type { Project } from '../../model/project';
import { deleteSprite, resizeOpenSprite } from '../actions/sheet';
import { artAsText, pasteArt } from '../actions/sprite-clipboard';
import { SPRITE_COMMANDS } from '../commands/sprites';
import { editDrawn } from '../sprite-canvas';
import { SPRITE_TOOLS } from '../tools';
import type { Place, TestEditor } from './test-editor';

/** The part of `Monkey` that these actions use. */
interface RandomDesigner {
  readonly editor: TestEditor;
  clipboard: string;
  between(least: number, most: number): number;
  oneOf<Item>(items: readonly Item[]): Item;
  place(): Place;
  startDrag(): void;
}

/** What a designer might do in the sprite editor. */
export function spriteActions(monkey: RandomDesigner): (() => unknown)[] {
  const { editor } = monkey;
  const { project, spriteId, frame } = editor.state;
  const sprite = () => monkey.oneOf(project.sprites).id;
  const colour = () => monkey.between(0, project.palette.length - 1);
  const edit = (change: (old: Project) => Project) => () => editor.edit('Change', change);
  const draw = () => {
    editor.run(`pixelTool.${monkey.oneOf(Object.keys(SPRITE_TOOLS))}`).set({ colour: colour() });
    monkey.startDrag();
    editor.up();
  };
  const command = () => editor.run(monkey.oneOf(SPRITE_COMMANDS).id);
  return [
    ...[draw, draw, draw, draw, command, command, command],
    () => editor.run('pixelTool.select').dragAcross(monkey.place(), monkey.place()),
    () => editor.keys(monkey.oneOf(['R', 'Shift+H', 'Delete', 'ArrowRight', 'Shift+ArrowUp', 'N', 'Escape'])),
    () => editor.run(monkey.oneOf(['sprite.variant', 'pane.level'])),
    () => editor.run('pane.level'),
    () => (monkey.clipboard = artAsText(editor)),
    () => pasteArt(editor, monkey.clipboard),
    () => deleteSprite(editor, monkey.oneOf([0, sprite()])),
    monkey.oneOf([
      edit((old) => moveColour(old, colour(), colour())),
      edit((old) => removeColour(old, colour(), colour())),
      edit((old) => addColours(old, ['#123456'])),
    ]),
    monkey.oneOf<() => unknown>([
      edit((old) => moveSprite(old, spriteId, sprite())),
      edit((old) => regroupSprite(old, spriteId, monkey.oneOf(['', 'Mine', 'Meadow']))),
      edit((old) => setPose(old, monkey.oneOf(['walker.walk', 'hero-small.idle']), spriteId)),
      () => resizeOpenSprite(editor, monkey.oneOf([1, 5, 65]), monkey.between(1, 6)),
      () => editDrawn(editor, 'Hold', (old) => withHold(old, frame, monkey.oneOf([1, 3, 256]))),
    ]),
  ];
}
