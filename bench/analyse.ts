import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { LevelReport } from '../src/playtest/analysis';
import { publicLevels, runOnLevels } from './public-levels';
import { median, type Row } from './report';

const SECONDS = 10;
const TIMES_AS_LONG = 10;
/** One level in so many is also tried at ten times its length. */
const LONG_SHARE = 18;

function analyseAll(files: readonly string[], seconds: number): { reports: LevelReport[]; megabytes: number } {
  const { results, megabytes } = runOnLevels<LevelReport>('analyse', files, seconds);
  return { reports: results, megabytes };
}

/** Each row again and again, with the start only in the first copy and the flag only in the last. */
function lengthened(text: string): string {
  const repeat = (row: string): string =>
    Array.from({ length: TIMES_AS_LONG }, (_, copy) => {
      const withoutStart = copy === 0 ? row : row.replaceAll('M', '-');
      return copy === TIMES_AS_LONG - 1 ? withoutStart : withoutStart.replaceAll('F', '-');
    }).join('');
  return text.trim().split(/\r?\n/).map(repeat).join('\n');
}

function measureLongLevels(files: readonly string[], reports: readonly LevelReport[]): Row[] {
  const folder = mkdtempSync(join(tmpdir(), 'coyote-bench-'));
  try {
    const chosen = [...files.keys()].filter(
      (index) => index % LONG_SHARE === 1 && reports[index]!.verdict === 'solved',
    );
    const longFiles = chosen.map((index) => {
      const file = join(folder, `${index}.txt`);
      writeFileSync(file, lengthened(readFileSync(files[index]!, 'utf8')));
      return file;
    });
    const long = analyseAll(longFiles, SECONDS * TIMES_AS_LONG);
    const factors = long.reports.map(({ ms, verdict, unfinished }, index) =>
      verdict === 'solved' && unfinished.length === 0 ? ms / reports[chosen[index]!]!.ms : Infinity,
    );
    const name = `${chosen.length} of them, ten times as long`;
    return [
      { name: `${name}: median time beside their own`, figure: median(factors), unit: 'times', target: 15 },
      { name: `${name}: peak memory`, figure: long.megabytes, unit: 'MB' },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function measureAnalysis(): Row[] {
  const files = publicLevels();
  if (files.length === 0) return [];
  const { reports, megabytes } = analyseAll(files, SECONDS);
  const traps = reports.flatMap((report) => report.traps);
  const all = `${files.length} levels, ${SECONDS} s each`;
  return [
    { name: `${all}: median`, figure: median(reports.map(({ ms }) => ms / 1000)), unit: 's', target: 2 },
    { name: `${all}: peak memory`, figure: megabytes, unit: 'MB', target: 500 },
    { name: `${all}: cut short`, figure: reports.filter(({ unfinished }) => unfinished.length > 0).length, unit: '' },
    { name: `${all}: proven traps`, figure: traps.filter(({ proven }) => proven).length, unit: '' },
    { name: `${all}: traps that are not proven`, figure: traps.filter(({ proven }) => !proven).length, unit: '' },
    ...measureLongLevels(files, reports),
  ];
}
