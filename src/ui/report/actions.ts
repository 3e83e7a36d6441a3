import { addEntities } from '../../model/edits/entities';
import { updateLevel } from '../../model/edits/levels';
import { safeFileName } from '../../model/file-name';
import { CELL, cellAt } from '../../model/geometry';
import { messageOf } from '../../model/refusal';
import { counted, listed } from '../../model/wording';
import type { LevelReport, Trap } from '../../playtest/analysis/report';
import {
  checkPlaysSize,
  describeOtherGame,
  isOfGame,
  readPlays,
  withPlays,
  type FiledPlay,
} from '../../playtest/plays/read';
import { isOlder } from '../../playtest/plays/summary';
import type { ReportRow } from '../../playtest/report-view/rows';
import { parseSave } from '../../runtime/save-text';
import { download } from '../../storage/files';
import type { App } from '../app/app';
import { showBottomTab } from '../commands/page';
import { play } from '../commands/play';
import { levelOfPlace, pointInReport, show } from '../playtest/actions';
import { findingsOf } from '../playtest/findings';
import { createReportWorker } from './jobs';
import { settledProject } from './state';

const MOST_NAMED_FILES = 5;

export function goToRow(app: App, reported: string, { kind, at, inLevel }: ReportRow): void {
  // A pin's place is that of feet.
  const isMiddle = kind === 'skip' || kind === 'miss' || kind === 'death' || kind === 'quit';
  const feet = isMiddle ? { x: at.x, y: at.y + CELL / 2 } : at;
  pointInReport(app, reported, { at: feet, inLevel }, kind === 'jump' ? 'Take-off' : 'Trap');
}

export function watchPlay(app: App, { inputs, save }: FiledPlay, tick: number): void {
  play(app, { start: 'whole', inputs, save: parseSave(save), tick });
}

export function watchRow(app: App, reported: string, { at, inLevel, inputs, play: id, tick }: ReportRow): void {
  const recorded = app.findings.getState().plays.find((each) => each.id === id);
  show(app, reported, inLevel === undefined ? at : undefined);
  if (recorded) watchPlay(app, recorded, tick ?? 0);
  else play(app, { start: { level: reported }, inputs, tick });
}

/** Places a `trap` marker in the cell where he is caught. */
export function markAsMeant(app: App, reported: string, { at, inLevel }: Trap): void {
  const { editor } = app;
  const level = levelOfPlace(app, reported, inLevel);
  if (!level) return;
  const cell = cellAt({ x: at.x, y: at.y - 1 });
  const fields = { width: 1, height: 1 };
  const marker = { id: editor.newId(), type: 'trap', x: cell.x * CELL, y: cell.y * CELL, name: '', fields };
  editor.edit('Mark a trap as meant', (project) =>
    updateLevel(project, level.id, (each) => addEntities(each, [marker])),
  );
}

function listFiles(names: readonly string[]): string {
  const rest = names.length - MOST_NAMED_FILES;
  return listed(rest > 0 ? [...names.slice(0, MOST_NAMED_FILES), `${rest} more`] : names);
}

/** A file that is refused does not keep out the others. */
export async function addPlays(app: App, files: readonly File[]): Promise<void> {
  const { editor, findings } = app;
  const { openCount } = editor.state;
  const before = findings.getState().plays;
  const refused: { name: string; reason: string }[] = [];
  for (const file of files) {
    try {
      checkPlaysSize(file.size);
      const read = readPlays(new Uint8Array(await file.arrayBuffer()));
      if (editor.state.openCount !== openCount) return;
      if (isOfGame(read, editor.state.project))
        findings.setState(({ plays }) => ({ plays: withPlays(plays, file.name, read) }));
      else refused.push({ name: file.name, reason: describeOtherGame(read) });
    } catch (error) {
      refused.push({ name: file.name, reason: messageOf(error) });
    }
  }
  if (refused.length < files.length) showBottomTab(app, 'report');
  const added = findings.getState().plays.filter((each) => !before.includes(each));
  const older = added.filter((each) => isOlder(each, settledProject(editor.state))).length;
  const caveat = older > 0 ? `, ${older} from an older version of the game` : '';
  const gain = added.length > 0 ? `Added ${counted(added.length, 'play')}${caveat}.` : undefined;
  const [first, ...others] = refused;
  if (!first) return editor.notify(gain ?? 'There is no new play in that.');
  const sentences = [`${first.name} was not added.`, first.reason];
  if (others.length > 0) sentences.push(`Also refused: ${listFiles(others.map(({ name }) => name))}.`);
  if (gain) sentences.push(gain);
  editor.notify(sentences.join(' '), 'error');
}

/** The reports that are up to date, as one web page. */
export async function downloadReport({ editor, findings }: App): Promise<void> {
  const project = settledProject(editor.state);
  const reports = new Map<string, LevelReport>();
  for (const { id } of project.levels) {
    const found = findingsOf(findings.getState(), id).report;
    if (!found || found.isStale) continue;
    const { project: madeFor, problems, ...report } = found.value;
    reports.set(id, report);
  }
  const worker = createReportWorker();
  try {
    const page = await worker.run('makePage', { project, reports, plays: findings.getState().plays });
    download(new Blob([page], { type: 'text/html' }), safeFileName(project.title, '-report.html'));
  } catch (fault) {
    editor.notify(messageOf(fault), 'error');
  } finally {
    worker.close();
  }
}
