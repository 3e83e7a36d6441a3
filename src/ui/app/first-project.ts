import { readProject } from '../../model/file/read';
import { DEFAULT_SCHEMA } from '../../model/project';
import { messageOf } from '../../model/refusal';
import { tabMemory } from '../../storage/preferences';
import { servedFileName } from '../../storage/served-file';
import { listShelved, newEntry } from '../../storage/shelf';
import { OPEN_PROJECT_KEY } from './desk';
import { openServed, openShelved, type Opened } from './opened';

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

export function sampleUrl(fileName: string): string {
  return new URL(SAMPLE_URLS[`../../../levels/${fileName}`]!, location.href).href;
}

/** Untouched, a sample takes no room in the browser's storage. */
export async function openSample(fileName = FIRST_SAMPLE): Promise<Opened> {
  const project = { ...readProject(await (await fetch(sampleUrl(fileName))).text()), $schema: DEFAULT_SCHEMA };
  return { project, entry: newEntry(fileName), isStored: true };
}

export async function openNew(): Promise<Opened> {
  const { newProject } = await import('../../starter/new-project');
  return { project: newProject(), entry: newEntry('untitled.json'), isStored: false };
}

/** The project that this tab had open, or else the one that was last worked on. */
async function openLatest(): Promise<Opened | undefined> {
  // Storage that is unavailable holds nothing to tell of. The first edit will show that it cannot be saved.
  const entries = (await listShelved().catch(() => [])).filter(({ binnedAt }) => !binnedAt);
  const entry = entries.find(({ id }) => id === tabMemory.getItem(OPEN_PROJECT_KEY)) ?? entries[0];
  return entry && openShelved(entry);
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
  try {
    const opened = await (fileName === undefined ? openLatest() : openServed());
    if (opened) return opened;
  } catch (error) {
    tell(`${fileName ?? 'Your last project'} was not opened, and is left as it is. ${messageOf(error)}`, 'error');
  }
  return openSample().catch(openNew);
}
