import { removeWhere } from '../engine/entities';
import type { Scene } from '../engine/scene';
import { copyEntity } from '../engine/copy-world';
import { listSleepers, overwriteSleeper, toSleepers, type Sleepers } from '../engine/sleepers';
import type { Entity } from '../engine/world';

interface SleeperIndex {
  readonly asleep: Sleepers;
  readonly list: readonly Entity[];
  /** Where each is in the list, by id. */
  readonly places: ReadonlyMap<number, number>;
}

let latest: SleeperIndex | undefined;

/** The sleepers seldom change, so a tick need not pay for all that sleeps in the level. */
function indexOf(asleep: Sleepers): SleeperIndex {
  if (latest?.asleep === asleep) return latest;
  const list = listSleepers(asleep);
  return (latest = { asleep, list, places: new Map(list.map(({ id }, index) => [id, index])) });
}

/** Finds entities by id for a script, during one tick. Those that left the game in this tick can still be read. */
export class EntityLookup {
  /** All but the sleepers that snapshots may still share. */
  private readonly byId = new Map<number, Entity>();
  private sleepers: SleeperIndex;
  private ownList: Entity[] | undefined;
  private hasRemoved = false;

  constructor(private readonly scene: Scene) {
    this.sleepers = indexOf(scene.world.asleep);
    for (const { entity } of scene.events) if (entity && !this.sleepers.places.has(entity.id)) this.add(entity);
    for (const entity of scene.world.awake) this.add(entity);
  }

  add(entity: Entity): void {
    this.byId.set(entity.id, entity);
  }

  read(id: number): Entity | undefined {
    return this.byId.get(id) ?? this.sleepers.list[this.sleepers.places.get(id) ?? Infinity];
  }

  /** The entity, safe to change, unless it has left the game. */
  write(id: number): Entity | undefined {
    const index = this.byId.has(id) ? undefined : this.sleepers.places.get(id);
    if (index !== undefined) this.add(this.copySleeper(index));
    const entity = this.byId.get(id);
    return entity?.gone ? undefined : entity;
  }

  /** Oldest first, whether awake or asleep. */
  living(isWanted: (entity: Entity) => boolean): Entity[] {
    const { awake, asleep } = this.scene.world;
    const isListed = (entity: Entity): boolean => !entity.gone && isWanted(entity);
    return [...awake.filter(isListed), ...listSleepers(asleep, isListed)].sort((a, b) => a.id - b.id);
  }

  noteRemoval(): void {
    this.hasRemoved = true;
  }

  /** Sweeps out what the script removed. The lookup must not be used afterwards. */
  close(): void {
    if (this.hasRemoved) removeWhere(this.scene, ({ gone }) => gone);
  }

  /** Snapshots share the sleepers and their list, so the first change in a tick copies the list too. */
  private copySleeper(index: number): Entity {
    const { world } = this.scene;
    if (!this.ownList) {
      this.ownList = [...this.sleepers.list];
      world.asleep = toSleepers(this.ownList);
      latest = this.sleepers = { asleep: world.asleep, list: this.ownList, places: this.sleepers.places };
    }
    const copy = copyEntity(this.ownList[index]!);
    this.ownList[index] = copy;
    overwriteSleeper(world.asleep, index, copy);
    world.wakeArea = null;
    return copy;
  }
}
