import { expect, test } from 'vitest';
import { sketchLevel, sketchProject, type Legend } from '../../engine/testing/sketch';
import { channelLook } from '../../model/channel-looks';
import type { Project } from '../../model/project';
import { channelsOf, wiresOf } from '../../model/wires';
import { findProblems } from '../../playtest/problems';
import { Game } from '../../runtime/game';
import { play } from '../../runtime/testing/play';
import { Editor } from '../editor';
import { channelNamed, renameChannel } from './channels';

const LEGEND: Legend = {
  a: ['key'],
  A: ['lock', { height: 1 }],
  s: ['switch'],
  S: ['gate', { height: 1 }],
  L: ['lift', { waitsFor: 'Bridge' }],
  r: ['room', { turnsOn: 'red', width: 2, height: 1 }],
  D: ['door', { target: { level: 'cellar' } }],
};

const level = (row: string, id = 'sketch') =>
  sketchLevel(`....${row.replace(/./g, '.')}\n@..G${row}`, LEGEND, { id, name: id });
const projectOf = (...levels: Project['levels']): Project => ({ ...sketchProject('.'), levels });
const messagesOf = (project: Project) => findProblems(project).map(({ message }) => message);

test.each([
  ['A', ['The lock at 4, 1 has no key: no key has the channel "red".']],
  ['aAA', ['The lock at 5, 1 may stay shut: "red" has 2 locks and 1 key.']],
  ['a', ['The key at 4, 1 opens nothing: no lock has the channel "red".']],
  ['SSS', ['The gate at 4, 1 has no source: nothing turns on the channel "red".']],
  ['L', ['The lift at 4, 1 has no source: nothing turns on the channel "Bridge".']],
  ['s', ['The switch at 4, 1 does nothing: nothing follows the channel "red".']],
  ['r.S', ['The room at 4, 1 has no enemy to beat, so it never turns on "red".']],
  ['aAsS', []],
])('Problems on the mechanisms %s', (row, messages) => {
  expect(messagesOf(projectOf(level(row)))).toEqual(messages);
});

test('the other half may be behind a door, or in a script, but not in a level that no door joins', () => {
  expect(messagesOf(projectOf(level('DA'), level('a', 'cellar')))).toEqual([]);
  expect(messagesOf({ ...projectOf(level('S')), script: 'channel("red", true)' })).toEqual([]);
  expect(messagesOf(projectOf(level('A'), level('a', 'cellar')))).toHaveLength(2);
});

test('a script reads and sets channels, and hears of them', async () => {
  const script = `on("channel", (event) => printh(event.channel + " " + channel(event.channel) + " " + countKeys("red")))
    function _init() { channel("Bridge", true) }`;
  const game = await Game.create({
    ...sketchProject('@aR..L\n######', { ...LEGEND, R: ['region', { turnsOn: 'blue', height: 1 }] }),
    script,
  });
  play(game, 'right*40');
  expect(game.takeLog()).toContain('blue true 1');
  expect(game.world.awake.find(({ type }) => type === 'lift')!.x).toBeGreaterThan(80);
});

test('renaming a channel keeps its wiring in every level and script, in one step', () => {
  const project = { ...projectOf(level('sSL'), level('aA', 'cellar')), script: 'channel("red", true); printh("red")' };
  const editor = new Editor(project);
  renameChannel(editor, 'red', ' moat ');
  const renamed = editor.state.project;
  expect(renamed.levels.flatMap((each) => wiresOf(renamed, each).map(({ channel }) => channel))).toEqual([
    'Bridge',
    'moat',
    'moat',
    'moat',
    'moat',
  ]);
  expect(renamed.script).toBe('channel("moat", true); printh("red")');
  renameChannel(editor, 'moat', 'bridge');
  expect(editor.state.project).toBe(renamed);
  expect(channelNamed(renamed, ' BRIDGE ')).toBe('Bridge');
  editor.undo();
  expect(channelsOf(editor.state.project)).toEqual(['Bridge', 'red']);
});

test('sixteen channels all differ by symbol, and one that names a colour has it', () => {
  const names = ['red', 'blue', 'the green door', ...Array.from({ length: 13 }, (_, index) => `door ${index}`)];
  const entities = names.map((channel) => ({ id: channel, type: 'key', x: 0, y: 0, name: '', fields: { channel } }));
  const project = projectOf({ ...level(''), entities });
  expect(new Set(names.map((name) => channelLook(project, name).symbol)).size).toBe(16);
  expect(channelLook(project, 'the green door').colour).toBe('green');
});
