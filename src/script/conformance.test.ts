import { describe, expect, test } from 'vitest';
import { sketchLevel } from '../engine/testing/sketch';
import { LANGUAGES } from '../model/project';
import { createSurface } from '../render/surface';
import { play, told } from '../runtime/testing/play';
import { SKIES } from '../starter/art';
import { publicApi } from './api';
import { exampleOf } from './api/api';
import { pixelsOf, projectIn, reopen, type Bilingual } from './testing/run';
import { typeErrors } from './testing/type-check';

/** Functions whose bodies read the same in both languages. */
function defining(bodies: Record<string, string>, top = ''): Bilingual {
  const each = (write: (name: string, body: string) => string) =>
    `${top}\n${Object.entries(bodies)
      .map(([name, body]) => write(name, body))
      .join('\n')}`;
  return [
    each((name, body) => `function ${name}() {\n${body}\n}`),
    each((name, body) => `function ${name}()\n${body}\nend`),
  ];
}

/** A script, the lines that it logs joined by commas, and the inputs to play. */
const LOGS: [Bilingual, string, string?][] = [
  ['fset(2, 1+2+8); fset(2, 4, true); printh(fget(2))', '27'],
  ['fset(2, 4, true); fset(2, 1+2+8); printh(fget(2))', '11'],
  [
    'fset(4000, 7, true); printh(fget(4000), fget(4000, 7), fget(4000, 6), fget(-1), fget("brick", "solid"))',
    '128 true false 0 true',
  ],
  [defining({ _update: 'n += 1; if (n > 28) printh(n)' }, 'n = 0'), '29,30', '-*60'],
  [defining({ _update60: 'n += 1; if (n > 58) printh(n)', _update: 'printh("slow")' }, 'n = 0'), '59,60', '-*60'],
  [
    defining({ _draw: 'printh("draw")', _update: 'printh("update")', _init: 'printh("init")' }),
    'init,update,draw',
    '-*2',
  ],
  [defining({ second: 'printh(2)', _update60: 'printh(1); _update60 = second' }), '1,2,2', '-*3'],
  [defining({ _update: 'n += 1; if (btnp(4)) printh(n)' }, 'n = 0'), '1,16,20', 'jump*44'],
  [defining({ _update60: 'printh(btn(), btn(1), btn("run"), btn(1, 1))' }), '34 true true false', 'right+run'],
  [defining({ _update60: 'if (time() == 0.5) printh(time())' }), '0.5', '-*31'],
  ['mset(1, 0, "brick"); printh(mget(1, 0), mget(1.9, 0, "Ground"), mget(-1, 0), mget(1, 0, 0))', '40 40 0 0'],
  [
    'sset("brick", 1, 2, 9); sset("brick", 99, 0, 9); printh(sget("brick", 1, 2), sget("brick", 99, 0), sget(4000, 0, 0))',
    '9 0 0',
  ],
  ['printh(level.name, level.width, level.height, level.hero, level.hud)', 'Sketch 10 3 true true'],
  ['printh(sin(0), sin(0.25), sin(0.5), sin(0.75), cos(0), cos(0.25), cos(0.5), cos(-3))', '0 -1 0 1 1 0 -1 1'],
  ['printh(flr(sin(0.1) * 1e9), flr(cos(0.4) * 1e9), flr(atan2(3, -4) * 1e9))', '-587785253 -809016995 147583617'],
  [
    'printh(atan2(1, 0), atan2(0, -1), atan2(-1, 0), atan2(0, 1), atan2(1, 1), atan2(-1, -1), atan2(0, 0))',
    '0 0.25 0.5 0.75 0.875 0.375 0.25',
  ],
  ['printh(flr(-1.5), mid(8, 2, 4), mid(1, 9, 3), 4 / 2, 1 / 4, 3e9)', '-2 4 3 2 0.25 3000000000'],
  ['srand(7); a = rnd(10); srand(7); printh(a == rnd(10), a == rnd(10), a < 10)', 'true false true'],
  [['printh(rnd(["only"]))', 'printh(rnd({"only"}))'], 'only'],
  ['poke(0x3000 + 2, 0x81); fset(3, 6); printh(fget(2), peek(0x3003))', '129 6'],
  ['memset(0x2fff, 9, 3); memcpy(0x4300, 0x3000, 2); printh(fget(1), peek(0x4301))', '9 9'],
  ['poke(0x433f, 1, 258, -1); memcpy(0x4340, 0x433f, 3); printh(peek(0x4340), peek(0x4341), peek(0x4342))', '1 2 255'],
  [['poke(0x4300, 4, 5); printh(...peek(0x4300, 2))', 'poke(0x4300, 4, 5) printh(peek(0x4300, 2))'], '4 5'],
  [
    'poke(-1, 5); poke(0x15000, 5); poke(0x14300 + 0x10000, 5); memset(0x15000, 1, 2e9); memcpy(-9, 2e9, 9); memcpy(0, 0, -1); printh(peek(-1), peek(0x15000), peek(0x4300))',
    '0 0 0',
  ],
  ['memset(-1e9, 3, 2e9); printh(fget(7), peek(0x5fff), pget(255, 239))', '3 3 3'],
  [
    'cls(2); pset(3, 1, 9); poke(0x6000 + 512, 8); printh(peek(0x6000 + 259), pget(0, 2), pget(1, 2), pget(-1, 0))',
    '9 8 2 0',
  ],
  ['printh(pget(0, 0), pget(3, 232) == sget("block", 3, 8))', `${SKIES.meadow} true`],
  [['camera(3, 4); printh(...camera())', 'camera(3, 4) printh(camera())'], '3 4'],
  ['printh(print("Hi", 20, 50))', '32'],
  [
    'e = spawn("walker", 30, 5); e.speed = 45; e.x += 2; printh(e.type, e.x, e.speed, e.facing, e.alive)',
    'walker 32 45 left true',
  ],
  [
    [
      'e = spawn("lift", 0, 0, { name: "up", path: [[1, 2]] }); printh(find("up") == e, e.path[0][1]); e.remove(); printh(e.alive, entities("lift").length)',
      'e = spawn("lift", 0, 0, {name = "up", path = {{1, 2}}}) printh(find("up") == e, e.path[1][2]) e:remove() printh(e.alive, #entities("lift"))',
    ],
    'true 2,false 0',
  ],
  [
    'hero.coins += 2; hero.form = "fire"; physics.gravity = 1e5; console.log(hero.coins, hero.form, physics.gravity)',
    '2 fire 10000',
  ],
  [
    [
      'on("die", (event) => printh(event.cause)); on("die", () => printh("too")); die()',
      'on("die", function(event) printh(event.cause) end) on("die", function() printh("too") end) die()',
    ],
    'script,too',
  ],
  ['printh("é 漢 🦊")', 'é 漢 🦊'],
];

