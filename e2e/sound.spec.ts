import { AxeBuilder } from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { scoreOfSong } from '../src/audio/score';
import { peak } from '../src/audio/testing/measure';
import { wavPieces } from '../src/audio/wav';
import { sketchProject } from '../src/engine/testing/sketch';
import { formatNotes, parseNotes } from '../src/model/notes';
import type { Project } from '../src/model/project';
import { expect, test, type Designer } from './support/designer';
import { AudioRecorder } from './support/audio-recorder';

test.use({ solves: false });

/** A jump is a plain A4. The song climbs a semitone every 15 ticks, from pitch 20. */
const PROJECT: Project = {
  ...sketchProject('...\n...\n...\n...\n...\n...\n@..\n###'),
  sounds: [
    { id: 0, name: 'jump', speed: 30, notes: parseNotes('A4:070') },
    {
      id: 1,
      name: 'climb',
      speed: 30,
      notes: Array.from({ length: 32 }, (_, at) => ({ pitch: 20 + at, waveform: 0, volume: 7, effect: 0 })),
    },
  ],
  songs: [{ id: 0, name: 'scale', loop: 0, patterns: [[1, null, null, null]] }],
  eventSounds: { jump: 0 },
};

async function drawNotes(designer: Designer, ...places: [step: number, pitch: number][]) {
  const { mouse } = designer.page;
  const canvas = designer.region('Sound').locator('canvas').first();
  await expect(canvas).toHaveAttribute('data-grid');
  const [left = 0, column = 0, bottom = 0, row = 0] = (await canvas.getAttribute('data-grid'))!.split(' ').map(Number);
  const { x, y } = (await canvas.boundingBox())!;
  for (const [index, [step, pitch]] of places.entries()) {
    await mouse.move(x + left + (step + 0.5) * column, y + bottom - (pitch + 0.5) * row);
    if (index === 0) await mouse.down();
  }
  await mouse.up();
}

