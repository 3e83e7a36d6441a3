import { readProject } from '../../model/file/read';
import { asAnotherGame } from '../../model/identity';
import { DEFAULT_SCHEMA } from '../../model/project';
import { messageOf } from '../../model/refusal';
import type { Environment } from '../../session/environment';
import { openFirst, underFreeName, withRemark, type Opened } from '../../session/opening';
import { newRecord } from '../../session/records';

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
  const sample = readProject(await (await fetch(sampleUrl(fileName))).text());
  return { project: asAnotherGame({ ...sample, $schema: DEFAULT_SCHEMA }), record: newRecord(fileName) };
}

/** Unlike a sample, it is the designer's own from the start: it is stored at once, and has no name yet. */
export async function openTemplate(fileName: string): Promise<Opened> {
  const { project } = await openSample(fileName);
  return { project: { ...project, title: 'Untitled' }, record: newRecord('untitled.json'), needsStoring: true };
}

export async function openNew(): Promise<Opened> {
  const { newProject } = await import('../../starter/new-project');
  return { project: newProject(), record: newRecord('untitled.json'), needsStoring: true };
}

/** What a visit opens with: a copy of the game in the page's address, or else what `openFirst` finds. */
export async function firstProject(environment: Environment): Promise<Opened> {
  const openUsual = (): Promise<Opened> => openFirst(environment, () => openSample().catch(openNew));
  if (!location.hash.startsWith('#game=')) return openUsual();
  try {
    const remix = await underFreeName(environment, (await import('../export/remix')).takeRemix());
    return withRemark(remix, 'This is your own copy of the game. Your other projects are as you left them.');
  } catch (error) {
    return withRemark(await openUsual(), `The shared game was not opened. ${messageOf(error)}`);
  }
}
