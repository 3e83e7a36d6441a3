import { CELL, clamp, type Point } from '../../../model/geometry';
import type { Level, Project } from '../../../model/project';
import { counted } from '../../../model/wording';
import type { LevelReport } from '../../../playtest/analysis/report';
import { FEW_JUMPS_NOTE, describeJump } from '../../../playtest/analysis/wording';
import type { FiledPlay } from '../../../playtest/plays/read';
import { describeOlderFiles, describePlays, summarisePlays } from '../../../playtest/plays/summary';
import {
  deathAndQuitMarks,
  jumpMarks,
  skipAndMissMarks,
  timeMarks,
  trapMarks,
} from '../../../playtest/report-view/marks';
import { footnotesOf, playRowsOf, rowsOf, summaryOf, type ReportRow } from '../../../playtest/report-view/rows';
import { SLACK_BANDS, bandOf } from '../../../playtest/report-view/slack-bands';
import { escapeHtml } from '../html';
import { levelPicture } from './picture';
import { STYLE } from './style';

export interface GameReport {
  readonly project: Project;
  /** By the level's id. A level without one is left out. */
  readonly reports: ReadonlyMap<string, LevelReport>;
  readonly plays: readonly FiledPlay[];
}

interface Entry {
  /** Of its section. It is made of numbers, since a level's own id may be any text. */
  readonly id: string;
  readonly level: Level;
  readonly report: LevelReport;
}

const VERDICTS = { solved: 'solved', unreachable: 'unreachable', unknown: 'no route yet' };
const INPUT_NAMES: Partial<Record<ReportRow['kind'], string>> = {
  verdict: 'The best try',
  trap: 'The way in',
  meantTrap: 'The way in',
  skip: 'The route',
  miss: 'The way there',
};
/** In px for each tick of slack. */
const METER_SCALE = 3;

function titleOf({ title }: Project): string {
  return title.trim() || 'Untitled';
}

function quiet(text: string): string {
  return `<p class="quiet">${escapeHtml(text)}</p>`;
}

function inputsDetails(name: string | undefined, inputs: string | undefined): string {
  return name && inputs ? `<details><summary>${name}</summary><code>${escapeHtml(inputs)}</code></details>` : '';
}

function meter(slack: number | undefined): string {
  if (slack === undefined) return '';
  const style = `width: ${Math.max(2, slack * METER_SCALE)}px; background: ${bandOf(slack).colour}`;
  return `<span class="meter" style="${style}"></span>${Math.round(slack)}`;
}

function overview(entries: readonly Entry[]): string {
  const rows = entries.map(({ id, level, report: { verdict, traps, slack } }) => {
    const isSolved = verdict === 'solved';
    return `<tr><td><a href="#${id}">${escapeHtml(level.name)}</a></td>
<td${isSolved ? '' : ' class="bad"'}>${VERDICTS[verdict]}</td>
<td${traps.length > 0 ? ' class="bad"' : ''}>${isSolved ? traps.length : ''}</td>
<td>${meter(slack?.least)}</td><td>${meter(slack?.typical)}</td></tr>`;
  });
  const headings = ['Level', 'Verdict', 'Traps', 'Least slack', 'Mean of the three tightest'];
  const table = `<table><tr>${headings.map((text) => `<th>${text}</th>`).join('')}</tr>\n${rows.join('\n')}</table>`;
  const hasFewJumps = entries.some(({ report }) => report.slack && report.jumps.length < 3);
  return hasFewJumps ? table + quiet(FEW_JUMPS_NOTE) : table;
}

function slackKey(): string {
  const bands = SLACK_BANDS.map(({ colour, dash, range }) => {
    const line = `<line x2="32" y1="2" y2="2" stroke="${colour}" stroke-width="4" stroke-dasharray="${dash.join(' ') || 'none'}"/>`;
    return `<span><svg width="32" height="4" aria-hidden="true">${line}</svg>${range}</span>`;
  });
  return `<p class="key quiet"><span>Take-off windows, in ticks of slack (60 a second):</span>${bands.join('')}</p>`;
}

function section({ project, plays }: GameReport, { id, level, report }: Entry): string {
  const targets: (Point & { id: string })[] = [];
  /** Gives the attribute of a link to a place in the picture. A place behind a door is in no picture of this level. */
  const linkTo = ({ at, inLevel }: Pick<ReportRow, 'at' | 'inLevel'>): string => {
    if (inLevel !== undefined) return '';
    targets.push({ x: at.x, y: clamp(at.y, 0, level.height * CELL), id: `${id}-${targets.length + 1}` });
    return ` href="#${targets.at(-1)!.id}"`;
  };
  const list = (rows: readonly ReportRow[]): string => {
    const items = rows.map(
      (row) =>
        `<li><a${linkTo(row)}>${escapeHtml(row.text)}</a>${inputsDetails(INPUT_NAMES[row.kind], row.inputs)}</li>`,
    );
    return items.length > 0 ? `<ul>${items.join('\n')}</ul>` : '';
  };
  const bars = report.jumps.map((jump) => {
    const bar = `<span style="height: ${jump.slack + 2}px; background: ${bandOf(jump.slack).colour}"></span>`;
    return `<a${linkTo(jump)} title="${escapeHtml(describeJump(jump))}">${jump.slack}${bar}</a>`;
  });
  const played = summarisePlays(project, level, plays);
  const below = [
    list(rowsOf(report)),
    ...footnotesOf(report).map(quiet),
    bars.length > 0 ? `<h3>Slack along the route</h3><div class="bars">${bars.join('')}</div>` : '',
    report.verdict === 'solved' ? inputsDetails('The kindest route', report.inputs) : '',
    plays.length > 0 ? `<h3>Friends' plays</h3><p>${describePlays(played)}</p>${list(playRowsOf(played))}` : '',
  ];
  const marks = [
    timeMarks(played),
    trapMarks(report),
    jumpMarks(project, level, report.jumps),
    skipAndMissMarks(report),
    deathAndQuitMarks(played),
  ];
  return `<section id="${id}">
<h2>${escapeHtml(level.name)}</h2>
<p>${escapeHtml(summaryOf(report))}</p>
<div class="picture" tabindex="0">${levelPicture(project, level, marks.flat(), targets)}</div>
${below.join('\n')}
</section>`;
}

function gamePart(game: GameReport, number: number): string {
  const { project, reports, plays } = game;
  const entries = project.levels.flatMap((level, index): Entry[] => {
    const report = reports.get(level.id);
    return report ? [{ id: `level-${number}-${index + 1}`, level, report }] : [];
  });
  const playsNote = `With ${counted(plays.length, 'play')} by friends. The longer they stayed in a cell, the more orange it is.`;
  return [
    `<h1>${escapeHtml(titleOf(project))}: level report</h1>`,
    ...(plays.length > 0 ? [playsNote, ...describeOlderFiles(project, plays)].map(quiet) : []),
    overview(entries),
    slackKey(),
    ...entries.map((entry) => section(game, entry)),
  ].join('\n');
}

/** The reports of some games as one page, which has no script and needs no other file. */
export function exportReport(games: readonly GameReport[]): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<meta name="generator" content="Coyote">
<title>${escapeHtml(games.map(({ project }) => titleOf(project)).join(', '))}: level report</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
</head>
<body>
<main>
${games.map((game, index) => gamePart(game, index + 1)).join('\n')}
</main>
</body>
</html>
`;
}