async function expectAccessible({ page }: Designer) {
  const axe = new AxeBuilder({ page }).setLegacyMode().include('.sound-pane').include('.palettes');
  const { violations } = await axe.analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

test('a jump sounds, an edit changes it, mute silences it, and music keeps to the timeline', async ({
  designer,
  page,
}) => {
  const recorder = await AudioRecorder.on(page);
  const { keyboard } = page;
  const jump = async () => {
    await keyboard.press('Control+Enter');
    // Long enough to land from the jump before.
    await designer.letPlay(35);
    await recorder.untilQuiet();
    await keyboard.press('z');
    await designer.letPlay(3);
  };
  await designer.visitWith(PROJECT);
  await designer.tab('Sound');
  await designer.choose('Sound', 'Hear the sound');
  await jump();
  expect(await recorder.pitch()).toBe(33);

  await recorder.untilQuiet();
  await drawNotes(designer, [0, 45]);
  expect(await recorder.pitch(), 'the change is heard at once').toBe(45);
  await jump();
  expect(await recorder.pitch()).toBe(45);
  await keyboard.press('Control+z');
  await jump();
  expect(await recorder.pitch()).toBe(33);
  await keyboard.press('Control+y');
  await recorder.untilQuiet();

  await page.getByRole('slider', { name: 'Master volume' }).fill('50');
  await jump();
  expect(peak(await recorder.untilQuiet())).toBeCloseTo(0.24 * 0.5 * 0.5 * 0.5, 3);
  await designer.choose('Play', 'Mute');
  await jump();
  expect(await recorder.untilQuiet()).toHaveLength(0);

  await designer.saved();
  await designer.visit();
  await expect(page.getByRole('slider', { name: 'Master volume' })).toHaveValue('50');
  await expect(page.getByRole('button', { name: 'Mute' })).toHaveAttribute('aria-pressed', 'true');
  await keyboard.press('Shift+M');
  await designer.region('Inspector').getByLabel('Song', { exact: true }).selectOption('scale');
  expect(formatNotes((await designer.download()).sounds[0]!.notes)).toBe('A5:070');

  await keyboard.press('Control+Enter');
  await designer.letPlay(150);
  await keyboard.press('Enter');
  expect((await recorder.untilQuiet()).length, 'music, until the pause').toBeGreaterThan(44_100);
  const paused = await designer.gameNumber('ticks');
  await designer.menu('Game', 'Timeline', 'Rewind');
  for (let step = 0; step < 3; step++) await keyboard.press('.');
  await expect(designer.canvas('Play')).toHaveAttribute('data-ticks', String(paused - 57));
  expect(await recorder.untilQuiet(), 'scrubbing').toHaveLength(0);
  await keyboard.press('Control+Enter');
  // The pitch is within a note of that tick's. Without the rewind, it would be nearly four notes higher.
  expect(Math.abs((await recorder.pitch()) - (20 + (paused - 57) / 15))).toBeLessThan(1.5);
});

test('a designer makes a sound and a song, hears them, and exports what Node would', async ({ designer, page }) => {
  const recorder = await AudioRecorder.on(page);
  const { keyboard } = page;
  const pane = designer.region('Sound');
  const copy = async (text: string) => {
    await keyboard.press('Control+c');
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  };
  const press = (name: string) => designer.choose('Sound', name);
  const cell = (pattern: number, channel: number) =>
    pane.getByRole('button', { name: `Pattern ${pattern}, channel ${channel}:` });
  await designer.visitWith(PROJECT);
  await designer.tab('Sound');
  await press('New sound');
  await press('Coin');
  await press('Mutate');
  await pane.getByLabel('Sound name').fill('ping');
  await keyboard.press('Enter');
  await expectAccessible(designer);
  await designer.tab('Events');
  await pane.getByLabel('He takes a coin').selectOption('ping');
  await expectAccessible(designer);

  await designer.tab('Music');
  await press('New song');
  await press('triangle');
  await drawNotes(designer, [0, 33], [31, 35]);
  await cell(1, 2).click();
  // Q is the game's rewind anywhere else.
  for (const key of ['z', 'a', 'q']) await keyboard.press(key);
  await pane.getByRole('application', { name: 'Piano roll' }).focus();
  for (const key of ['Home', 'Shift+ArrowRight', 'Shift+ArrowRight']) await keyboard.press(key);
  await copy('C4:070 . C5:070');
  for (const key of ['ArrowUp', 'Home']) await keyboard.press(key);
  for (let step = 0; step < 4; step++) await keyboard.press('ArrowRight');
  await keyboard.press('Control+v');
  await expect(page.getByRole('contentinfo')).toContainText('Note 8: rest');

  await cell(1, 1).click();
  await copy('[3,4,null,null]');
  await keyboard.press('Control+v');
  await expect(cell(2, 1)).toBeFocused();
  await press('Used 2 times: unshare');
  await press('Transpose a semitone up');
  await press('Loop back to this pattern');
  await pane.getByLabel('Speed').fill('4');
  await keyboard.press('Enter');
  await cell(1, 1).click();
  await press('Solo channel 1');
  await recorder.untilQuiet();
  await press('Hear the song');
  expect(await recorder.pitch()).toBe(33);
  await expect(cell(2, 1), 'the view follows the playhead').toHaveAttribute('aria-current', 'true');
  await expect.poll(() => recorder.pitch()).toBe(34);
  await press('Solo channel 1');
  for (const channel of [1, 2]) await press(`Mute channel ${channel}`);
  await recorder.untilQuiet();
  await press('Stop the song');
  await expectAccessible(designer);

  await press('More for this song');
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'Export as WAV' }).click();
  const wav = await download;
  const project = await designer.download();
  const song = project.songs[1]!;
  expect([song.loop, project.eventSounds.coin, project.sounds[2]!.name]).toEqual([1, 2, 'ping']);
  expect(song.patterns).toEqual([
    [3, 4, null, null],
    [5, 4, null, null],
  ]);
  expect(formatNotes(project.sounds[4]!.notes.slice(0, 8))).toBe('C#4:070 . C#5:070 . C4:070 . C5:070 .');
  expect(wav.suggestedFilename()).toBe('song.wav');
  expect(readFileSync(await wav.path()).equals(Buffer.concat([...wavPieces(scoreOfSong(project, song))]))).toBe(true);
});

test('the game plays where the browser refuses sound', async ({ designer, page }) => {
  await page.addInitScript('AudioContext = function () { throw new DOMException("No device", "NotSupportedError") }');
  await designer.visit();
  await page.keyboard.down('z');
  await designer.letPlay(30);
  await designer.tab('Sound');
  await designer.choose('Sound', 'Hear the sound');
  await expect(designer.region('Sound').getByRole('button', { name: 'Hear the sound' })).toBeVisible();
});
