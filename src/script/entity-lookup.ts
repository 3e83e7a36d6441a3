import { removeWhere } from '../engine/entities';
import type { Scene } from '../engine/scene';
import { copyEntity } from '../engine/copy-world';
import type { Entity } from '../engine/world';

let latest: { asleep: readonly Entity[]; places: ReadonlyMap<number, number> } | undefined;

/** Where each sleeper lies, by id. The list seldom changes, so a tick need not pay for all that sleeps in the level. */
function placesIn(asleep: readonly Entity[]): ReadonlyMap<number, number> {
  if (latest?.asleep !== asleep) latest = { asleep, places: new Map(asleep.map(({ id }, index) => [id, index])) };
  return latest.places;
}

/** Finds entities by id for a script, during one tick. Those that left the game in this tick can still be read. */
export class EntityLookup {
  /** All but the sleepers that snapshots may still share. */
  private readonly byId = new Map<number, Entity>();
  private readonly places: ReadonlyMap<number, number>;
  private ownAsleep: Entity[] | undefined;
  private hasRemoved = false;

  constructor(private readonly scene: Scene) {
    this.places = placesIn(scene.world.asleep);
    for (const { entity } of scene.events) if (entity && !this.places.has(entity.id)) this.add(entity);
    for (const entity of scene.world.awake) this.add(entity);
  }

  add(entity: Entity): void {
    this.byId.set(entity.id, entity);
  }

  read(id: number): Entity | undefined {
    return this.byId.get(id) ?? this.scene.world.asleep[this.places.get(id) ?? Infinity];
  }

  /** The entity, safe to change, unless it has left the game. */
  write(id: number): Entity | undefined {
    const index = this.byId.has(id) ? undefined : this.places.get(id);
    if (index !== undefined) {
      const { world } = this.scene;
      world.asleep = this.ownAsleep ??= [...world.asleep];
      world.wakeArea = null;
      this.add((this.ownAsleep[index] = copyEntity(this.ownAsleep[index]!)));
      latest = { asleep: this.ownAsleep, places: this.places };
    }
    const entity = this.byId.get(id);
    return entity?.gone ? undefined : entity;
  }

  /** Oldest first, whether awake or asleep. */
  living(isWanted: (entity: Entity) => boolean): Entity[] {
    const { awake, asleep } = this.scene.world;
    const isListed = (entity: Entity): boolean => !entity.gone && isWanted(entity);
    return [...awake.filter(isListed), ...asleep.filter(isListed)].sort((a, b) => a.id - b.id);
  }

  noteRemoval(): void {
    this.hasRemoved = true;
  }

  /** Sweeps out what the script removed. The lookup must not be used afterwards. */
  close(): void {
    if (this.hasRemoved) removeWhere(this.scene, ({ gone }) => gone);
  }
}
