import { openLevel } from '../engine/open-level';
import { compileLevel } from '../engine/compile-level';
import { tick } from '../engine/tick';
import { bottomOf, feetOf } from '../engine/world';
import { abilityNames, type AbilityName } from '../model/abilities';
import { gainableAbilities, startingAbilities } from '../model/ability-sources';
import { emptyLevel } from '../model/edits/levels';
import { hasTrait } from '../model/entity-types';
import { CELL, type Point } from '../model/geometry';
import { ACTION, JUMP, LEFT, RIGHT, RUN, UP, type Buttons } from '../model/inputs';
import type { Level, Placement, Project } from '../model/project';
import type { TuningOverrides } from '../model/tuning';

// Every figure here comes from stepping the real engine, so it follows any change to the movement.

export type Pace = 'standing' | 'walking' | 'running';

const RUN_UP_TICKS = 300;
const MAX_FLIGHT_TICKS = 1200;
const OPEN_COLUMNS = 4096;
const OPEN_ROWS = 256;

/** The buttons to add to a direction, by the ticks since the top of the jump. Before the top, that is below zero. */
type Technique = (sinceApex: number) => Buttons;

const FULL_JUMP: Technique = () => JUMP;

/** How each ability is used to get far. One that adds nothing to a jump in the open has none. */
const TECHNIQUES: Readonly<Record<AbilityName, Technique | undefined>> = {
  airJump: (sinceApex) => (sinceApex === 0 ? 0 : JUMP),
  wallJump: undefined,
  dash: (sinceApex) => (sinceApex === 0 ? JUMP | UP | ACTION : JUMP),
  glide: FULL_JUMP,
  pound: undefined,
};

function heldFor(pace: Pace, direction: number): Buttons {
  return pace === 'standing' ? 0 : (direction < 0 ? LEFT : RIGHT) | (pace === 'running' ? RUN : 0);
}

function openAir(physics: TuningOverrides): Level {
  return { ...emptyLevel('air', 'Air', OPEN_COLUMNS, OPEN_ROWS, 0), physics, abilities: [] };
}

/** With full air control, he runs up in the air as he would on the ground, and so needs no floor. */
function topSpeed(project: Project, physics: TuningOverrides, pace: Pace): number {
  if (pace === 'standing') return 0;
  const scene = openLevel(compileLevel(project, openAir({ ...physics, airControl: 1 })));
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
  ability?: AbilityName,
): Point[] {
  const abilities = ability ? [ability] : [];
  const technique = (ability && TECHNIQUES[ability]) ?? FULL_JUMP;
  const scene = openLevel(compileLevel(project, { ...level, camera: 'follow', timeLimit: 0, abilities }), { at: feet });
  const { hero } = scene.world;
  hero.vx = direction * topSpeed(project, level.physics, pace);
  // He takes off from here whether or not there is ground.
  hero.coyote = 1;
  hero.vy = 0;
  const points: Point[] = [];
  let sinceApex = -1;
  while (points.length < MAX_FLIGHT_TICKS) {
    tick(scene, heldFor(pace, direction) | technique(sinceApex));
    points.push(feetOf(hero));
    // On a trampoline he would never land, and in water he does not jump.
    if (scene.events.some(({ kind }) => kind === 'spring') || hero.swimming) break;
    // Each further rise has a top of its own.
    sinceApex = hero.vy >= 0 ? sinceApex + 1 : -1;
    if (scene.world.outcome !== 'running' || hero.grounded) break;
    // In the first ticks he is still at the height of the take-off.
    if (points.length >= 3 && isOver(bottomOf(hero))) break;
  }
  return points;
}

export interface JumpArc {
  readonly pace: Pace;
  /** The ability that is used at the top of the jump, if any. */
  readonly ability?: AbilityName;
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
  const arc = (pace: Pace, direction: number, ability?: AbilityName): JumpArc => ({
    pace,
    ability,
    points: traceJump(project, withBlocksOnly, feet, pace, direction, (y) => y > feet.y + 8 * CELL, ability),
  });
  const abilities = abilityNames(startingAbilities(project, level) | gainableAbilities(project));
  return [
    ...jumps.map(([pace, direction]) => arc(pace, direction)),
    ...abilities.filter(extendsJump).flatMap((name) => [arc('running', 1, name), arc('running', -1, name)]),
  ];
}

export function extendsJump(ability: AbilityName): boolean {
  return TECHNIQUES[ability] !== undefined;
}

/** A full jump over level ground: the middle of his feet on each tick, from the take-off at 0, 0. */
export function openJump(project: Project, physics: TuningOverrides, pace: Pace, ability?: AbilityName): Point[] {
  const feet = { x: 2 * CELL, y: OPEN_ROWS * CELL - CELL };
  const points = traceJump(project, openAir(physics), feet, pace, 1, (y) => y >= feet.y, ability);
  return points.map(({ x, y }) => ({ x: x - points[0]!.x, y: y - feet.y }));
}

/** How high and how far a full jump goes over level ground, in cells. */
export function jumpReach(
  project: Project,
  physics: TuningOverrides,
  pace: Pace,
  ability?: AbilityName,
): { height: number; length: number } {
  const points = openJump(project, physics, pace, ability);
  return { height: Math.max(...points.map(({ y }) => -y)) / CELL, length: points.at(-1)!.x / CELL };
}
