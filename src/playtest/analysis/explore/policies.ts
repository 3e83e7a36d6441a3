import { abilitiesIn, abilitiesOf } from '../../../engine/abilities';
import type { Scene } from '../../../engine/scene';
import { LADDER, ONE_WAY, behavioursIn } from '../../../engine/tiles';
import type { Hero } from '../../../engine/world';
import { hasAbility } from '../../../model/abilities';
import { DOWN, JUMP, UP, type Buttons } from '../../../model/inputs';
import { isDoor } from '../../solver/profile';
import { TOP_PACE, type Policy, type Spot } from '../footing-graph';
import { AT_REST, braking, hasFooting, towards } from '../ledges';

// The ways in which the explorer plays on from a spot. Each ends on footing, or after `MAX_TICKS`.

const MAX_TICKS = 300;
/** In px/s. At this speed he can stop within a few px, and drops into a hole that is one cell wide. */
const STROLL = 55;
/** If he has not left his spot by then, something is in his way. */
const BLOCKED_TICKS = 24;
const CLIMB_TICKS = 40;
const WAIT_TICKS = 60;

function isAtRest(hero: Hero): boolean {
  return hasFooting(hero) && Math.abs(hero.vx) < AT_REST;
}

function limited(policy: Policy): Policy {
  return (hero, tick, spot) => (tick < MAX_TICKS ? policy(hero, tick, spot) : undefined);
}

/** Comes to rest, wherever that is. */
const stop = limited((hero) => (isAtRest(hero) ? undefined : braking(hero)));

/** Goes slowly to the next cell, or off the edge, and stops. */
function stroll(from: Spot, way: number): Policy {
  let hasLeft = false;
  return limited((hero, tick, spot) => {
    hasLeft ||= spot?.cell !== from.cell || tick > 2 * BLOCKED_TICKS || (tick > 8 && hero.vx === 0);
    if (hasLeft) return stop(hero, tick, spot);
    return hero.vx * way < STROLL ? towards(way) : 0;
  });
}

/** Runs until he is no faster than the play that was there before him, or has come down from an edge. */
function run(from: Spot, way: number): Policy {
  let last = from;
  let since = 0;
  let hasFallen = false;
  return limited((hero, tick, spot) => {
    hasFallen ||= !spot;
    if (spot && (hasFallen || tick - since > BLOCKED_TICKS)) return undefined;
    if (spot && spot !== last) {
      const before = spot.play.snapshot.world.hero;
      const isNew = before.x === hero.x && before.vx === hero.vx && spot.out.length === 0;
      const isSlower = Math.abs(spot.pace) === TOP_PACE || hero.vx * way <= before.vx * way + 5;
      if (!isNew && isSlower && spot.cell !== from.cell) return undefined;
      last = spot;
      since = tick;
    }
    return towards(way);
  });
}

/** Holds buttons for some ticks, or until he is in another cell, and then waits for footing. */
function nudge(from: Spot, buttons: Buttons, ticks: number): Policy {
  let isOver = false;
  return limited((_hero, tick, spot) => {
    isOver ||= tick >= ticks || (spot !== undefined && spot.cell !== from.cell);
    if (isOver) return spot ? undefined : 0;
    // The first tick lets go of all buttons, so that the second is a press.
    return tick === 0 ? 0 : buttons;
  });
}

/** Flies by the buttons for each tick, until he has footing again. */
function flight(from: Spot, buttonsAt: (tick: number) => Buttons): Policy {
  const delay = from.play.snapshot.world.hero.buttons & JUMP ? 1 : 0;
  return limited((hero, tick, spot) => {
    if (tick < delay) return hero.buttons & ~JUMP;
    const isSwimmingOn = hero.swimming && tick < WAIT_TICKS / 2;
    return spot && tick > delay + 1 && !isSwimmingOn ? undefined : buttonsAt(tick - delay);
  });
}

/** Holds jump for some ticks, and steers one way from a tick until another, after which he brakes. */
function jump(from: Spot, way: number, held: number, first = 0, last = Infinity): Policy {
  return flight(from, (tick) => (tick < held ? JUMP : 0) | (tick < first ? 0 : towards(tick < last ? way : -way)));
}

/** Walking, climbing, dropping, doors and waiting: all that is cheap. The game must be in the spot's state. */
export function groundPolicies(from: Spot, scene: Scene): Policy[] {
  if (from.ledge === 0) return [stop, run(from, 1), run(from, -1)];
  if (from.pace !== 0) {
    const isLanding = from.origin?.from.ledge !== from.ledge || from.origin.from.progress !== from.progress;
    const runsOn = from.out.length === 0 || isLanding;
    return [...(runsOn ? [run(from, Math.sign(from.pace))] : []), ...(isLanding ? [stop] : [])];
  }
  const { hero, awake } = scene.world;
  const policies = [stroll(from, 1), stroll(from, -1), run(from, 1), run(from, -1)];
  const behaviours = behavioursIn(scene, { ...hero, height: hero.height + 1 });
  const isAtDoor = awake.some((entity) => entity.touching && isDoor(scene, entity));
  if (behaviours & LADDER || hero.swimming || isAtDoor)
    policies.push(nudge(from, UP, CLIMB_TICKS), nudge(from, DOWN, CLIMB_TICKS));
  if (hero.swimming) policies.push(nudge(from, JUMP, CLIMB_TICKS / 2));
  if (behaviours & ONE_WAY) policies.push(nudge(from, DOWN | JUMP, 4));
  if (hero.riding || scene.compiled.hasMaterials || scene.compiled.level.camera === 'auto')
    policies.push(nudge(from, 0, WAIT_TICKS));
  return policies;
}

/** Jumps of several heights and lengths, to one side or, with a `way` of 0, straight up. */
export function jumpPolicies(from: Spot, way: number, scene: Pick<Scene, 'compiled' | 'world'>): Policy[] {
  const pace = Math.abs(from.pace);
  const abilities = abilitiesOf(scene);
  if (way === 0) {
    const pound = flight(from, (tick) => (tick < 8 ? JUMP : DOWN));
    return [jump(from, 0, Infinity), ...(hasAbility(abilities, 'pound') ? [pound] : [])];
  }
  if (pace === 1) return [];
  if (pace === 2) return [jump(from, way, Infinity)];
  const plain =
    pace === 0
      ? [jump(from, way, Infinity), jump(from, way, Infinity, 12), jump(from, way, 7)]
      : [jump(from, way, Infinity), jump(from, way, 7), jump(from, way, Infinity, 0, 16)];
  // Each ability's moves, near the top of a full jump. The guided search finds the longer combinations.
  const moves = new Set(abilitiesIn(abilities).flatMap((ability) => ability.moves));
  const withAbilities = [...moves]
    .filter((buttons) => buttons & towards(way) & ~towards(-way) && !(buttons & DOWN))
    .map((buttons) =>
      flight(from, (tick) => {
        if (tick < 24) return towards(way) | JUMP;
        return tick === 24 ? towards(way) : buttons;
      }),
    );
  return [...plain, ...withAbilities];
}
