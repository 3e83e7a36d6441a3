import { openLevel } from '../engine/open-level';
import { createStage } from '../engine/stage';
import { tick } from '../engine/tick';
import { bottomOf, feetOf } from '../engine/world';
import { emptyLevel } from '../model/edits/levels';
import { hasTrait } from '../model/entity-types';
import { CELL, type Point } from '../model/geometry';
import { JUMP, LEFT, RIGHT, RUN, type Buttons } from '../model/inputs';
import type { Level, Placement, Project } from '../model/project';
import type { TuningOverrides } from '../model/tuning';

// Every figure here comes from stepping the real engine, so it follows any change to the movement.

export type Pace = 'standing' | 'walking' | 'running';

const RUN_UP_TICKS = 300;
const MAX_FLIGHT_TICKS = 1200;
const OPEN_COLUMNS = 4096;
const OPEN_ROWS = 256;

function heldFor(pace: Pace, direction: number): Buttons {
  return pace === 'standing' ? 0 : (direction < 0 ? LEFT : RIGHT) | (pace === 'running' ? RUN : 0);
}

function openAir(physics: TuningOverrides): Level {
  return { ...emptyLevel('air', 'Air', OPEN_COLUMNS, OPEN_ROWS, 0), physics };
}

/** Acceleration is the same in the air as on the ground, so the run-up needs no floor. */
function topSpeed(project: Project, physics: TuningOverrides, pace: Pace): number {
  const scene = openLevel(createStage(project, openAir(physics)));
  for (let ticks = 0; ticks < RUN_UP_TICKS; ticks++) {
    tick(scene, heldFor(pace, 1));
    // Put back each tick, he never meets the level's side or its pit.
    scene.world.hero.x = scene.world.hero.y = 0;
  }
  return scene.world.hero.vx;
}

/** The middle of the hero's feet on each tick of a full jump, until he lands, dies, or `isOver` for their height. */
function traceJump(
  project: Project,
  level: Level,
  feet: Point,
  pace: Pace,
  direction: number,
  isOver: (y: number) => boolean,
): Point[] {
  const scene = openLevel(createStage(project, { ...level, camera: 'follow', timeLimit: 0 }), { at: feet });
  const { hero } = scene.world;
  hero.vx = direction * topSpeed(project, level.physics, pace);
  // He takes off from here whether or not there is ground.
  hero.coyote = 1;
  hero.vy = 0;
  const points: Point[] = [];
  while (points.length < MAX_FLIGHT_TICKS) {
    tick(scene, heldFor(pace, direction) | JUMP);
    points.push(feetOf(hero));
    if (scene.world.outcome !== 'running' || hero.grounded) break;
    // In the first ticks he is still at the height of the take-off.
    if (points.length >= 3 && isOver(bottomOf(hero))) break;
  }
  return points;
}

export interface JumpArc {
  readonly pace: Pace;
  readonly points: readonly Point[];
}

/** Full jumps from a point of a level, against its tiles and the blocks among `nearby`. */
export function jumpArcs(project: Project, level: Level, nearby: readonly Placement[], feet: Point): JumpArc[] {
  const withBlocksOnly = { ...level, entities: nearby.filter((entity) => hasTrait(project, entity, 'block')) };
  const jumps = [
    ['standing', 1],
    ['walking', 1],
    ['walking', -1],
    ['running', 1],
    ['running', -1],
  ] as const;
  return jumps.map(([pace, direction]) => ({
    pace,
    points: traceJump(project, withBlocksOnly, feet, pace, direction, (y) => y > feet.y + 8 * CELL),
  }));
}

/** How high and how far a full jump goes over level ground, in cells. */
export function jumpReach(project: Project, physics: TuningOverrides, pace: Pace): { height: number; length: number } {
  const feet = { x: CELL, y: OPEN_ROWS * CELL - CELL };
  const points = traceJump(project, openAir(physics), feet, pace, 1, (y) => y >= feet.y);
  return {
    height: (feet.y - Math.min(...points.map(({ y }) => y))) / CELL,
    length: (points.at(-1)!.x - points[0]!.x) / CELL,
  };
}
