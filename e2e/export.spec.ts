import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { readFileSync, statSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import { sketchProject } from '../src/engine/testing/sketch';
import { viewportFor } from '../src/formats/export/itch';
import { readProject } from '../src/model/file/read';
import { writeProject } from '../src/model/file/write';
import { expect, test } from './support/designer';
import { ExportedGame, exportPage } from './support/exported-game';

const meadow = readProject(readFileSync('levels/meadow.json', 'utf8'));
const MARKUP = '</title></script><img src=x onerror="throw 1"><!-- $& Été';
const corridor = { ...sketchProject('....\n@.........G\n###########'), title: MARKUP };

async function axeViolations(page: Page, part = 'body') {
  return (await new AxeBuilder({ page }).setLegacyMode().include(part).analyze()).violations;
}

test('the sample game without scripts is small, and is won from disk with the network off', async ({
  designer,
  context,
}) => {
  const { page } = designer;
  const { path, url } = exportPage({
    ...meadow,
    script: '',
    levels: meadow.levels.map((one) => ({ ...one, script: '' })),
  });
  expect(statSync(path).size).toBeLessThan(250_000);
  const playerScript = inflateRawSync(
    Buffer.from(/id="player"[^>]*>([^<]+)/.exec(readFileSync(path, 'utf8'))![1]!, 'base64'),
  );
  expect(playerScript.toString()).toContain('PRESS JUMP');
  expect(playerScript.toString()).not.toMatch(/\breact\b|monaco|WebAssembly/i);

  await context.setOffline(true);
  const asked: string[] = [];
  context.on('request', (request) => {
    if (!/^(blob|data):/.test(request.url())) asked.push(request.url());
  });
  await page.setViewportSize(viewportFor(meadow, false));
  const game = await ExportedGame.open(page, url);
  await expect(game.screen).toHaveCSS('width', '512px');
  await expect(game.screen).toHaveAttribute('data-phase', 'title');
  await game.start();
  await game.play(meadow.levels[0]!.replays[0]!.inputs);
  await expect(game.screen).toHaveAttribute('data-outcome', 'won');
  await game.play('-*160');
  await expect(game.screen).toHaveAttribute('data-phase', 'card');
  expect(asked).toEqual([url]);
  // Only a play-test records plays.
  expect(await page.evaluate(() => Object.keys(localStorage).map((key) => key.split(' ').at(-1)))).toEqual(['save']);
});

test('markup stays text, scripts of either language run, and one that fails or hangs stops the game', async ({
  designer,
}) => {
  const { page } = designer;
  const lua = `-- ${MARKUP}\nfunction _update60() if btn(1) then win() end end`;
  const game = await ExportedGame.open(page, exportPage({ ...corridor, language: 'lua', script: lua }).url);
  await expect(page).toHaveTitle(MARKUP);
  await expect(page.getByRole('heading')).toHaveText(MARKUP);
  await game.start();
  await game.play('right');
  await expect(game.screen).toHaveAttribute('data-outcome', 'won');
  await game.play('-*160');
  await expect(game.screen).toHaveAttribute('data-phase', 'ending');

  const script = `function _update60(): void {
    if (btn(0)) throw new Error(${JSON.stringify(MARKUP)});
    if (btn(1)) Array.prototype.indexOf.call({ length: 2 ** 50 });
  }`;
  await page.goto(exportPage({ ...corridor, script }, 'stuck.html').url);
  await expect(game.screen).toHaveAttribute('data-phase', 'title');
  await game.start();
  await game.play('left');
  await expect(page.getByRole('alert')).toContainText(MARKUP);
  await expect(page.locator('img')).toHaveCount(0);
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Pause' })).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('button', { name: 'Play on without it' }).click();
  await game.play('right*9');
  await expect(page.getByRole('alert')).toContainText('Playing without the script');
  await page.reload();
  await expect(game.screen).toHaveAttribute('data-phase', 'title');
  await game.start();
  // That tick is never answered.
  void game.play('right').catch(() => {});
  await expect(page.getByRole('alert')).toContainText('is not answering', { timeout: 25_000 });
  await expect(game.screen).toHaveAttribute('data-phase', 'playing');
  await page.getByRole('button', { name: 'Start again' }).click();
  await expect(game.screen).toHaveAttribute('data-phase', 'title');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test('the page plays by touch and by gamepad, with sound and on the full screen', async ({ designer }) => {
    const { page } = designer;
    await page.addInitScript(() => {
      // What reaches the speakers passes an analyser, and the page says whether that is silence.
      GainNode.prototype.connect = function (this: GainNode, target: AudioNode) {
        const connect = (to: AudioNode) => AudioNode.prototype.connect.bind(this)(to);
        if (target instanceof AudioDestinationNode) {
          const analyser = new AnalyserNode(this.context);
          const samples = new Float32Array(2048);
          connect(analyser);
          setInterval(() => {
            analyser.getFloatTimeDomainData(samples);
            document.body.dataset.isHeard = String(samples.some((sample) => Math.abs(sample) > 0.001));
          }, 50);
        }
        return connect(target);
      } as never;
    });
    await page.goto(exportPage({ ...meadow, levels: [{ ...meadow.levels[0]!, script: '' }] }).url);
    const screen = page.getByRole('application');
    await expect(screen).toHaveAttribute('data-phase', 'title');
    await screen.tap();
    await expect(screen).toHaveAttribute('data-phase', 'playing');
    const fact = async (name: string) => Number(await screen.getAttribute(`data-${name}`));
    const x = await fact('x');
    const y = await fact('y');
    await page.getByText('Jump', { exact: true }).tap();
    await expect.poll(() => fact('y'), { intervals: [20] }).toBeLessThan(y);
    await expect(page.locator('body')).toHaveAttribute('data-is-heard', 'true');
    await page.getByRole('button', { name: 'Mute' }).tap();
    await expect(page.locator('body')).toHaveAttribute('data-is-heard', 'false');
    await page.getByRole('button', { name: 'Full screen' }).tap();
    await expect(page.getByRole('button', { name: 'Full screen' })).toHaveAttribute('aria-pressed', 'true');
    await page.getByRole('button', { name: 'Pause' }).tap();
    await expect(page.getByRole('button', { name: 'Pause' })).toHaveAttribute('aria-pressed', 'true');
    await page.evaluate(() => {
      navigator.getGamepads = () => [{ axes: [1, 0], buttons: [] } as never];
    });
    await expect.poll(() => fact('x')).toBeGreaterThan(x + 8);
    expect(await axeViolations(page)).toEqual([]);
  });
});

test('the editor exports every kind, a cartridge opens, and a remix leaves other work alone', async ({
  designer,
  page,
}) => {
  const dialog = page.getByRole('dialog');
  const choose = async (kind: string) => {
    await dialog.getByRole('button', { name: kind, exact: true }).click();
    await expect(dialog.getByRole('heading', { name: kind })).toBeVisible();
  };
  const downloadAs = async (kind: string, name: string) => {
    await choose(kind);
    const download = page.waitForEvent('download');
    await dialog.getByRole('button', { name: 'Download' }).click();
    expect((await download).suggestedFilename()).toBe(name);
    expect(await axeViolations(page, '[role=dialog]')).toEqual([]);
    return readFileSync(await (await download).path());
  };
  await designer.visitWithoutSample();
  await designer.open(corridor, 'mine.json');
  await page.getByRole('button', { name: 'Share' }).click();
  expect((await downloadAs('Web page', 'mine.html')).toString()).toContain('id="player"');
  const cartridge = await downloadAs('Cartridge', 'mine.png');
  const zip = unzipSync(await downloadAs('Tiled map', 'mine-Sketch.zip'));
  expect(Object.keys(zip)).toEqual(['mine-Sketch.tmj', 'mine-Sketch.tiles.png']);
  expect((await downloadAs('Sprite sheet', 'mine-sprites.png')).readUInt32BE(16) % 256).toBe(0);
  expect((await downloadAs('Level picture', 'mine-Sketch.png')).readUInt32BE(16)).toBe(11 * 16);
  const alone = readProject((await downloadAs('Single level', 'mine-Sketch.json')).toString());
  expect(alone.sprites.length).toBeLessThan(corridor.sprites.length);
  await choose('Link');
  await dialog.getByRole('button', { name: 'Copy link' }).click();
  await expect(dialog).toContainText('Copied');
  expect(await axeViolations(page, '[role=dialog]')).toEqual([]);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.keyboard.press('Escape');

  const expectRemix = async () => {
    const { id, ...remix } = await designer.download();
    expect([typeof id, writeProject(remix)]).toEqual(['string', writeProject(corridor)]);
  };
  await designer.pickFile('from a friend.png', cartridge);
  await designer.opened('from a friend.json');
  await expectRemix();
  await designer.open({ ...corridor, title: 'My own' }, 'own.json');

  await page.goto(link.slice(0, 2000));
  await expect(page.getByRole('alert')).toContainText('The link is cut off.');
  expect(await axeViolations(page)).toEqual([]);
  await page.evaluate((address) => location.assign(address), link);
  await expect(page.getByRole('application')).toHaveAttribute('data-phase', 'title');
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('application')).toHaveAttribute('data-phase', /card|playing/);
  await page.getByRole('link', { name: 'Remix' }).click();
  await expect(page.getByRole('banner')).toContainText('remix.json');
  await designer.saved();
  await expectRemix();
  expect(new URL(page.url()).hash).toBe('');
  await designer.menu('File', 'Projects…');
  await dialog.getByRole('button', { name: 'Open own.json' }).click();
  await expect(page.getByRole('banner')).toContainText('own.json');
});
