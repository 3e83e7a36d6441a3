import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openFile } from '../src/formats';
import { ABILITY_NAMES } from '../src/model/abilities';
import type { Project } from '../src/model/project';
import { solve } from '../src/playtest/solver';
import { abilityTrial } from '../src/playtest/solver/testing/ability-trials';
import { mirrored } from './mirror';
import { winsByPlainSearch } from './plain-search';
import { publicLevels, runOnLevels } from './public-levels';
import { median, type Row } from './report';

const ROOT = join(import.meta.dirname, '..');
const SECONDS = 10;
/** For the baseline and the mirrored copies, to keep the bench short. */
const SHORT_SECONDS = 0.5;
const BASELINE_SHARE = 3;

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
  const some = projects.filter((_, index) => index % BASELINE_SHARE === 0);
  const ours = await tryEach(some, (project) => winsBySolver(project, SHORT_SECONDS));
  const plain = await tryEach(some, (project) => winsByPlainSearch(project, SHORT_SECONDS));
  const beside = (name: string, unit: string, measure: (trials: readonly Trial[]) => number): Row => ({
    name: `Every third level, ${SHORT_SECONDS} s each: ${name}`,
    figure: measure(ours),
    unit,
    baseline: { name: 'plain best-first', figure: measure(plain) },
  });
  const all = `${files.length} levels, ${SECONDS} s each`;
  return [
    { name: `${all}: not solved`, figure: unsolved(trials), unit: '', target: 4 },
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

export async function measureSolver(): Promise<Row[]> {
  const files = publicLevels();
  const samples = files.length > 0 ? await measureSamples(files) : [];
  const stored = open(join(ROOT, 'levels/meadow.json'));
  // The solver would try the stored replays first, and never search.
  const meadow = { ...stored, levels: stored.levels.map((level) => ({ ...level, replays: [] })) };
  const trials = await tryEach(meadow.levels, (level) => winsBySolver(meadow, SECONDS, level));
  return [
    ...samples,
    { name: 'Sample game: not solved', figure: unsolved(trials), unit: '', target: 0 },
    { name: 'Sample game: in all', figure: totalMs(trials), unit: 'ms' },
    ...(await measureAbilities()),
  ];
}
