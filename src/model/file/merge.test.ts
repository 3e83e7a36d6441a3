import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { addEntities } from '../edits/entities';
import { updateLevel } from '../edits/levels';
import type { Project } from '../project';
import { painted, smallProject } from '../testing/small-project';
import { readProject } from './read';
import { writeProject } from './write';

type Edit = (project: Project) => Project;

/** The file after git has merged two branches. */
function merge(base: Project, ours: Edit, theirs: Edit) {
  const cwd = mkdtempSync(join(tmpdir(), 'coyote-merge-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  // Without the user's settings, and without the repository that a git hook would name.
  const env = { PATH: process.env.PATH, HOME: cwd, GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], {
      cwd,
      env,
      stdio: 'pipe',
    });
  const commit = (project: Project) => {
    writeFileSync(join(cwd, 'game.json'), writeProject(project));
    git('add', 'game.json');
    git('commit', '-m', 'Edit');
  };
  git('init', '-b', 'ours');
  commit(base);
  git('switch', '-c', 'theirs');
  commit(theirs(base));
  git('switch', 'ours');
  commit(ours(base));
  try {
    git('merge', '--no-edit', 'theirs');
  } catch {
    // A conflict is left in the file, where the reader finds it.
  }
  return readFileSync(join(cwd, 'game.json'), 'utf8');
}

const paint =
  (level: string, rows: number[], cell: number): Edit =>
  (project) =>
    rows.reduce((result, y) => painted(result, level, 3, y, cell), project);
const place =
  (id: string): Edit =>
  (project) =>
    updateLevel(project, 'one', (level) =>
      addEntities(level, [{ id, type: 'walker', x: 0, y: 0, name: '', fields: {} }]),
    );

const empty = smallProject();
const striped = paint('one', [4, 5, 6, 7, 8, 9, 10], 1)(empty);

test.each<[string, Project, Edit, Edit]>([
  ['the same row of different levels', empty, paint('one', [5], 1), paint('two', [5], 2)],
  ['empty rows with one between them', empty, paint('one', [5], 1), paint('one', [7], 2)],
  ['the first and the last row', empty, paint('one', [0], 1), paint('one', [14], 1)],
  ['rows painted alike, in turns', empty, paint('one', [1, 5, 9], 1), paint('one', [3, 7, 11], 1)],
  ['both ends of a run of equal rows', striped, paint('one', [4], 0), paint('one', [11], 1)],
  ['the middle of a run of equal rows', striped, paint('one', [6], 0), paint('one', [8], 2)],
  ['entities with others between them', place('m')(empty), place('a'), place('z')],
])('git merges edits to %s', (_, base, ours, theirs) => {
  expect(merge(base, ours, theirs)).toBe(writeProject(theirs(ours(base))));
});

test('a conflict is named, with its line', () => {
  const text = merge(empty, paint('one', [5], 1), paint('one', [5], 2));
  const line = text.split('\n').findIndex((row) => row.startsWith('<<<<<<<')) + 1;
  expect(() => readProject(text)).toThrow(`Line ${line}: The file holds an unresolved git merge conflict.`);
});
