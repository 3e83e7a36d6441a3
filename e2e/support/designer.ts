import { test as base, expect as baseExpect, type BrowserContext, type Locator, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { readProject } from '../../src/model/file/read';
import { writeProject } from '../../src/model/file/write';
import { CELL } from '../../src/model/geometry';
import type { Project } from '../../src/model/project';
import { smallProject } from '../../src/model/testing/small-project';

// The bench uses these too, without the tests' configuration.
export const expect = baseExpect.configure({ timeout: 20_000 });

export type Place = readonly [x: number, y: number];

/** Does what a designer does, with the mouse and the keyboard, and reads what a designer sees. */
export class Designer {
  constructor(
    readonly page: Page,
    private readonly loadScriptPane = () => {},
  ) {
    // Playwright catches file choosers only from a moment after the first listener comes, which a key press can beat.
    page.on('filechooser', () => {});
  }

  region(name: string): Locator {
    if (name === 'Script') this.loadScriptPane();
    return this.page.getByRole('region', { name, exact: true });
  }

  canvas(name: 'Level' | 'Sprite' | 'Play'): Locator {
    return this.region(name).locator('canvas').first();
  }

  /** Opens the editor, and dismisses the tour. */
  async visit(url = '/') {
    await this.page.goto(url);
    await expect(this.canvas('Play')).toHaveAttribute('data-ticks', '0');
    if (await this.page.getByRole('complementary', { name: 'Tour' }).isVisible())
      await this.page.keyboard.press('Escape');
  }

  /** Opens the editor with this project in the sample's place, which is seconds quicker than `visit` and then `open`. */
  async visitWith(project: Project) {
    await this.page.route(/assets\/meadow-[\w-]+\.json$/, (route) => route.fulfill({ body: writeProject(project) }), {
      times: 1,
    });
    await this.visit();
    await this.canvas('Play').focus();
  }

  /** For a test that goes on to open another project. The sample's scripts and verdicts would cost it seconds. */
  visitWithoutSample() {
    return this.visitWith(smallProject());
  }

  async menu(title: string, ...path: string[]) {
    await this.page.getByRole('menubar').getByRole('menuitem', { name: title, exact: true }).click();
    for (const name of path) {
      const menu = this.page.getByRole('menu').last();
      await menu
        .getByRole('menuitem', { name, exact: true })
        .or(menu.getByRole('menuitemcheckbox', { name, exact: true }))
        .click();
    }
    await expect(this.page.getByRole('menu')).toHaveCount(0);
  }

  async tab(name: string) {
    await this.page.getByRole('tab', { name }).click();
  }

  async choose(region: string, name: string) {
    await this.region(region).getByRole('button', { name, exact: true }).click();
  }

  async newProject() {
    await this.menu('File', 'New project');
    await this.opened('untitled.json');
  }

  /** Picks a file, without waiting for what comes of it. */
  async pickFile(name: string, text: string | Buffer) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.page.keyboard.press('Control+o');
    await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) });
  }

  async open(project: Project, name = 'sketch.json') {
    await this.pickFile(name, writeProject(project));
    await this.opened(name);
  }

  async opened(fileName: string) {
    await expect(this.page.getByRole('banner').getByText(fileName, { exact: true })).toBeVisible();
    await expect(this.canvas('Play')).toBeFocused();
    await this.saved();
  }

  async saved() {
    await expect(this.page.getByRole('status')).toHaveText('Saved');
  }

  async downloadFile(): Promise<string> {
    const download = this.page.waitForEvent('download');
    await this.page.getByRole('button', { name: 'Download', exact: true }).click();
    return (await download).path();
  }

  /** The project as the designer would get it. It moves the focus to the Download button. */
  async download(): Promise<Project> {
    return readProject(await readFile(await this.downloadFile(), 'utf8'));
  }

  /** The page's point at the middle of a cell of the level, or of a pixel of the sprite. It must be in view. */
  async pointAt([x, y]: Place, pane: 'Level' | 'Sprite' = 'Level'): Promise<Place> {
    const canvas = this.canvas(pane);
    await expect(canvas).toHaveAttribute('data-view');
    const unit = pane === 'Level' ? CELL : 1;
    const box = (await canvas.boundingBox())!;
    const [left = 0, top = 0, scale = 1] = (await canvas.getAttribute('data-view'))!.split(' ').map(Number);
    const canvasX = (x + 0.5) * unit * scale - left;
    const canvasY = (y + 0.5) * unit * scale - top;
    const isInView = canvasX > 0 && canvasY > 0 && canvasX < box.width && canvasY < box.height;
    expect(isInView, `${x}, ${y} is in view`).toBe(true);
    return [box.x + canvasX, box.y + canvasY];
  }

  async hover(place: Place, pane?: 'Level' | 'Sprite') {
    await this.page.mouse.move(...(await this.pointAt(place, pane)));
  }

  async click(place: Place, pane?: 'Level' | 'Sprite') {
    await this.drag(place, place, { pane });
  }

  async drag(from: Place, to: Place, { pane, button }: { pane?: 'Level' | 'Sprite'; button?: 'right' } = {}) {
    await this.hover(from, pane);
    await this.page.mouse.down({ button });
    await this.hover(to, pane);
    await this.page.mouse.up({ button });
  }

  /** Replaces the script that is showing. Pasting spares it from Monaco's automatic brackets and indents. */
  async writeScript(code: string) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), code);
    await this.region('Script').locator('.view-lines').click();
    await this.page.keyboard.press('Control+a');
    await this.page.keyboard.press('Control+v');
  }

  /** A number that the game's picture shows: `x` or `y` of the hero, `ticks` or `attempt`. */
  async gameNumber(name: string): Promise<number> {
    return Number(await this.canvas('Play').getAttribute(`data-${name}`));
  }

  /** Waits until the running game has gone on by this many ticks. */
  async letPlay(ticks: number) {
    const from = await this.gameNumber('ticks');
    await expect.poll(() => this.gameNumber('ticks')).toBeGreaterThanOrEqual(from + ticks);
  }

  /** The colour of a pixel of the game, as `#rrggbb`. */
  async gameColour(x: number, y: number): Promise<string> {
    await expect(this.canvas('Play')).not.toHaveAttribute('data-behind');
    return this.canvas('Play').evaluate(
      (canvas: HTMLCanvasElement, { x, y }) => {
        const times = canvas.width / Number(canvas.dataset.screenWidth);
        const rgb = [
          ...canvas
            .getContext('2d')!
            .getImageData(x * times, y * times, 1, 1)
            .data.slice(0, 3),
        ];
        return `#${rgb.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
      },
      { x, y },
    );
  }
}

/** A list that gathers the console's errors and warnings, and requests to other hosts. */
export function faultsIn(context: BrowserContext, expectedMessages?: RegExp): string[] {
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(error.error().stack ?? error.error().message));
  context.on('request', (request) => {
    if (/^https?:\/\/(?!127\.0\.0\.1[:/])/.test(request.url())) faults.push(`Asked for ${request.url()}`);
  });
  context.on('console', (message) => {
    // The tests themselves read pixels back, which Chromium remarks on.
    const isFault = /error|warning/.test(message.type()) && !message.text().includes('willReadFrequently');
    if (isFault && !expectedMessages?.test(message.text())) faults.push(message.text());
  });
  return faults;
}

/** Starting Monaco costs more than most tests do, so its files are held back until the returned function is called. */
export async function holdScriptEditor(context: BrowserContext): Promise<() => void> {
  let loadScriptPane = () => {};
  const isWanted = new Promise<void>((resolve) => {
    loadScriptPane = resolve;
  });
  await context.route(/assets\/(ScriptEditor|editor\.api|register)-[\w-]+\.js$/, (route) =>
    isWanted.then(() => route.continue()).catch(() => {}),
  );
  return loadScriptPane;
}

interface Fixtures {
  designer: Designer;
  expectedMessages: RegExp | undefined;
  /** Whether the page may have a service worker, which copies the whole site for each test. */
  installs: boolean;
  /** Whether the worker that solves, replays and reports may load. It works for seconds after every edit. */
  solves: boolean;
}

/** Every test with a designer also fails on any of those faults. */
export const test = base.extend<Fixtures>({
  installs: [false, { option: true }],
  solves: [true, { option: true }],
  expectedMessages: [undefined, { option: true }],
  async designer({ page, context, expectedMessages, installs, solves }, use) {
    if (!solves) await context.route(/assets\/jobs\.worker-[\w-]+\.js$/, () => {});
    if (!installs) await context.addInitScript('delete Navigator.prototype.serviceWorker');
    const faults = faultsIn(context, expectedMessages);
    await use(new Designer(page, await holdScriptEditor(context)));
    expect(faults).toEqual([]);
  },
});
