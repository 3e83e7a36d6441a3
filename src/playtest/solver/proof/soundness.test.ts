import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomPlay, runs } from '../../../engine/testing/random-play';
import { sketchProject } from '../../../engine/testing/sketch';
import { centreX } from '../../../engine/world';
import { ABILITIES, ABILITY_NAMES } from '../../../model/abilities';
import type { Project } from '../../../model/project';
import { TUNING, TUNING_NAMES, TUNING_PRESETS, type TuningOverrides } from '../../../model/tuning';
import type { Game } from '../../../runtime/game';
import { finish } from '../../work';
import { TUNING_ASSUMPTIONS } from '../assumptions';
import { explore } from '../testing/explorer';
import { obstacleCourse } from '../testing/obstacle-course';
import { randomCourse } from '../testing/random-course';
import { gap, prove, searchWithoutProof, wall } from '../testing/trials';
import { Flood } from './flood';
import { Floods } from './floods';
import { StaticLevel } from './static-level';

test('the explorer is a real test: it wins across a wide gap and over a high wall', async () => {
  for (const picture of [gap(8), wall(5)]) expect((await explore(sketchProject(picture), 15_000)).hasWon).toBe(true);
});

test.each([
  ['level', randomCourse, 120],
  ['course of hazards, locks, cameras and clocks', obstacleCourse, 70],
])('no %s that is called unreachable is won, by any buttons or by the search', async (_, courses, count) => {
  let claims = 0;
  const property = fc.asyncProperty(courses, async (project) => {
    if (!prove(project)) return;
    claims++;
    expect((await explore(project, 15_000)).hasWon).toBe(false);
    expect((await searchWithoutProof(project, 1000)).hasWon).toBe(false);
  });
  await fc.assert(property, { ...runs(count), endOnFailure: true });
  expect(claims).toBeGreaterThan(20);
});

/** Far stricter than winning: a step into any cell that the flood left out shows a flaw. False if it claims nothing. */
async function expectHeroToStayInFlood(project: Project, ticks: number) {
  const level = project.levels[0]!;
  const flood = finish(new Floods(project, level).reachFromStart());
  if (!flood) return false;
  const check = ({ scene, world: { hero }, outcome }: Game) => {
    const head = { x: centreX(hero), y: hero.y + 1, width: 0, height: 0 };
    if (scene.compiled.level === level && outcome === 'running' && !flood.touches(head)) {
      throw new Error(`The hero left the flood at ${head.x}, ${head.y}.`);
    }
  };
  await explore(project, ticks, check);
  await searchWithoutProof(project, ticks / 10, check);
  return true;
}

test('the hero never gets outside the flood', async () => {
  const crowded = randomPlay.map(({ project }) => {
    const level = project.levels[0]!;
    // With a raft, which moves in ways of its own, nothing would be claimed. A door may lead out and back in anywhere.
    const entities = level.entities.filter(({ type }) => !/raft|door|pipe/.test(type));
    return { ...project, levels: [{ ...level, entities }] };
  });
  let checked = 0;
  const property = fc.asyncProperty(fc.oneof(randomCourse, randomCourse, crowded, obstacleCourse), async (project) => {
    if (await expectHeroToStayInFlood(project, 6000)) checked++;
  });
  await fc.assert(property, { ...runs(50), endOnFailure: true });
  expect(checked).toBeGreaterThan(25);
});

const abilitiesTunedBy = (name: string) => ABILITY_NAMES.filter((each) => name in ABILITIES[each].tuning);

test.each([...ABILITY_NAMES.map((name) => [[name]]), [ABILITY_NAMES]])(
  'nor with %j, off a high ledge',
  async (abilities) => {
    const picture = `${'.'.repeat(90)}\n`.repeat(24) + `@\n${'#'.repeat(12)}${'\n.'.repeat(10)}`;
    for (const physics of [{}, TUNING_PRESETS.Precise!]) {
      expect(await expectHeroToStayInFlood(sketchProject(picture, {}, { abilities, physics }), 12_000)).toBe(true);
    }
  },
);

test.each(TUNING_NAMES)('nor with %s at either end of its range', async (name) => {
  const picture = `${'.'.repeat(24)}\n`.repeat(14) + `@${'.'.repeat(23)}\n${'#'.repeat(8)}`;
  for (const value of [TUNING[name].min, TUNING[name].max]) {
    const abilities = abilitiesTunedBy(name);
    await expectHeroToStayInFlood(sketchProject(picture, {}, { physics: { [name]: value }, abilities }), 4000);
  }
});

test.each(TUNING_NAMES.filter((name) => TUNING_ASSUMPTIONS[name] === 'allowedFor'))(
  'the proof really reads %s',
  (name) => {
    const limitsWith = (physics: TuningOverrides) => {
      // Some values do something only with a lift, a lighter apex, no drag or an ability.
      const settings = {
        physics: { apexGravity: 0.5, ...(name === 'walkSpeed' && { walkDrag: 0 }), ...physics },
        abilities: abilitiesTunedBy(name),
      };
      const project = sketchProject(`..#.L\n.\n.\n${gap(60)}`, { L: ['lift'] }, settings);
      const known = new StaticLevel(project, project.levels[0]!, { canBeBig: false, canBeProtected: false });
      const { jumpBounds, longestStep, compiled } = known;
      if (!jumpBounds.isBounded) return 'no limits';
      const { deepestFeet } = new Flood(known, { jumps: true });
      return [longestStep, deepestFeet, jumpBounds.heights(), jumpBounds.heights(compiled.tuning.stompBounce)];
    };
    expect(limitsWith({ [name]: TUNING[name].min || TUNING[name].step })).not.toEqual(
      limitsWith({ [name]: TUNING[name].max }),
    );
  },
);
