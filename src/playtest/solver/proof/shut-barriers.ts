import { areaOfBarrier } from '../../../engine/barriers';
import { compiledTypeOf } from '../../../engine/entities';
import type { Scene } from '../../../engine/scene';
import { isGateOpen } from '../../../engine/traits/gate';
import { isGhost, type Entity } from '../../../engine/world';
import type { TraitName } from '../../../model/entity-type';
import { grown, intersection, overlaps, type Box } from '../../../model/geometry';
import { wiresOf } from '../../../model/wires';
import type { Flood } from './flood';
import { LevelEntities } from './level-entities';
import type { StaticLevel } from './static-level';

/** A lock or a gate that is shut, and stays so at least until the hero touches one of some boxes. */
export interface ShutBarrier {
  readonly kind: 'lock' | 'gate';
  readonly channel: string;
  readonly area: Box;
  readonly openers: readonly Box[];
}

/** Those of a level in play. It leaves out all that might open in any other way, and knows nothing of other levels. */
function shutBarriers(scene: Scene): ShutBarrier[] {
  const { compiled, world } = scene;
  const entities = new LevelEntities(scene);
  const traitsOf = (entity: Entity): readonly TraitName[] => compiledTypeOf(scene, entity).type.traits;
  const isOnly = (entity: Entity, ...traits: TraitName[]): boolean =>
    traitsOf(entity).every((trait) => traits.includes(trait));
  const withTrait = (trait: TraitName): Entity[] =>
    entities.placed.filter((entity) => traitsOf(entity).includes(trait));

  const keysFor = (channel: unknown): Entity[] | undefined => {
    const keys = withTrait('key').filter(({ fields }) => fields.channel === channel);
    const mayBeMade = entities.spawnable.some(({ type }) => type.traits.includes('key'));
    const isHeld = world.mechanisms.keys.some((key) => key === channel);
    return mayBeMade || isHeld || !keys.every((key) => isOnly(key, 'key')) ? undefined : keys;
  };
  const switchesFor = (channel: unknown): Entity[] | undefined => {
    // A shot or a shell can strike a switch from afar, and what play makes may turn a channel on.
    const canShoot = world.hero.form === 'fire' || entities.canMakeHeroBig;
    const hasMissiles = withTrait('shell').length > 0 || withTrait('burns').length > 0;
    const makesMore = entities.spawnable.length > 1 || entities.placed.some(({ source }) => source === '');
    if (makesMore || world.mechanisms.holds.length > 0) return undefined;
    const switches = withTrait('switch').filter((entity) => isOnly(entity, 'block', 'switch'));
    const sources = wiresOf(compiled.project, compiled.level)
      .filter((wire) => wire.channel === channel && wire.role === 'source')
      .map((wire) => switches.find(({ source }) => source === wire.entity.id));
    if (sources.length > 0 && (canShoot || hasMissiles)) return undefined;
    return sources.every((source) => source !== undefined) ? sources : undefined;
  };

  // A gate that finds something in it as it wakes opens for that, and what is not on the ground may pass through walls.
  const mayGiveWay = (gate: Entity): boolean =>
    gate.age <= 1 &&
    entities.placed.some((entity) => {
      const { falls, meet } = compiledTypeOf(scene, entity);
      const roams = entities.profileOf(entity).motions.some((each) => each === 'anywhere' || each.kind !== 'onGround');
      return (falls || meet.length > 0) && (roams || overlaps(entity, gate));
    });

  return entities.placed.flatMap((entity): ShutBarrier[] => {
    const { channel } = entity.fields;
    const isLock = traitsOf(entity).includes('lock') && isOnly(entity, 'lock');
    const isShutGate = traitsOf(entity).includes('gate') && isOnly(entity, 'gate') && !isGateOpen(entity);
    if (isGhost(entity) || !channel || typeof channel !== 'string') return [];
    if (!isLock && (!isShutGate || mayGiveWay(entity))) return [];
    const openers = (isLock ? keysFor(channel) : switchesFor(channel))?.map((opener) => grown(opener, 1, 1));
    return openers ? [{ kind: isLock ? 'lock' : 'gate', channel, area: areaOfBarrier(entity), openers }] : [];
  });
}

/** Keeps the locks and gates of a state shut in a flood, each until the flood has come to what opens it. */
export class Barriers {
  private shut: ShutBarrier[];
  private keysSpent = 0;

  constructor(
    state: Scene,
    private readonly level: StaticLevel,
    private readonly flood: Flood,
    /** The locks of this channel take a key each. For any other, one key opens all. */
    private readonly countedChannel: string | undefined,
  ) {
    this.shut = shutBarriers(state);
    flood.shut(this.cellsOf(this.shut));
  }

  /** Those that are still shut, and that the flood has come up to. */
  get inTheWay(): ShutBarrier[] {
    return this.shut.filter(({ area }) => this.flood.touches(grown(area, 1, 1)));
  }

  /** True if any was opened. */
  openThoseDue(): boolean {
    return this.open(this.shut.filter((barrier) => !this.isCounted(barrier) && this.openersInReach(barrier) > 0));
  }

  /**
   * Call it when the flood has got everywhere else. One key opens all the counted locks that are in the way, since he
   * may choose any. So after so many keys the flood holds every play that has opened so many locks.
   */
  spendKey(): boolean {
    const locks = this.inTheWay.filter((lock) => this.isCounted(lock) && this.openersInReach(lock) > this.keysSpent);
    if (locks.length > 0) this.keysSpent++;
    return this.open(locks);
  }

  openersInReach({ openers }: ShutBarrier): number {
    return openers.filter((opener) => this.flood.touches(opener)).length;
  }

  private isCounted({ kind, channel }: ShutBarrier): boolean {
    return kind === 'lock' && channel === this.countedChannel;
  }

  private open(barriers: readonly ShutBarrier[]): boolean {
    this.shut = this.shut.filter((barrier) => !barriers.includes(barrier));
    this.flood.open(this.cellsOf(barriers));
    return barriers.length > 0;
  }

  private cellsOf(barriers: readonly ShutBarrier[]): number[] {
    const { width, height } = this.level.compiled;
    // The rows above and below the level stand for more than a barrier could fill.
    const inLevel = barriers.map(({ area }) => intersection(area, { x: 0, y: 0, width, height }));
    return inLevel.flatMap((area) => (area.width > 0 && area.height > 0 ? this.level.cellsIn(area) : []));
  }
}
