import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashWorld } from '../engine/hash';
import { randomPlay, runs, startOf, type RandomPlay } from '../engine/testing/random-play';
import type { Buttons } from '../model/inputs';
import { createSurface } from '../render/surface';
import { Game } from './game';
import { begin, play } from './testing/play';

/** Keeps state in a closure, a generator and a promise, changes it in `_draw`, and stirs all of it into the world. */
const SCRIPT = `
  const next = (() => { let count = 0; return () => ++count; })();
  const turns = (function* () { for (let turn = 0; ; turn++) yield turn; })();
  const made = [];
  let wake = () => {};
  (async () => { for (;;) { await new Promise<void>((resolve) => (wake = resolve)); hero.score += next(); } })();
  for (const name of ["bump", "stomp", "collect", "touch", "die"]) on(name, (event) => printh(name, event.entity?.type, next()));
  function _update() {
    const count = next();
    if (btnp("jump")) wake();
    if (count % 7 === 0) made.push(spawn(count % 2 ? "walker" : "prize", rnd(level.width * 16), rnd(level.height * 16)));
    if (made.length > 3) made.shift().remove();
    if (count % 5 === 0) mset(rnd(level.width), rnd(level.height), count % 2 ? "brick" : 0);
    if (count % 31 === 0) fset("brick", 0, !fget("brick", 0));
    const all = entities();
    if (all.length > 0) all[count % all.length].x += 3;
  }
  function _draw() {
    hero.score += turns.next().value % 3;
    printh(next(), Math.random());
    print(next(), 8, 60);
  }`;

const anyPlay = fc.record({ random: randomPlay, isScripted: fc.boolean(), isWhole: fc.boolean() });

async function open({ random, isScripted, isWhole }: { random: RandomPlay; isScripted: boolean; isWhole: boolean }) {
  const game = await Game.create(
    { ...structuredClone(random.project), script: isScripted ? SCRIPT : '' },
    isWhole ? 'whole' : startOf(random),
  );
  if (isWhole) play(game, 'jump -*88');
  game.world.hero.form = random.form;
  return game;
}

/** Hashing a script's memory is slow. A difference there lasts, so it is looked for only now and then. */
const TICKS_BETWEEN_HASHES = 12;

/** After each tick: the hash, the events and the log. */
function story(game: Game, inputs: readonly Buttons[], beforeTick?: (tick: number) => void) {
  game.takeLog();
  const lines = inputs.map((buttons, tick) => {
    beforeTick?.(tick);
    game.step(buttons);
    const hash = game.world.tick % TICKS_BETWEEN_HASHES === 0 ? game.hash() : hashWorld(game.world, game.phase);
    return [hash, ...game.events.map(({ kind }) => kind), ...game.takeLog()].join();
  });
  expect(game.failure).toBeUndefined();
  return lines;
}

test('equal inputs give equal games, whether or not they are drawn', async () => {
  const surface = createSurface();
  const property = fc.asyncProperty(anyPlay, async (given) => {
    const unseen = await open(given);
    const seen = await open(given);
    const draw = (tick: number) => {
      if (tick % 8 === 0 || seen.world.tick === 0) seen.draw(surface, { hitboxes: true });
    };
    expect(story(seen, given.random.inputs, draw)).toEqual(story(unseen, given.random.inputs));
  });
  await fc.assert(property, { ...runs(25), endOnFailure: true });
});

test('restoring and stepping equals an unbroken run, again and again, and in another game', async () => {
  const property = fc.asyncProperty(
    anyPlay,
    fc.array(fc.nat(), { minLength: 8, maxLength: 8 }),
    async (given, picks) => {
      const { inputs } = given.random;
      const unbroken = story(await open(given), inputs);
      const games = [await open(given), await open(given)];
      const snapshots: ReturnType<Game['snapshot']>[] = [];
      expect(story(games[0]!, inputs, () => snapshots.push(games[0]!.snapshot()))).toEqual(unbroken);
      for (const [turn, pick] of [...picks, ...picks.slice(1)].entries()) {
        const game = games[turn % 2]!;
        const from = pick % inputs.length;
        game.restore(snapshots[from]!);
        expect(story(game, inputs.slice(from, from + 40))).toEqual(unbroken.slice(from, from + 40));
        // A wrong turn, which must leave no mark on any snapshot.
        story(game, inputs.slice(0, 20));
      }
    },
  );
  await fc.assert(property, { ...runs(25), endOnFailure: true });
});

test('a restored game shows the picture that it showed then', async () => {
  const game = await begin('@.o..w\n######', {}, { script: SCRIPT });
  const then = createSurface();
  const now = createSurface();
  play(game, 'right*36');
  game.draw(then);
  const snapshot = game.snapshot();
  play(game, 'right*30');
  game.restore(snapshot);
  game.draw(now);
  expect(now.pixels).toEqual(then.pixels);
});

test('drawing before the first tick shows the script, and leaves the log, events and world alone', async () => {
  const game = await begin('@\n#', {}, { script: 'win(); printh("top"); function _draw() { printh("draw"); cls(9) }' });
  const { world } = game;
  const surface = createSurface();
  game.draw(surface);
  expect(surface.pixels.at(-1)).toBe(9);
  expect(game.world).toBe(world);
  expect([world.tick, game.takeLog(), game.events.map(({ kind }) => kind)]).toEqual([0, ['top'], ['win']]);
});

test('the hash tells apart games that differ in any one thing', async () => {
  const scripts = [
    '',
    'hero.x += 1e-9',
    'hero.coins++',
    'rnd()',
    'mset(1, 0, 1)',
    'fset(99, 128)',
    'entities()[0].speed++',
  ];
  const games = await Promise.all(scripts.map((script) => begin('@..w\n####', {}, { script })));
  expect(new Set(games.map((game) => game.hash())).size).toBe(scripts.length);
});

test('lives that are set during play reach the game', async () => {
  const game = await begin('@\n#');
  play(game, '-*5');
  await game.edit({ ...game.project, lives: 9 });
  expect(game.world.lives).toBe(9);
});

test('the prompt may declare a name again', async () => {
  const game = await begin('@\n#');
  await game.evaluate('let a = 1; const b = 2');
  expect(await game.evaluate('let a = 3; let b = 4; a + b')).toMatchObject({ text: '7' });
});
