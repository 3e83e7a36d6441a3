import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withHold } from '../../model/edits/frames';
import { addColours, moveColour, removeColour } from '../../model/edits/palette';
import { moveSprite, setPose } from '../../model/edits/sheet';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { findSprite } from '../../model/lookup';
import { poseSprite, posesOf } from '../../model/poses';
import type { Project } from '../../model/project';
import { UseIndex } from '../../model/uses';
import { frameAt } from '../../render/surface';
import { offeredSprites } from '../brush';
import { editDrawn } from '../sprite-canvas';
import { currentSprite } from '../state';
import { editSprite, frameText } from '../testing/sprite-editor';
import { editSketch } from '../testing/test-editor';
import { updateSprites } from '../../model/edits/sprites';
import { deleteSprite, resizeOpenSprite } from './sheet';
import { artAsText, pasteArt } from './sprite-clipboard';
import { toggleFlag } from './sprites';

/** Every pixel and sky as its colour. */
function looks({ palette, sprites, levels }: Project) {
  const colours = (frame: Uint8Array) => Array.from(frame, (index) => index && palette[index]).join();
  return [...sprites.flatMap(({ frames }) => frames.map(colours)), ...levels.map(({ sky }) => palette[sky])];
}

test('frames are added, timed and reordered with their timing', () => {
  const editor = editSprite('1.').keys('N').click([1, 0]).keys('Shift+N');
  editDrawn(editor, 'Time', (sprite) => ({ ...withHold(sprite, 2, 3), fps: 60 }));
  editor.keys('Shift+PageUp');
  const sprite = currentSprite(editor.state)!;
  expect([0, 1, 2].map((frame) => frameText(editor, frame))).toEqual(['1.', '..', '11']);
  expect([0, 1, 2, 3, 4, 5].map((tick) => frameAt(sprite, tick))).toEqual([0, 1, 1, 1, 2, 0]);
  expect(currentSprite(editor.keys('Shift+Delete').state)!.holds).toBeUndefined();
});

test('a pose that is widened a pixel at a time stays in the middle', () => {
  const editor = editSprite('12');
  editor.edit('Pose', (project) => setPose(project, 'walker.walk', editor.state.spriteId));
  for (const width of [3, 4, 5, 6]) resizeOpenSprite(editor, width, 1);
  expect(frameText(editor)).toBe('..12..');
});

test('the pencil draws the colour in hand on a variant that swaps that colour away', () => {
  const editor = editSprite('1..').run('sprite.variant');
  const variant = { of: currentSprite(editor.state)!.variant!.of, swaps: [[1, 2] as const] };
  editor.edit('Swap', (project) => updateSprites(project, [editor.state.spriteId], () => ({ variant })));
  editor.set({ colour: 1, spriteTool: 'pencil' });
  expect(frameText(editor.dragAcross([1, 0], [2, 0]))).toBe('211');
});

test('a tile grows from its bottom-left corner and a pose around its feet, up to 64 px', () => {
  const editor = editSprite('12');
  resizeOpenSprite(editor, 4, 2);
  expect(frameText(editor)).toBe('....\n12..');
  editor.edit('Pose', (project) => setPose(project, 'walker.walk', editor.state.spriteId));
  expect(poseSprite(posesOf(editor.state.project), 'walker', 'walk')!.name).toBe('study');
  resizeOpenSprite(editor, 6, 1);
  resizeOpenSprite(editor, 65, 1);
  expect([frameText(editor), editor.notice]).toEqual(['.12...', 'A sprite may be at most 64 pixels a side, not 65.']);
});

test('a variant shares strokes with its source, keeps its own colours, and is saved without pixels', () => {
  const editor = editSprite('23.').run('sprite.variant').click([0, 0]);
  expect([frameText(editor), frameText(editor.choose('study'))]).toEqual(['13.', '23.']);
  editor.choose('study-2').keys('B').click([2, 0]);
  expect([frameText(editor), frameText(editor.choose('study'))]).toEqual(['131', '232']);
  const text = writeProject(editor.state.project);
  expect((JSON.parse(text) as Project).sprites.at(-1)).not.toHaveProperty('frames');
  expect(looks(readProject(text))).toEqual(looks(editor.state.project));
  deleteSprite(editor, 0);
  expect(frameText(editor.choose('study-2'))).toBe('131');
});

test('moving a colour changes no picture, and removing one changes only that colour', () => {
  const { project } = editSprite('23.').run('sprite.variant').click([0, 0]).state;
  const before = looks(project);
  for (const [from, to] of [
    [1, 40],
    [project.levels[0]!.sky, 2],
  ] as const) {
    const moved = moveColour(project, from, to);
    expect([moved.palette[to], looks(moved)]).toEqual([project.palette[from], before]);
  }
  const removed = project.palette[3]!;
  const replacement = project.palette[9]!;
  expect(looks(removeColour(project, 3, 9))).toEqual(before.map((text) => text!.replaceAll(removed, replacement)));
  expect(() => addColours(project, Array(257 - project.palette.length).fill('#123456'))).toThrow('at most 256');
});

test('a sprite that is moved joins the group there, and no level changes', () => {
  const { project } = editSketch('Bo').state;
  const [brick, hero] = ['brick', 'hero-run'].map((name) => findSprite(project, name)!);
  const moved = moveSprite(project, brick!.id, hero!.id);
  expect(moved.sprites[project.sprites.indexOf(hero!)]).toMatchObject({ name: 'brick', group: hero!.group });
  expect(moved.levels).toBe(project.levels);
});

test('a group has one heading, wherever its sprites are in the file', () => {
  const { sprites } = readProject(readFileSync('levels/invaders.json', 'utf8'));
  const mixed = sprites.slice(0, 4).map((sprite, index) => ({ ...sprite, group: 'ab'[index % 2]! }));
  expect(offeredSprites({ sprites: mixed, terrains: [] }).map(({ heading }) => heading)).toEqual([...'aabb']);
});

test('deleting a used sprite puts the replacement in its tiles and poses, in one step', () => {
  const editor = editSketch('BoB').choose('brick');
  const { project } = editor.state;
  const users = new UseIndex(project, 'sprite').usersOf(findSprite(project, 'brick')!.id);
  expect(users.map(({ text }) => text)).toEqual(['2 tiles in Sketch', 'The pose prize.brick']);
  deleteSprite(editor, findSprite(project, 'ice')!.id);
  expect(editor.picture()).toBe('IoI');
  expect(poseSprite(posesOf(editor.state.project), 'prize', 'brick')!.name).toBe('ice');
  expect(editor.keys('Ctrl+Z').state.project).toBe(project);
});

test('frames and flags travel with a copied sprite', () => {
  const editor = editSprite('12').keys('N');
  for (const bit of [1, 7]) toggleFlag(editor, bit);
  const other = editSketch('.').run('pane.sprite');
  pasteArt(other, artAsText(editor));
  expect(currentSprite(other.state)).toMatchObject({ name: 'study', flags: 0x82 });
  expect(frameText(other, 1)).toBe('12');
  expect(findSprite(other.keys('Ctrl+Z').state.project, 'study')).toBeUndefined();
});
