import { addArtFrom } from '../model/edits/add-art';
import { addSoundsFrom } from '../model/edits/sounds';
import type { EntityType } from '../model/entity-type';
import { findSprite } from '../model/lookup';
import type { Project } from '../model/project';
import type { SoundEvent } from '../model/sound';
import { MECHANISMS } from './art/mechanisms';
import { starterProject } from './new-project';

const STARTER = starterProject('', []);
const EVENTS: readonly SoundEvent[] = ['key', 'gem', 'unlock', 'switch', 'gate', 'talk'];

function isLacking(project: Project, name: string): boolean {
  return MECHANISMS.some((sketch) => sketch.name === name) && !findSprite(project, name);
}

/** Whether a type is drawn with starter sprites of mechanisms that the project does not have. */
export function lacksMechanismArt(project: Project, { name, sprites }: EntityType): boolean {
  return Object.entries(sprites).some(
    ([pose, sprite]) => project.poses[`${name}.${pose}`] === undefined && isLacking(project, sprite),
  );
}

export function withMechanismAssets(project: Project): Project {
  const sprites = STARTER.sprites.filter(({ name }) => isLacking(project, name));
  // Whoever has given any of them a sound has left the others silent on purpose.
  const events = EVENTS.some((event) => project.eventSounds[event] !== undefined) ? [] : EVENTS;
  const eventSounds = Object.fromEntries(events.map((event) => [event, STARTER.eventSounds[event]]));
  const sounds = STARTER.sounds.filter(({ id }) => Object.values(eventSounds).includes(id));
  const missing = { ...STARTER, sprites, sounds, songs: [], eventSounds };
  return addSoundsFrom(addArtFrom(project, missing).project, missing).project;
}
