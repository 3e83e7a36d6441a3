import type { Game, Snapshot } from '../runtime/game';

/** One more snapshot is kept near the playhead, of 11 MB at worst. With it, a recording stays under 64 MB. */
const KEYFRAME_BYTES = 40 * 1024 * 1024;
const CLOSEST_SPACING = 60;

/** An estimate in bytes. It errs on the high side, since it counts what snapshots share for each of them. */
function sizeOf({ world, script }: Snapshot): number {
  const changes = world.cells.entries.size + world.flags.entries.size + world.blocks.entries.size;
  const things = world.awake.length * 500 + world.asleep.count * 8 + world.effects.length * 100 + changes * 50;
  return 2000 + things + (script?.memory?.length ?? 0) + (script?.drawing.length ?? 0) * 120;
}

/** Snapshots at even steps along each attempt. When they outgrow their budget, every other one goes. */
export class Keyframes<Owner> {
  bytes = 0;
  private spacing = CLOSEST_SPACING;
  private readonly kept = new Map<Owner, Map<number, Snapshot>>();
  /** A second before the latest seek, so that a rewind does not cross a wide gap again on every frame. */
  private nearby: { owner: Owner; snapshot: Snapshot } | undefined;

  constructor(private readonly budget = KEYFRAME_BYTES) {}

  /** Takes a snapshot if one is due at the game's tick. `goal` is the tick that a seek is heading for. */
  offer(owner: Owner, game: Game, goal = 0): void {
    const { ticks } = game;
    if (ticks % this.spacing > 0) {
      if (ticks === goal - CLOSEST_SPACING && this.spacing > CLOSEST_SPACING)
        this.nearby = { owner, snapshot: game.snapshot() };
      return;
    }
    const own = this.kept.get(owner) ?? new Map<number, Snapshot>();
    if (own.has(ticks)) return;
    const snapshot = game.snapshot();
    this.kept.set(owner, own.set(ticks, snapshot));
    this.bytes += sizeOf(snapshot);
    while (this.bytes > this.budget) {
      this.spacing *= 2;
      for (const each of this.kept.keys()) this.drop(each, (tick) => tick % this.spacing > 0);
    }
  }

  /** The latest that is not after a tick. */
  before(owner: Owner, tick: number): Snapshot | undefined {
    const own = this.kept.get(owner);
    let at = tick - (tick % this.spacing);
    while (at > 0 && !own?.has(at)) at -= this.spacing;
    const near = this.nearby?.owner === owner ? this.nearby.snapshot : undefined;
    return near && near.flow.ticks > at && near.flow.ticks <= tick ? near : own?.get(at);
  }

  forgetAfter(owner: Owner, last: number): void {
    this.drop(owner, (tick) => tick > last);
    if (this.nearby?.owner === owner) this.nearby = undefined;
  }

  clear(): void {
    this.kept.clear();
    this.nearby = undefined;
    this.bytes = 0;
    this.spacing = CLOSEST_SPACING;
  }

  private drop(owner: Owner, isDropped: (tick: number) => boolean): void {
    const own = this.kept.get(owner);
    for (const [tick, snapshot] of own ?? []) {
      if (isDropped(tick) && own?.delete(tick)) this.bytes -= sizeOf(snapshot);
    }
    if (own?.size === 0) this.kept.delete(owner);
  }
}
