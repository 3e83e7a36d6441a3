import { expect, test } from 'vitest';
import { generateInvader } from '../../generate/invader';
import { DEFAULT_RECIPE } from '../../generate/invader/recipe';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { findSprite } from '../../model/lookup';
import { Game } from '../../runtime/game';
import { awake, playUntil } from '../../runtime/testing/play';
import { TestEditor, editSketch } from '../testing/test-editor';
import { addInvader } from './invaders';

const invader = generateInvader(DEFAULT_RECIPE);
const SHAFT = '.@.\n...\n...\n...\n...\n###';

test('a sprite, its colours and its type are one undo step', () => {
  const editor = editSketch(SHAFT);
  const before = editor.state.project;
  addInvader(editor, invader, 'flying');
  const { project, entityType, levelTool } = editor.state;
  expect([editor.steps, levelTool, entityType]).toEqual([['Add invader'], 'entity', 'invader']);
  expect(project.palette).toEqual([...before.palette, ...invader.palette.slice(1)]);
  const { frames } = findSprite(project, 'invader')!;
  expect(frames.map((frame) => [...frame].filter(Boolean).map((index) => project.palette[index]))).toEqual(
    invader.frames.map(({ pixels }) => [...pixels].filter(Boolean).map((ink) => invader.palette[ink])),
  );
  expect(frames.some((frame) => frame.slice(-15).some(Boolean))).toBe(true);
  expect(readProject(writeProject(project)).entityTypes).toEqual(project.entityTypes);
  editor.undo();
  expect(editor.state.project).toBe(before);
});

test('a second one gets its own name and reuses the colours', () => {
  const editor = editSketch(SHAFT);
  addInvader(editor, invader, 'walking');
  const { palette } = editor.state.project;
  addInvader(editor, invader);
  const { project, pane, spriteId } = editor.state;
  expect([pane, findSprite(project, spriteId)!.name, project.entityTypes.length]).toEqual(['sprite', 'invader-2', 1]);
  expect(project.palette).toBe(palette);
});

test('with a full palette it takes the nearest colours', () => {
  const near = invader.palette.slice(1).map((hex) => hex.slice(0, 6) + (hex.endsWith('0') ? '1' : '0'));
  const palette = [...Array<string>(254).fill('#ffffff'), ...near];
  const editor = new TestEditor({ ...editSketch(SHAFT).state.project, palette });
  addInvader(editor, invader);
  expect(editor.state.project.palette).toBe(palette);
  expect(new Set(findSprite(editor.state.project, 'invader')!.frames[0])).toEqual(new Set([0, 254, 255]));
});

test('a full sheet refuses it, and the palette stays as it was', () => {
  const { project } = editSketch(SHAFT).state;
  const sprites = Array.from({ length: 4096 }, (_, at) => ({ ...project.sprites[0]!, id: at + 1, name: `s${at}` }));
  const editor = new TestEditor({ ...project, sprites });
  expect([addInvader(editor, invader, 'walking'), editor.steps]).toEqual([false, []]);
  expect(editor.notice).toContain('at most 4,096 sprites');
  expect(editor.state.project.palette).toBe(project.palette);
});

test.each(['walking', 'flying', 'marching'] as const)('a %s one can be placed and stomped', async (gait) => {
  const editor = editSketch(SHAFT);
  addInvader(editor, invader, gait);
  editor.click([1, 4]);
  const game = await Game.create(editor.state.project);
  expect(awake(game, 'invader')).toHaveLength(1);
  playUntil(game, '-', 'stomp', 60);
  expect(awake(game, 'invader')).toEqual([]);
});
