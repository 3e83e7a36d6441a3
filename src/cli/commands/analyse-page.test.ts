import { expect, test } from 'vitest';
import { sketchProject } from '../../engine/testing/sketch';
import { testedBuildOf } from '../../formats/link';
import { buildOf } from '../../playtest/plays/build';
import { PAST_THE_TITLE, fileOf, record } from '../../playtest/plays/testing/record';
import { testFolder } from '../testing/test-folder';

const MARKUP = '</title><script>"\'&</script>';
const project = { ...sketchProject('@........G\n####..####', {}, { name: MARKUP }), title: MARKUP };

test("adds friends' plays, and writes a page in which users' text stays text", async () => {
  const { coyote, write, path, read } = testFolder();
  const { play } = await record(project, `${PAST_THE_TITLE} right*100`);
  const plays = write('<b>.plays.json', fileOf(project, { ...play, build: 'older' }));
  const { code, out, err } = await coyote(
    'analyse',
    write('game.json', project),
    '--plays',
    plays,
    '-o',
    path('r.html'),
  );
  expect(code).toBe(0);
  expect(out).toContain('1 death at column 5, row 1: he fell into a pit.');
  expect(err).toContain('<b>.plays.json is from an older version of the game');
  const page = read('r.html');
  expect(page).toMatch(/&#60;script&#62;[^]*data:image\/png[^]*1 died[^]*ticks of slack/);
  expect(page).toContain('each missing one counts as 60 ticks');
  expect(page).not.toMatch(/<script|<b>|https?:/);
});

test('refuses plays that are damaged or of another game, and an output that is no page', async () => {
  const { coyote, write, path } = testFolder();
  const game = write('game.json', { ...sketchProject('@G\n##', {}, { id: 'other' }), title: 'Other' });
  const text = fileOf(project, (await record(project, `${PAST_THE_TITLE} -*9`)).play);
  for (const [args, cause] of [
    [['--plays', write('cut.json', text.slice(0, 99))], /^coyote: cut\.json: /],
    [['--plays', write('whole.json', text)], /whole\.json: These plays are of another game/],
    [['-o', path('report.txt')], /must end in \.html/],
  ] as const)
    expect(await coyote('analyse', game, ...args)).toMatchObject({
      code: 2,
      err: expect.stringMatching(cause) as string,
    });
});

test('only a link that is exported as a play-test names its build', async () => {
  const { coyote, write, path, read } = testFolder();
  const args = ['export', write('game.json', project), '--site', 'https://example.org/'];
  await coyote(...args, '-o', path('plain.txt'));
  await coyote(...args, '-o', path('test.txt'), '--play-test');
  expect([testedBuildOf(read('plain.txt')), testedBuildOf(read('test.txt'))]).toEqual([undefined, buildOf(project)]);
  expect((await coyote(...args.slice(0, 2), '-o', path('cart.png'), '--play-test')).code).toBe(2);
});
