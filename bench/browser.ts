import { chromium, type Page } from '@playwright/test';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { preview } from 'vite';
import { launchOptions } from '../scripts/browser.js';

/** Opens the editor, or another address, on a first visit: each call has storage of its own. */
export type Visit = (address?: string) => Promise<Page>;

/** Serves the production build on a free loopback port and starts a browser, for as long as the work takes. */
export async function withBrowser<Result>(
  work: (visit: Visit, url: string) => Promise<Result>,
  folder = process.env.COYOTE_BENCH_BUILD ?? 'dist/editor',
): Promise<Result> {
  if (!existsSync(join(folder, 'index.html'))) throw new Error(`There is no build in ${folder}. Run "npm run build".`);
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  try {
    const url = server.resolvedUrls!.local[0]!;
    const browser = await chromium.launch(launchOptions());
    const visit: Visit = async (address = url) => {
      const page = await browser.newPage({ baseURL: url, viewport: { width: 1440, height: 900 } });
      // tsx wraps named functions in this, also those that are sent to the page.
      await page.addInitScript('globalThis.__name = (named) => named');
      // A service worker would copy the whole site while the page is being timed.
      await page.addInitScript('delete Navigator.prototype.serviceWorker');
      await page.goto(address);
      return page;
    };
    return await work(visit, url).finally(() => browser.close());
  } finally {
    await server.close();
  }
}
