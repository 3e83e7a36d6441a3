import { chooseBrush } from '../../editor/actions/brushes';
import { defaultBrush } from '../../editor/brush';
import type { Editor } from '../../editor/editor';
import type { OpenedFile } from '../../formats/format';
import { CELL } from '../../model/geometry';
import { asAnotherGame } from '../../model/identity';
import type { Level, Project, Sprite } from '../../model/project';
import { counted } from '../../model/wording';
import { safeFileName } from '../../model/file-name';
import { newRecord } from '../../session/records';
import type { App } from '../app/app';

/** A project's own file, or its Tiled world, is the same game wherever it is opened. Any other file begins a new one. */
export function asGameFrom({ isPublished, part }: OpenedFile, project: Project): Project {
  return isPublished || part ? asAnotherGame(project) : project;
}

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

/** Takes imported art as the brush, which scrolls the picker to it. What is no tile opens in the sprite editor. */
export function showArt(editor: Editor, sprites: readonly Sprite[], level: Level | undefined): void {
  const ground = level && defaultBrush({ ...editor.state.project, levels: [level] });
  const isOwnGround = ground?.kind === 'tile' && sprites.some(({ id }) => id === ground.cell);
  const [first] = sprites;
  if (!first) return;
  chooseBrush(editor, isOwnGround ? ground : { kind: 'tile', cell: first.id });
  const isTile = first.width === CELL && first.height === CELL && first.frames.length === 1;
  if (!level && !isTile) editor.set({ pane: 'sprite' });
}

/** Makes the project what an import has made of it, in one undo step, and shows the first new level and the new art. */
export function applyImport({ editor, session }: App, project: Project, name: string, isUpdate: boolean): void {
  session.checkpoint(`Before importing ${name}`);
  const before = editor.state.project;
  editor.attempt(() => {
    const level = project.levels.find(({ id }) => !before.levels.some((old) => old.id === id));
    if (!editor.edit(`Import ${name}`, () => project, level && { levelId: level.id, pane: 'level' })) return;
    if (isUpdate) return editor.notify(`Updated from ${name}.`);
    showArt(editor, project.sprites.slice(before.sprites.length), level);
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
