import { expect, test } from 'vitest';
import { sketchLevel, sketchProject } from '../../engine/testing/sketch';
import { addEntities } from '../../model/edits/entities';
import { keepReplay } from '../../model/edits/replays';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { painted } from '../../model/testing/small-project';
import { parseSave } from '../../runtime/save-text';
import { MARK_COLOURS, deathAndQuitMarks } from '../report-view/marks';
import { buildOf } from './build';
import { PLAY_LIMITS } from './play';
import { isOfGame, readPlays, withPlays } from './read';
import { describeOlderFiles, describePlays, describeSpot, summarisePlays } from './summary';
import { PAST_THE_TITLE, fileOf, record } from './testing/record';

const pit = sketchLevel('@........G\n####..####', {}, { id: 'pit', name: 'Pit' });
const hall = sketchLevel('@...G\n#####', {}, { id: 'hall', name: 'Hall' });
const project = { ...sketchProject('@'), id: 'game', levels: [hall, pit] };
const TO_THE_PIT = `${PAST_THE_TITLE} right*60 -*250`;
const { play, game } = await record(project, `${TO_THE_PIT} right*100 -*220 right*20`);
const read = (text: string) => readPlays(new TextEncoder().encode(text));
const text = fileOf(project, play);

test('a play tells where he won, died and quit, and how long he stayed', () => {
  const plays = read(text).plays;
  expect(describePlays(summarisePlays(project, hall, plays))).toMatch(
    /^1 play, with 0 deaths: 1 won in 0\.\d s, and 0 quit here\.$/,
  );
  const { deaths, quits, times } = summarisePlays(project, pit, plays);
  expect([...deaths, ...quits].map(describeSpot)).toEqual([
    '1 death at column 5, row 1: he fell into a pit.',
    '1 play quit at column 1, row 0.',
  ]);
  expect(times.toSorted((a, b) => b[2] - a[2])[0]!.slice(0, 2)).toEqual([0, 0]);
});

test('the flag of a player who quit at a death leaves its cross in view', () => {
  const spots = [{ at: { x: 120, y: 232 }, count: 1, play: 'first', tick: 0 }];
  const marks = deathAndQuitMarks({ visits: 1, wins: 0, older: 0, deaths: spots, quits: spots, times: [] });
  const heightsOf = (colour: string) =>
    marks.flatMap((mark) => (mark.shape === 'line' && mark.colour === colour ? [mark.from.y, mark.to.y] : []));
  expect(heightsOf(MARK_COLOURS.quit)).not.toEqual([]);
  expect(Math.max(...heightsOf(MARK_COLOURS.quit))).toBeLessThan(Math.min(...heightsOf(MARK_COLOURS.death)));
});

test('one that began from Continue plays again as it did', async () => {
  const continued = await record(project, `${PAST_THE_TITLE} right*100`, 'second', game.save);
  const [stored] = read(fileOf(project, continued.play)).plays;
  expect(stored!.visits.map(({ level }) => level)).toEqual(['pit']);
  const again = await record(project, stored!.inputs, 'second', parseSave(stored!.save));
  expect([again.game.hash(), again.play.deaths.length]).toEqual([continued.game.hash(), 1]);
});

test('a build changes with the game, and not with saving it or keeping a replay', () => {
  const replay = { name: 'Mine', outcome: 'won', coins: 0, ticks: 0, inputs: 'right*9', trace: '' } as const;
  expect(buildOf(readProject(writeProject(keepReplay(project, 'pit', replay))))).toBe(play.build);
  expect(buildOf(painted(project, 'pit', 4, 1, 1))).not.toBe(play.build);
});

test('marking a trap as meant makes no new version', () => {
  const marker = { id: 'meant', type: 'trap', x: 64, y: 16, name: '', fields: { width: 1, height: 1 } };
  expect(buildOf({ ...project, levels: [hall, addEntities(pit, [marker])] })).toBe(play.build);
});

test('plays of an older version say so, and keep their deaths', () => {
  const plays = withPlays([], 'ada.plays.json', read(text));
  const newer = painted(project, 'pit', 4, 1, 1);
  expect(describeOlderFiles(project, plays)).toEqual([]);
  expect(describeOlderFiles(newer, plays)).toEqual([
    expect.stringContaining('ada.plays.json is from an older version'),
  ]);
  expect(summarisePlays(newer, newer.levels[1]!, plays)).toMatchObject({ older: 1, deaths: [{ count: 1 }] });
  expect(describeOlderFiles({ ...project, levels: [hall] }, plays)[0]).toContain('1 death in levels that are gone');
});

test('a play that comes in two downloads counts once, at its longest', async () => {
  const early = read(fileOf(project, (await record(project, TO_THE_PIT)).play));
  expect(withPlays(withPlays([], 'early', early), 'late', read(text))).toMatchObject([{ file: 'late' }]);
  expect(withPlays(withPlays([], 'late', read(text)), 'early', early)).toMatchObject([{ file: 'late' }]);
});

test('a file belongs to its game, renamed or copied, and to no other', () => {
  const fits = (changes: object) => isOfGame(read(text), { ...project, ...changes });
  expect([fits({ title: 'New' }), fits({ id: 'copy' }), fits({ id: undefined, title: 'New' })]).toEqual([
    true,
    true,
    true,
  ]);
  expect([fits({ id: 'other', title: 'Other' }), fits({ id: undefined, levels: [] })]).toEqual([false, false]);
});

test('a byte order mark and Windows line ends make no difference', () => {
  expect(read(`\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`)).toEqual(read(text));
});

test.each([
  [text.slice(0, 300), /cut off|ends|not valid|JSON/i],
  ['null', /not a file of plays/],
  [text.replace('"version":1', '"version":2'), /later Coyote/],
  [text.replace('right*60', 'rihgt*60'), /inputs.*"rihgt"/],
  [text.replace('-*250', '-*2'), /some are missing/],
  [text.replace('-*250', '-*500000'), /at most two hours/],
  [text.replace('"cause":"pit"', '"cause":4'), /deaths.*cause/],
  [text.replace('bestTimes', 'best'), /not a saved game/],
  [text.replace('2025-03-01', 'March'), /began/],
  [fileOf(project, ...Array<typeof play>(PLAY_LIMITS.plays + 1).fill(play)), /At most 1,000 plays/],
  [' '.repeat(PLAY_LIMITS.fileBytes + 1), /at most 16 MB/],
])('a damaged file is refused with the cause (%#)', (damaged, cause) => {
  expect(() => read(damaged)).toThrow(cause);
});
