import { areaOfBarrier } from '../../engine/barriers';
import { channelIn, isWaiting } from '../../engine/channels';
import { compiledTypeOf, entitiesOf } from '../../engine/entities';
import type { GameEvent, Scene } from '../../engine/scene';
import { fieldsOf } from '../../engine/traits/fields';
import { CELL, contains, type Point } from '../../model/geometry';
import { describePlace } from '../analysis/wording';
import type { Hindrance } from './guide/distance-field';
import { profileOf } from './profile';
import type { Findings } from './search/findings';

// A guess at why a search failed, from the guide's way on and from how the plays ended. It proves nothing.

/** In px. A difficulty further than this from where the search got to was never tried. */
const NEARBY = 14 * CELL;
/** So few deaths are no pattern. */
const FEWEST_DEATHS = 5;

const HINDRANCES: Readonly<Record<Hindrance['kind'], string>> = {
  wall: 'a wall',
  brick: 'bricks that a small hero cannot break',
  tooFar: 'a jump that is too wide or too high',
  hazard: 'hazards',
  hardJump: 'a jump that is close to his limit',
  platform: 'a jump that must be timed',
};

/** In the words of `describeObstacle`. */
export function causeOfDeath({ detail, entity }: GameEvent): string | undefined {
  if (entity) return `an enemy (${entity.name || entity.type})`;
  if (detail === 'hazard') return HINDRANCES.hazard;
  if (detail === 'crushed') return "the camera's edge";
  return detail === 'script' ? 'a script that kills him' : undefined;
}

function barrierAt(scene: Scene, feet: Point): string | undefined {
  const middle = { x: feet.x, y: feet.y - CELL / 2 };
  const barrier = entitiesOf(scene).find(
    (entity) => profileOf(scene, entity).isBarrier && contains(areaOfBarrier(entity), middle),
  );
  if (!barrier) return undefined;
  const kind = compiledTypeOf(scene, barrier).type.traits.includes('lock') ? 'lock' : 'gate';
  return `a "${fieldsOf(kind).channel(barrier)}" ${kind} that stays shut`;
}

function waitingGoal(scene: Scene): string | undefined {
  const goals = entitiesOf(scene).filter((entity) => profileOf(scene, entity).wins);
  if (goals.length === 0 || !goals.every((goal) => isWaiting(scene, goal))) return undefined;
  return `the goal, which waits for "${channelIn(scene, goals[0]!, 'waitsFor')}"`;
}

function commonestDeath({ deaths }: Findings): string | undefined {
  const [cause, count = 0] = [...deaths].sort((a, b) => b[1] - a[1])[0] ?? [];
  return count >= FEWEST_DEATHS ? cause : undefined;
}

/** What seems to be in the way, as the end of a sentence. `scene` is the level as it opens. */
export function describeObstacle(scene: Scene, findings: Findings): string | undefined {
  const { nearestPlace, nearestGuide } = findings;
  const hindrances = nearestGuide?.field.hindrancesFrom(nearestPlace) ?? [];
  const describe = ({ kind, at }: Hindrance): string =>
    `${(kind === 'wall' && barrierAt(scene, at)) || HINDRANCES[kind]}, at ${describePlace(at)}`;
  const impassable = hindrances.find(({ kind }) => kind === 'wall' || kind === 'brick' || kind === 'tooFar');
  if (impassable) return describe(impassable);
  const waiting = nearestGuide?.isOpen ? undefined : waitingGoal(scene);
  if (waiting) return waiting;
  if (findings.hasTimedOut) return `the time limit of ${scene.compiled.level.timeLimit} s`;
  const death = commonestDeath(findings);
  if (death) return death;
  const near = hindrances.find(({ at }) => Math.abs(at.x - nearestPlace.x) + Math.abs(at.y - nearestPlace.y) < NEARBY);
  return near && describe(near);
}
