import type { Scene } from '../../../engine/scene';
import { bottomOf } from '../../../engine/world';
import { CELL, grown, type Box } from '../../../model/geometry';
import { findLevel } from '../../../model/lookup';
import type { Level, Project } from '../../../model/project';
import type { Work } from '../../work';
import type { Flood } from './flood';
import { Floods } from './floods';
import { shutBarriers } from './shut-barriers';
import type { StaticLevel } from './static-level';

/** px by which the hero may be behind a camera's edge, between ticks, without being crushed. */
const BEHIND_CAMERA = 8;

/** The cells that a camera which never goes back has left behind. A door would bring it back. */
function cellsBehindCamera({ compiled, world }: Scene, known: StaticLevel): number[] {
  const { camera } = compiled.level;
  if ((camera !== 'forward' && camera !== 'auto') || known.doors.length > 0) return [];
  const columns = Math.floor((world.camera.x - BEHIND_CAMERA - known.longestStep) / CELL);
  if (columns < 1) return [];
  return known.cellsIn({ x: 0, y: -CELL, width: columns * CELL, height: compiled.height + 2 * CELL });
}

/** Proofs about the plays of one level that begin elsewhere than at its start. Each is false where it has a doubt. */
export class Prover {
  private readonly floods: Floods;
  private fromStart: { flood: Flood | undefined } | undefined;

  constructor(
    private readonly project: Project,
    private readonly home: Level,
  ) {
    this.floods = new Floods(project, home);
  }

  /** Whether no inputs can win in this life, from a state that play has come to and in which the hero has footing. */
  *rulesOutWinFrom(state: Scene): Work<boolean> {
    const { hero } = state.world;
    const level = findLevel(this.project, state.compiled.level.id)!;
    const known = this.floods.staticLevel(level);
    const behindCamera = cellsBehindCamera(state, known);
    let barriers = known.doors.length > 0 ? [] : shutBarriers(state);
    const begin = (flood: Flood): void => {
      flood.shut([...behindCamera, ...barriers.flatMap(({ area }) => known.cellsIn(area))]);
      const height = known.compiled.tuning.smallHeight;
      const small = { x: hero.x, y: bottomOf(hero) - height, width: hero.width, height };
      // A climber or a swimmer is in cells from which the flood starts every flight afresh anyway.
      if (hero.grounded && hero.vy >= 0) flood.startIn(small);
      else flood.startInFlight(small);
    };
    // Each barrier whose key or switch is within reach is taken to be open, and the flood is made again.
    for (;;) {
      const flood = yield* this.floods.ruleOutWin(true, { level, begin });
      if (!flood) return false;
      const stillShut = barriers.filter(({ openers }) => !openers.some((opener) => flood.touches(opener)));
      if (stillShut.length === barriers.length) return true;
      barriers = stillShut;
    }
  }

  /** Whether no play can win in the life in which the hero touches a box. */
  *rulesOutWinAfter(box: Box): Work<boolean> {
    const begin = (flood: Flood): void => flood.startInFlight(grown(box, 1, 1));
    return (yield* this.floods.ruleOutWin(true, { level: this.home, begin })) !== undefined;
  }

  /** Whether no play can touch a box. */
  *rulesOutReaching(box: Box): Work<boolean> {
    this.fromStart ??= { flood: yield* this.floods.reachFromStart() };
    const { flood } = this.fromStart;
    return flood !== undefined && !flood.touches(grown(box, 1, 1));
  }
}
