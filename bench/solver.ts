import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openFile } from '../src/formats';
import { ABILITY_NAMES } from '../src/model/abilities';
import { writeProject } from '../src/model/file/write';
import type { Project } from '../src/model/project';
import { solve } from '../src/playtest/solver';
import { abilityTrial } from '../src/playtest/solver/testing/ability-trials';
import { SCRIPTED_ROOMS, scriptedRoom } from '../src/playtest/solver/testing/scripted-rooms';
import { mirrored } from './mirror';
import { winsByPlainSearch } from './plain-search';
import { SAMPLES, publicLevels, runOnLevels } from './public-levels';
import { median, type Row } from './report';
import { timeRooms } from './rooms';

const ROOT = join(import.meta.dirname, '..');
const SUMMIT = join(ROOT, 'levels/summit.json');
const SECONDS = 10;
/** For the baseline and the mirrored copies, to keep the bench short. */
const SHORT_SECONDS = 0.5;
const LEVELS_FOR_CORES = 60;
const PAIRS_OF_RUNS = 3;
const ONE_LINE_SCRIPT = 'let ticks = 0; function _update() { ticks++ }';
const SCRIPTED_DASH = join(SAMPLES, '../cases/scripted-dash/game.json');

interface Trial {
  readonly isSolved: boolean;
  readonly ms: number;
  /** Unlike `ms`, it does not grow on a busy machine. */
  readonly processorMs?: number;
}

const open = (file: string): Project => openFile(file, readFileSync(file)).project;
const unsolved = (trials: readonly Trial[]): number => trials.filter(({ isSolved }) => !isSolved).length;
const medianMs = (trials: readonly Trial[]): number => median(trials.map(({ ms }) => ms));
const totalMs = (trials: readonly Trial[]): number => trials.reduce((sum, { ms }) => sum + ms, 0);

async function tryEach<Subject>(
  subjects: readonly Subject[],
  wins: (subject: Subject) => Promise<boolean>,
): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const subject of subjects) {
    const start = performance.now();
    const usage = process.cpuUsage();
    const isSolved = await wins(subject);
    const { user, system } = process.cpuUsage(usage);
    trials.push({ isSolved, ms: performance.now() - start, processorMs: (user + system) / 1000 });
  }
  return trials;
}

async function winsBySolver(project: Project, seconds: number, level = project.levels[0]!): Promise<boolean> {
  return (await solve(project, level.id, { seconds })).verdict === 'solved';
}

async function measureSamples(files: readonly string[]): Promise<Row[]> {
  const { results, seconds, megabytes } = runOnLevels<{ verdict: string; ms: number }>('solve', files, SECONDS);
  const trials = results.map(({ verdict, ms }) => ({ isSolved: verdict === 'solved', ms }));
  const projects = files.map(open);
  const turned = await tryEach(projects.map(mirrored), (project) => winsBySolver(project, SHORT_SECONDS));
  const ours = await tryEach(projects, (project) => winsBySolver(project, SHORT_SECONDS));
  const plain = await tryEach(projects, (project) => winsByPlainSearch(project, SHORT_SECONDS));
  const beside = (name: string, unit: string, measure: (trials: readonly Trial[]) => number): Row => ({
    name: `In one process, ${SHORT_SECONDS} s each: ${name}`,
    figure: measure(ours),
    unit,
    baseline: { name: 'plain best-first', figure: measure(plain) },
  });
  const all = `${files.length} levels, ${SECONDS} s each`;
  return [
    { name: `${all}: not solved`, figure: unsolved(trials), unit: '', target: 2 },
    { name: `${all}: median`, figure: medianMs(trials), unit: 'ms', target: 40 },
    { name: `${all}: in all`, figure: seconds, unit: 's', target: 50 },
    {
      name: `${all}: on the solved ones`,
      figure: totalMs(trials.filter(({ isSolved }) => isSolved)) / 1000,
      unit: 's',
    },
    { name: `${all}: peak memory`, figure: megabytes, unit: 'MB', target: 500 },
    { name: `Mirrored, ${SHORT_SECONDS} s each: not solved`, figure: unsolved(turned), unit: '' },
    { name: `Mirrored, ${SHORT_SECONDS} s each: median`, figure: medianMs(turned), unit: 'ms' },
    {
      name: `Mirrored, ${SHORT_SECONDS} s each: median processor time`,
      figure: median(turned.map(({ processorMs }) => processorMs!)),
      unit: 'ms',
    },
    beside('not solved', '', unsolved),
    beside('median', 'ms', medianMs),
    beside('in all', 'ms', totalMs),
    { name: "The baseline's median over ours", figure: medianMs(plain) / medianMs(ours), unit: 'times', least: 15 },
  ];
}

