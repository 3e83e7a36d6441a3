import { describe, expect, test } from 'vitest';
import { hashWorld } from '../engine/hash';
import { eachTick, parseInputs } from '../model/inputs';
import { LANGUAGES } from '../model/project';
import { Game } from '../runtime/game';
import { play } from '../runtime/testing/play';
import { pixelsOf, projectIn, type Bilingual } from '../script/testing/run';
import { playThrough, replayOf, testReplay } from './replays';
import { PlaySession } from './session';
import { solve } from './solver';
import { finish } from './work';

/** The wall opens only by way of a closure, a coroutine, free memory, a sprite, the screen and a `_draw` that counts. */
const SCRIPT: Bilingual = [
  `const counter = () => { let count = 0; return () => ++count; };
  const next = counter();
  function* opening() { for (let i = 0; i < 20; i++) yield; mset(6, 1, 0); mset(6, 0, 0); mset(6, 2, 0); }
  let scene;
  on("collect", () => { scene = opening(); physics.gravity = 1400; });
  define("moth", { sprite: "butterfly", init(moth) { moth.turn = rnd(); }, update(moth) { moth.y = -30 + 9 * sin(moth.turn += 0.01); } });
  spawn("moth", 40, 0);
  function _draw() {
    scene?.next();
    poke(0x4300, peek(0x4300) + flr(rnd(3)));
    sset("brick", next() % 16, 0, peek(0x4300) % 40);
    if (next() % 32 == 0) hero.score += pget(hero.x + 7, 220) + sget("brick", 1, 0);
    print(hero.score, rnd(99), 9);
  }`,
  `local function counter() local count = 0 return function() count += 1 return count end end
  local next = counter()
  function opening() for i = 1, 20 do yield() end mset(6, 1, 0) mset(6, 0, 0) mset(6, 2, 0) end
  on("collect", function() scene = cocreate(opening) physics.gravity = 1400 end)
  define("moth", { sprite = "butterfly", init = function(moth) moth.turn = rnd() end, update = function(moth) moth.turn += 0.01 moth.y = -30 + 9 * sin(moth.turn) end })
  spawn("moth", 40, 0)
  function _draw()
    if (scene) coresume(scene)
    poke(0x4300, peek(0x4300) + flr(rnd(3)))
    sset("brick", next() % 16, 0, peek(0x4300) % 40)
    if (next() % 32 == 0) hero.score += pget(hero.x + 7, 220) + sget("brick", 1, 0)
    print(hero.score, rnd(99), 9)
  end`,
];
const LEVEL = '#########\n......B..\n@..o..B.G\n#########';
const START = { level: 'sketch' };
const INPUTS = 'right*50 left+jump*20 right*110';

describe.each(LANGUAGES)('with a script in %s that keeps state everywhere', (language) => {
  const project = projectIn(language, SCRIPT, LEVEL);
  const ticks = [...eachTick(parseInputs(INPUTS))];

  test('a rewind to any tick shows what an unbroken run did, watched or not', async () => {
    const unbroken = await Game.create(project);
    const seen = ticks.map((buttons) => (unbroken.step(buttons), [unbroken.hash(), pixelsOf(unbroken).join('')]));
    expect([unbroken.outcome, unbroken.failure]).toEqual(['won', undefined]);
    const session = await PlaySession.create(project, START);
    session.play(ticks);
    for (const tick of [170, 3, 61, 60, 125, 40, 180, 1, 119]) {
      session.seek(tick);
      expect([session.game.hash(), pixelsOf(session.game).join('')]).toEqual(seen[tick - 1]);
    }
  });

  test('a snapshot taken within the coroutine is not spoilt by another future', async () => {
    const game = await Game.create(project);
    const unbroken = await Game.create(project);
    play(unbroken, 'right*150');
    play(game, 'right*40');
    const snapshot = game.snapshot();
    for (const other of ['left*90', 'jump*7']) {
      play(game, other);
      game.restore(snapshot);
    }
    play(game, 'right*110');
    expect(game.hash()).toBe(unbroken.hash());
  });

  test("the solver's route wins an unbroken run, and passes as a replay", async () => {
    const solution = await solve(project, 'sketch', { seconds: 100 });
    if (solution.verdict !== 'solved') throw new Error(solution.reason);
    const game = await Game.create(project);
    const run = finish(playThrough(game, START, solution.inputs));
    const hash = game.hash();
    expect(run.outcome).toBe('won');
    expect(finish(testReplay(game, 'sketch', replayOf('route', START, run))).isPassed).toBe(true);
    expect(game.hash()).toBe(hash);
  });
});

test('the two languages play that script alike', async () => {
  const games = await Promise.all(LANGUAGES.map((language) => Game.create(projectIn(language, SCRIPT, LEVEL))));
  for (const game of games) play(game, INPUTS);
  expect(hashWorld(games[0]!.world, [])).toBe(hashWorld(games[1]!.world, []));
});
