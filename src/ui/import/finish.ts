import { chooseBrush } from '../../editor/actions/brushes';
import { addProject } from '../../model/edits/add-project';
import type { Project } from '../../model/project';
import { counted } from '../../model/wording';
import { safeFileName } from '../../model/file-name';
import { newRecord } from '../../session/records';
import type { App } from '../app/app';

/**
 * Opens an import as a new project. `report` is shown afterwards, for an import that had no dialog. `copiedAt` is when
 * the project's own file was last written, if it came from one.
 */
export async function openAsNew(
  { session, page }: App,
  project: Project,
  name: string,
  report: readonly string[] = [],
  copiedAt?: number,
): Promise<void> {
  const record = { ...newRecord(safeFileName(name.replace(/\.\w{1,8}$/, ''))), copiedAt };
  if (await session.open({ project, record, needsStoring: true })) page.setState({ importReport: report });
}

/** Merges in one undo step. The editor then shows the first new level, and takes the first new sprite as its brush. */
export function mergeImport({ editor, session }: App, part: Project, name: string): void {
  session.checkpoint(`Before importing ${name}`);
  const before = editor.state.project;
  editor.attempt(() => {
    const { project } = addProject(before, part, editor.newId);
    const level = project.levels[before.levels.length];
    const sprite = project.sprites[before.sprites.length];
    if (!editor.edit(`Import ${name}`, () => project, level && { levelId: level.id, pane: 'level' })) return;
    if (sprite) chooseBrush(editor, { kind: 'tile', cell: sprite.id });
    const added = [
      [project.levels.length - before.levels.length, 'level'],
      [project.sprites.length - before.sprites.length, 'sprite'],
      [project.palette.length - before.palette.length, 'colour'],
      [project.sounds.length - before.sounds.length, 'sound'],
      [project.songs.length - before.songs.length, 'song'],
    ] as const;
    const parts = added.flatMap(([count, noun]) => (count > 0 ? counted(count, noun) : []));
    editor.notify(parts.length > 0 ? `Added ${parts.join(', ')}.` : `This project already has all that is in ${name}.`);
  });
}