async function measureAbilities(): Promise<Row[]> {
  const trials = await tryEach(ABILITY_NAMES, (name) => winsBySolver(abilityTrial(name, [name]), SECONDS));
  return trials.map(({ isSolved, ms }, index) => ({
    name: `A level that needs ${ABILITY_NAMES[index]!}`,
    figure: isSolved ? ms : Infinity,
    unit: 'ms',
    target: 1000,
  }));
}

/** The whole command, held to one core and to two by turns, since a shared machine's speed drifts. */
function compareCores(what: string, files: readonly string[]): Row[] {
  const secondsOn = (cores: string): number => runOnLevels('solve', files, SECONDS, ['taskset', '-c', cores]).seconds;
  const pairs = Array.from({ length: PAIRS_OF_RUNS }, () => ({ one: secondsOn('0'), two: secondsOn('0,1') }));
  const name = `${what}, on two cores`;
  const baseline = { name: 'one core', figure: median(pairs.map(({ one }) => one)) };
  return [
    { name, figure: median(pairs.map(({ two }) => two)), unit: 's', baseline },
    { name: `${name}: faster by`, figure: median(pairs.map(({ one, two }) => one / two)), unit: 'times', least: 1.7 },
  ];
}

/** Starting up and warming up gain little from a second core, so the shorter a run is, the less it gains. */
function measureCores(publicFiles: readonly string[]): Row[] {
  if (spawnSync('taskset', ['-c', '1', 'true']).status !== 0) {
    console.log('\nTwo cores beside one is skipped: it needs taskset and a second core.');
    return [];
  }
  const folder = mkdtempSync(join(tmpdir(), 'coyote-bench-'));
  const written = (name: string, project: Project): string => {
    writeFileSync(join(folder, name), writeProject(project));
    return join(folder, name);
  };
  try {
    const summit = withoutReplays(open(SUMMIT));
    const count = Math.ceil(LEVELS_FOR_CORES / summit.levels.length);
    const copies = Array.from({ length: count }, (_, index) => written(`${index}.json`, summit));
    const rows = compareCores(`${count * summit.levels.length} levels of Summit`, copies);
    if (publicFiles.length === 0) return rows;
    const files = publicFiles.slice(0, LEVELS_FOR_CORES);
    const projects = files.map(open);
    const game = { ...projects[0]!, script: ONE_LINE_SCRIPT, levels: projects.flatMap(({ levels }) => levels) };
    return [
      ...compareCores(`${files.length} public levels`, files),
      ...compareCores('The same as one scripted game', [written('game.json', game)]),
      ...rows,
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The solver would try the stored replays first, and never search. */
function withoutReplays(project: Project): Project {
  return { ...project, levels: project.levels.map((level) => ({ ...level, replays: [] })) };
}

async function measureRooms(): Promise<Row> {
  const summit = open(SUMMIT);
  const times: number[] = [];
  for (const level of summit.levels) times.push(...(await timeRooms(summit, level)));
  return {
    name: `The slowest of Summit's ${times.length} rooms`,
    figure: Math.max(...times),
    unit: 'ms',
    target: 1000,
  };
}

async function measureScriptedMoves(): Promise<Row[]> {
  const rooms = Object.entries(SCRIPTED_ROOMS).map(([name, picture]) => {
    const project = scriptedRoom(picture);
    return { name: `A script's moves, past ${name}`, project, level: project.levels[0]! };
  });
  if (existsSync(SCRIPTED_DASH)) {
    const project = withoutReplays(open(SCRIPTED_DASH));
    // One of its levels is walled off on purpose.
    const levels = project.levels.filter(({ name }) => name !== 'Impossible');
    rooms.push(...levels.map((level) => ({ name: `scripted-dash: ${level.name}`, project, level })));
  } else console.log(`\nscripted-dash is skipped: there is no ${SCRIPTED_DASH}.`);
  const trials = await tryEach(rooms, ({ project, level }) => winsBySolver(project, SECONDS, level));
  return trials.map(({ isSolved, ms }, index) => ({
    name: rooms[index]!.name,
    figure: isSolved ? ms : Infinity,
    unit: 'ms',
    target: 3000,
  }));
}

export async function measureSolver(): Promise<Row[]> {
  const files = publicLevels();
  const samples = files.length > 0 ? await measureSamples(files) : [];
  const meadow = withoutReplays(open(join(ROOT, 'levels/meadow.json')));
  const trials = await tryEach(meadow.levels, (level) => winsBySolver(meadow, SECONDS, level));
  return [
    ...samples,
    ...measureCores(files),
    { name: 'Sample game: not solved', figure: unsolved(trials), unit: '', target: 0 },
    { name: 'Sample game: in all', figure: totalMs(trials), unit: 'ms' },
    ...(await measureAbilities()),
    await measureRooms(),
    ...(await measureScriptedMoves()),
  ];
}
