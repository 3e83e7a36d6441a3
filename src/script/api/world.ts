import { abilitiesOf, grant } from '../../engine/abilities';
import { placeCamera } from '../../engine/camera';
import { arrive } from '../../engine/hero/arrive';
import { die, win } from '../../engine/hero/outcome';
import type { Scene } from '../../engine/scene';
import { ABILITY_NAMES, hasAbility, type AbilityName } from '../../model/abilities';
import type { Link } from '../../model/fields';
import { chooseLevel, findLevel } from '../../model/lookup';
import { noteLevelRead, noteRead } from '../../model/reads';
import { TUNING, TUNING_NAMES, type TuningName } from '../../model/tuning';
import { viewOf } from '../../render/world-picture';
import type { Value } from '../sandbox';
import { finite, textOf, type ApiEntry, type Property } from './api';
import { HERO_PROPERTIES } from './bodies';

function tuningProperty(name: TuningName): Property {
  const { description, unit, min, max } = TUNING[name];
  return {
    type: 'number',
    doc: `${description} (${unit}).`,
    get: ({ scene }) => scene.compiled.tuning[name],
    set({ scene }, given) {
      const value = Math.min(max, Math.max(min, finite(name, given)));
      const { compiled } = scene;
      if (value !== compiled.tuning[name])
        scene.compiled = { ...compiled, tuning: { ...compiled.tuning, [name]: value } };
    },
  };
}

function abilityNamed(given: Value): AbilityName {
  const name = ABILITY_NAMES.find((each) => each === given);
  if (!name) throw new Error(`There is no ability "${textOf(given)}". There are: ${ABILITY_NAMES.join(', ')}.`);
  return name;
}

function followLink(scene: Scene, given: Value): undefined {
  if (!given) return;
  const { level, entity } = given as Partial<Link>;
  if (typeof level !== 'string') throw new Error('warp needs a level, or the value of a link field.');
  noteLevelRead(level);
  if (scene.world.outcome !== 'running' || !findLevel(scene.compiled.project, level)) return;
  if (level === scene.compiled.level.id) arrive(scene, entity);
  else scene.world.exit = { level, entity };
}

function viewProperty(axis: 'x' | 'y'): Property {
  return {
    type: 'number',
    doc: 'In px.',
    get: ({ scene }) => viewOf(scene)[axis],
    set({ scene }, value) {
      const { x, y } = scene.world.camera;
      placeCamera(scene, axis === 'x' ? finite(axis, value) : x, axis === 'y' ? finite(axis, value) : y);
    },
  };
}

function screenProperty(side: 'width' | 'height'): Property {
  return { type: 'number', doc: 'Of the screen, in px.', get: ({ scene }) => scene.compiled.screen[side] };
}

export const WORLD_API: readonly ApiEntry[] = [
  {
    name: 'hero',
    forms: ['const hero: Hero'],
    doc: 'The hero. Set his position, speed, form, look, coins, score or lives.',
    example: 'if (hero.grounded) hero.vy = -300',
    properties: HERO_PROPERTIES,
  },
  {
    name: 'view',
    forms: ['const view: View'],
    doc: "The point of the level at the screen's top-left, and the screen's size. Set the point to scroll a level that has no hero.",
    example: 'view.x += 1',
    properties: {
      x: viewProperty('x'),
      y: viewProperty('y'),
      width: screenProperty('width'),
      height: screenProperty('height'),
    },
  },
  {
    name: 'physics',
    forms: ['const physics: Physics'],
    doc: 'The [tuning values](mechanics.md). What is set lasts until the level next opens, and is kept within its range.',
    example: 'physics.gravity = 600',
    properties: Object.fromEntries(TUNING_NAMES.map((name) => [name, tuningProperty(name)])),
  },
  {
    name: 'grant',
    forms: ['function grant(ability: AbilityName): void'],
    doc: 'Gives the hero an [ability](abilities.md) for the rest of the game.',
    example: 'if (hero.coins >= 10) grant("dash")',
    run: ({ scene }, [name]) => void grant(scene, abilityNamed(name)),
  },
  {
    name: 'hasAbility',
    forms: ['function hasAbility(ability: AbilityName): boolean'],
    doc: 'Whether the hero has an ability here, from the start or because he has gained it.',
    example: 'if (hasAbility("glide")) hero.score += 1',
    run: ({ scene }, [name]) => hasAbility(abilitiesOf(scene), abilityNamed(name)),
  },
  {
    name: 'win',
    forms: ['function win(): void'],
    doc: 'Wins the level.',
    example: 'if (hero.coins >= 10) win()',
    run: ({ scene }) => void win(scene),
  },
  {
    name: 'die',
    forms: ['function die(): void'],
    doc: 'Kills the hero.',
    example: 'if (hero.vy > 590) die()',
    run: ({ scene }) => void die(scene, 'script'),
  },
  {
    name: 'warp',
    forms: ['function warp(level: LevelRef, entity?: EntityName): void', 'function warp(link: Link): void'],
    doc: 'Takes the hero, as a door would, to the start of a level or to a named entity there. A level is its name, or its number from 1. It also takes the value of a link field, and does nothing if that leads nowhere.',
    example: 'if (hero.y < -64) warp(1)',
    cost: 50,
    run({ scene }, [which, name]) {
      if (which === undefined || typeof which === 'object') return followLink(scene, which);
      noteRead('levelList');
      const level = chooseLevel(scene.compiled.project, typeof which === 'number' ? which : textOf(which));
      noteLevelRead(level.id);
      const entity = name ? level.entities.find((each) => each.name === name)?.id : undefined;
      if (name && !entity) throw new Error(`"${level.name}" has no entity named "${textOf(name)}".`);
      followLink(scene, { level: level.id, entity });
    },
  },
];
