import { sketchProject } from '../../engine/testing/sketch';
import { renameSprite } from '../../model/edits/sprites';
import { withChanges } from '../../model/edits/lists';
import { entityTypesOf } from '../../model/entity-types';
import { MAX_COORDINATE } from '../../model/fields';
import { CELL, areaOf } from '../../model/geometry';
import type { Project } from '../../model/project';
import { nextRandom, seedFromText } from '../../model/random';
import * as brushes from '../actions/brushes';
import { pasteText, selectionAsText } from '../actions/clipboard';
import * as levels from '../actions/levels';
import { changeSelected, setField, typeScript } from '../actions/settings';
import { changeFlag, toggleFlag } from '../actions/sprites';
import { EDITOR_COMMANDS } from '../commands';
import { hasSelection } from '../state';
import { LEVEL_TOOLS, activeTool } from '../tools';
import { handlesOf } from '../tools/handles';
import { withLabelledTerrain } from './labelled-terrain';
import { spriteActions } from './sprite-actions';
import { TestEditor, type Held, type Place } from './test-editor';

const SCENE = `
  ..............
  ..L.....?..o..
  ..............
  ......BBB.....
  .r............
  @..w..d..k..eG
  ####..########`;

/** With few sprites, so that its file is quick to write and read. */
function smallProject(): Project {
  const project = sketchProject(SCENE, {
    L: ['lift'],
    r: ['region'],
    d: ['door', { target: { level: 'sketch', entity: 'e:12,5' } }],
    e: ['door'],
  });
  const sprites = project.sprites
    .filter(({ name }) => /^(meadow-|pipe-|block|brick|coin)/.test(name))
    .map((sprite) => ({ ...sprite, width: 4, height: 4, frames: sprite.frames.map((frame) => frame.slice(120, 136)) }));
  const terrains = project.terrains.filter(({ name }) => name === 'meadow' || name === 'pipe');
  return withLabelledTerrain({ ...project, sprites, terrains }, 47);
}

const PROJECT = smallProject();
const CHORDS = EDITOR_COMMANDS.flatMap(({ keys = [] }) => keys);
const NAMES = ['', ' ', 'Ground', 'Sketch', 'a', '"\\\n', '__proto__', 'ünï 🐺'];

/** Does what a designer might, at random. The same seed does the same again. */
export class Monkey {
  readonly editor: TestEditor;
  private readonly random: { seed: number };
  /** It starts with a copy from another project. */
  clipboard = selectionAsText(new TestEditor(sketchProject('w^\nHI')).keys('Ctrl+A'));

  constructor(seed: string) {
    this.editor = new TestEditor(PROJECT, seed);
    this.random = { seed: seedFromText(seed) };
  }

  between(least: number, most: number): number {
    return least + Math.floor(nextRandom(this.random) * (most - least + 1));
  }

