import { readProject } from '../model/file/read';
import { writeProject } from '../model/file/write';
import { checkLimit } from '../model/limits';
import { NONE_RETIRED, type Project } from '../model/project';
import { Refusal } from '../model/refusal';
import { NO_SOUNDTRACK } from '../model/sound';
import type { Editor } from './editor';

// What is copied is itself a small project: one level, with the sprites and types that it uses. So it pastes into any
// other project, and is checked on the way in like any file.

/** The name of a copy's level says what it holds. */
export const COPIED = {
  tiles: 'Copied tiles',
  entities: 'Copied entities',
  pixels: 'Copied pixels',
  sprites: 'Copied sprites',
} as const;

export function isArt({ levels }: Project): boolean {
  return levels[0]!.name === COPIED.pixels || levels[0]!.name === COPIED.sprites;
}

const latest = new WeakMap<Editor, { text: string; opening: number }>();

export function rememberCopy(editor: Editor, text: string): void {
  latest.set(editor, { text, opening: editor.state.openCount });
}

export function writeCopy(
  editor: Editor,
  parts: Pick<Project, 'levels' | 'sprites'> & Partial<Pick<Project, 'entityTypes' | 'poses'>>,
): string {
  const bare = {
    script: '',
    retired: NONE_RETIRED,
    terrains: [],
    stamps: [],
    entityTypes: [],
    poses: {},
    titleSong: undefined,
    mapSong: undefined,
    replays: undefined,
  };
  const text = writeProject({ ...editor.state.project, ...bare, ...NO_SOUNDTRACK, ...parts });
  rememberCopy(editor, text);
  return text;
}

/** The editor's own last copy, for a browser that will not hand over the clipboard. */
export function lastCopy(editor: Editor): string | undefined {
  return latest.get(editor)?.text;
}

/** Whether it was copied from the project that is open now. */
export function isOwnCopy(editor: Editor, text: string): boolean {
  const own = latest.get(editor);
  return own?.opening === editor.state.openCount && own.text === text.replaceAll('\r\n', '\n');
}

export function readCopy(text: string, wanted: string): Project {
  checkLimit('fileBytes', text.length);
  if (!text.includes('"coyote"')) throw new Refusal(`The clipboard holds no ${wanted}.`);
  try {
    return readProject(text.trim());
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`The copy on the clipboard is damaged. ${error.message}`) : error;
  }
}
