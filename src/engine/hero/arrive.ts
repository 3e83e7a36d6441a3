import type { AbilitySet } from '../../model/abilities';
import { hasTrait, placementBox } from '../../model/entity-types';
import { CELL, clamp, type Point } from '../../model/geometry';
import type { Placement } from '../../model/project';
import { NO_ABILITY_STATES } from '../abilities/state';
import { centreCamera } from '../camera';
import { depthInFloor, liftOutOfSolids } from '../floor';
import { moveDown, moveUp } from '../movement';
import { DT } from '../rules';
import type { Scene, CompiledLevel } from '../scene';
import { bottomOf, feetOf, type Form, type Hero } from '../world';
import { takeStance, widthOfHero } from './stance';

/** A placement's id, or the middle of the hero's feet in px. Undefined is the level's start. */
export type Arrival = string | Point | undefined;

/** He gets his size when he arrives. */
export function createHero(form: Form, gained: AbilitySet = 0): Hero {
  return {
    x: 0,
    y: 0,
    width: 0,
    height: 0,
    vx: 0,
    vy: 0,
    previousX: 0,
    previousBottom: 0,
    facing: 1,
    grounded: false,
    riding: 0,
    overrides: undefined,
    form,
    crouching: false,
    climbing: false,
    swimming: false,
    buttons: 0,
    spentButtons: 0,
    jumpBuffer: 0,
    thrust: 0,
    jumping: false,
    jumpPower: 1,
    jumpBoost: 0,
    coyote: 0,
    safe: 0,
    star: 0,
    distance: 0,
    transit: null,
    gained,
    abilityStates: NO_ABILITY_STATES,
  };
}

/** The placement with this id, or else the level's start. */
export function arrivalPlacement({ project, level }: CompiledLevel, id: string | undefined): Placement | undefined {
  const { entities } = level;
  return entities.find((entity) => entity.id === id) ?? entities.find((entity) => hasTrait(project, entity, 'start'));
}

/** Where the hero's feet are when he arrives at a placement. In a level without a start, that is near the top left. */
export function feetAt(compiled: CompiledLevel, placement: Placement | undefined): Point {
  if (!placement) return { x: 1.5 * CELL, y: CELL };
  const box = placementBox(compiled.types.get(placement.type)?.type, placement);
  return feetOf(box);
}

/** Stands the hero somewhere, at rest and clear of walls, and cuts the camera to him. */
export function arrive(scene: Scene, arrival: Arrival): void {
  const { compiled, world } = scene;
  const { hero } = world;
  const placement = typeof arrival === 'object' ? undefined : arrivalPlacement(compiled, arrival);
  const feet = typeof arrival === 'object' ? arrival : feetAt(compiled, placement);
  if (placement?.fields.facing) hero.facing = placement.fields.facing === 'left' ? -1 : 1;
  hero.width = widthOfHero(compiled);
  hero.height = compiled.tuning.smallHeight;
  hero.x = clamp(feet.x - hero.width / 2, 0, compiled.width - hero.width);
  hero.y = feet.y - hero.height;
  liftOutOfSolids(scene, hero);
  // A start or a door may also be placed a little way into a one-way floor.
  if (placement) moveUp(scene, hero, depthInFloor(scene, hero));
  hero.vx = hero.thrust = hero.jumpBuffer = hero.coyote = hero.riding = 0;
  // The speed of a body at rest, so that the first tick finds the ground.
  hero.vy = Math.min(compiled.tuning.gravity * DT, compiled.tuning.maxFallSpeed);
  hero.climbing = hero.swimming = hero.jumping = false;
  hero.abilityStates = NO_ABILITY_STATES;
  hero.transit = null;
  hero.spentButtons = hero.buttons;
  takeStance(scene, 0);
  hero.previousX = hero.x;
  hero.previousBottom = bottomOf(hero);
  // A copy of him feels for the ground, so that he does not move.
  hero.grounded = moveDown(scene, { ...hero }, hero.vy * DT);
  centreCamera(scene);
}
