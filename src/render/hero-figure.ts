import { heldDirection } from '../engine/hero/move';
import { RULES } from '../engine/rules';
import { bottomOf, centreX, type Hero, type World } from '../engine/world';
import { FLIP_X } from '../model/cell';
import { poseSprite, type PoseTable } from '../model/poses';
import type { Sprite } from '../model/project';
import { frameAt } from './surface';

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

export function heroPose(hero: Hero): string {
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

export function heroFigure(poses: PoseTable, { hero, tick, outcome, endTick }: World): HeroFigure | undefined {
  const isDead = outcome === 'died';
  const pose = isDead ? 'dead' : outcome === 'won' ? (hero.grounded ? 'idle' : 'climb') : heroPose(hero);
  const sprite = poseSprite(poses, `hero-${isDead ? 'small' : hero.form}`, pose);
  if (!sprite) return undefined;
  const slide = hero.transit ? RULES.doorTicks - (hero.transit.endTick - tick) : 0;
  const { x = 0, y = 0 } = hero.transit?.direction ?? {};
  return {
    sprite,
    frame:
      pose === 'run' || pose === 'climb'
        ? Math.floor(hero.distance / STRIDE) % sprite.frames.length
        : frameAt(sprite, tick),
    x: Math.round(centreX(hero) - sprite.width / 2 + x * slide),
    y: Math.round(bottomOf(hero) + y * slide * 1.5 + (isDead ? deathDrop(tick - endTick) : 0)) - sprite.height,
    flips: hero.facing < 0 ? FLIP_X : 0,
  };
}
