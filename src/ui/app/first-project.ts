import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { DEFAULT_SCHEMA } from '../../model/project';
import { messageOf } from '../../model/refusal';
import { newEntry } from '../../storage/autosave';
import { preferences, tabMemory } from '../../storage/preferences';
import { readServedFile, servedFileName } from '../../storage/served-file';
import { listShelved } from '../../storage/shelf';
import { OPEN_PROJECT_KEY, openShelved, type Opened } from './desk';

const SAMPLE_URLS = import.meta.glob<string>('../../../levels/*.json', {
  query: '?url',
  import: 'default',
  eager: true,
});
const FIRST_SAMPLE = 'meadow.json';

/** The files of `levels/`, the first visit's first. */
export const SAMPLES = Object.keys(SAMPLE_URLS)
  .map((path) => path.slice(path.lastIndexOf('/') + 1))
  .sort((a, b) => Number(b === FIRST_SAMPLE) - Number(a === FIRST_SAMPLE));

/** Untouched, a sample takes no room in the browser's storage. */
export async function openSample(fileName = FIRST_SAMPLE): Promise<Opened> {
  const sampleUrl = SAMPLE_URLS[`../../../levels/${fileName}`]!;
  const project = { ...readProject(await (await fetch(sampleUrl)).text()), $schema: DEFAULT_SCHEMA };
  return { project, entry: newEntry(fileName), isStored: true };
}

export async function openNew(): Promise<Opened> {
  const { newProject } = await import('../../starter/new-project');
  return { project: newProject(), entry: newEntry('untitled.json'), isStored: false };
}

/** The file on disk, with any edits to that very version that a closed tab left unsaved. */
export async function openServed(fileName: string, tell?: (text: string) => void): Promise<Opened> {
  const served = await readServedFile();
  const draftOf = { file: served.id, version: served.version };
  const clean = { project: served.project, entry: { ...newEntry(fileName), draftOf }, isStored: true, served };
  if (!tell) return clean;
  const latest = (await listShelved().catch(() => [])).find((entry) => entry.draftOf?.file === served.id);
  const draft = latest && (await openShelved(latest.id).catch(() => undefined));
  if (!draft || writeProject(draft.project) === writeProject(served.project)) return clean;
  if (latest.draftOf?.version !== served.version) {
    tell(`${fileName} has changed on disk. Your unsaved edits to the older version are under File, Open recent.`);
    return clean;
  }
  tell('Your unsaved edits are back. Ctrl+S writes them to the file.');
  return { ...draft, entry: latest, served };
}

/** What a visit opens with. A stored project that cannot be read is left as it is, and `tell` hears why. */
export async function firstProject(tell: (text: string, tone?: 'error') => void): Promise<Opened> {
  if (location.hash.startsWith('#game=')) {
    try {
      const remix = (await import('../export/remix')).takeRemix();
      tell('This is your own copy of the game. Your other projects are as you left them.');
      return remix;
    } catch (error) {
      tell(`The shared game was not opened. ${messageOf(error)}`, 'error');
    }
  }
  const fileName = servedFileName();
  const id = tabMemory.getItem(OPEN_PROJECT_KEY) ?? preferences.getItem(OPEN_PROJECT_KEY);
  try {
    const opened =
      fileName !== undefined ? await openServed(fileName, tell) : id === null ? undefined : await openShelved(id);
    if (opened) return opened;
  } catch (error) {
    tell(`${fileName ?? 'Your last project'} was not opened, and is left as it is. ${messageOf(error)}`, 'error');
  }
  return openSample().catch(openNew);
}
