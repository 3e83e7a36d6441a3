import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import sirv from 'sirv';
import { whileEditing } from './support/command-line';
import { expect, test } from './support/designer';
import { hashesInPage, samplesInNode } from './support/stored-replays';

const FOLDER = '/class/2027/';

/** The built site in a folder of a host. `publish` puts up another version, whose page can be told by a mark. */
async function hostSite() {
  const serveFile = sirv('dist/editor');
  const changed = new Map<string, string>();
  const server = createServer((request, response) => {
    if (!request.url!.startsWith(FOLDER)) {
      response.writeHead(404).end();
      return;
    }
    request.url = request.url!.slice(FOLDER.length - 1);
    const text = changed.get(request.url);
    const type = request.url.endsWith('.js') ? 'text/javascript' : 'text/html';
    if (text) response.setHeader('Content-Type', type).end(text);
    else serveFile(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const change = (name: string, from: RegExp, to: string) =>
    changed.set(`/${name}`, readFileSync(`dist/editor/${name}`, 'utf8').replace(from, to));
  return {
    port: (server.address() as AddressInfo).port,
    publish() {
      change('index.html', /<html/, '<html data-is-new');
      change('sw.js', /(?<=index\.html.,revision:.)/, 'new');
    },
    close: () => new Promise((done) => server.close(done).closeAllConnections()),
  };
}

test.describe('the site', () => {
  test.use({ installs: true });

  test('works in a folder, installs, waits with an update, and works offline', async ({ designer, page, context }) => {
    const site = await hostSite();
    const url = `http://127.0.0.1:${site.port}${FOLDER}`;
    const isNew = page.locator('html[data-is-new]');
    // Asking for the script pane lets Monaco's files load, which the offline copy needs.
    designer.region('Script');
    await designer.visit(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const browser = await context.newCDPSession(page);
    const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    await designer.click([3, 7]);
    site.publish();
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
    });
    await expect(page.getByText('A new version of Coyote is ready.')).toBeVisible();
    await site.close();

    // From here on there is no server. A second tab must not take the old version from under the first.
    const second = await context.newPage();
    await second.goto(url);
    await expect(second.locator('canvas[data-ticks]')).toBeVisible();
    await expect(second.locator('html[data-is-new]')).toHaveCount(0);
    await second.close();
    await expect(page.getByRole('button', { name: 'Undo' })).toBeEnabled();
    const painted = await designer.downloadFile();

    await page.reload({ waitUntil: 'commit' });
    await expect(isNew).toHaveCount(1);
    expect(readFileSync(await designer.downloadFile(), 'utf8')).toBe(readFileSync(painted, 'utf8'));
    await designer.writeScript('function _draw() { rectfill(0, 100, 9, 109, "x") }');
    await expect(designer.region('Script').locator('.squiggly-error')).toBeVisible();
    await designer.writeScript('printh("off" + "line");');
    await designer.tab('Console');
    await expect(page.getByText('offline', { exact: true })).toBeVisible();
    await page.getByRole('button', { name: 'Share' }).click();
    await expect(page.getByRole('dialog')).toContainText('meadow.html');
  });
});

test('with only its listed files and dependencies, the command edits, runs, solves and exports', async ({
  request,
}) => {
  const { files, dependencies, bin } = JSON.parse(readFileSync('package.json', 'utf8')) as {
    files: string[];
    dependencies: object;
    bin: { coyote: string };
  };
  // Outside the checkout, where no other package can be found by looking upwards.
  const folder = mkdtempSync(join(tmpdir(), 'coyote installed-'));
  const modules = join(folder, 'node_modules');
  const home = join(folder, 'node_modules', 'coyote');
  try {
    for (const name of ['package.json', ...files]) cpSync(name, join(home, name), { recursive: true });
    for (const name of Object.keys(dependencies)) {
      mkdirSync(dirname(join(modules, name)), { recursive: true });
      symlinkSync(resolve('node_modules', name), join(modules, name), 'junction');
    }
    const command = join(home, bin.coyote);
    const run = (line: string) => {
      const args = line.replace(/\w+\.json/, 'node_modules/coyote/levels/$&').split(' ');
      const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args], { cwd: folder });
      expect([status, String(stderr)]).toEqual([0, '']);
      return String(stdout);
    };
    expect(run('run console.json --inputs right*30')).toContain('after 30 ticks');
    expect(run('solve meadow.json --level 1 --seconds 100')).toContain('solved');
    expect(run('export console.json -o game.html')).toContain('Wrote game.html');
    const checkServedPage = async (url: string) => {
      expect(await (await request.get(url)).text()).toContain('content="new.json"');
      expect(await (await request.get(`${url}sw.js`)).text()).toContain('unregister');
    };
    await whileEditing(join(folder, 'new.json'), checkServedPage, command);
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test('the stored replays end on the same hashes in Chromium as in Node', async ({ designer: { page } }) => {
  for (const { name, fragment, hashes } of await samplesInNode()) {
    await page.goto(`/?${name}${fragment}`);
    expect(await page.evaluate(hashesInPage), name).toEqual(hashes);
  }
});
