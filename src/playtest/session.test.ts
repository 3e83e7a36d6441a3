import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sketchProject } from '../engine/testing/sketch';
import { editCells, updateLevel } from '../model/edits/levels';
import { JUMP, LEFT, RIGHT, RUN, eachTick, parseInputs } from '../model/inputs';
import type { Project } from '../model/project';
import { Game } from '../runtime/game';
import { starterTile } from '../starter/starter-art';
import { MAX_ATTEMPTS, PlaySession } from './session';

const START = { level: 'sketch' };
const GAP = sketchProject(`
  ........................
  ........................
  ........................
  @.o....................G
  #####......#############
  #####......#############`);

const ticksOf = (inputs: string) => [...eachTick(parseInputs(inputs))];
const painted = (project: Project, row: number, columns: number[], tile = starterTile('block')) =>
  updateLevel(project, 'sketch', (level) =>
    editCells(level, 1, (cells) => columns.forEach((x) => cells.set(x, row, tile))),
  );
const BRIDGED = painted(GAP, 4, [5, 6, 7, 8, 9, 10]);

/** Walks into the pit, and stands for a moment in the second attempt. */
async function afterAFall(project = GAP) {
  const session = await PlaySession.create(project, START);
  while (session.attempt.number === 1) session.play([RIGHT]);
  session.play(ticksOf('-*10'));
  return { session, game: session.game, fall: session.attempts[0]!.inputs.length };
}

describe('the timeline', () => {
  it('spans attempts, and steps back through a death into the one that missed', async () => {
    const { session, game, fall } = await afterAFall();
    expect([session.lastDeath, session.length]).toEqual(['pit', fall + 11]);
    expect(session.attempts[0]!.summary.marks.map(({ kind }) => kind)).toEqual(['coin', 'death']);
    session.step(-10);
    expect([session.attempt.number, game.ticks]).toEqual([2, 0]);
    session.step(-1);
    expect([session.attempt.number, game.ticks, game.outcome]).toEqual([1, fall, 'died']);
    session.step(-1);
    expect(game.outcome).toBe('running');
    session.step(2);
    expect([session.attempt.number, game.ticks]).toEqual([2, 0]);
  });

  it('plays back to its end while no button but run is held', async () => {
    const { session, game } = await afterAFall();
    const length = session.length;
    const hash = game.hash();
    session.seek(0);
    expect(session.play(ticksOf('run*999'))).toBe(true);
    expect([session.position, session.length, game.hash()]).toEqual([length, length, hash]);
  });

  it('is cut where a button takes over', async () => {
    const { session } = await afterAFall();
    session.seek(5);
    session.play([LEFT]);
    expect([session.length, session.attempts.length, session.attempt.summary.marks]).toEqual([6, 1, []]);
    expect(session.attempt.trail.inputs).toBe('right*5 left*1');
    expect(session.attempt.trail.path[0]!.points.at(-3)).toBeLessThanOrEqual(6);
  });

  it('steps on from its end with the buttons that were held', async () => {
    const session = await PlaySession.create(GAP, START);
    session.play([RIGHT | JUMP]);
    session.step(2);
    expect(session.attempt.trail.inputs).toBe('right+jump*3');
  });

  it('keeps earlier attempts when a route is opened, each with its own start', async () => {
    const { session, game } = await afterAFall();
    await session.begin({ start: { ...START, at: { x: 300, y: 64 } }, inputs: 'right*90', tick: Infinity });
    expect([session.attempt.number, game.outcome]).toEqual([3, 'won']);
    await session.begin({ start: 'whole' });
    session.play(ticksOf('-*200'));
    session.seek(70);
    expect([game.phase, game.world.coins]).toEqual(['playing', 1]);
    session.seek(session.length);
    session.step(1);
    expect(game.phase).toBe('title');
  });

  it('forgets the oldest attempts of a hero who dies without end', async () => {
    const session = await PlaySession.create(sketchProject('@.\n..'), START);
    session.play(ticksOf('-*20000'));
    expect(session.attempt.number).toBeGreaterThan(MAX_ATTEMPTS);
    expect(session.attempts).toHaveLength(MAX_ATTEMPTS);
  });
});

describe('an edit', () => {
  it('while paused redraws the whole attempt, and leaves the playhead', async () => {
    const { session, game } = await afterAFall();
    const lowest = () => Math.max(...session.attempt.trail.path[0]!.points.filter((_, index) => index % 3 === 2));
    session.seek(20);
    expect(lowest()).toBeGreaterThan(96);
    await session.edit(BRIDGED, true);
    expect([game.ticks, session.attempt.death]).toEqual([20, undefined]);
    expect(lowest()).toBeLessThan(64);
  });

  it('that brings a death forward loses no input', async () => {
    const session = await PlaySession.create(BRIDGED, START);
    session.play(ticksOf('right*200'));
    const hash = session.game.hash();
    await session.edit(GAP, true);
    expect([session.game.outcome, session.game.ticks < 200]).toEqual(['died', true]);
    await session.edit(BRIDGED, true);
    expect(session.game.hash()).toBe(hash);
  });

  it('in play leaves the hero where he is, until a seek replays from the start', async () => {
    const session = await PlaySession.create(BRIDGED, START);
    session.play(ticksOf('right*130'));
    const { x } = session.game.world.hero;
    await session.edit(painted(BRIDGED, 3, [3]), false);
    expect(session.game.world.hero.x).toBe(x);
    session.seek(session.length);
    expect(session.game.world.hero.x).toBe(3 * 16 - 14);
  });

  it("does not repeat a script's log, unless the script is new", async () => {
    const script = 'function _init() { printh("hello"); } function _update60() { printh("tick"); }';
    const session = await PlaySession.create({ ...GAP, script }, START);
    session.play([0]);
    expect(session.takeLog()).toEqual(['hello', 'tick']);
    await session.edit({ ...BRIDGED, script }, true);
    session.seek(0);
    expect(session.takeLog()).toEqual([]);
    await session.edit({ ...BRIDGED, script: script.replace('hello', 'again') }, true);
    expect(session.takeLog()).toEqual(['again']);
  });
});

