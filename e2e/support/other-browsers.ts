// Playwright drives only its own builds of Firefox and WebKit. These drive the ones that Debian has, as far as a story needs.
import { expect } from '@playwright/test';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { findFirefox, findWebKitDriver } from '../../scripts/browser.js';

export interface OtherBrowser {
  open(url: string): Promise<void>;
  /** The function is sent as text, so it may use nothing from outside itself. */
  evaluate<Result>(work: () => Result | Promise<Result>): Promise<Result>;
  click(selector: string): Promise<void>;
  key(name: 'ArrowRight' | 'Enter' | 'z', change: 'down' | 'up'): Promise<void>;
  close(): Promise<void>;
}

const SIZE = { width: 1440, height: 900 };

async function startFirefox(executablePath: string): Promise<OtherBrowser> {
  const { launch } = await import('puppeteer-core');
  const firefox = await launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox: { 'dom.serviceWorkers.enabled': false },
  });
  const page = await firefox.newPage();
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('console', (message) => {
    if (/error|warn/.test(message.type())) faults.push(message.text());
  });
  page.setDefaultTimeout(60_000);
  await page.setViewport(SIZE);
  return {
    open: async (url) => void (await page.goto(url)),
    evaluate: <Result>(work: () => Result | Promise<Result>) => page.evaluate(work) as Promise<Result>,
    click: (selector) => page.click(selector),
    key: (name, change) => page.keyboard[change](name),
    async close() {
      await firefox.close();
      // Firefox reports the parts of a page that were still on their way when it was left.
      expect(faults.filter((fault) => !fault.includes('error loading dynamically imported module'))).toEqual([]);
    },
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKit has no headless mode, so it is given a display of its own. */
async function startDisplay(): Promise<{ server: ChildProcess; display: string }> {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1100x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = (await once(server.stdout, 'data')) as [Buffer];
  return { server, display: `:${String(number).trim()}` };
}

/** As the WebDriver specification numbers them. */
const WEBDRIVER_KEYS = { ArrowRight: '\ue014', Enter: '\ue007', z: 'z' };

async function startWebKit(driverPath: string): Promise<OtherBrowser> {
  const { server, display } = await startDisplay();
  const port = await freePort();
  const env = { ...process.env, DISPLAY: display, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  const driver = spawn(driverPath, [`--port=${port}`], { env, stdio: 'ignore' });
  const send = async <Value>(path: string, body?: object, method = 'POST'): Promise<Value> => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = (await response.json()) as { value: Value };
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
    return value;
  };
  const stop = () => [driver, server].forEach((child) => child.kill());
  process.once('exit', stop);
  await expect(() => send('/status', undefined, 'GET')).toPass();
  const { sessionId } = await send<{ sessionId: string }>('/session', {
    capabilities: { alwaysMatch: { timeouts: { script: 90_000 } } },
  });
  const session = `/session/${sessionId}`;
  await send(`${session}/window/rect`, { width: SIZE.width, height: SIZE.height + 60 });
  return {
    open: (url) => send(`${session}/url`, { url }),
    evaluate: (work) => send(`${session}/execute/sync`, { script: `return (${String(work)})()`, args: [] }),
    async click(selector) {
      const found = await send<object>(`${session}/element`, { using: 'css selector', value: selector });
      await send(`${session}/element/${Object.values(found)[0]}/click`, {});
    },
    key(name, change) {
      const actions = [{ type: change === 'down' ? 'keyDown' : 'keyUp', value: WEBDRIVER_KEYS[name] }];
      return send(`${session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    close: () => send<void>(session, undefined, 'DELETE').finally(stop),
  };
}

/** By the names that `skipReason` knows them by. Each gives undefined if it is not installed. */
export const OTHER_BROWSERS = {
  firefox: (path = findFirefox()) => (path ? startFirefox(path) : undefined),
  webkit: (path = findWebKitDriver()) => (path ? startWebKit(path) : undefined),
};
