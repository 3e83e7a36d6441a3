import { describe, expect, test } from 'vitest';
import { withOwnEnemy } from '../../engine/testing/own-enemy';
import type { Legend } from '../../engine/testing/sketch';
import { tileAt } from '../../engine/tiles';
import { FLIP_X, FLIP_Y, spriteOf } from '../../model/cell';
import { findSprite } from '../../model/lookup';
import { LANGUAGES } from '../../model/project';
import { awake, play, playUntil, told } from '../../runtime/testing/play';
import { pixelsOf, projectIn, reopen, type Bilingual } from '../testing/run';
import { typeErrors } from '../testing/type-check';

describe.each(LANGUAGES)('in %s', (language) => {
  const WALKER = language === 'lua' ? 'entities("walker")[1]' : 'entities("walker")[0]';
  async function open(code: Bilingual, inputs = '', picture?: string, legend?: Legend) {
    const game = await reopen(projectIn(language, code, picture, legend), inputs);
    expect(game.failure).toBeUndefined();
    return game;
  }
  const pictureOf = async (code: Bilingual, picture?: string, legend?: Legend) =>
    pixelsOf(await open(code, '-', picture, legend)).join();

  test.each(['hero', WALKER])('%s can be given a sprite, hidden, and shown as before', async (body) => {
    const plain = await pictureOf('x = 1');
    const hidden = await pictureOf(`${body}.visible = false`);
    const disguised = await pictureOf(`${body}.sprite = "coin"`);
    expect(new Set([plain, hidden, disguised]).size).toBe(3);
    const unset = language === 'lua' ? 'nil' : 'undefined';
    const restored = `b = ${body}; b.sprite = "coin"; b.visible = false; b.sprite = ${unset}; b.visible = true`;
    expect(await pictureOf(restored)).toBe(plain);
    expect((await open(`b = ${body}; b.sprite = "coin"; printh(b.sprite, b.visible)`)).takeLog()).toEqual([
      'coin true',
    ]);
  });

  test.each([
    ['hero.solid = false', '@.w^.G'],
    [`${WALKER}.solid = false`, '@.w..G'],
    ['find("door").solid = false', '@.p..G'],
    ['find("door").solid = false', '@.g..G'],
  ])('with `%s` the hero gets through %s', async (code, row) => {
    const legend: Legend = { p: ['prize', {}, 'door'], g: ['gate', { height: 1 }, 'door'] };
    const outcomeWith = async (script: string) => (await open(script, 'right*100', `${row}\n######`, legend)).outcome;
    expect(await outcomeWith(code)).toBe('won');
    expect(await outcomeWith(`${code}; ${code.replace('false', 'true')}`)).not.toBe('won');
  });

  test("a type's own field named solid stays a field", async () => {
    const game = await open([
      'define("bat", { fields: { solid: 7 } }); const bat = spawn("bat", 0, 0); bat.solid += 1; printh(bat.solid)',
      'define("bat", {fields = {solid = 7}}) bat = spawn("bat", 0, 0) bat.solid += 1 printh(bat.solid)',
    ]);
    expect(game.takeLog()).toEqual(['8']);
  });

  test('move stops at a wall, which touchesWall then feels', async () => {
    const game = await open(
      `printh(touchesWall(hero), move(hero, 10), move(hero, 500, 4), hero.x, touchesWall(hero), touchesWall(hero, "left"));
      w = ${WALKER}; printh(move(w, -500, 0), w.x, touchesWall(w, "left"), touchesWall(w, "bottom"), touchesWall(w, "top"))`,
    );
    expect(game.takeLog()).toEqual(['false false true 66 true false', 'true 96 true true false']);
  });

  test('locked input keeps the hero still, and btn still reads it', async () => {
    const game = await open(
      ['on("update", () => lockInput(!btn("jump")))', 'on("update", function() lockInput(not btn("jump")) end)'],
      '- right*30',
    );
    expect(game.world.hero.x).toBe(1);
    play(game, 'right+jump*10');
    expect(game.world.hero.x).toBeGreaterThan(1);
  });

  test('hurt takes a form from the hero, and hit points from an enemy, whose defeat counts', async () => {
    const { entityTypes } = withOwnEnemy('@', {
      traits: ['health', 'rewards'],
      fields: { hitPoints: 2, recovery: 0.1, loot: 'key', turnsOn: 'red' },
    });
    const project = projectIn(
      language,
      [
        'hero.form = "fire"; hurt(); on("hit", (e) => printh(e.entity.type, e.cause, e.hitPoints)); on("update", () => entities("foe").forEach((foe) => hurt(foe)))',
        'hero.form = "fire" hurt() on("hit", function(e) printh(e.entity.type, e.cause, e.hitPoints) end) on("update", function() foreach(entities("foe"), hurt) end)',
      ],
      '@...x\n#####',
      { x: ['foe'] },
    );
    const game = await reopen({ ...project, entityTypes }, '-*20');
    expect([game.failure, game.takeLog()]).toEqual([undefined, ['foe script 1', 'foe script 0']]);
    expect([game.world.hero.form, awake(game, 'key').length, game.world.mechanisms.on]).toEqual(['big', 1, ['red']]);
  });

  test('a stomp on a plain enemy is a hit too', async () => {
    const code: Bilingual = [
      'on("hit", (e) => printh(e.entity.type, e.cause, e.hitPoints))',
      'on("hit", function(e) printh(e.entity.type, e.cause, e.hitPoints) end)',
    ];
    expect((await open(code, '-*60', '#@#\n#.#\n#w#\n###')).takeLog()).toEqual(['walker stomp 0']);
  });

  test('a cancelled hurt or death leaves no trace but a moment of safety', async () => {
    for (const form of ['small', 'big', 'fire']) {
      const game = await open(
        [
          `hero.form = "${form}"; for (const name of ["hurt", "die"] as const) on(name, (e) => { e.cancel(); e.cancel() })`,
          `hero.form = "${form}" for name in all({"hurt", "die"}) do on(name, function(e) e.cancel() e:cancel() end) end`,
        ],
        '',
        '....\n@.y#\n####',
      );
      playUntil(game, '-', 'cancelled');
      expect([game.outcome, game.world.hero.form, game.world.hero.safe, game.cues]).toEqual(['running', form, 120, []]);
    }
  });

  test("an entity draws itself in the level's positions, also after the level is won", async () => {
    const game = await open(
      [
        'define("dot", { sprite: "brick", draw(dot) { pset(dot.x, dot.y, 43) } }); camera(5, 5); function _draw() { pset(5, 5, 42) }',
        'define("dot", {sprite = "brick", draw = function(dot) pset(dot.x, dot.y, 43) end}) camera(5, 5) function _draw() pset(5, 5, 42) end',
      ],
      '-',
      `${'.'.repeat(30)}@.G.d\n${'#'.repeat(35)}`,
      { d: ['dot'] },
    );
    playUntil(game, 'right', 'win');
    play(game, '-');
    const { camera } = game.world;
    const at = -Math.round(camera.y) * 256 + 34 * 16 - Math.round(camera.x);
    const pixels = pixelsOf(game);
    expect([pixels[at], pixels[at + 257], pixels[0]]).toEqual([43, game.scene.compiled.level.sky, 42]);
  });

  test("a cell's flips can be set and read", async () => {
    const game = await open(
      'mset(1, 0, "brick", "Ground", "yx"); printh(mflips(1, 0), mflips(0, 2) == "", mflips(0, 0) == "")',
    );
    const cell = tileAt(game.scene, 1, 1, 0);
    expect([game.takeLog(), cell - spriteOf(cell)]).toEqual([['xy true true'], FLIP_X | FLIP_Y]);
  });

  test.each(['shake(4, 0.5)', 'burst(40, 0, 43)'])(
    '%s changes the picture for a moment, and play not at all',
    async (code) => {
      const seen = async (script: string) => {
        const game = await open(script, '-*5');
        const early = pixelsOf(game).join();
        const events = told(play(game, 'right*40'));
        return { early, late: pixelsOf(game).join(), events, hero: { ...game.world.hero } };
      };
      const { early, ...rest } = await seen(code);
      const { early: plainEarly, ...plainRest } = await seen('x = 1');
      expect([early === plainEarly, rest]).toEqual([false, plainRest]);
    },
  );

  test('a handler reads the buttons of its own tick', async () => {
    const game = await open(
      [
        'on("touch", () => printh(btn("right"), btnp("right")))',
        'on("touch", function() printh(btn("right"), btnp("right")) end)',
      ],
      '-*3',
      '@.s\n###',
      { s: ['sign'] },
    );
    game.world.hero.x = 32;
    play(game, 'right');
    expect(game.takeLog()).toEqual(['true true']);
  });

  test('scripts wait while a character talks, and the press that ends it is not a new one', async () => {
    const game = await open(
      ['on("update", () => printh(btnp("jump")))', 'on("update", function() printh(btnp("jump")) end)'],
      '-',
      '@c\n##',
      { c: ['character', { says: 'Hello', speaksFirst: true }] },
    );
    playUntil(game, 'right', () => game.world.dialogue !== undefined);
    game.takeLog();
    play(game, '-*30 jump*3');
    expect([game.world.dialogue, game.takeLog()]).toEqual([undefined, ['false', 'false']]);
  });

  test('say shows pages with a portrait, and the hero waits until they are read', async () => {
    const game = await open(
      ['say(["One", "Two"], "walker", "Bob"); say("Three")', 'say({"One", "Two"}, "walker", "Bob") say("Three")'],
      'right*20',
    );
    const pages = game.world.dialogue!.pages.map(({ lines, speaker }) => [lines.join(), speaker.name, speaker.sprite]);
    const portrait = findSprite(game.project, 'walker')!.id;
    expect([pages, game.world.hero.x]).toEqual([
      [
        ['One', 'Bob', portrait],
        ['Two', 'Bob', portrait],
        ['Three', undefined, undefined],
      ],
      1,
    ]);
    play(game, 'jump -*9 jump -*9 jump right*20');
    expect(game.world.hero.x).toBeGreaterThan(1);
  });

  test('saved numbers rewind, and a slot that does not exist is an error', async () => {
    const game = await open(
      ['on("update", () => dset(63, dget(63) + 0.5))', 'on("update", function() dset(63, dget(63) + 0.5) end)'],
      '-*3',
    );
    const snapshot = game.snapshot();
    play(game, '-*5');
    game.restore(snapshot);
    expect((await game.evaluate('dget(63)')).text).toBe('1.5');
    expect((await game.evaluate('dget(64)')).text).toContain('from 0 to 63');
  });

  test('a sound may ask for a channel, and a song for a fade', async () => {
    const game = await open('sfx(1, 2); sfx(-1, 0); sfx(3, -1); music(0, 750)', '-');
    expect(game.cues).toEqual([{ channel: 2, id: 1 }, { channel: 0, id: undefined }, 3]);
    expect(game.music).toMatchObject({ song: { id: 0 }, fade: 750 });
  });

  test('an edited script loses the looks and locks that it set', async () => {
    const game = await open(`hero.visible = false; lockInput(true); ${WALKER}.solid = false`, '-');
    await game.edit(projectIn(language, 'x = 1'));
    expect([game.world.hero.overrides, awake(game, 'walker')[0]!.overrides]).toEqual([undefined, undefined]);
  });

  test('a script that has a variable named shake finds it unset', async () => {
    const game = await open(['var shake = shake ?? 2; printh(shake)', 'shake = shake or 2 printh(shake)']);
    expect(game.takeLog()).toEqual(['2']);
  });
});

test('the types know all of it', () => {
  const script = `
    hero.sprite = "coin"; hero.visible = hero.solid = !touchesWall(hero, "left"); hero.sprite = undefined;
    for (const each of entities()) if (move(each, 1) && hitPoints(each) > 1) hurt(each);
    on("die", ({ cancel }) => cancel()); on("hit", ({ entity, hitPoints }) => (entity.visible = hitPoints > 0));
    define("pad", { fields: { to: { kind: "link" }, solid: 2 }, touch(pad) { warp(pad.to); move(pad, pad.solid) } });`;
  expect(typeErrors(projectIn('typescript', script))).toEqual([]);
  expect(typeErrors(projectIn('typescript', 'move(view, 1)'))).toHaveLength(1);
});