/** What is drawn after `cls()`, and the screen's top-left corner then, a digit a pixel. */
const PICTURES: [Bilingual, string][] = [
  ['line(0, 0, 4, 2, 3)', '30000 03300 00033 00000 00000'],
  ['line(0, 0, 0, 1, 3); line(2, 1); line(); line(4, 4, 5); line(4, 3)', '30000 33300 00000 00005 00005'],
  ['line(-1e9, 1, 1e9, 1, 2); circ(0, 0, 1e9)', '00000 22222 00000 00000 00000'],
  ['circ(2, 2, 2, 1); circfill(2, 2, 0, 2); circ(2, 2, -1)', '01110 10001 10201 10001 01110'],
  ['circfill(1, 1, 1, 4)', '04000 44400 04000 00000 00000'],
  [
    'clip(1, 1, 3, 3); clip(2, 0, 9, 3, true); rectfill(0, 0, 9, 9, 6); clip(); pset(0, 0)',
    '60000 00660 00660 00000 00000',
  ],
  ['clip(0, 0, 1, 1); cls(1); pset(4, 4, 2)', '11111 11111 11111 11111 11112'],
  ['pal(1, 5); pset(0, 0, 1); pal(); pset(1, 0, 1)', '51000 00000 00000 00000 00000'],
  ['pset(0, 0, 1); pal(1, 5, 1); pal(0, 2, 1)', '52222 22222 22222 22222 22222'],
  [
    ['pal({ 1: 7, 2: 8 }); pset(0, 0, 1); pset(1, 0, 2)', 'pal({7, 8}) pset(0, 0, 1) pset(1, 0, 2)'],
    '78000 00000 00000 00000 00000',
  ],
  [
    'sset(41, 15, 15, 1); spr(41, -15, -15); sset(41, 15, 15, 2); clip(1, 0, 1, 1); spr(41, -14, -15)',
    '12000 00000 00000 00000 00000',
  ],
  ['cls(3); sset(41, 15, 15, 0); palt(0, false); pal(0, 4); spr(41, -15, -15)', '43333 33333 33333 33333 33333'],
  ['cls(3); sset(41, 15, 15, 1); palt(1, true); pal(1, 4); spr(41, -15, -15)', '33333 33333 33333 33333 33333'],
  ['sset(41, 15, 15, 8); map(5, 1, -15, -15, 1, 1, 3); map(5, 1, 0, 0, 1, 1, 2)', '80000 00000 00000 00000 00000'],
  [
    'poke(0x4300, 1, 2, 49); memcpy(0x6100, 0x4300, 3); memcpy(0x6201, 0x6100, 2); memset(0x6400, 7, 2)',
    '00000 12100 01200 00000 77000',
  ],
];

