import { expect, test } from 'vitest';
import { dialogueBox, dialogueText, pagesOf, speechesOf } from '../model/dialogue';
import { NARROW, textWidth } from '../model/text-layout';
import { Game } from '../runtime/game';
import { awake, begin, play, playUntil } from '../runtime/testing/play';
import { isChannelOn } from './channels';
import { say } from './dialogue';
import { sketchProject } from './testing/sketch';

const ROOM = '..........\n@c.......w\n##########';
const SAYS = 'Mind the gap.\n\n> Which gap?';

const onShow = ({ world: { dialogue } }: Game) => dialogue?.pages[0]!.lines.join('').slice(0, dialogue.typed);

test('Up opens it, it types out while the world waits, and jump shows the rest and then the next page', async () => {
  const game = await begin(ROOM, { c: ['character', { says: SAYS, turnsOn: 'red' }] }, { timeLimit: 1 });
  play(game, '-*5');
  expect(onShow(game)).toBeUndefined();
  play(game, 'up*1');
  const before = structuredClone([game.world.tick, game.world.hero.x, awake(game, 'walker')]);
  play(game, 'right*4');
  expect(onShow(game)).toBe('Mind');
  play(game, 'jump*1');
  expect(onShow(game)).toBe('Mind the gap.');
  const middle = game.snapshot();
  play(game, '-*200 jump*1 -*20');
  expect(onShow(game)).toBe('Which gap?');
  play(game, 'jump*1');
  expect([game.world.tick, game.world.hero.x, awake(game, 'walker')]).toEqual(before);
  // The press that closed it is no jump.
  expect(play(game, 'jump*5').map(({ kind }) => kind)).not.toContain('jump');
  expect([onShow(game), isChannelOn(game.world, 'red')]).toEqual([undefined, true]);
  game.restore(middle);
  expect(onShow(game)).toBe('Mind the gap.');
});

test('one that speaks first does so once, and holding jump skips it unless it was held already', async () => {
  const game = await begin('......\n@...c.\n######', { c: ['character', { says: SAYS, speaksFirst: true }] });
  playUntil(game, 'right+jump', () => game.world.dialogue !== undefined);
  expect(game.world.hero.grounded).toBe(true);
  play(game, 'jump*200');
  expect(onShow(game)).toBe('Mind the gap.');
  play(game, '-*1 jump*60 -*30');
  expect(onShow(game)).toBeUndefined();
});

test('scripts wait with the world', async () => {
  const game = await Game.create({ ...sketchProject('@.\n##'), script: 'function _update() { hero.score += 1 }' });
  play(game, '-*2');
  const { score } = game.world;
  say(game.scene, 'Wait.');
  play(game, '-*20 jump*1');
  expect(game.world.score).toBe(score);
  play(game, '-*2');
  expect(game.world.score).toBe(2 * score);
});

test('pages are read the same however the lines end, and are written back as they were', () => {
  expect(speechesOf('\r\nOne\r\ntwo\r\n \r\n\r\n>Three\r\n')).toEqual(speechesOf('One\ntwo\n\n> Three'));
  expect(dialogueText(speechesOf(SAYS))).toBe(SAYS);
  expect(speechesOf(' \n\n> ')).toEqual([]);
});

test.each([
  [128, 128],
  [208, 160],
  [256, 240],
  [640, 360],
])('on a screen of %i by %i, every letter is on a page and inside the box', (width, height) => {
  const text = `${'A rather long sentence. '.repeat(12)}${'これは長い文章です。'.repeat(12)}`;
  const box = dialogueBox({ width, height }, true);
  const pages = pagesOf(text, { width, height }, true);
  const lines = pages.flatMap((page) => page.lines);
  expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
  expect(Math.max(...lines.map(textWidth))).toBeLessThanOrEqual(box.columns * NARROW);
  expect(Math.max(...pages.map((page) => page.lines.length))).toBe(box.lines);
  expect(box.width).toBeLessThan(width);
});
