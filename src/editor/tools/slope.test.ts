import { describe, expect, test } from 'vitest';
import { FLIP_DIAGONAL, FLIP_X, spriteOf } from '../../model/cell';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { findSprite } from '../../model/lookup';
import { placedShape } from '../../model/shape';
import { SLOPE_SLOTS } from '../../model/slopes';
import { withoutInnerCorners } from '../../model/terrain';
import { starterTile } from '../../starter/starter-art';
import { saveTerrain } from '../actions/brushes';
import { TestEditor, blank, editSketch, rows } from '../testing/test-editor';

const SLOPES: Record<string, string> = {
  'bottom 0 16': '/',
  'bottom 16 0': '\\',
  'bottom 0 8': 'a',
  'bottom 8 16': 'A',
  'bottom 16 8': 'Z',
  'bottom 8 0': 'z',
  'top 0 16': '7',
  'top 16 0': 'F',
};

/** What collides: `#` is a whole cell, `aA` and `Zz` are gentle floors, and `7` and `F` are ceilings. */
function ground(editor: TestEditor): string {
  const character = (x: number, y: number) => {
    const cell = editor.cell(x, y);
    const shape = placedShape(findSprite(editor.state.project, spriteOf(cell))?.shape, cell);
    if (shape.kind === 'slope') return SLOPES[`${shape.base} ${shape.start} ${shape.end}`];
    return cell === 0 ? '.' : '#';
  };
  const { width, height } = editor.level;
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => character(x, y)).join(''),
  ).join('\n');
}

/** Ten cells by five, of which the last row is ground, with the slope tool in hand. */
function field(editor = editSketch(blank(10, 5)), terrain = 'meadow'): TestEditor {
  return editor.choose(terrain).keys('U').dragAcross([0, 4], [9, 4]).keys('K');
}

/** With a meadow as a version 1 project has it: 16 tiles, and no slopes. */
function oldField(): TestEditor {
  const { project } = editSketch(blank(10, 5)).state;
  const { tiles } = withoutInnerCorners(project.terrains[0]!);
  return field(new TestEditor({ ...project, terrains: [{ name: 'old', tiles }] }), 'old');
}

describe('the slope tool', () => {
  test('drags a filled 45° slope that ends in flat ground, as one step', () => {
    const editor = field();
    const before = editor.state.project;
    editor.down([1, 3]).move([7, 1]).move([3, 1]).up();
    expect(ground(editor)).toBe(
      rows(String.raw`
      ..........
      .../#.....
      ../##.....
      ./###.....
      ##########`),
    );
    const names = [0, 1, 2, 4, 5].map((x) => editor.tileName(x, 4));
    expect(names).toEqual(['meadow-top', 'meadow-under-slope-steep', 'meadow-fill', 'meadow-fill-nw', 'meadow-top']);
    expect(editor.steps).toEqual(['Rectangle', 'Slope']);
    expect(editor.keys('Ctrl+Z').state.project).toBe(before);
  });

  test('makes a gentle slope of a wide drag, and a peak where a drag starts on the top of another', () => {
    const editor = field().dragAcross([0, 3], [3, 2]).dragAcross([3, 2], [5, 3]);
    expect(ground(editor)).toBe(
      rows(`
      ..........
      ..........
      ..aAZz....
      aA####Zz..
      ##########`),
    );
  });

  test('meets the surface when the drag reaches into the ground', () => {
    expect(ground(field().dragAcross([1, 4], [3, 2]))).toBe(ground(field().dragAcross([2, 3], [3, 2])));
  });

  test('cuts a ramp into a cliff, and a click makes one up to the ground beside it', () => {
    const editor = field().keys('U').dragAcross([2, 2], [6, 3]).keys('K').dragAcross([2, 3], [3, 2]).click([7, 3]);
    expect(ground(editor)).toBe(
      rows(String.raw`
      ..........
      ..........
      .../###...
      ../####\..
      ##########`),
    );
  });

  test('draws ceilings with Shift, or with its option from the keyboard', () => {
    const byMouse = field().dragAcross([1, 0], [2, 1], { shift: true });
    expect(ground(byMouse).split('\n').slice(0, 2)).toEqual(['.7##......', '..7#......']);
    const byKeys = field().move([1, 0]).keys('Shift+K Enter ArrowRight ArrowDown Enter');
    expect(ground(byKeys)).toBe(ground(byMouse));
  });

  test('stays within the level when the pointer leaves it, and Esc takes it back', () => {
    const editor = field().down([7, 3]).move([90, -90]);
    expect(ground(editor).split('\n')[3]).toBe('......./##');
    expect(editor.keys('Escape').steps).toEqual(['Rectangle']);
  });

  test('says what it needs when the brush is no terrain', () => {
    const editor = field().choose('brick').keys('K').dragAcross([1, 3], [3, 1]);
    expect(editor.notice).toMatch(/A slope is made of a terrain/);
    expect(editor.choose('cavern').state.levelTool).toBe('slope');
  });
});

