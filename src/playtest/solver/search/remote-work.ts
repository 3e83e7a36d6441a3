import { compiledTypeOf } from '../../../engine/entities';
import type { CompiledLevel, Scene } from '../../../engine/scene';
import { SOLID } from '../../../engine/tiles';
import { fieldsOf } from '../../../engine/traits/fields';
import { isGateOpen } from '../../../engine/traits/gate';
import type { Entity } from '../../../engine/world';
import type { TraitName } from '../../../model/entity-type';
import { CELL, grown, overlaps } from '../../../model/geometry';
import { memoize } from '../../../model/memo';
import { wiresOf } from '../../../model/wires';
import type { NavGrid } from '../guide/nav-grid';

// Mechanisms that something other than the hero works: a shot or a shell strikes a switch, and an enemy stands on a
// plate. That happens too far from him to be in the usual keys.

/** In cells. A shot ends where it leaves the view. */
const SHOOTING_RANGE = 9;
/** In px, up or down. */
const LINE_OF_FIRE = 3 * CELL;
/** In px. */
const WEIGHT_STEP = 6 * CELL;

const channelOf = fieldsOf('gate').channel;

const channelsWorkedBy = (trait: TraitName): ((compiled: CompiledLevel) => ReadonlySet<string>) =>
  memoize(({ project, level, types }: CompiledLevel) => {
    const wires = wiresOf(project, level).filter(({ entity }) => types.get(entity.type)?.type.traits.includes(trait));
    return new Set(wires.map(({ channel }) => channel));
  });
const switchChannels = channelsWorkedBy('switch');
const plateChannels = channelsWorkedBy('plate');

function has(scene: Scene, entity: Entity, trait: TraitName): boolean {
  return compiledTypeOf(scene, entity).type.traits.includes(trait);
}

export function mayBeKickedAtSwitch(scene: Scene, entity: Entity): boolean {
  return switchChannels(scene.compiled).size > 0 && has(scene, entity, 'shell');
}

/** The cells from which a hero who throws fire could hit an entity, if that is a switch. */
export function cellsToShootFrom(scene: Scene, grid: NavGrid, entity: Entity): number[] {
  if (scene.world.hero.form !== 'fire' || !has(scene, entity, 'switch')) return [];
  const cells: number[] = [];
  const target = grid.cellOfFeet(entity);
  for (const way of [-1, 1]) {
    for (let count = 1; count <= SHOOTING_RANGE && !(grid.behaviours[target + way * count]! & SOLID); count++) {
      cells.push(target + way * count);
    }
  }
  return cells;
}

/** How far the first shot or shell that is heading for a switch has come, in steps of some px. */
function missileKey(scene: Scene, step: number): number {
  const { awake } = scene.world;
  for (const missile of awake) {
    if (missile.state !== 'sliding' && !has(scene, missile, 'burns')) continue;
    const isAhead = ({ x, y }: Entity): boolean =>
      (x - missile.x) * missile.facing > 0 && Math.abs(y - missile.y) < LINE_OF_FIRE;
    if (awake.some((entity) => isAhead(entity) && has(scene, entity, 'switch')))
      return 1 + Math.floor(missile.x / step);
  }
  return 0;
}

/** How near the nearest woken enemy is to a plate, roughly, or 0 without one. He may have to go and wake one. */
function weightKey(scene: Scene): number {
  const { awake } = scene.world;
  let least = Infinity;
  for (const plate of awake) {
    if (!has(scene, plate, 'plate')) continue;
    for (const entity of awake) {
      const { falls, isEnemy } = compiledTypeOf(scene, entity);
      if (falls && isEnemy) least = Math.min(least, Math.abs(entity.x - plate.x) + Math.abs(entity.y - plate.y));
    }
  }
  return least < Infinity ? 1 + Math.floor(least / WEIGHT_STEP) : 0;
}

/** What is on its way to work a mechanism. */
export function remoteWorkKey(scene: Scene, step: number): number {
  const { compiled } = scene;
  const missile = switchChannels(compiled).size > 0 ? missileKey(scene, step) : 0;
  return missile * 1024 + (plateChannels(compiled).size > 0 ? weightKey(scene) : 0);
}

/** If he is at a shut gate that an enemy might open for him from a plate, a key for waiting there. */
export function keyOfWaitAtGate(scene: Scene): number | undefined {
  const channels = plateChannels(scene.compiled);
  const weight = channels.size > 0 ? weightKey(scene) : 0;
  if (weight === 0) return undefined;
  const { hero, awake } = scene.world;
  const isAt = (entity: Entity): boolean => has(scene, entity, 'gate') && overlaps(grown(entity, CELL, 1), hero);
  const gate = awake.find((entity) => isAt(entity) && !isGateOpen(entity) && channels.has(channelOf(entity)));
  return gate && gate.id * 1024 + weight;
}