/** Its private count and its random numbers both reach the world, so a wrong snapshot of the VM shows in the hash. */
const meddler = (period: number) => `
  let count = 0;
  function _update() { if (++count % ${period} === 0) mset(flr(rnd(24)), count % 3, "coin"); }
  on("collect", () => { count += 7; });`;

describe('keyframes', () => {
  it("of a script's large memory are thinned to their budget", async () => {
    const budget = 8_000_000;
    const script = `const hoard = new Uint8Array(1e6).fill(1); ${meddler(9)}`;
    const session = await PlaySession.create({ ...BRIDGED, script }, START, undefined, budget);
    session.play(ticksOf('-*3000'));
    const kept = new Set(Array.from({ length: 3000 }, (_, tick) => session.keyframes.before(session.attempt, tick)));
    const bytes = [...kept].reduce((sum, snapshot) => sum + (snapshot?.script?.memory?.length ?? 0), 0);
    expect(bytes).toBeGreaterThan(budget / 3);
    expect(bytes).toBeLessThanOrEqual(budget);
  });

  it('spare a rewind from crossing a wide gap on every tick', async () => {
    let played = 0;
    const session = await PlaySession.create(BRIDGED, START, () => played++, 0);
    session.play(ticksOf('-*5000'));
    played = 0;
    for (let tick = 0; tick < 50; tick++) session.step(-1);
    expect(played).toBeLessThan(5000 + 50 * 60);
  });
});

it('seeking anywhere equals an unbroken run, whatever was played, cut or edited before', async () => {
  const buttons = fc.constantFrom(0, RIGHT, RIGHT | RUN, RIGHT | JUMP, RIGHT | RUN | JUMP, LEFT, JUMP);
  const edit = fc.oneof(
    fc
      .tuple(
        fc.nat(23),
        fc.integer({ min: 2, max: 4 }),
        fc.constantFrom(0, starterTile('block'), starterTile('spikes')),
      )
      .map(
        ([x, y, tile]) =>
          (project: Project) =>
            painted(project, y, [x], tile),
      ),
    fc.integer({ min: 600, max: 2500 }).map((gravity) => (project: Project) => ({ ...project, physics: { gravity } })),
    fc.nat(4).map((period) => (project: Project) => ({ ...project, script: period ? meddler(period) : '' })),
  );
  const move = fc.oneof(
    { weight: 4, arbitrary: fc.record({ buttons, ticks: fc.integer({ min: 1, max: 200 }) }) },
    { weight: 3, arbitrary: fc.record({ part: fc.nat(100) }) },
    { weight: 1, arbitrary: fc.record({ step: fc.integer({ min: -70, max: -1 }) }) },
    { weight: 2, arbitrary: fc.record({ edit, isPaused: fc.boolean() }) },
  );
  const seen = { seeks: 0, later: 0, scripted: 0 };
  const property = fc.asyncProperty(
    fc.array(move, { minLength: 15, maxLength: 30 }),
    fc.constantFrom(undefined, 10_000, 700_000),
    fc.constantFrom('', meddler(3)),
    async (moves, budget, script) => {
      const session = await PlaySession.create({ ...GAP, script }, START, undefined, budget);
      const { game } = session;
      for (const each of moves) {
        if ('buttons' in each) session.play(Array<number>(each.ticks).fill(each.buttons));
        else if ('edit' in each) await session.edit(each.edit(game.project), each.isPaused);
        else if ('step' in each) session.step(each.step);
        else session.seek(Math.round((each.part * session.length) / 100));
        if ('buttons' in each || ('edit' in each && !each.isPaused)) continue;

        const index = session.attempts.indexOf(session.attempt);
        const offset = session.attempts.slice(0, index).reduce((sum, { inputs }) => sum + inputs.length + 1, 0);
        const unbroken = await Game.create(game.project, START);
        for (const held of session.attempt.inputs.slice(0, session.position - offset))
          if (unbroken.outcome !== 'died') unbroken.step(held);
        expect([game.ticks, game.hash(), game.failure]).toEqual([unbroken.ticks, unbroken.hash(), undefined]);
        seen.seeks++;
        seen.later += Number(index > 0);
        seen.scripted += Number(game.project.script !== '' && game.ticks > 60);
      }
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 20 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(30);
});

it('a seek undoes the prompt in a project that has no scripts', async () => {
  const session = await PlaySession.create(GAP, START);
  session.play(ticksOf('-*70'));
  await session.evaluate('var seen = 1; poke(0x4300, 7)');
  session.seek(65);
  expect((await session.evaluate('[typeof seen, peek(0x4300)]')).text).toBe('["undefined",0]');
});
