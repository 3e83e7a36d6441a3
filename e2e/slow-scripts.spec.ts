import type { Page } from '@playwright/test';
import { projectIn } from '../src/script/testing/run';
import { expect, test } from './support/designer';
import { exportPage } from './support/exported-game';

test.use({ solves: false });

const HANG = 'Array.prototype.indexOf.call({ length: 2 ** 50 })';
const WINS_AT_ONCE = projectIn('typescript', 'function _update60() { win() }');

test('a script that is corrected while its old loop still hangs is not blamed, nor is one for a line at the prompt', async ({
  designer,
  page,
}) => {
  await designer.visitWith(projectIn('typescript', 'printh("first")'));
  const log = designer.region('Console');
  await designer.tab('Console');
  await expect(log).toContainText('first');
  // The watchdog's clock stands still until the correction has been typed.
  await page.evaluate(() => {
    const real = setInterval.bind(window);
    const slowed = (run: () => void, ms: number) => real(() => document.body.dataset.isHeld || run(), ms);
    window.setInterval = slowed as typeof setInterval;
  });
  const prompt = page.getByRole('textbox', { name: 'Evaluate in the paused game' });
  await prompt.fill(HANG);
  await prompt.press('Enter');
  await expect(log).toContainText('did not answer');
  await expect(log).not.toContainText('Scripts are off');

  await page.evaluate(() => {
    document.body.dataset.isHeld = 'true';
  });
  for (const script of [HANG, 'printh("mended")']) {
    await designer.tab('Script');
    await designer.writeScript(script);
    await expect(designer.region('Script').locator('.view-lines')).toContainText(script.slice(0, 12));
    // Leaving the pane hands the script to the game.
    await designer.tab('Console');
  }
  await expect(log).not.toContainText('mended');
  await page.evaluate(() => delete document.body.dataset.isHeld);
  await expect(log).toContainText('mended');
  await expect(log).not.toContainText('Scripts are off');
});

/** Runs code in an exported game's worker, before its own. */
function prependToWorker(page: Page, code: string) {
  return page.addInitScript((prefix) => {
    const create = URL.createObjectURL.bind(URL);
    URL.createObjectURL = (blob) => create(new Blob([prefix, blob as Blob], { type: 'text/javascript' }));
  }, code);
}

test('an exported game shows that it is loading, and a slow start does not cost it its script', async ({
  designer: { page },
}) => {
  await prependToWorker(
    page,
    `for (const name of ['instantiate', 'instantiateStreaming']) {
      const real = WebAssembly[name];
      WebAssembly[name] = (...args) => new Promise((go) => setTimeout(go, 3000)).then(() => real(...args));
    }`,
  );
  await page.goto(exportPage(WINS_AT_ONCE).url);
  await expect(page.getByRole('status')).toHaveText('Loading…');
  const screen = page.getByRole('application');
  await expect(screen).toHaveAttribute('data-phase', 'title');
  await expect(page.getByText('Loading…')).toBeHidden();
  await expect(page.getByRole('alert')).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(screen).toHaveAttribute('data-outcome', 'won');
});

test('an exported game waits for a worker that the machine has starved, and then goes on', async ({
  designer: { page },
}) => {
  // Between these two words, the worker hears nothing from its page.
  await prependToWorker(
    page,
    `let held;
    addEventListener('message', (event) => {
      if (event.data === 'starve') held = [];
      if (!held) return;
      event.stopImmediatePropagation();
      if (event.data !== 'feed') return typeof event.data === 'object' && held.push(event.data);
      const waiting = held;
      held = undefined;
      setTimeout(() => waiting.forEach((data) => dispatchEvent(new MessageEvent('message', { data }))));
    });`,
  );
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...args: ConstructorParameters<typeof Worker>) {
        super(...args);
        document.addEventListener('tell', (event) => this.postMessage((event as CustomEvent).detail));
      }
    };
  });
  const tell = (word: string) =>
    page.evaluate((detail) => document.dispatchEvent(new CustomEvent('tell', { detail })), word);
  await page.goto(exportPage(WINS_AT_ONCE).url);
  const screen = page.getByRole('application');
  await expect(screen).toHaveAttribute('data-phase', 'title');
  await tell('starve');
  await expect(page.getByRole('alert')).toContainText('Still waiting', { timeout: 25_000 });
  await tell('feed');
  await expect(page.getByRole('alert')).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(screen).toHaveAttribute('data-outcome', 'won');
});
