import { BroadPhase } from './broad-phase';
import { EPSILON } from './rules';
import { bottomOf, type Body, type Entity } from './world';

/** This tick's moving platforms, after they have moved. They hold from above only. */
export class Platforms {
  private readonly grid = new BroadPhase<Entity>();
  private readonly byId = new Map<number, Entity>();
  /** The most px by which any of them has risen in this tick. */
  private fastestRise = 0;

  rebuild(platforms: readonly Entity[]): void {
    if (platforms.length === 0 && this.byId.size === 0) return;
    this.grid.rebuild(platforms);
    this.byId.clear();
    this.fastestRise = 0;
    for (const platform of platforms) {
      this.byId.set(platform.id, platform);
      this.fastestRise = Math.max(this.fastestRise, platform.previousBottom - bottomOf(platform));
    }
  }

  find(id: number): Entity | undefined {
    return this.byId.get(id);
  }

  /** The highest platform whose top was under the body's feet when the tick began, and no longer is. */
  crossedBy(body: Body): Entity | undefined {
    if (this.byId.size === 0) return undefined;
    const top = body.previousBottom - this.fastestRise - 1;
    const bottom = bottomOf(body);
    let highest: Entity | undefined;
    this.grid.forEachNear({ x: body.x, y: top, width: body.width, height: bottom - top }, (platform) => {
      const wasAbove = body.previousBottom <= platform.previousBottom - platform.height + EPSILON;
      const isAcross = body.x < platform.x + platform.width && platform.x < body.x + body.width;
      if (platform === body || !wasAbove || !isAcross || bottom < platform.y) return;
      if (!highest || platform.y < highest.y) highest = platform;
    });
    return highest;
  }
}
