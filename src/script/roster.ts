import { removeWhere } from '../engine/entities';
import type { Scene } from '../engine/scene';
import { copyEntity, type Entity } from '../engine/world';

/** Finds entities by id for a script, during one tick. Those that left the game in this tick can still be read. */
export class Roster {
  private readonly byId = new Map<number, Entity>();
  /** Where each sleeping entity that snapshots may still share lies in `world.asleep`. */
  private readonly shared = new Map<number, number>();
  private ownAsleep: Entity[] | undefined;
  private hasRemoved = false;

  constructor(private readonly scene: Scene) {
    for (const { entity } of scene.events) if (entity) this.add(entity);
    for (const entity of scene.world.awake) this.add(entity);
    scene.world.asleep.forEach((entity, index) => {
      this.add(entity);
      this.shared.set(entity.id, index);
    });
  }

  add(entity: Entity): void {
    this.byId.set(entity.id, entity);
  }

  read(id: number): Entity | undefined {
    return this.byId.get(id);
  }

  /** The entity, safe to change, unless it has left the game. */
  write(id: number): Entity | undefined {
    const index = this.shared.get(id);
    if (index !== undefined) {
      const { world } = this.scene;
      world.asleep = this.ownAsleep ??= [...world.asleep];
      world.wakeArea = null;
      this.add((this.ownAsleep[index] = copyEntity(this.ownAsleep[index]!)));
      this.shared.delete(id);
    }
    const entity = this.byId.get(id);
    return entity?.gone ? undefined : entity;
  }

  /** Oldest first, whether awake or asleep. */
  living(isWanted: (entity: Entity) => boolean): Entity[] {
    return [...this.byId.values()].filter((entity) => !entity.gone && isWanted(entity)).sort((a, b) => a.id - b.id);
  }

  noteRemoval(): void {
    this.hasRemoved = true;
  }

  /** Sweeps out what the script removed. The roster must not be used afterwards. */
  close(): void {
    if (this.hasRemoved) removeWhere(this.scene, ({ gone }) => gone);
  }
}
