import { expect, test } from 'vitest';
import { findProblems } from '../../playtest/problems';
import { projectIn, reopen } from '../../script/testing/run';
import { Editor } from '../editor';
import { durableProject } from '../state';
import { adoptDefinitions } from './definitions';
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
