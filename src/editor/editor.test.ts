import { deepStrictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { readProject } from '../model/file/read';
import { writeProject } from '../model/file/write';
import type { Project } from '../model/project';
import type { EditorState } from './state';
import { Monkey } from './testing/monkey';
import { editSketch } from './testing/test-editor';

/** `COYOTE_SEEDS=500` looks much further. */
const SEEDS = Array.from({ length: Number(process.env.COYOTE_SEEDS ?? 12) }, (_, index) => `seed ${index}`);
const ACTIONS = 300;

test.each(SEEDS)('random work keeps the project valid, and each undo restores the one before (%s)', (seed) => {
  const monkey = new Monkey(seed);
  const { editor } = monkey;
  // Text, taken when each version was new, shows a version that was changed in place later.
  const texts = new Map([[editor.state.project, writeProject(editor.state.project)]]);
  const parents = new Map<object, Project>();
  editor.store.subscribe(({ history }, before) => {
    const step = history.steps[history.index]!;
    if (history.steps !== before.history.steps) parents.set(step, before.history.steps[before.history.index]!.project);
    if (!texts.has(step.project)) texts.set(step.project, writeProject(step.project));
  });
  const start = editor.state.project;
  const checked = new Set<Project>();
  for (let action = 0; action < ACTIONS; action++) {
    monkey.act();
    const { project, history, openEdit } = editor.state;
    if (!openEdit) expect(project).toBe(history.steps[history.index]!.project);
    if (!checked.has(project)) deepStrictEqual(readProject(writeProject(project)), project);
    checked.add(project);
  }
  expect(checked.size).toBeGreaterThan(ACTIONS / 10);

  editor.commit();
  editor.goToStep(editor.state.history.steps.length - 1);
  const { project: end, history } = editor.state;
  for (const step of history.steps.slice(1).reverse()) {
    const { project } = editor.keys('Ctrl+Z').state;
    expect(project).toBe(parents.get(step));
    deepStrictEqual(project, readProject(texts.get(project)!));
  }
  expect(editor.state.project).toBe(start);
  for (let step = 1; step < history.steps.length; step++) editor.keys('Ctrl+Y');
  expect(editor.state.project).toBe(end);
});

test.each(SEEDS)('a gesture that is cancelled at any moment leaves no trace (%s)', (seed) => {
  const monkey = new Monkey(`cancel ${seed}`);
  const { editor } = monkey;
  let changing = 0;
  for (let action = 0; action < ACTIONS; action++) {
    monkey.act();
    editor.commit();
    const { cursor, notice, ...before } = editor.state;
    monkey.startDrag();
    changing += Number(editor.state.project !== before.project);
    // A refused press opens no drag, and then these keys have other work.
    if (editor.drag) editor.keys(monkey.oneOf(['Escape', 'Ctrl+Z']));
    editor.move(monkey.place()).up();
    const changed = Object.entries(before).filter(([key, value]) => editor.state[key as keyof EditorState] !== value);
    expect(changed.map(([key]) => key)).toEqual([]);
  }
  expect(changing).toBeGreaterThan(ACTIONS / 20);
});

test('an edit that only takes a key away is a step', () => {
  const editor = editSketch('.');
  editor.edit('Set', (project) => ({ ...project, titleSong: 0 }));
  editor.edit('Clear', ({ titleSong, ...project }) => project);
  expect([editor.steps, editor.state.project.titleSong]).toEqual([['Set', 'Clear'], undefined]);
});