describe.each(LANGUAGES)('in %s', (language) => {
  const open = (code: Bilingual, inputs = '') => reopen(projectIn(language, code), inputs);
  const corner = (pixels: Uint8Array) =>
    [0, 1, 2, 3, 4].map((y) => pixels.subarray(y * 256, y * 256 + 5).join('')).join(' ');

  test.each(LOGS)('%j logs %s', async (code, log, inputs = '') => {
    const game = await open(code, inputs);
    expect([game.failure, game.takeLog().join()]).toEqual([undefined, log]);
  });

  test.each(PICTURES)('%j draws %s', async (code, picture) => {
    const body = projectIn(language, code).levels[0]!.script;
    const game = await open(defining({ _draw: `cls(); ${body}` }), '-');
    expect([game.failure, corner(pixelsOf(game))]).toEqual([undefined, picture]);
  });

  test('the draw state lasts from frame to frame', async () => {
    const game = await open(defining({ _init: 'camera(-1, 0); pal(1, 2)', _draw: 'cls(); pset(0, 0, 1)' }), '-*3');
    expect(corner(pixelsOf(game))).toBe('02000 00000 00000 00000 00000');
  });

  test('a flag byte that is poked opens the floor, and a sprite that is set shows in the level', async () => {
    expect((await open('poke(0x3000 + mget(0, 2), 0)', '-*60')).outcome).toBe('died');
    expect(pixelsOf(await open('sset("block", 3, 8, 200)'))[232 * 256 + 3]).toBe(200);
  });

  test('sounds leave a tick as events, those of _init with the first', async () => {
    const game = await open(defining({ _init: 'music("theme")', _update: 'sfx(3); music(-1)' }));
    expect(told(play(game, '-*2'))).toEqual(['music:theme', 'sfx:3', 'music:-1']);
  });

  test('physics that a script sets hold through an edit, until the script is edited', async () => {
    const game = await open('physics.gravity = 600');
    await game.edit({ ...game.project, physics: { jumpSpeed: 99 } });
    expect(game.scene.compiled.tuning).toMatchObject({ gravity: 600, jumpSpeed: 99 });
    await game.edit(projectIn(language, 'printh(1)'));
    expect(game.scene.compiled.tuning.gravity).toBe(1500);
  });

  test('warp goes to a named entity of another level, and free memory goes along until a restart', async () => {
    const first = projectIn(language, 'printh(peek(0x4300)); poke(0x4300, 9); warp("Cellar", "well")');
    const cellar = sketchLevel(
      '@..R\n####',
      { R: ['sign', {}, 'well'] },
      { id: 'cellar', name: 'Cellar', script: 'printh(peek(0x4300), hero.x)' },
    );
    const game = await reopen({ ...first, levels: [...first.levels, cellar] }, '-');
    game.restart();
    expect(game.takeLog()).toEqual(['0', '9 49', '0']);
  });

  test('a level without hero and HUD is only its script, with no title or card before it', async () => {
    const script = defining({ _update60: 'view.x += 1; if (btnp(4)) win()' });
    const game = await reopen(projectIn(language, script, `@w${'.'.repeat(40)}\n.#`, {}, { hero: false, hud: false }));
    game.restart('whole');
    play(game, 'right*100');
    expect([game.phase, game.outcome, game.world.hero.x, game.world.camera.x]).toEqual(['playing', 'running', 1, 100]);
    const pixels = new Uint8Array(256 * 240);
    game.draw({ ...createSurface(), pixels, words: new DataView(pixels.buffer) });
    expect(new Set(pixels).size).toBe(1);
    play(game, 'jump');
    expect(game.outcome).toBe('won');
    game.restart({ level: 'sketch' });
  });

  test.each([
    ['\n\nspr("nothing", 0, 0)', 'no sprite named "nothing"', 3],
    ['\nhero.width = 3', 'width cannot be set', 2],
    ['\n\non("sneeze", win)', 'no event "sneeze"', 3],
    ['\nwarp("Attic")', 'no level "Attic"', 2],
    ['\n\n\nx = = 1', language === 'lua' ? 'unexpected symbol' : 'Unexpected token', 4],
  ])('%j fails at its line', async (code, message, line) => {
    expect((await open(code)).failure).toMatchObject({
      script: 'level',
      line,
      message: expect.stringContaining(message) as string,
    });
  });

  test("the project's script runs first and shares its globals, and log lines know their place", async () => {
    const game = await reopen({ ...projectIn(language, '\nprinth(shared)'), script: 'shared = 4; printh("first")' });
    expect(game.takeLogLines()).toEqual([
      { text: 'first', script: 'project', line: 1, level: 'sketch' },
      { text: '4', script: 'level', line: 2, level: 'sketch' },
    ]);
  });

  test('the prompt sees the globals, changes the game, and outlives its own mistakes', async () => {
    const game = await open(defining({ _update60: 'n += 1' }, 'n = 0'), '-*5');
    expect(await game.evaluate('n * 2')).toEqual({ text: '10', isError: false });
    await game.evaluate('hero.coins += 3');
    expect((await game.evaluate('nothing()')).isError).toBe(true);
    expect((await game.evaluate(language === 'lua' ? 'while true do n = 0 end' : 'for (;;) n = 0')).text).toContain(
      'endless loop',
    );
    play(game, '-');
    expect([game.failure, game.world.coins, (await game.evaluate('n')).text]).toEqual([undefined, 3, '6']);
  });

  test('the prompt can look at what a failed script left', async () => {
    expect((await (await open('n = 7; nothing()')).evaluate('n')).text).toBe('7');
  });

  test('every name has an example, which runs', async () => {
    for (const entry of publicApi(language)) {
      expect([entry.name, (await open(exampleOf(entry, language)!, '-*2')).failure]).toEqual([entry.name, undefined]);
    }
  });
});

test("TypeScript's examples have no type errors", () => {
  const blocks = publicApi('typescript').map((entry) => `{\n${exampleOf(entry, 'typescript')}\n}`);
  expect(typeErrors(projectIn('typescript', blocks.join('\n')))).toEqual([]);
});
