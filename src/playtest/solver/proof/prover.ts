import type { Scene } from '../../../engine/scene';
import { bottomOf } from '../../../engine/world';
import { grown, type Box } from '../../../model/geometry';
import { findLevel } from '../../../model/lookup';
import type { Level, Project } from '../../../model/project';
import type { Work } from '../../work';
import type { Flood } from './flood';
import { ALL_GROUNDS, Floods } from './floods';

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
    const begin = (flood: Flood): void => {
      const height = known.compiled.tuning.smallHeight;
      const small = { x: hero.x, y: bottomOf(hero) - height, width: hero.width, height };
      // A climber or a swimmer is in cells from which the flood starts every flight afresh anyway.
      if (hero.grounded && hero.vy >= 0) flood.startIn(small);
      else flood.startInFlight(small);
    };
    return (yield* this.floods.ruleOutWin(ALL_GROUNDS, { level, state, begin })) !== undefined;
  }

  /** Whether no play can win in the life in which the hero touches a box. */
  *rulesOutWinAfter(box: Box): Work<boolean> {
    const begin = (flood: Flood): void => flood.startInFlight(grown(box, 1, 1));
    return (yield* this.floods.ruleOutWin(ALL_GROUNDS, { level: this.home, begin })) !== undefined;
  }

  /** Whether no play can touch a box. */
  *rulesOutReaching(box: Box): Work<boolean> {
    this.fromStart ??= { flood: yield* this.floods.reachFromStart() };
    const { flood } = this.fromStart;
    return flood !== undefined && !flood.touches(grown(box, 1, 1));
  }
}
