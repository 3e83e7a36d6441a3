import { skipReason } from '../scripts/requirements';
import { sketchProject } from '../src/engine/testing/sketch';
import { writeLink } from '../src/formats/link';
import { newProject } from '../src/starter/new-project';
import { expect, test } from './support/designer';
import { exportPage } from './support/exported-game';
import { OTHER_BROWSERS, type OtherBrowser } from './support/other-browsers';
import { hashesInPage, samplesInNode } from './support/stored-replays';

const { sounds, eventSounds } = newProject();
const HALL = [...Array<string>(13).fill('.'.repeat(16)), '.@......G.......', '#'.repeat(16)].join('\n');
const GAME = { ...sketchProject(HALL), sounds, eventSounds, script: 'printh("started")' };

const gameFacts = () => ({ ...document.querySelector<HTMLElement>('canvas[data-ticks]')?.dataset });
const saveStatus = () => document.querySelector('[role=status]')?.textContent;

/** Counts the pieces of sound that the page starts. There may be no loudspeaker to hear them on. */
function countSounds() {
  const { prototype } = AudioBufferSourceNode;
  const start = Reflect.get(prototype, 'start');
  prototype.start = function (...given) {
    document.body.dataset.sounds = String(Number(document.body.dataset.sounds ?? 0) + 1);
    start.apply(this, given);
  };
}

/** What a page of another browser gives is waited for as any other state is. */
const inPage = <Result>(browser: OtherBrowser, work: () => Result) =>
  expect.poll(() => browser.evaluate(work), { timeout: 60_000 });

async function jumpAndWin(browser: OtherBrowser) {
  await browser.evaluate(countSounds);
  await browser.key('z', 'down');
  await inPage(browser, () => Number(document.body.dataset.sounds)).toBeGreaterThan(0);
  await browser.key('z', 'up');
  await browser.key('ArrowRight', 'down');
  await inPage(browser, gameFacts).toMatchObject({ outcome: 'won' });
  await browser.key('ArrowRight', 'up');
}

for (const name of ['firefox', 'webkit'] as const) {
  test(`${name} paints, saves, plays with sound, runs an exported page, and ends the stored replays on the same hashes`, async ({
    baseURL,
  }) => {
    const browser = await OTHER_BROWSERS[name]();
    if (!browser) return test.skip(true, skipReason(name));
    try {
      await browser.open(baseURL + new URL(await writeLink(GAME, baseURL!)).hash);
      await inPage(browser, gameFacts).toMatchObject({ ticks: '0' });
      const picture = () => document.querySelector<HTMLCanvasElement>('canvas[data-ticks]')?.toDataURL();
      const unpainted = await browser.evaluate(picture);
      await browser.click('[aria-label=Level] canvas');
      await inPage(browser, picture).not.toBe(unpainted);
      await inPage(browser, saveStatus).toBe('Saved');
      const painted = await browser.evaluate(picture);
      await browser.open(`${baseURL}?again`);
      await inPage(browser, picture).toBe(painted);
      await browser.click('canvas[data-ticks]');
      await jumpAndWin(browser);

      await browser.open(exportPage(GAME, 'game.html').url);
      await inPage(browser, gameFacts).toMatchObject({ phase: 'title' });
      await browser.key('Enter', 'down');
      await browser.key('Enter', 'up');
      await inPage(browser, gameFacts).toMatchObject({ phase: 'playing' });
      await jumpAndWin(browser);

      for (const { name: sample, fragment, hashes } of await samplesInNode()) {
        await browser.open(`${baseURL}?${sample}${fragment}`);
        expect(await browser.evaluate(hashesInPage), sample).toEqual(hashes);
      }
    } finally {
      await browser.close();
    }
  });
}
