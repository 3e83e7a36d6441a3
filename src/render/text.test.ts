import { expect, test } from 'vitest';
import { sketchProject } from '../engine/testing/sketch';
import { readEmbedded, writeEmbedded } from '../model/file/embedded';
import { WORDS } from '../model/words';
import { findProblems } from '../playtest/problems';
import { Game } from '../runtime/game';
import { extraGlyphsOf, foreignLetters, loadFontFor, needsFont } from './extra-glyphs';
import { createSurface, screenSurface } from './surface';
import { drawText, withGlyphs, wrapText } from './text';

function pictureOf(text: string) {
  const surface = createSurface(16, 24);
  drawText(surface, text, 2, 8, 1);
  return surface.pixels.join('');
}

function screenOf(game: Game) {
  const surface = screenSurface(game.project);
  game.draw(surface);
  return surface.pixels.join();
}

const ROOM = '@..G\n####';

test("the game's own font has the languages of Europe, and needs no other fetched", () => {
  const title = 'Don’t “fall” – wait… ¿Año? Œuf Straße łódź Ångström şi ță Þór € Съешь ещё ґіїє Ξεσκεπάζω';
  expect(foreignLetters(title)).toEqual([]);
  expect(needsFont({ ...sketchProject(ROOM), title })).toBe(false);
});

test('every accent shows, and a letter looks the same however it is encoded', () => {
  const letters = [...'nñňńNÑaàáâãäåāăąAÀÁÂÃÄÅĀĂĄcçćčiíìîïoőeėệEÉ'];
  expect(new Set(letters.map(pictureOf)).size).toBe(letters.length);
  expect(pictureOf('n\u0303')).toBe(pictureOf('ñ'));
  expect(pictureOf('♥\ufe0f')).toBe(pictureOf('♥'));
});

test.each([
  ['これは長い文章です。次へ', ['これは長い', '文章です。', '次へ']],
  ['あいうえお。かき', ['あいうえ', 'お。かき']],
  ['あいうえ「かき」', ['あいうえ', '「かき」']],
  ['안녕 하세요 여러분', ['안녕', '하세요', '여러분']],
  ['Ça va\u00a0? Très bien', ['Ça va\u00a0?', 'Très bien']],
])('%s breaks where its language allows', (text, lines) => {
  expect(wrapText(text, 9)).toEqual(lines);
});

test('other scripts come from the font, which an exported page replaces with the glyphs in use', async () => {
  const script = '// 注釈\nfunction _draw() { print("한", 0, 100, 1) }';
  const project = { ...sketchProject(ROOM, { c: ['sign', { text: 'あ' }] }), title: '狐の旅', script };
  await loadFontFor(project);
  const glyphs = extraGlyphsOf(project);
  expect(Object.keys(glyphs).sort()).toEqual([...'の旅狐한']);
  const box = pictureOf('狐');
  expect(new Set([box, ...Object.keys(glyphs).map((letter) => withGlyphs(glyphs, () => pictureOf(letter)))]).size).toBe(
    5,
  );
  const exported = readEmbedded(writeEmbedded({ ...project, glyphs }));
  expect(screenOf(await Game.create(exported, 'whole'))).toBe(screenOf(await Game.create(project, 'whole')));
  expect(screenOf(await Game.create({ ...project, title: '狐の森' }, 'whole'))).not.toBe(
    screenOf(await Game.create(project, 'whole')),
  );
});

test('a script that reads back what it printed plays the same with any glyphs', async () => {
  const script =
    'function _draw() { cls(); print("狐", 0, 1, 1); for (let x = 0; x < 10; x++) hero.score += pget(x, 1) }';
  const blank = { 狐: { left: 0, top: 0, width: 0, rows: [] } };
  const hashes = [];
  for (const glyphs of [undefined, blank]) {
    const game = await Game.create({ ...sketchProject(ROOM), script, glyphs });
    for (let tick = 0; tick < 3; tick++) {
      screenOf(game);
      game.step(0);
    }
    expect(game.world.score).toBeGreaterThan(0);
    hashes.push(game.hash());
  }
  expect(hashes[0]).toBe(hashes[1]);
});

test('Problems names the letters that no font has, and where they are', async () => {
  const project = sketchProject('@c.G\n####', { c: ['sign', { text: 'あ שלום 🦊' }] });
  await loadFontFor(project);
  expect(findProblems(project)).toMatchObject([
    { entity: 'c:1,0', message: expect.stringMatching(/: ש ל ו ם 🦊$/) as string },
  ]);
});

test.each(['SCORE', 'COINS', 'LEVEL', 'LIVES', 'TIME', 'PRESS JUMP'])('the word %s can be changed', async (word) => {
  const project = sketchProject(ROOM, {}, { timeLimit: 99 });
  const start = word === 'PRESS JUMP' ? 'whole' : undefined;
  const changed = await Game.create({ ...project, words: { [word]: 'AÑO' } }, start);
  expect(WORDS).toContain(word);
  expect(screenOf(changed)).not.toBe(screenOf(await Game.create(project, start)));
});
