import { expect, test } from 'vitest';
import { sketchProject } from '../../engine/testing/sketch';
import { gap } from '../../playtest/solver/testing/trials';
import { testFolder } from '../testing/test-folder';

const WELL = `.@.........G\n${'###...######\n'.repeat(10)}###.o.######\n############`;

test('passes a level without a trap, and fails one whose jump is tighter than the least slack', async () => {
  const { coyote, write } = testFolder();
  const file = write('gap.json', sketchProject(gap(10)));
  expect(await coyote('analyse', file, '--min-slack', '7')).toMatchObject({
    code: 0,
    out: `gap.json: Sketch: solved, with a route of 3.5 s.
  No trap was found.
  It needs 1 jump. The tightest has 7 ticks of slack, at column 20, row 0.\n`,
  });
  const { code, out } = await coyote('analyse', file, '--min-slack', '8');
  expect(code).toBe(1);
  expect(out).toContain('Too tight: The jump at column 20, row 0 has 7 ticks of slack.');
});

test('gives JSON for each level, and JUnit, and goes on past a file that cannot be read', async () => {
  const { coyote, write, path, read } = testFolder();
  const files = [
    write('well.json', sketchProject(WELL)),
    path('missing.json'),
    write('wide.json', sketchProject(gap(25))),
  ];
  const { code, out } = await coyote('analyse', ...files, '--json', '--junit', path('out.xml'));
  const [well, missing, wide] = out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { traps: { inputs: string }[] });
  expect(code).toBe(2);
  expect(well).toMatchObject({
    file: 'well.json',
    level: 'Sketch',
    verdict: 'solved',
    traps: [{ at: { y: 192 }, kind: 'stuck', proven: true }],
    jumps: [{ kind: 'jump' }],
    skippable: [],
    missed: [{ kind: 'coin', why: 'costsTheWin' }],
  });
  expect(missing).toMatchObject({ file: 'missing.json', ok: false });
  expect(wide).toMatchObject({ verdict: 'unreachable', inputs: '', traps: [], jumps: [] });
  expect(read('out.xml')).toContain('tests="5" failures="2" errors="1"');
});

test('tells of a trap in plain words, and says when the time has run out', async () => {
  const { coyote, write } = testFolder();
  const file = write('well.json', sketchProject(WELL));
  const { code, out } = await coyote('analyse', file);
  expect(code).toBe(1);
  expect(out).toMatch(
    /Trap at column \d, row 11: he cannot get out\. He cannot even lose a life there\.\n {4}The way in: \S/,
  );
  expect((await coyote('analyse', file, '--seconds', '0.000001')).out).toContain('The time ran out (see --seconds)');
  expect((await coyote('analyse', file, '--min-slack', '2.5')).code).toBe(2);
});
