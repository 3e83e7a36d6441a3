import { activeAbility } from '../engine/abilities';
import { RULES } from '../engine/rules';
import { bottomOf, centreX, type Hero, type World } from '../engine/world';
import { ABILITIES } from '../model/abilities';
import { FLIP_X } from '../model/cell';
import { heroFootOf } from '../model/foot-point';
import type { Point } from '../model/geometry';
import { heldDirection } from '../model/inputs';
import { poseSprite, type PoseTable } from '../model/poses';
import type { Sprite } from '../model/project';
import { frameAt, frameOnBeat } from './surface';

/** How far he goes for each frame of a run or a climb, in px. */
const STRIDE = 8;
const SKID_SPEED = 30;
const DEATH_PAUSE_TICKS = 20;

/** Where and how the hero is drawn. */
export interface HeroFigure {
  readonly sprite: Sprite;
  readonly frame: number;
  readonly x: number;
  readonly y: number;
  readonly flips: number;
}

function heroPose(hero: Hero): string {
  if (hero.transit) return hero.transit.direction.x ? 'run' : 'idle';
  const ability = activeAbility(hero);
  if (ability) return ABILITIES[ability].pose;
  if (hero.climbing) return 'climb';
  if (hero.crouching) return 'crouch';
  if (!hero.grounded) return hero.swimming ? 'swim' : 'jump';
  if (heldDirection(hero.buttons) * hero.vx < -SKID_SPEED) return 'skid';
  return Math.abs(hero.vx) > 1 ? 'run' : 'idle';
}

function currentPose({ hero, outcome, effects, endTick }: World): string {
  if (outcome === 'died') return 'dead';
  if (outcome !== 'won') return heroPose(hero);
  if (hero.grounded) return 'idle';
  // After beating a boss he has no pole to slide down.
  const hasBeatenBoss = effects.some(
    ({ kind, tick }) => tick === endTick && (kind === 'knockedOut' || kind === 'flattened'),
  );
  return hasBeatenBoss ? 'jump' : 'climb';
}

/** How far the dead hero has moved down, in px. He hangs for a moment, hops, and falls off the screen. */
function deathDrop(ticks: number): number {
  const time = Math.max(0, ticks - DEATH_PAUSE_TICKS);
  return time * (time * 0.12 - 4.5);
}

/** In a door or pipe, he steps to its middle and slides out of sight just as the time is up. */
function transitShift(hero: Hero, sprite: Sprite, tick: number): Point {
  if (!hero.transit) return { x: 0, y: 0 };
  const { direction, entrance, endTick } = hero.transit;
  const progress = 1 - (endTick - tick) / RULES.doorTicks;
  const toMiddle = (centreX(entrance) - centreX(hero)) * Math.min(1, progress * 4);
  const x = direction.x ? direction.x * progress * sprite.width : toMiddle;
  return { x, y: direction.y * progress * sprite.height };
}

/** `chosen` is shown in place of the sprite of his pose. */
export function heroFigure(poses: PoseTable, world: World, chosen?: Sprite): HeroFigure | undefined {
  const { hero, tick, outcome, endTick } = world;
  const isDead = outcome === 'died';
  const pose = currentPose(world);
  const form = isDead ? 'small' : hero.form;
  const sprite = chosen ?? poseSprite(poses, `hero-${form}`, pose);
  if (!sprite) return undefined;
  const [footX, footY] = heroFootOf(poses, `hero-${form}`, sprite);
  const shift = transitShift(hero, sprite, tick);
  const isPacedByDistance = !chosen && (pose === 'run' || pose === 'climb');
  const strides = Math.floor((hero.distance + Math.abs(shift.x)) / STRIDE);
  const drop = isDead ? deathDrop(tick - endTick) : 0;
  return {
    sprite,
    frame: isPacedByDistance ? frameOnBeat(sprite, strides) : frameAt(sprite, tick),
    x: Math.round(centreX(hero) - (hero.facing < 0 ? sprite.width - footX : footX) + shift.x),
    y: Math.round(bottomOf(hero) + shift.y + drop - footY),
    flips: hero.facing < 0 ? FLIP_X : 0,
  };
}
