import { describe, expect, test } from 'vitest';
import { BUILT_IN_TYPES } from '../../model/entity-types';
import { findProblems } from '../../playtest/problems';
import { RECIPES } from '../../script/recipes';
import { projectIn, reopen } from '../../script/testing/run';
import { Editor } from '../editor';
import { durableProject } from '../state';
import { adoptDefinitions } from './definitions';
import { chooseLevel, deleteLevel } from './levels';
import { typeScript } from './settings';

const BAT = 'define("bat", {sprite = "walker", fields = {pace = {default = 1, max = 5}}})';
const withScript = (script: string) => projectIn('lua', script, '@bG\n###', { b: ['bat', { pace: 9 }] });
const definitionsOf = async (editor: Editor) => (await reopen(editor.state.project)).definitions!;
const typeNames = (editor: Editor) => editor.state.project.entityTypes.map(({ name }) => name);

test('types found by mere play make no step and nothing to save', async () => {
  const project = withScript(BAT);
  const editor = new Editor(project);
  adoptDefinitions(editor, await definitionsOf(editor));
  expect([typeNames(editor), editor.state.history.steps.length]).toEqual([['bat'], 1]);
  expect(durableProject(editor.state)).toBe(project);
  expect(findProblems(editor.state.project).map(({ message }) => message)).toEqual([
    expect.stringContaining('has a "pace" that its script no longer allows'),
  ]);
});

test('types that were typed are saved, and undone with the typing', async () => {
  const editor = new Editor(withScript(''));
  typeScript(editor, 'level', BAT);
  editor.commit();
  const definitions = await definitionsOf(editor);
  adoptDefinitions(editor, definitions);
  expect(durableProject(editor.state).entityTypes).toHaveLength(1);
  editor.undo();
  // A game's answer may come late.
  adoptDefinitions(editor, definitions);
  expect(typeNames(editor)).toEqual([]);
});

test('a later edit does not save what play has found', async () => {
  const editor = new Editor(withScript(BAT));
  adoptDefinitions(editor, await definitionsOf(editor));
  editor.edit('Change title', (project) => ({ ...project, title: 'Bats' }));
  const own = { ...BUILT_IN_TYPES[0]!, name: 'own' };
  editor.edit('Add type', (project) => ({ ...project, entityTypes: [...project.entityTypes, own] }));
  expect(typeNames(editor)).toEqual(['bat', 'own']);
  expect(durableProject(editor.state)).toMatchObject({ title: 'Bats', entityTypes: [own] });
});

describe('with the Boss recipe in two levels', () => {
  const BOSS = RECIPES.find(({ name }) => name === 'Boss')!.code.lua;
  const visit = async (editor: Editor, level: string, script?: string) => {
    chooseLevel(editor, level);
    if (script !== undefined) typeScript(editor, 'level', script);
    editor.commit();
    const game = await reopen(editor.state.project);
    game.restart({ level });
    adoptDefinitions(editor, game.definitions!);
  };
  const twoBosses = async (secondScript = BOSS) => {
    const project = projectIn('lua', '', '@bG\n###', { b: ['boss', { health: 15 }] });
    const editor = new Editor({ ...project, levels: [...project.levels, { ...project.levels[0]!, id: 'two' }] });
    await visit(editor, 'sketch', BOSS);
    await visit(editor, 'two', secondScript);
    return editor;
  };

  test.each([BOSS, BOSS.replace('max = 20', 'max = 10')])('switching between them changes nothing', async (second) => {
    const editor = await twoBosses(second);
    const saved = durableProject(editor.state);
    await visit(editor, 'sketch');
    expect(durableProject(editor.state)).toBe(saved);
    editor.edit('Change title', (project) => ({ ...project, title: 'Bosses' }));
    await visit(editor, 'two');
    expect(durableProject(editor.state)).toEqual({ ...saved, title: 'Bosses' });
    expect(findProblems(editor.state.project).filter(({ level }) => level === 'sketch')).toEqual([]);
  });

  test.each([
    ['sketch', 'two'],
    ['two', 'sketch'],
  ])('clearing the script of %s, or deleting it, leaves the boss to %s', async (cleared, other) => {
    const editor = await twoBosses();
    const savedTypes = () => durableProject(editor.state).entityTypes.map(({ name, definedBy }) => [name, definedBy]);
    await visit(editor, cleared, '');
    expect([savedTypes(), findProblems(editor.state.project)]).toEqual([[['boss', other]], []]);
    editor.undo();
    deleteLevel(editor);
    expect(savedTypes()).toEqual([['boss', other]]);
    await visit(editor, other, '');
    expect(savedTypes()).toEqual([]);
  });
});
