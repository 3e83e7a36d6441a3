import { chooseLevel } from '../../editor/actions/levels';
import { durableProject } from '../../editor/state';
import { openConflicts } from '../../model/conflicts';
import { decodeText, readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import type { Box } from '../../model/geometry';
import { checkLimit } from '../../model/limits';
import { areRelated, mergeCopy, unrelatedMessage } from '../../model/merge';
import type { Project } from '../../model/project';
import { Refusal, messageOf } from '../../model/refusal';
import { counted } from '../../model/wording';
import type { Checkpoint } from '../../session/records';
import { showTime } from '../../session/times';
import type { App } from '../app/app';
import { showBottomTab } from '../commands/page';
import { readSource } from '../projects/source';
import { mergeView, type OtherVersion } from './state';

export function checkpointName({ label, savedAt }: Checkpoint): string {
  return `${label}, ${showTime(savedAt)}`;
}

async function readVersion({ editor }: App, name: string, readText: () => Promise<string>): Promise<OtherVersion> {
  const project = await readText()
    .then(readProject)
    .catch((error: unknown) => {
      throw new Refusal(`${name}: ${messageOf(error)}`);
    });
  if (!areRelated(project, editor.state.project)) throw new Refusal(unrelatedMessage(name, 'the open one'));
  return { name, project };
}

/** Refuses a file that is damaged, newer or of another game, and names it. */
export function readFileVersion(app: App, file: File): Promise<OtherVersion> {
  return readVersion(app, file.name, async () => {
    checkLimit('fileBytes', file.size);
    return decodeText(new Uint8Array(await file.arrayBuffer()));
  });
}

export function readCheckpointVersion(app: App, checkpoint: Checkpoint): Promise<OtherVersion> {
  return readVersion(app, checkpointName(checkpoint), () => readSource(checkpoint));
}

export function startComparing(app: App, version: OtherVersion): void {
  mergeView.setState({ compared: { ...version, openCount: app.editor.state.openCount } });
  showBottomTab(app, 'compare');
}

export async function compareWithFile(app: App, file: File): Promise<void> {
  startComparing(app, await readFileVersion(app, file));
}

export async function compareWithCheckpoint(app: App, checkpoint: Checkpoint): Promise<void> {
  startComparing(app, await readCheckpointVersion(app, checkpoint));
}

/** One undo step. False if it was refused. */
export function mergeChanges(app: App, base: Project, theirs: OtherVersion): boolean {
  const { editor, session } = app;
  session.checkpoint('Before a merge');
  let isMerged = false;
  editor.attempt(() => {
    isMerged = editor.replace('Merge changes', mergeCopy(base, durableProject(editor.state), theirs.project));
  });
  if (!isMerged) return false;
  // If they go on from the copy that they sent, that is the common version of the next merge.
  session.keepShared(`Merged in from ${theirs.name}`, writeProject(theirs.project), 'received');
  const { length } = openConflicts(editor.state.project);
  editor.notify(
    `Merged ${theirs.name}${length > 0 ? `, with ${counted(length, 'conflict')}` : ''}. Undo takes it back.`,
  );
  if (length > 0) showBottomTab(app, 'conflicts');
  return true;
}

export function showPlace({ editor, levelView }: App, levelId: string, box: Box | undefined): void {
  if (editor.state.levelId !== levelId) chooseLevel(editor, levelId);
  if (editor.state.pane !== 'level') editor.set({ pane: 'level' });
  if (box) levelView.centreOn({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
}
