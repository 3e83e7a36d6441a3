// Chooses the browser for the browser tests and the bench.
import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join, resolve } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

/** Without these, Chromium keeps calling its maker's hosts. */
const QUIET_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/**
 * The first three are parts of the window that cost most of a second for each page. The list replaces Playwright's own,
 * from which the rest are taken.
 */
const UNWANTED_FEATURES = [
  'InitialWebUI',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
];

function ifFile(path) {
  return existsSync(path) && statSync(path).isFile() ? resolve(path) : undefined;
}

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(ifFile);
}

/** Its output goes to standard error, since a reporter or the bench may own standard output. */
function run(command, args, env) {
  spawnSync(command, args, { stdio: ['ignore', 2, 2], env: { ...process.env, ...env } });
}

function fromSetting() {
  const setting = process.env.COYOTE_BROWSER;
  if (!setting) return undefined;
  const path = ifFile(setting) ?? onPath([setting]);
  if (!path) throw new Error(`COYOTE_BROWSER is "${setting}", which is neither a file nor a command on PATH.`);
  return path;
}

function fromPlaywright() {
  if (!ifFile(chromium.executablePath())) {
    console.error("There is no Chromium or Chrome on PATH. Downloading Playwright's Chromium…");
    const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
    run(process.execPath, [cli, 'install', '--no-shell', 'chromium']);
  }
  return ifFile(chromium.executablePath());
}

function fromDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return undefined;
  console.error('The download failed. Running as root on Debian, so installing the "chromium" package with apt-get…');
  run('apt-get', ['update']);
  run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium'], { DEBIAN_FRONTEND: 'noninteractive' });
  return onPath(NAMES);
}

export function findFirefox() {
  return onPath(['firefox-esr', 'firefox', 'firefox.exe']);
}

export function findWebKitDriver() {
  return onPath(['Xvfb']) && onPath(['WebKitWebDriver']);
}

export function launchOptions() {
  const executablePath = fromSetting() ?? onPath(NAMES) ?? fromPlaywright() ?? fromDebian();
  if (!executablePath) {
    throw new Error('No browser was found. Install Chromium or Chrome, or set COYOTE_BROWSER to the path of one.');
  }
  return { executablePath, args: [...QUIET_FLAGS, `--disable-features=${UNWANTED_FEATURES.join()}`] };
}
