import { ABILITIES, ABILITY_NAMES } from '../model/abilities';
import { addArtFrom } from '../model/edits/add-art';
import { addSoundsFrom } from '../model/edits/sounds';
import { findSprite } from '../model/lookup';
import { posesOf } from '../model/poses';
import type { Project, Sprite } from '../model/project';
import type { SoundEvent } from '../model/sound';
import { starterProject } from './new-project';

const STARTER = starterProject('', []);
const EVENTS: readonly SoundEvent[] = [...ABILITY_NAMES, 'ability', 'crystal'];
const THINGS = ['ability', 'crystal', 'crystal-spent', 'dust'];
const FORM_PREFIXES = { 'hero-small': 'hero', 'hero-big': 'big', 'hero-fire': 'fire' };

function coloursOf({ palette }: Project, sprite: Sprite | undefined): string | undefined {
  return sprite && Array.from(sprite.frames[0]!, (index) => index && palette[index]).join();
}

/** The starter poses would not suit a hero who has been drawn anew. */
function isStarterForm(project: Project, owner: string): boolean {
  const idleOf = (from: Project): string | undefined => coloursOf(from, posesOf(from).get(owner)?.get('idle'));
  return idleOf(project) === idleOf(STARTER);
}

/** The starter sprites and sounds of abilities that a project lacks, as a project of their own. Undefined if none. */
export function missingAbilityAssets(project: Project): Project | undefined {
  const poses = Object.entries(FORM_PREFIXES)
    .filter(([owner]) => isStarterForm(project, owner))
    .flatMap(([, prefix]) => ABILITY_NAMES.map((name) => `${prefix}-${ABILITIES[name].pose}`));
  const names = [...poses, ...THINGS].filter((name) => !findSprite(project, name));
  const sprites = STARTER.sprites.filter(({ name }) => names.includes(name));
  // Whoever has given any of them a sound has left the others silent on purpose.
  const events = EVENTS.some((event) => project.eventSounds[event] !== undefined) ? [] : EVENTS;
  const eventSounds = Object.fromEntries(events.map((event) => [event, STARTER.eventSounds[event]]));
  const sounds = STARTER.sounds.filter(({ id }) => Object.values(eventSounds).includes(id));
  return sprites.length + sounds.length > 0 ? { ...STARTER, sprites, sounds, songs: [], eventSounds } : undefined;
}

export function withAbilityAssets(project: Project): Project {
  const missing = missingAbilityAssets(project);
  return missing ? addSoundsFrom(addArtFrom(project, missing).project, missing).project : project;
}
