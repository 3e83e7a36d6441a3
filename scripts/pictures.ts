// Makes the manual's pictures from the built editor: `npm run build && npx tsx scripts/pictures.ts [SCENE...]`.
// With `--survey FOLDER` it also saves the whole window at every stop, on a small and a large screen, and runs axe there.
// `--width 1366` or `--width 1920` keeps to one of those.
import { AxeBuilder } from '@axe-core/playwright';
import { chromium, type Page } from '@playwright/test';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { Designer, holdScriptEditor } from '../e2e/support/designer';
import { launchOptions } from './browser.js';
import { palettePng } from './pictures/encode';
import { LAPTOP, MONITOR, SCENES, type Scene, type Screen, type Stop } from './pictures/scenes';

/** For a pane to be fetched and its thumbnails drawn, of which most give no sign. */
const SETTLE_MS = 1000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { survey: { type: 'string' }, width: { type: 'string' } },
});
const server = createServer(sirv('dist/editor', { dev: true })).listen(0, '127.0.0.1');
await once(server, 'listening');
const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
const browser = await chromium.launch(launchOptions());

async function survey(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: `${values.survey}/${name}.png` });
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  // Measuring the contrast of hundreds of tiles is slow, and they are the same at every stop.
  if (await page.locator('[role="dialog"]').isVisible()) axe.include('[role="dialog"]');
  else if (!/^(window|layers)-/.test(name)) axe.exclude('.tile-section .scroller');
  const { violations } = await axe.analyze();
  const faults = violations.map(({ id, impact, nodes }) => `${id} (${impact}) ${nodes[0]!.html.slice(0, 120)}`);
  console.log(`${name}: ${faults.join('; ') || 'axe found nothing'}`);
}

async function photograph(scene: Scene, viewport: Screen): Promise<void> {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const context = await browser.newContext({ baseURL, viewport, permissions, serviceWorkers: 'block' });
  const page = await context.newPage();
  const stop: Stop = async (name, picture) => {
    await page.mouse.move(viewport.width / 3, 2);
    await page.waitForTimeout(SETTLE_MS);
    // The script editor is held back until a scene turns to it.
    await page.locator('.empty', { hasText: /^Loading(?! the script)/ }).waitFor({ state: 'hidden' });
    if (picture && viewport === scene.screen) {
      const shot = await (picture.of ?? page).screenshot({ animations: 'disabled' });
      writeFileSync(`docs/pictures/${name}.png`, palettePng(shot));
    }
    if (values.survey) await survey(page, `${name}-${viewport.width}`);
  };
  try {
    await scene.visit(new Designer(page, await holdScriptEditor(context)), stop);
  } catch (error) {
    console.error(String(error));
    if (values.survey)
      await page.screenshot({ path: `${values.survey}/failed-${scene.visit.name}-${viewport.width}.png` });
    process.exitCode = 1;
  }
  await context.close();
}

for (const [name, scene] of Object.entries(SCENES)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const screens = values.survey && scene.isSurveyed ? [LAPTOP, MONITOR] : [scene.screen];
  for (const screen of screens)
    if (!values.width || screen.width === Number(values.width)) await photograph(scene, screen);
}
await browser.close();
server.close();