describe('beside a slope', () => {
  const hill = () => field().dragAcross([1, 3], [2, 2]);

  test('painting and erasing leave it alone, and join the ground to it', () => {
    const editor = hill().keys('B').click([0, 3]);
    expect([editor.tileName(1, 3), editor.tileName(0, 3)]).toEqual(['meadow-slope-steep', 'meadow-top-edge']);
    expect(editor.keys('E').click([1, 3]).tileName(1, 4)).toBe('meadow-top');
    expect(editor.tileName(2, 3)).toBe('meadow-under-slope-steep');
  });

  test('painting on it makes it whole', () => {
    expect(hill().keys('B').click([2, 2]).tileName(2, 3)).not.toMatch(/slope/);
  });

  test('a selection that is flipped keeps its slopes, with the art for their new side', () => {
    const editor = hill().keys('M').dragAcross([0, 2], [4, 4]).keys('Shift+H');
    expect(editor.cell(3, 3)).toBe(starterTile('meadow-slope-steep') | FLIP_X);
    editor.keys('Shift+V');
    expect([editor.tileName(3, 3), editor.tileName(3, 2)]).toEqual(['meadow-ceiling-steep', 'meadow-top-sw']);
  });

  test('ground that is two cells thick keeps its grass above a ceiling', () => {
    const editor = field().keys('U').dragAcross([1, 1], [7, 1]).keys('K').dragAcross([3, 2], [4, 2], { shift: true });
    expect([3, 4].map((x) => [editor.tileName(x, 1), editor.tileName(x, 2)])).toEqual([
      ['meadow-top-sw', 'meadow-ceiling-low'],
      ['meadow-top', 'meadow-ceiling-high'],
    ]);
    expect(editor.keys('U').dragAcross([1, 0], [7, 0]).tileName(3, 1)).toBe('meadow-over-ceiling-low');
  });
});

describe('a terrain without slope tiles', () => {
  test('gets made-up ones in the same step, and is told so', () => {
    const editor = oldField();
    const before = editor.state.project;
    editor.down([1, 3]).move([2, 2]).move([3, 1]).up();
    expect(ground(editor)).toBe(ground(field().dragAcross([1, 3], [3, 1])));
    expect(editor.notice).toMatch(/“old” lacked slope tiles/);
    const made = findSprite(editor.state.project, 'old-slope-steep')!;
    expect(made).toMatchObject({ flags: 1, uid: expect.any(String) as string });
    expect(made.frames).toEqual(findSprite(before, 'meadow-slope-steep')!.frames);
    expect(editor.state.project.sprites).toHaveLength(before.sprites.length + 6);
    expect(readProject(writeProject(editor.state.project)).terrains).toEqual(editor.state.project.terrains);
    expect(editor.keys('Ctrl+Z').state.project).toBe(before);
  });

  const withSlots = (editor: TestEditor, slots: Record<number, number>) =>
    saveTerrain(
      editor,
      { ...editor.state.project.terrains[0]!, slopes: SLOPE_SLOTS.map((_, index) => slots[index] ?? 0) },
      'old',
    );

  test('takes the designer’s own, which get the shape of their slots', () => {
    const editor = oldField();
    withSlots(editor, { 0: starterTile('brick') | FLIP_X, 12: starterTile('block') });
    const { project } = editor.state;
    expect(findSprite(project, 'brick')!.shape).toEqual({ slope: [16, 0] });
    expect(findSprite(project, 'block')!.shape).toEqual({ slope: [0, 16], ceiling: true });
    expect(editor.dragAcross([5, 2], [6, 3]).cell(6, 3)).toBe(starterTile('brick'));
  });

  test.each([
    [{ 0: starterTile('meadow-fill') }, /both a slope and a whole tile/],
    [{ 0: starterTile('brick'), 1: starterTile('brick') }, /two slots that need different shapes/],
    [{ 1: starterTile('brick') | FLIP_DIAGONAL }, /on its side/],
  ])('refuses slots that no shape suits: %j', (slots, message) => {
    const editor = oldField();
    expect(withSlots(editor, slots)).toBe(false);
    expect(editor.notice).toMatch(message);
  });
});
