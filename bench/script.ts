import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sketchProject } from '../src/engine/testing/sketch';
import { writeProject } from '../src/model/file/write';
import { LANGUAGES, type Language } from '../src/model/project';
import { createSurface } from '../src/render/surface';
import { Game, type Snapshot } from '../src/runtime/game';
import { quickestBatch } from './batches';
import type { Row } from './report';

const COYOTE = fileURLToPath(new URL('../dist/cli/coyote.js', import.meta.url));
const NAMES = { typescript: 'TypeScript', lua: 'Lua' };
const ROOM = `@${'.'.repeat(15)}\n${'#'.repeat(16)}`;
const SNAPSHOT_BATCHES = 12;
const SNAPSHOTS_A_BATCH = 60;

/** A thousand turns of a loop, with five calls in each. */
const CALLS =
  'pset(x, y, 7) pset(y, x, 8) line(x, y, x + 6, y + 3, 9) rectfill(x, y, x + 3, y + 3, 10) circ(x, y, 2, 11)';
const SPRITES = 'spr(42, x, y) spr(42, y, x) spr(154, x, y) spr(154, y, x) spr(40, x, x)';

function drawing(language: Language, calls: string): string {
  return language === 'lua'
    ? `function _draw() for i = 1, 1000 do local x, y = i % 250, i % 230 ${calls} end end`
    : `function _draw() { for (let i = 1; i <= 1000; i++) { const x = i % 250, y = i % 230; ${calls.replaceAll(') ', '); ')} } }`;
}

const CROWD = {
  typescript: `
    define("moth", { sprite: "butterfly", fields: { reach: 12 },
      init(moth) { moth.top = moth.y; moth.phase = rnd(); },
      update(moth) { moth.phase += 0.01; moth.x = (moth.x + 1) % 240; moth.y = moth.top + moth.reach * sin(moth.phase); } });
    for (let i = 0; i < 200; i++) spawn("moth", rnd(240), -40 - rnd(120));`,
  lua: `
    define("moth", { sprite = "butterfly", fields = {reach = 12},
      init = function(moth) moth.top = moth.y moth.phase = rnd() end,
      update = function(moth) moth.phase += 0.01 moth.x = (moth.x + 1) % 240 moth.y = moth.top + moth.reach * sin(moth.phase) end })
    for i = 1, 200 do spawn("moth", rnd(240), -40 - rnd(120)) end`,
};

async function begin(language: Language, script: string): Promise<Game> {
  const game = await Game.create({ ...sketchProject(ROOM, {}, { script }), language });
  game.step(0);
  if (game.failure) throw new Error(game.failure.message);
  return game;
}

async function frameMs(language: Language, calls: string): Promise<number> {
  const game = await begin(language, drawing(language, calls));
  const screen = createSurface();
  return quickestBatch(60, 2, () => {
    game.step(0);
    game.draw(screen);
  });
}

/** The mean time of calling `take` after each tick, in the quickest batch. All results are kept, so none reuses another's memory. */
function keptMicroseconds<Kept>(game: Game, take: () => Kept): number {
  const kept: Kept[] = [];
  const batch = (): number => {
    let total = 0;
    for (let turn = 0; turn < SNAPSHOTS_A_BATCH; turn++) {
      game.step(0);
      const start = performance.now();
      kept.push(take());
      total += performance.now() - start;
    }
    return (total * 1000) / SNAPSHOTS_A_BATCH;
  };
  return Math.min(...Array.from({ length: SNAPSHOT_BATCHES }, batch));
}

/** Each way of never ending that the VM stops by itself, and then one that only the watchdog can. */
const RUNAWAYS = {
  typescript: [
    'for (;;) try { for (;;) {} } catch {}',
    'for (;;) new Promise(() => { for (;;) {} })',
    'const dive = () => 1 + dive(); dive()',
    'const all = []; for (;;) all.push([all.length])',
    'for (;;) printh("again")',
    'Array.prototype.indexOf.call({ length: 2 ** 50 }, 1)',
  ],
  lua: [
    'while true do pcall(function() while true do end end) end',
    'while true do pcall(error) end',
    'local function dive() return 1 + dive() end dive()',
    'local all = {} while true do add(all, {#all}) end',
    'while true do printh("again") end',
    'string.find(("a"):rep(1e4), ".-.-.-.-b")',
  ],
};

function runawayRow(language: Language): Row {
  const folder = mkdtempSync(join(tmpdir(), 'coyote-'));
  const file = join(folder, 'game.json');
  const runMs = (script: string, exitCode: number): number => {
    writeFileSync(file, writeProject({ ...sketchProject(ROOM, {}, { script }), language }));
    const start = performance.now();
    const { status } = spawnSync(process.execPath, [COYOTE, 'run', file, '--inputs', '-'], { stdio: 'ignore' });
    return status === exitCode ? performance.now() - start : NaN;
  };
  const baseline = { name: 'a script that ends', figure: runMs(';', 0) };
  const figure = Math.max(...RUNAWAYS[language].map((script) => runMs(script, 1)));
  rmSync(folder, { recursive: true });
  return { name: `${NAMES[language]}: coyote run, slowest runaway`, figure, unit: 'ms', baseline, target: 3000 };
}

async function measure(language: Language): Promise<Row[]> {
  const name = NAMES[language];
  const empty = { name: 'the loop alone', figure: await frameMs(language, '') };
  const shapes = await frameMs(language, CALLS);
  const sprites = await frameMs(language, SPRITES);
  const crowd = await begin(language, CROWD[language]);
  const idle = await begin(language, CROWD[language].replace('update', 'touch'));
  const tickMs = (game: Game): number => quickestBatch(80, 5, () => game.step(0));
  const busyMs = tickMs(crowd);
  const idleMs = tickMs(idle);
  const whole = new Uint8Array(crowd.snapshot().script!.memory!.length).fill(1);
  keptMicroseconds<Snapshot>(crowd, () => crowd.snapshot());
  const copying = {
    name: `copying its ${Math.round(whole.length / 1000)} kB`,
    figure: keptMicroseconds(crowd, () => whole.slice()),
  };
  const snapshot = keptMicroseconds(crowd, () => crowd.snapshot());
  return [
    { name: `${name}: 5,000 shapes, as pixels`, figure: shapes, unit: 'ms', baseline: empty, target: 3 },
    { name: `${name}: 5,000 sprites of 16×16, as pixels`, figure: sprites, unit: 'ms', baseline: empty, target: 3 },
    {
      name: `${name}: a tick of 200 scripted entities`,
      figure: busyMs,
      unit: 'ms',
      baseline: { name: 'without their update', figure: idleMs },
      target: 1,
    },
    { name: `${name}: a snapshot of those, kept`, figure: snapshot, unit: 'µs', baseline: copying, target: 50 },
  ];
}

export async function measureScripts(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const language of LANGUAGES) rows.push(...(await measure(language)), runawayRow(language));
  return rows;
}
