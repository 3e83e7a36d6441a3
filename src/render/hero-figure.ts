import { RULES } from '../engine/rules';
import { bottomOf, centreX, type Hero, type World } from '../engine/world';
import { FLIP_X } from '../model/cell';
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
  if (hero.climbing) return 'climb';
  if (hero.crouching) return 'crouch';
  if (!hero.grounded) return 'jump';
  if (heldDirection(hero.buttons) * hero.vx < -SKID_SPEED) return 'skid';
  return Math.abs(hero.vx) > 1 ? 'run' : 'idle';
}

/** He hangs for a moment, hops, and falls off the screen. */
function deathDrop(ticks: number): number {
  const time = Math.max(0, ticks - DEATH_PAUSE_TICKS);
  return time * (time * 0.12 - 4.5);
}

/** In a door or pipe, he steps to its middle and slides out of sight just as the time is up. */
function transitShift(hero: Hero, sprite: Sprite, tick: number): Point {
  if (!hero.transit) return { x: 0, y: 0 };
  const { direction, entrance, endTick } = hero.transit;
  const part = 1 - (endTick - tick) / RULES.doorTicks;
  const toMiddle = (centreX(entrance) - centreX(hero)) * Math.min(1, part * 4);
  return { x: direction.x ? direction.x * part * sprite.width : toMiddle, y: direction.y * part * sprite.height };
}

export function heroFigure(poses: PoseTable, { hero, tick, outcome, endTick }: World): HeroFigure | undefined {
  const isDead = outcome === 'died';
  const pose = isDead ? 'dead' : outcome === 'won' ? (hero.grounded ? 'idle' : 'climb') : heroPose(hero);
  const sprite = poseSprite(poses, `hero-${isDead ? 'small' : hero.form}`, pose);
  if (!sprite) return undefined;
  const shift = transitShift(hero, sprite, tick);
  return {
    sprite,
    frame:
      pose === 'run' || pose === 'climb'
        ? frameOnBeat(sprite, Math.floor((hero.distance + Math.abs(shift.x)) / STRIDE))
        : frameAt(sprite, tick),
    x: Math.round(centreX(hero) - sprite.width / 2 + shift.x),
    y: Math.round(bottomOf(hero) + shift.y + (isDead ? deathDrop(tick - endTick) : 0)) - sprite.height,
    flips: hero.facing < 0 ? FLIP_X : 0,
  };
}
