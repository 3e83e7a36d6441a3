import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readProject } from '../../model/file/read';
import type { Language } from '../../model/project';
import { pixelsOf, projectIn, reopen } from '../../script/testing/run';
import { TestEditor } from '../testing/test-editor';
import { moveColour } from './colours';

function editScript(script: string, language: Language, projectScript: string) {
  return new TestEditor({ ...projectIn(language, script), script: projectScript });
}

function editSample(name: string) {
  return new TestEditor(readProject(readFileSync(`levels/${name}.json`, 'utf8')));
}

describe('a constant', () => {
  test.each<[Language, string, string]>([
    ['lua', 'DARK, INK = 1, 7', 'DARK, INK = 1, 9'],
    ['lua', 'local INK = 7 label("a", INK)', 'local INK = 9 label("a", INK)'],
    ['typescript', 'const [DARK, INK] = [1, 7];', 'const [DARK, INK] = [1, 9];'],
    ['typescript', 'const size = n, INK: number = 7;', 'const size = n, INK: number = 9;'],
  ])('in %s is rewritten where it is set: %s', (language, before, after) => {
    const editor = editScript('cls(INK); pset(0, 0, INK)', language, before);
    moveColour(editor, 7, 9);
    expect([editor.state.project.script, editor.level.script]).toEqual([after, 'cls(INK); pset(0, 0, INK)']);
    expect(editor.notice).toBe('Updated 1 place in the scripts to match.');
  });

  test.each(['INK = 8', 'INK += 1', 'x = 2 * INK', 'pset(INK, 0, 1)', 'spr(INK, 0, 0)', 'INK, b = f()'])(
    'is left to be checked if the script also has %s',
    (other) => {
      const editor = editScript(`cls(INK) ${other}`, 'lua', 'INK = 7');
      moveColour(editor, 7, 9);
      expect([editor.state.project.script, editor.notice]).toEqual([
        'INK = 7',
        expect.stringContaining('Check Sketch'),
      ]);
    },
  );
});

test('the shooter looks the same after a colour is dragged from first to last', async () => {
  const editor = editSample('invaders');
  const picture = async () => {
    const { project } = editor.state;
    return Array.from(pixelsOf(await reopen(project, '-*120')), (index) => project.palette[index]).join('');
  };
  const before = await picture();
  moveColour(editor, 1, editor.state.project.palette.length - 1);
  expect((await picture()) === before).toBe(true);
});

test("constants that reach the API only through a script's own function are left, and that is said", () => {
  const editor = editSample('console');
  moveColour(editor, 1, 40);
  expect(editor.level.script).toContain('DARK, GREY, WHITE, GOLD, MINT = 40, 5, 6, 20, 30');
  expect(editor.notice).toContain('A script picks its colour as it runs. Check');
});
