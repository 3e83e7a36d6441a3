import { moveItem, withChanges, withOverride } from '../../model/edits/lists';
import { addSound, deleteSound, updateSound } from '../../model/edits/sounds';
import { Refusal } from '../../model/refusal';
import { REST, type Note, type Numbered, type Sound, type SoundEvent } from '../../model/sound';
import type { Recipe } from '../../generate/sound';
import { nextNumber } from '../../model/numbering';
import type { Editor } from '../editor';
import { currentSound, withSoundFocus } from '../sound-focus';
import { rename, renumber } from './relabel';

export function rests(count: number): Note[] {
  return new Array<Note>(count).fill(REST);
}

export function withLoop(sound: Sound, loop: Sound['loop']): Sound {
  const end = Math.min(loop?.[1] ?? 0, sound.notes.length);
  return withOverride(sound, 'loop', loop && [Math.min(loop[0], end - 1), end]);
}

/** Cuts a sound off, or fills it up with rests. */
export function withLength(sound: Sound, length: number): Sound {
  if (length === sound.notes.length) return sound;
  return withLoop({ ...sound, notes: [...sound.notes, ...rests(length)].slice(0, length) }, sound.loop);
}

export function changeSound(editor: Editor, label: string, change: (sound: Sound) => Sound): void {
  const sound = currentSound(editor.state);
  if (sound) editor.edit(label, (project) => updateSound(project, sound.id, change));
}

function openNewSound(editor: Editor, label: string, sound: Omit<Sound, 'id'>): void {
  editor.inOneStep(label, () => {
    const id = nextNumber(editor.state.project, 'sounds');
    const view = withSoundFocus(editor.state, { tab: 'effects', soundId: id, step: 0 });
    editor.update((project) => addSound(project, { ...sound, id }), view);
  });
}

export function addBlankSound(editor: Editor): void {
  openNewSound(editor, 'Add sound', { name: 'sound', speed: 6, notes: rests(8) });
}

export function duplicateSound(editor: Editor): void {
  const sound = currentSound(editor.state);
  if (sound) openNewSound(editor, 'Duplicate sound', sound);
}

/** Whatever used it gets the replacement, scripts too, or falls silent. */
export function removeSound(editor: Editor, replacement?: number): void {
  const sound = currentSound(editor.state);
  if (!sound) return;
  const { sounds } = editor.state.project;
  const neighbour = sounds[sounds.indexOf(sound) + 1] ?? sounds.at(-2);
  renumber(editor, {
    label: 'Delete sound',
    kind: 'sound',
    change: (project) => deleteSound(project, sound.id, replacement),
    newIds: ({ id }) => (id === sound.id ? replacement : undefined),
    view: withSoundFocus(editor.state, { soundId: neighbour?.id ?? 0 }),
  });
}

/** Replaces the open sound's notes. With none open, it makes one of this name. */
export function applyGeneratedSound(editor: Editor, label: string, name: string, recipe: Recipe): void {
  if (currentSound(editor.state)) changeSound(editor, label, (sound) => withLoop({ ...sound, ...recipe }, undefined));
  else openNewSound(editor, label, { name, ...recipe });
}

/** Moves a sound or a song to another's place in its list. Their numbers stay, so scripts need no change. */
export function moveInList(editor: Editor, list: 'sounds' | 'songs', id: number, onto: number): void {
  editor.edit(`Reorder ${list}`, (project) => {
    const items: readonly Numbered[] = project[list];
    const indexOf = (wanted: number): number => items.findIndex((item) => item.id === wanted);
    return withChanges(project, { [list]: moveItem(items, indexOf(id), indexOf(onto)) });
  });
}

export function renamed<Item extends Numbered>(item: Item, all: readonly Item[], kind: string, wanted: string): Item {
  const name = wanted.trim();
  if (/^(-?\d+)?$/.test(name)) throw new Refusal(`A ${kind} needs a name, and one that is no number.`);
  if (all.some((other) => other.id !== item.id && other.name === name))
    throw new Refusal(`Another ${kind} is already named "${name}".`);
  return withChanges<Numbered>(item, { name }) as Item;
}

export function renameSound(editor: Editor, name: string): void {
  const sound = currentSound(editor.state);
  if (!sound) return;
  rename(editor, 'sound', (project) =>
    updateSound(project, sound.id, (old) => renamed(old, project.sounds, 'sound', name)),
  );
}

export function setEventSound(editor: Editor, event: SoundEvent, id: number | undefined): void {
  editor.edit("Change an event's sound", (project) =>
    withChanges(project, { eventSounds: withOverride(project.eventSounds, event, id) }),
  );
}
