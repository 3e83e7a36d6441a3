import { describe, expect, test } from 'vitest';
import { sketchProject } from '../../engine/testing/sketch';
import { singleLevel } from '../../formats/export/single-level';
import { addMaterial, removeMaterial, renameMaterial, updateMaterial } from '../../model/edits/materials';
import { addProject } from '../../model/edits/add-project';
import { fittedOutline } from '../../model/edits/shapes';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { seededIds } from '../../model/ids';
import { findSprite } from '../../model/lookup';
import { findMaterial, material } from '../../model/materials';
import { smallProject } from '../../model/testing/small-project';
import { UseIndex } from '../../model/uses';
import { openSprite } from '../sprite-canvas';
import { TestEditor, blank, editSketch } from '../testing/test-editor';
import { chooseMaterial, fitOutline, setHurtingSide, setOutline } from './shapes';
import { artAsText, pasteArt } from './sprite-clipboard';
import { addBlankSprite, addVariant, duplicateSprite } from './sprites';

function shaping(name: string): TestEditor {
  return editSketch(blank(4, 4)).choose(name).run('pixelTool.shape');
}

const shapeOf = (editor: TestEditor) => openSprite(editor.state).shape;

describe('the shape tool', () => {
  test('drags a box, then one of its sides, and a click changes nothing', () => {
    const editor = shaping('block').click([5, 5]).dragAcross([2, 4], [11, 40]);
    expect(shapeOf(editor)).toEqual({ box: [2, 4, 10, 12] });
    expect(shapeOf(editor.dragAcross([6, 4], [0, 9]))).toEqual({ box: [2, 9, 10, 7] });
    expect(shapeOf(editor.dragAcross([11, 12], [-30, 12]))).toEqual({ box: [2, 9, 1, 7] });
    expect(editor.steps).toEqual(Array(3).fill('Change shape'));
  });

  test('draws a slope with Shift, and drags its ends, which cannot both be at nothing', () => {
    const editor = shaping('block').dragAcross([2, 13], [12, 3], { shift: true });
    expect(shapeOf(editor)).toEqual({ slope: [0, 16] });
    expect(shapeOf(editor.dragAcross([15, 0], [15, 8]))).toEqual({ slope: [0, 8] });
    expect(shapeOf(editor.dragAcross([15, 8], [15, 30]))).toEqual({ slope: [0, 1] });
  });

  test('works in the bottom left cell of a large sprite', () => {
    expect(shapeOf(shaping('cactus').dragAcross([4, 20], [11, 27]))).toEqual({ box: [4, 4, 8, 8] });
  });

  test('leaves no shape where it is the whole cell, and keeps the side that hurts', () => {
    const editor = shaping('spikes');
    setOutline(editor, { box: [0, 0, 16, 16] });
    expect(shapeOf(editor)).toEqual({ hurtsFrom: 'top' });
    setHurtingSide(editor, undefined);
    expect(openSprite(editor.state)).not.toHaveProperty('shape');
  });
});

test('fitting gives every starter tile that has a shape that very shape, and a block none', () => {
  const { sprites } = sketchProject('.');
  const shaped = sprites.filter(({ shape }) => shape);
  expect(shaped.length).toBeGreaterThanOrEqual(26);
  for (const sprite of shaped) {
    const { hurtsFrom, ...outline } = sprite.shape!;
    expect(fittedOutline(sprite), sprite.name).toEqual(outline);
  }
  const editor = shaping('meadow-top-edge');
  fitOutline(editor);
  expect(editor.steps).toEqual([]);
  addBlankSprite(editor);
  fitOutline(editor);
  expect(editor.notice).toMatch(/nothing to fit/);
});

describe('a sprite’s shape and material', () => {
  function sticky(): TestEditor {
    const editor = shaping('half-block');
    editor.edit('Add', (project) => addMaterial(project, material('jam', { grip: 3 })));
    chooseMaterial(editor, 'jam');
    return editor;
  }
  const STICKY = { shape: { box: [0, 8, 16, 8] }, material: 'jam' };

  test.each([duplicateSprite, addVariant])('go to a copy of it, and to the file', (copy) => {
    const editor = sticky();
    copy(editor);
    expect(findSprite(readProject(writeProject(editor.state.project)), 'half-block-2')).toMatchObject(STICKY);
  });

  test('are pasted into another project, with the material’s values', () => {
    const other = new TestEditor(smallProject());
    pasteArt(other, artAsText(sticky()));
    expect(findSprite(other.state.project, 'half-block')).toMatchObject(STICKY);
    expect(other.state.project.materials).toEqual([material('jam', { grip: 3 })]);
  });

  test('keep a merged sprite apart from one that only looks the same, and a retuned material from its namesake', () => {
    const own = sketchProject('.');
    const theirs = updateMaterial(sticky().state.project, 'mud', { grip: 4 });
    const merged = addProject(own, theirs, seededIds('merge')).project;
    const added = merged.sprites.filter(({ id }) => !findSprite(own, id));
    expect(added.map((sprite) => [sprite.name, sprite.material])).toEqual([
      ['half-block-2', 'jam'],
      ['mud-2', 'mud-2'],
    ]);
    expect(['mud', 'mud-2'].map((name) => findMaterial(merged, name)!.grip)).toEqual([
      findMaterial(own, 'mud')!.grip,
      4,
    ]);
    expect(addProject(merged, theirs, seededIds('again')).project.materials).toBe(merged.materials);
  });

  test('leave with a single level, which takes only the materials that it needs', () => {
    const editor = sticky().run('tool.brush').click([1, 1]);
    const { project } = singleLevel(editor.state.project, editor.level);
    expect(findSprite(project, 'half-block')).toMatchObject(STICKY);
    expect(project.materials.map(({ name }) => name)).toEqual(['jam']);
  });
});

describe('materials', () => {
  const project = sketchProject('.');
  const usersOf = (changed: typeof project, name: string) =>
    new UseIndex(changed, 'material').usersOf(name).map(({ text }) => text);

  test('keep their sprites when they are renamed, to a name that is free', () => {
    expect(usersOf(renameMaterial(project, 'water', ' sea '), 'sea')).toEqual([
      'The sprite water-top',
      'The sprite water',
    ]);
    expect(() => renameMaterial(project, 'water', 'mud')).toThrow(/already named "mud"/);
    expect(() => renameMaterial(project, 'water', ' ')).toThrow(/needs a name/);
  });

  test('leave their sprites the replacement, or none, when they are deleted', () => {
    expect(usersOf(removeMaterial(project, 'water', 'mud'), 'mud')).toHaveLength(3);
    expect(findSprite(readProject(writeProject(removeMaterial(project, 'water'))), 'water')).not.toHaveProperty(
      'material',
    );
  });

  test('go to every piece of the chosen terrain', () => {
    const editor = editSketch(blank(4, 4)).choose('cavern');
    chooseMaterial(editor, 'ice');
    expect(usersOf(editor.state.project, 'ice')).toEqual(
      expect.arrayContaining(['The sprite cavern-top', 'The sprite cavern-slope-low']),
    );
  });
});
