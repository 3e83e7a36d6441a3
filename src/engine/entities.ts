import { placementHitbox, withDefaults } from '../model/entity-types';
import type { Point } from '../model/geometry';
import type { Fields, Placement } from '../model/project';
import { depthInFloor, lift, liftOntoFloors } from './floor';
import { moveX, moveY } from './movement';
import type { CompiledType, Scene } from './scene';
import { copyEntity } from './copy-world';
import { listSleepers, toSleepers, withSleepers } from './sleepers';
import { bottomOf, centreX, type Entity, type Overrides } from './world';

const NO_TRAIT_STATES = {};

export function compiledTypeOf({ compiled }: Pick<Scene, 'compiled'>, entity: Entity): CompiledType {
  return compiled.types.get(entity.type)!;
}

/** All the entities of a level, awake and asleep. */
export function entitiesOf({ world }: Pick<Scene, 'world'>): Entity[] {
  return world.awake.concat(listSleepers(world.asleep));
}

function occupy(scene: Scene, entity: Entity, count: 1 | -1): void {
  for (const hook of compiledTypeOf(scene, entity).occupy) hook(scene, entity, count);
}

export function setField(scene: Scene, entity: Entity, name: string, value: unknown): void {
  occupy(scene, entity, -1);
  entity.fields = { ...entity.fields, [name]: value };
  occupy(scene, entity, 1);
}

export function setOverrides(scene: Scene, entity: Entity, changes: Overrides): void {
  occupy(scene, entity, -1);
  entity.overrides = { ...entity.overrides, ...changes };
  occupy(scene, entity, 1);
}

/** Undoes what scripts have set of how the hero and the entities look and collide. */
export function clearOverrides(scene: Scene): void {
  const { world } = scene;
  world.hero.overrides = undefined;
  // Snapshots share the sleepers.
  const asleep = listSleepers(world.asleep);
  if (asleep.some(({ overrides }) => overrides)) world.asleep = toSleepers(asleep.map(copyEntity));
  for (const entity of entitiesOf(scene).filter(({ overrides }) => overrides)) {
    occupy(scene, entity, -1);
    entity.overrides = undefined;
    occupy(scene, entity, 1);
  }
}

function createEntity(
  scene: Scene,
  compiledType: CompiledType,
  at: Point,
  given: Fields,
  name: string,
  source: string,
): Entity {
  const fields = withDefaults(compiledType.type, given);
  const { width, height } = placementHitbox(compiledType.type, { x: 0, y: 0, fields });
  const entity: Entity = {
    x: at.x,
    y: at.y,
    width,
    height,
    vx: 0,
    vy: 0,
    previousX: at.x,
    previousBottom: at.y + height,
    facing: fields.facing === 'left' ? -1 : 1,
    grounded: false,
    riding: 0,
    overrides: undefined,
    id: scene.world.nextId++,
    type: compiledType.type.name,
    name,
    source,
    fields,
    homeX: at.x,
    homeY: at.y,
    state: 'active',
    age: 0,
    traitStates: NO_TRAIT_STATES,
    ignoresHeroUntil: 0,
    touching: false,
    gone: false,
  };
  for (const create of compiledType.create) create(scene, entity);
  occupy(scene, entity, 1);
  return entity;
}

/** Only the placements of these are looked at. */
const TRAITS_WITHOUT_ENTITY: ReadonlySet<string> = new Set(['start', 'room', 'marksTrap']);

/** Adds placed entities, asleep. Those of unknown types, the start and rooms take no part in the game. */
export function addPlacements(scene: Scene, placements: readonly Placement[]): void {
  const added = placements.flatMap((placement) => {
    const compiledType = scene.compiled.types.get(placement.type);
    if (!compiledType || compiledType.type.traits.some((trait) => TRAITS_WITHOUT_ENTITY.has(trait))) return [];
    const { fields, name, id } = placement;
    return [createEntity(scene, compiledType, placementHitbox(compiledType.type, placement), fields, name, id)];
  });
  scene.world.asleep = withSleepers(scene.world.asleep, added);
  scene.world.wakeArea = null;
  // Only now are all the blocks and platforms there to stand on.
  const isPlatform = (entity: Entity): boolean => compiledTypeOf(scene, entity).isPlatform && entity.state !== 'hidden';
  const platforms = entitiesOf(scene).filter(isPlatform);
  const falling = added.filter((entity) => compiledTypeOf(scene, entity).falls);
  liftOntoFloors(scene, falling, platforms);
}

/** Adds an awake entity of a known type, with the top-left of its hitbox at a point. */
export function spawn(scene: Scene, type: string, at: Point, fields: Fields = {}, name = '', source = ''): Entity {
  const entity = createEntity(scene, scene.compiled.types.get(type)!, at, fields, name, source);
  scene.world.awake.push(entity);
  if (compiledTypeOf(scene, entity).falls) lift(entity, depthInFloor(scene, entity));
  return entity;
}

/** Adds an awake entity with the middle of its feet at a point. */
export function spawnStanding(scene: Scene, type: string, x: number, bottom: number, fields: Fields = {}): Entity {
  const { width, height } = placementHitbox(scene.compiled.types.get(type)!.type, { x: 0, y: 0, fields });
  return spawn(scene, type, { x: x - width / 2, y: bottom - height }, fields);
}

/** Takes an awake entity out of the game. */
export function removeEntity(scene: Scene, entity: Entity): void {
  if (entity.gone) return;
  entity.gone = true;
  scene.needsSweep = true;
  occupy(scene, entity, -1);
}

/** Drops the removed entities from the list. That waits for the end of the tick, which is going through the list. */
export function sweepRemoved(scene: Scene): void {
  if (scene.needsSweep) scene.world.awake = scene.world.awake.filter(({ gone }) => !gone);
  scene.needsSweep = false;
}

/** Between ticks, removes entities whether they are awake or asleep. */
export function removeWhere(scene: Scene, isRemoved: (entity: Entity) => boolean): void {
  const { world } = scene;
  for (const entity of world.awake) if (isRemoved(entity)) removeEntity(scene, entity);
  // Snapshots share the sleepers, so it is a copy that is marked as gone.
  for (const entity of listSleepers(world.asleep, isRemoved)) removeEntity(scene, copyEntity(entity));
  sweepRemoved(scene);
  world.asleep = toSleepers(listSleepers(world.asleep, (entity) => !isRemoved(entity)));
}

/** Puts an entity somewhere else, as if it had been placed there. A platform takes its riders along. */
export function relocate(scene: Scene, entity: Entity, x: number, y: number): void {
  const { hero, awake } = scene.world;
  const riders = compiledTypeOf(scene, entity).isPlatform
    ? [hero, ...awake].filter(({ riding }) => riding === entity.id)
    : [];
  for (const rider of riders) {
    moveX(scene, rider, x - entity.x);
    moveY(scene, rider, y - entity.y);
  }
  moveHome(scene, entity, x, y);
}

/** As `relocate`, without its riders. */
export function moveHome(scene: Scene, entity: Entity, x: number, y: number): void {
  occupy(scene, entity, -1);
  entity.homeX += x - entity.x;
  entity.homeY += y - entity.y;
  entity.x = entity.previousX = x;
  entity.y = y;
  entity.previousBottom = bottomOf(entity);
  occupy(scene, entity, 1);
}

/** How far the hero's centre is to the right of the entity's. */
export function distanceToHero({ world }: Scene, entity: Entity): number {
  return centreX(world.hero) - centreX(entity);
}
