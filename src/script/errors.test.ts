import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../model/project';
import { monitorScripts } from './monitor';
import { projectIn, reopen, type Bilingual } from './testing/run';

const CROWD = `@${'w'.repeat(200)}\n${'#'.repeat(201)}`;

describe('in TypeScript, the line of an error', () => {
  test.each([
    'while (true) {}',
    'for (;;);',
    'do {} while (true)',
    'again: while (true) continue again',
    'if (hero) for (let i = 0; ; ) {}',
    'const { x } = find("boss")!',
    'const [first] = find("boss") as any',
    'for (const each of undefined as any) {}',
    'for (const { x } of [undefined] as any) {}',
    'let x; ({ x } = find("boss")!)',
    'class A extends (5 as any) {}',
    'throw "boom"',
    'throw { code: 5 }',
    'throw null',
    '(async () => { await 0; throw 5 })()',
  ])('in `%s` is its own', async (code) => {
    const inFunction = `function _update60() {\n  printh(1);\n\n\n  ${code}\n}`;
    for (const script of [inFunction, `\nprinth(1);\n\n\n${code}`]) {
      const { failure } = await reopen(projectIn('typescript', script), '-');
      expect(failure).toMatchObject({ script: 'level', line: 5 });
    }
  });

  test('is not taken from an earlier throw that was caught', async () => {
    const { failure } = await reopen(projectIn('typescript', 'try { throw 1 } catch {}\nPromise.reject(2)'));
    expect(failure).toMatchObject({ message: 'The script threw 2.' });
    expect(failure!.line).toBeUndefined();
  });
});

describe.each(LANGUAGES)('in %s', (language) => {
  const open = (code: Bilingual, picture?: string) => reopen(projectIn(language, code, picture), '-');

  test.each(['find("boss")', 'entities()', 'memcpy(0x4300, 0, 7000)'])(
    'an endless loop over %s is stopped by the budget, and reports progress on the way',
    async (call) => {
      let reports = 0;
      monitorScripts({ onLoad() {}, onProgress: () => void reports++ });
      const { failure } = await open([`\nwhile (true) ${call}`, `\nwhile true do ${call} end`], CROWD);
      monitorScripts(undefined);
      expect(failure).toMatchObject({ line: 2, message: expect.stringContaining('endless loop') as string });
      expect(reports).toBeGreaterThanOrEqual(7);
    },
  );

  const WALKER = language === 'lua' ? 'entities("walker")[1]' : 'entities("walker")[0]';
  test.each([
    ['hero.sprite = "no such"', 'There is no sprite named "no such"'],
    ['move(3, 1, 0)', 'move needs the hero or an entity'],
    ['touchesWall(hero, "up")', 'left, right, top, bottom'],
    ['mset(0, 0, 1, 0, "z")', 'letters x, y and d'],
    ['hero.speed = 5', 'no such field, and no script reads it'],
    ['physics.gravty = 5', 'physics.gravty'],
    ['level.timer = 5', 'level.timer'],
    ['view.zoom = 2', 'view.zoom'],
    [`${WALKER}.sped = 2`, 'walker.sped'],
    [`${WALKER}.type = "coin"`, 'type cannot be set'],
    [`${WALKER}.name = "Bob"`, 'name cannot be set'],
  ])('`%s` is refused', async (code, message) => {
    expect((await open(`\n${code}`)).failure).toMatchObject({
      line: 2,
      message: expect.stringContaining(message) as string,
    });
  });

  test.each([
    'hero.dashes = 2; printh(hero.dashes)',
    `${WALKER}.health = 3; ${WALKER}.health -= 1; printh(${WALKER}.health)`,
    'define("bat", {}); bat = spawn("bat", 0, 0); bat.unused = 1; bat.sprite = 2; printh(bat.sprite)',
  ])("`%s` keeps the script's own data", async (code) => {
    const game = await open(code);
    expect([game.failure, game.takeLog()]).toEqual([undefined, ['2']]);
  });
});
