import { grown, overlaps } from '../../model/geometry';
import { fillCells, snapToCells } from '../barriers';
import { isChannelOn } from '../channels';
import { compiledTypeOf, entitiesOf } from '../entities';
import { EPSILON } from '../rules';
import type { Scene } from '../scene';
import { isInView } from '../sleep';
import type { Entity } from '../world';
import { fieldsOf } from './fields';
import { TraitState } from './state';
import type { Trait } from './trait';

const FIELDS = fieldsOf('gate');

interface GateState {
  readonly phase: 'active' | 'open';
  /** It is open only because something is in it. */
  readonly isBlocked: boolean;
  /** The world's tick at which it last opened or shut, for its picture. */
  readonly movedAt: number | undefined;
}

/** Whether it is shut shows in the cells that it fills, which the search sees anyway. */
const STATE = new TraitState<GateState>('gate', { phase: 'active', isBlocked: false, movedAt: undefined }, () => 0);

export function isGateOpen(entity: Entity): boolean {
  return STATE.of(entity).phase === 'open';
}

export function gateMovedAt(entity: Entity): number | undefined {
  return STATE.of(entity).movedAt;
}

function shouldBeOpen({ world }: Scene, entity: Entity): boolean {
  return isChannelOn(world, FIELDS.channel(entity)) !== FIELDS.inverted(entity);
}

/** Whether it would shut around the hero, or around an entity that moves among tiles. */
function isOccupied(scene: Scene, gate: Entity): boolean {
  const inside = grown(gate, -EPSILON, -EPSILON);
  if (scene.compiled.hasHero && overlaps(scene.world.hero, inside)) return true;
  return entitiesOf(scene).some((entity) => {
    if (entity === gate || entity.gone || !overlaps(entity, inside)) return false;
    const { falls, meet } = compiledTypeOf(scene, entity);
    return falls || meet.length > 0;
  });
}

function followChannel(scene: Scene, entity: Entity): void {
  const before = STATE.of(entity);
  const isWantedOpen = shouldBeOpen(scene, entity);
  const wasOpen = before.phase === 'open';
  // A gate that has only just been made may have been put around something.
  const isBlocked = !isWantedOpen && (wasOpen || entity.age <= 1) && isOccupied(scene, entity);
  const isOpen = isWantedOpen || isBlocked;
  if (isOpen === wasOpen && isBlocked === before.isBlocked) return;
  const movedAt = isOpen === wasOpen ? before.movedAt : scene.world.tick;
  STATE.set(entity, { phase: isOpen ? 'open' : 'active', isBlocked, movedAt });
  if (isOpen === wasOpen) return;
  fillCells(scene, entity, isOpen ? -1 : 1);
  if (isInView(scene, entity, 0)) scene.events.push({ kind: 'gate', entity });
}

export const gate: Trait = {
  state: STATE,
  create(scene, entity) {
    snapToCells(entity);
    if (shouldBeOpen(scene, entity)) STATE.set(entity, { ...STATE.of(entity), phase: 'open' });
  },
  occupy(scene, entity, count) {
    if (!isGateOpen(entity)) fillCells(scene, entity, count);
  },
  update: followChannel,
  channelChanged: followChannel,
  staysAwake: (entity) => STATE.of(entity).isBlocked,
  analysis: { help: 'none', motion: 'none', terrain: 'barrier', spawns: 'nothing', mayVanish: false },
};
