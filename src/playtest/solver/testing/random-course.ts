import fc from 'fast-check';
import { sketchProject, type Legend } from '../../../engine/testing/sketch';
import { DOWN, JUMP, LEFT, RIGHT, RUN, UP, eachTick } from '../../../model/inputs';
import { CAMERA_MODES, type Project } from '../../../model/project';
import { TUNING, TUNING_NAMES, TUNING_PRESETS } from '../../../model/tuning';
import { Game } from '../../../runtime/game';
import { Atlas } from '../atlas';
import { Pilot } from '../pilot';
import { Search, noFindings } from '../search';
import { Situations } from '../situations';
import { styleOfRound } from '../styles';
import { WinRule } from '../wins';

const ROWS = 16;
const whole = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));

const anyTuning = fc.record(
  Object.fromEntries(
    TUNING_NAMES.map((name) => {
      const { min, max, step, default: usual } = TUNING[name];
      const near = whole(0, 100).map((part) => Math.max(min, Math.min(max, (usual * part) / 50)));
      const value = fc.oneof({ arbitrary: near, weight: 6 }, { arbitrary: fc.constantFrom(min, max), weight: 1 });
      return [name, step === 1 ? value.map(Math.round) : value];
    }),
  ),
  { requiredKeys: [] },
);

const legend: fc.Arbitrary<Legend> = fc
  .tuple(whole(200, 1000), whole(-120, 120), whole(-120, 120), whole(10, 400), fc.boolean())
  .map(([power, x, y, speed, winged]) => ({
    s: ['spring', { power }],
    L: ['lift', { path: [[x, y]], speed }],
    f: ['faller'],
    c: ['cannon', { interval: 1 }],
    W: ['walker', { winged, speed, facing: 'right' }],
    h: ['prize', { hidden: true }],
    p: ['prize', { contents: 'power' }],
    g: ['grow'],
    d: ['door'],
  }));

/** Islands with gaps and steps about the size of the greatest jump, where a bound that is too tight would show. */
const picture = fc
  .tuple(
    fc.array(
      fc.record({ width: whole(1, 12), height: whole(1, 11), gap: whole(0, 22), top: fc.constantFrom(...'###I=B') }),
      {
        minLength: 2,
        maxLength: 3,
      },
    ),
    fc.array(fc.tuple(whole(0, 999), whole(0, ROWS - 1), fc.noBias(fc.constantFrom(...'##BB=HHo^wkysLfcWhpgd'))), {
      maxLength: 8,
    }),
    fc.boolean(),
  )
  .map(([islands, things, isMirrored]) => {
    const columns = islands.flatMap(({ width, height, gap, top }, index) => [
      ...Array<string>(index === 0 ? 0 : gap).fill('.'.repeat(ROWS)),
      ...Array<string>(width).fill(`${'.'.repeat(ROWS - height)}${top}${(top === '=' ? '.' : '#').repeat(height - 1)}`),
    ]);
    const rows = Array.from({ length: ROWS }, (_, y) => columns.map((column) => column[y]!));
    for (const [x, y, thing] of things) rows[y]![x % columns.length] = thing;
    rows[ROWS - islands[0]!.height - 1]![0] = '@';
    rows[ROWS - islands.at(-1)!.height - 1]![columns.length - 1] = 'G';
    return rows.map((row) => (isMirrored ? row.reverse() : row).join('')).join('\n');
  });

const player = fc.constantFrom(LEFT, RIGHT).chain((way) => {
  const buttons = fc.oneof(
    fc.nat(63),
    fc.constantFrom(way | RUN, way | RUN | JUMP),
    fc.constantFrom(way | RUN, UP, DOWN),
  );
  return fc
    .array(fc.record({ buttons, ticks: whole(1, 40) }), { minLength: 25, maxLength: 25 })
    .map((holds) => [...eachTick(holds)]);
});

export const randomCourse = fc.record({
  project: fc
    .record({
      picture,
      legend,
      physics: fc.oneof(fc.constant({}), fc.constantFrom(...Object.values(TUNING_PRESETS)), anyTuning),
      camera: fc.constantFrom(...CAMERA_MODES),
      scrollSpeed: whole(20, 400),
    })
    .map(({ picture, legend, ...settings }): Project => {
      const project = sketchProject(picture, legend, settings);
      const level = project.levels[0]!;
      const target = { level: level.id, entity: level.entities[level.entities.length >> 1]!.id };
      const entities = level.entities.map((each) => (each.type === 'door' ? { ...each, fields: { target } } : each));
      return { ...project, levels: [{ ...level, entities }] };
    }),
  players: fc.array(player, { minLength: 4, maxLength: 4 }),
});

/** One fine round of the search, which `solve` would not start on a level that it can prove impossible. */
export async function searchWithoutProof(project: Project, states: number) {
  const pilot = new Pilot(await Game.create(project), undefined);
  const findings = noFindings({ x: 0, y: 0 });
  const rule = WinRule.of(project, project.levels[0]!);
  const atlas = new Atlas(project, rule);
  const style = styleOfRound(1);
  const work = (function* () {
    const situations = new Situations(atlas, style, yield* atlas.guideToGoal(pilot.game.scene), pilot.footprints);
    return yield* new Search(pilot, situations, style, findings, rule).run();
  })();
  let step = work.next();
  while (!step.done && findings.states < states) step = work.next();
  return { hasWon: step.value?.kind === 'won', reach: pilot.footprints.toReach() };
}
