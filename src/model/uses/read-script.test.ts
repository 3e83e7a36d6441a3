import { describe, expect, test } from 'vitest';
import { publicApi } from '../../script/api';
import { parametersOf as declaredParameters } from '../../script/api/signatures';
import { LANGUAGES, type Language } from '../project';
import { readScript } from './read-script';
import { API_FUNCTIONS, parametersOf } from './script-api';
import { tokenize } from './tokens';

/** Each mention as `kind label`, with `?` for a label that is computed. */
const read = (script: string, language: Language) =>
  readScript(script, language)
    .mentions.map(({ kind, label = '?' }) => `${kind} ${label}`)
    .join(', ');

describe.each(LANGUAGES)('in %s', (language) => {
  test.each([
    ['spr(7, x, y) sfx("coin") music(0x10)', 'sprite 7, sound coin, song 16'],
    ['mset(f(1, 2), t[g(3, 4)], "ice", 2)', 'sprite ice, layer 2'],
    ["spr (\n'a,b', 0, 0)", 'sprite a,b'],
    ['spr("say \\"hi\\"", 0, 0)', 'sprite say "hi"'],
    ['fget(mget(x, y), "solid")', 'flag solid'],
    ['x = mget(x, y) == 12', 'sprite 12'],
    ['x = mget(x, y) == 12 + n', 'sprite ?'],
    ['print("spr(1, 2, 3)", 4, 5)', ''],
    ['print("a", 4) print("a", 4, 5, 6) line(1, 2, 3) line(1, 2, 3, 4)', 'colour 4, colour 6, colour 3'],
    ['pal(1) pal(2, 3, 1) pal(swaps, 1)', 'colour 2, colour 3, colour ?'],
    ['sfx(-1) mset(1, 2, 0)', ''],
    ['mixer.sfx(1) x = e.name == "ambush" y = level.name == "Cave"', 'entity ambush, level Cave'],
    ['warp(2, "well") find("boss") spawn("walker", 0, 0)', 'level 2, entity well, entity boss, type walker'],
    ['spr(7 + frame, x, y)', 'sprite ?'],
    ['mset(x, y, mget(x, y) + 1)', 'sprite ?'],
    ['hero.sprite = "crown" e.sprite = 7 x = e.sprite == "bat"', 'sprite crown, sprite 7, sprite bat'],
    ['e.sprite = 7 + frame sfx(1) e.sprite = pick(1, 2)', 'sprite ?, sound 1, sprite ?'],
    ['draw = spr', 'sprite ?'],
    ['poke(0x4300, 1) poke(address, 1)', 'sprite ?, colour ?'],
    ['define("bat", shared)', 'type bat, sprite ?'],
    ['sfx("never closed', 'sound ?'],
  ])('%j mentions: %s', (script, expected) => {
    expect(read(script, language)).toBe(expected);
  });

  test('a long run of openers is read to its end', () => {
    for (const piece of ['(', '"', '/[', '`${', '--[[', '/* ', '[=', 'spr(', '\\']) {
      const script = `${piece.repeat(20_000)}x`;
      const { start, text } = tokenize(script, language).at(-1)!;
      expect(start + text.length).toBe(script.length);
    }
  });
});

test.each([
  ['// sfx(1)\n/* sfx(2)\n*/ sfx(3)', 'sound 3'],
  ['const url = "http://a"; sfx(1)', 'sound 1'],
  ['const quote = /["/]sfx(1)/; sfx(2); const half = a / 2; sfx(3); a! / 2; sfx(4) / 1', 'sound 2, sound 3, sound 4'],
  ['print(`sfx(1) ${{ a: sfx(2) }.a}, ${`${b}`} sfx(3)`, 5); sfx(`coin`)', 'sound 2, colour 5, sound coin'],
  ['sfx(`step${n}`)', 'sound ?'],
  ['spr(isUp(a ? 1 : 2) ? 3 : b ? "c" : d, 0, 0)', 'sprite 3, sprite c, sprite ?'],
  ['rectfill(...box, 7)', 'colour ?'],
  ['const t = { spr: 1, sfx: 2 }; t?.sfx(3)', ''],
  ['define("bat", { fields: { sprite: "no" }, sprite: "wing" })', 'type bat, sprite wing'],
])('in TypeScript, %j mentions: %s', (script, expected) => {
  expect(read(script, 'typescript')).toBe(expected);
});

test.each([
  ['-- sfx(1)\n--[==[ ]] sfx(2)\n]==] sfx(3)', 'sound 3'],
  ['x = 7 // 2 sfx(1) y = [[ sfx(2) ]] sfx [[coin]] music "theme"', 'sound 1, sound coin, song theme'],
  ['spr(up and 3 or "down", 0, 0) spr("run" .. n, 0, 0)', 'sprite 3, sprite down, sprite ?'],
  ['t = {spr = 1} t:sfx(2) rect(unpack(box))', 'colour ?'],
  ['define("bat", {init = function(a) x, y = 1, 2 end, sprite = 12})', 'type bat, sprite 12'],
])('in Lua, %j mentions: %s', (script, expected) => {
  expect(read(script, 'lua')).toBe(expected);
});

test('every parameter of the API that names a part of the project is known', () => {
  const kinds: Record<string, string> = {
    SpriteRef: 'sprite',
    SoundRef: 'sound',
    SongRef: 'song',
    FlagRef: 'flag',
    LayerRef: 'layer',
    LevelRef: 'level',
    EntityName: 'entity',
    EntityType: 'type',
  };
  const forms = publicApi('typescript').flatMap(({ name, forms = [] }) =>
    forms.filter((form) => form.startsWith('function')).map((form) => ({ name, declared: declaredParameters(form) })),
  );
  const naming = forms.flatMap(({ name, declared }) =>
    declared.flatMap(({ label, type }, position) => {
      const kind = label.startsWith('colour') ? 'colour' : kinds[type];
      const known = parametersOf(API_FUNCTIONS.get(name) ?? {}, declared.length)[position];
      return kind ? { name, label, isKnown: known === kind } : [];
    }),
  );
  expect(naming.length).toBeGreaterThan(25);
  expect(naming.filter(({ isKnown }) => !isKnown)).toEqual([]);
});