  oneOf<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)]!;
  }

  /** Often on something that can be grabbed, and sometimes outside the level. */
  place(): Place {
    const { state, level } = this.editor;
    if (state.pane === 'sprite') return [this.between(-1, 5), this.between(-1, 5)];
    const { cells } = state.selection;
    const spots = this.oneOf([
      handlesOf(state).map(({ x, y }): Place => [x / CELL - 0.5, y / CELL - 0.5]),
      level.entities.filter(({ x }) => x < 1000).map(({ x, y }): Place => [x / CELL, y / CELL - 0.25]),
      cells ? [[cells.x, cells.y] as const] : [],
      [],
    ]);
    return this.oneOf(spots) ?? [this.between(-4, level.width * 4 + 4) / 4, this.between(-2, level.height + 1)];
  }

  held(): Held {
    return this.oneOf<Held>([
      {},
      {},
      {},
      {},
      {},
      { shift: true },
      { secondary: true },
      { alt: true },
      { erases: true },
    ]);
  }

  /** Presses and moves, without letting go. */
  startDrag(): void {
    const held = this.held();
    this.editor.down(this.place(), held);
    for (let moves = this.between(0, 3); moves > 0; moves--) this.editor.move(this.place(), held);
  }

  act(): void {
    const { editor } = this;
    const { project, levelId, selection, layerIndex, spriteId } = editor.state;
    const sprite = () => this.oneOf(project.sprites).id;
    const margin = () => this.between(-3, 2);
    const gesture = () => {
      this.startDrag();
      editor.up();
    };
    const tool = () => editor.run(`tool.${this.oneOf(Object.keys(LEVEL_TOOLS))}`);
    const command = () => editor.run(this.oneOf(EDITOR_COMMANDS).id);
    const keys = () => editor.keys(this.oneOf(CHORDS));
    const actions: (() => unknown)[] = [
      ...new Array<() => unknown>(14).fill(gesture),
      ...[tool, tool, tool, command, command, command, command, keys, keys, keys],
      () => {
        this.startDrag();
        keys();
        editor.move(this.place()).up();
      },
      () => editor.keys(this.oneOf(['Enter', 'ArrowLeft', 'ArrowUp', 'Shift+ArrowRight', 'Enter ArrowDown Enter'])),
      () => editor.keys(this.oneOf(['R', 'Shift+H', 'Shift+V', 'Ctrl+D', 'Delete', 'ArrowRight'])),
      () => editor.keys('M').dragAcross(this.place(), this.place()),
      () => editor.choose(this.oneOf([...project.terrains, this.oneOf(project.sprites)]).name),
      () => editor.chooseEntity(this.oneOf([...entityTypesOf(project).keys()])),
      () => hasSelection(editor.state) && (this.clipboard = selectionAsText(editor)),
      () => pasteText(editor, this.clipboard, { x: this.between(-2, 16), y: this.between(-2, 8) }),
      () => levels.chooseLevel(editor, this.oneOf(project.levels).id),
      () => editor.set({ layerIndex: this.between(0, editor.level.layers.length - 1) }),
      () => levels.changeLayer(editor, 'Free', layerIndex, { locked: false, visible: true }),
      () => editor.set({ linking: { level: levelId, entities: selection.entities, field: 'target' } }),
      this.oneOf<() => unknown>([
        () => levels.resize(editor, { left: margin(), right: margin(), top: margin(), bottom: margin() }),
        () => levels.deleteLevel(editor),
        () => levels.renameLevel(editor, levelId, this.oneOf(NAMES)),
        () => levels.renameLayer(editor, layerIndex, this.oneOf(NAMES)),
        () => levels.changeLayer(editor, 'Repeat', layerIndex, { repeat: this.between(0, 20), parallax: 0.5 }),
        () => editor.goToStep(this.between(0, editor.state.history.steps.length)),
      ]),
      this.oneOf<() => unknown>([
        () => brushes.saveStamp(editor, this.oneOf(NAMES)),
        () => brushes.toggleRandomTile(editor, sprite()),
        () => brushes.replaceSprite(editor, sprite(), sprite(), 'project'),
        () => brushes.saveTerrain(editor, { name: this.oneOf(NAMES), tiles: Array.from({ length: 16 }, sprite) }),
        () => brushes.deleteTerrain(editor, this.oneOf(project.terrains)?.name ?? ''),
        () => editor.edit('Rename', (old) => renameSprite(old, spriteId, this.oneOf(NAMES))),
      ]),
      this.oneOf<() => unknown>([
        () =>
          setField(editor, this.oneOf(['speed', 'width', 'height', 'facing']), this.oneOf([1, 5, -1, 4096, 'right'])),
        () => changeSelected(editor, 'Move', (entity) => withChanges(entity, { x: this.oneOf([3, MAX_COORDINATE]) })),
        () => toggleFlag(editor, this.between(0, 7)),
        () => changeFlag(editor, this.between(0, 7), { behaviour: this.oneOf(['ice', 'solid', null] as const) }),
        () => typeScript(editor, 'level', this.oneOf(NAMES)),
      ]),
    ];
    // It stays in the sprite editor for a while, as a designer does.
    const editsSprite = this.between(0, 19) < (editor.state.pane === 'sprite' ? 12 : 1);
    editor.attempt(this.oneOf(editsSprite ? spriteActions(this) : actions));
    // The page asks for this on every frame, so it must work in every state.
    activeTool(editor.state).preview?.(editor.state, editor.pointerAt(this.place()), areaOf(editor.level));
  }
}
