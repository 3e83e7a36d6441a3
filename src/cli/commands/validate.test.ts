import { expect, test } from 'vitest';
import { sketchLevel, sketchProject } from '../../engine/testing/sketch';
import { testFolder } from '../testing/test-folder';

const sound = sketchProject('@.G\n###');

function withScripts(script: string, ...scripts: string[]) {
  const levels = scripts.map((own, index) =>
    sketchLevel('@.G\n###', {}, { id: `l${index}`, name: `L${index + 1}`, script: own }),
  );
  return { ...sound, script, levels };
}

test('warnings pass and errors fail', async () => {
  const { coyote, write } = testFolder();
  const warned = write('warned.json', sketchProject('@uG\n###', { u: ['ufo'] }));
  expect(await coyote('validate', write('sound.json', sound))).toEqual({ code: 0, out: 'sound.json: ok\n', err: '' });
  expect(await coyote('validate', warned)).toMatchObject({
    code: 0,
    out: expect.stringContaining('0 errors, 1 warning') as string,
  });
  expect(await coyote('validate', write('bad.json', sketchProject('G\n#')))).toEqual({
    code: 1,
    out: 'bad.json: Sketch: error: The level has no start.\nbad.json: 1 error, 0 warnings\n',
    err: '',
  });
});

test('an unreadable file is exit 2, and the others are still checked', async () => {
  const { coyote, write } = testFolder();
  const { code, out, err } = await coyote(
    'validate',
    write('cut.json', '{\n"format'),
    write('sound.json', sound),
    '--json',
  );
  const error = 'cut.json: Line 2: The file ends before its JSON does. It seems to be cut off.';
  expect([code, err]).toEqual([2, `coyote: ${error}\n`]);
  expect(
    out
      .trimEnd()
      .split('\n')
      .map((line): unknown => JSON.parse(line)),
  ).toEqual([
    { file: 'cut.json', ok: false, error },
    { file: 'sound.json', ok: true, problems: [], report: [] },
  ]);
});

test("each level's script is started, and --level chooses one", async () => {
  const { coyote, write } = testFolder();
  const file = write('game.json', withScripts('', 'let a = ;', 'printh(1)', '\nfunction _draw() { nope() }'));
  const { code, out } = await coyote('validate', file, '--json');
  expect(code).toBe(1);
  expect(JSON.parse(out)).toMatchObject({
    problems: [
      { severity: 'error', level: 'L1', script: 'level', line: 1 },
      { severity: 'error', level: 'L3', script: 'level', line: 2 },
    ],
  });
  expect((await coyote('validate', file, '--level', '2')).code).toBe(0);
});

test("an error in the project's script is told once", async () => {
  const { coyote, write } = testFolder();
  const { out } = await coyote('validate', write('game.json', withScripts('nope()', '', '')));
  expect(out).toMatch(/^game.json: L1: error: Project script, line 1: .*\ngame.json: 1 error, 0 warnings\n$/);
});

test('a stuck script is stopped, and its level named', async () => {
  const { coyote, write } = testFolder();
  const stuck = 'Array.prototype.indexOf.call({ length: 2 ** 50 })';
  const { code, out } = await coyote('validate', write('game.json', withScripts('', 'printh(1)', stuck, 'printh(3)')));
  expect([code, out]).toEqual([
    1,
    expect.stringMatching(/^game.json: L2: error: The script was stuck.*were not tried/),
  ]);
});
