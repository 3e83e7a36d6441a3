import { sketchProject, type Legend } from '../../engine/testing/sketch';
import { spriteOf } from '../../model/cell';
import { CELL } from '../../model/geometry';
import { getCell } from '../../model/grid';
import { seededIds } from '../../model/ids';
import { findSprite } from '../../model/lookup';
import type { Placement, Project } from '../../model/project';
import { chooseBrush } from '../actions/brushes';
import { EDITOR_COMMANDS } from '../commands';
import { runCommand } from '../commands/command';
import { commandForKey, type KeyFocus, type KeyPress } from '../commands/keys';
import { Editor } from '../editor';
import { movePointer, pressArrow, pressEnter, pressPointer, releasePointer } from '../pointer';
import { NOTHING_SELECTED, currentLayer, currentLevel, selectedEntities } from '../state';
import type { Pointer } from '../tools/tool';

/** A cell of the level, or a pixel of the sprite. A whole number means its middle. */
export type Place = readonly [x: number, y: number];
export type Held = Omit<Pointer, 'x' | 'y'>;

const ARROWS: Record<string, Place> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CHARACTERS: Record<string, string> = { block: '#', brick: 'B', coin: 'o', ladder: 'H', spikes: '^', ice: 'I' };

/** A chord such as `Ctrl+Shift+Z`, as a US keyboard sends it. */
export function keyPress(chord: string): KeyPress {
  const name = chord.replace(/(Ctrl|Shift|Alt)\+/g, '');
  const shiftKey = chord.includes('Shift+');
  const isLetter = /^[A-Z]$/.test(name);
  return {
    key: isLetter && !shiftKey ? name.toLowerCase() : name,
    code: isLetter ? `Key${name}` : /^\d$/.test(name) ? `Digit${name}` : name,
    shiftKey,
    ctrlKey: chord.includes('Ctrl+'),
    altKey: chord.includes('Alt+'),
    metaKey: false,
  };
}

/** Rows of text as `picture` gives them. */
export function rows(text: string): string {
  return text.trim().replace(/^ +/gm, '');
}

/** The real editor, driven as the page drives it. */
export class TestEditor extends Editor {
  constructor(project: Project, seed = 'test') {
    super(project, seededIds(seed));
  }

  get level() {
    return currentLevel(this.state);
  }

  get selected() {
    return selectedEntities(this.state);
  }

  get notice() {
    return this.state.notice?.text;
  }

  /** The labels of the steps that can be undone. */
  get steps() {
    const { steps, index } = this.state.history;
    return steps.slice(1, index + 1).map(({ label }) => label);
  }

  entity(type: string): Placement {
    const found = this.level.entities.filter((entity) => entity.type === type);
    if (found.length !== 1) throw new Error(`The level has ${found.length} of "${type}".`);
    return found[0]!;
  }

  /** Where the entities of a type have their top-left, in cells, from left to right. */
  placesOf(type: string): Place[] {
    return this.level.entities
      .filter((entity) => entity.type === type)
      .map(({ x, y }) => [x / CELL, y / CELL] as const)
      .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  }

  cell(x: number, y: number) {
    return getCell(currentLayer(this.state).cells, x, y);
  }

  tileName(x: number, y: number) {
    return findSprite(this.state.project, spriteOf(this.cell(x, y)))?.name;
  }

  /** A layer in the characters of a sketch. Any other tile is the first letter of its name. */
  picture(layerIndex = this.state.layerIndex): string {
    const { cells } = this.level.layers[layerIndex]!;
    const character = (x: number, y: number) => {
      const name = findSprite(this.state.project, spriteOf(getCell(cells, x, y)))?.name ?? '.';
      return CHARACTERS[name] ?? name[0];
    };
    return Array.from({ length: cells.height }, (_, y) =>
      Array.from({ length: cells.width }, (_, x) => character(x, y)).join(''),
    ).join('\n');
  }

  /** Chooses a terrain, a tile or an entity by name, as a click in a palette does. */
  choose(name: string): this {
    const { project } = this.state;
    if (project.terrains.some((terrain) => terrain.name === name)) chooseBrush(this, { kind: 'terrain', name });
    else chooseBrush(this, { kind: 'tile', cell: findSprite(project, name)!.id });
    return this;
  }

  chooseEntity(entityType: string): this {
    this.set({ pane: 'level', levelTool: 'entity', entityType, selection: NOTHING_SELECTED, linking: null });
    return this;
  }

  pointerAt([x, y]: Place, held: Held = {}): Pointer {
    const unit = this.state.pane === 'level' ? CELL : 1;
    return { ...held, x: (x + 0.5) * unit, y: (y + 0.5) * unit };
  }

  down(place: Place, held?: Held): this {
    pressPointer(this, this.pointerAt(place, held));
    return this;
  }

  move(place: Place, held?: Held): this {
    movePointer(this, this.pointerAt(place, held));
    return this;
  }

  up(): this {
    releasePointer(this);
    return this;
  }

  click(place: Place, held?: Held): this {
    return this.down(place, held).up();
  }

  dragAcross(from: Place, to: Place, held?: Held): this {
    return this.down(from, held).move(to, held).up();
  }

  /** Chords, parted by spaces. */
  keys(chords: string, focus: KeyFocus = 'work'): this {
    for (const press of chords.split(' ').map(keyPress)) {
      const command = commandForKey(EDITOR_COMMANDS, press, focus, this.state.pane);
      const arrow = ARROWS[press.key];
      const home = this.pointerAt([0, 0]);
      if (command) runCommand(command, { editor: this });
      else if (focus === 'work' && arrow) pressArrow(this, ...arrow, press.shiftKey, home);
      else if (focus === 'work' && press.key === 'Enter') pressEnter(this, home);
    }
    return this;
  }

  /** As from a menu. */
  run(id: string): this {
    const command = EDITOR_COMMANDS.find((each) => each.id === id);
    if (!command) throw new Error(`There is no command "${id}".`);
    runCommand(command, { editor: this });
    return this;
  }
}

export function editSketch(picture: string, legend?: Legend): TestEditor {
  return new TestEditor(sketchProject(picture, legend));
}

export function blank(width: number, height: number): string {
  return `${'.'.repeat(width)}\n`.repeat(height);
}
