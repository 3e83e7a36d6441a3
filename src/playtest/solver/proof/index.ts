import { centreX, feetOf } from '../../../engine/world';
import type { Box, Point } from '../../../model/geometry';
import type { Level, Project } from '../../../model/project';
import type { Work } from '../../work';
import type { Verdict } from '../solution';
import { Floods } from './floods';

export { Prover } from './prover';

function middleOf(box: Box): Point {
  return { x: centreX(box), y: box.y + box.height / 2 };
}

function nearestTo(target: Point, points: readonly Point[]): Point | undefined {
  const distance = ({ x, y }: Point): number => Math.abs(x - target.x) + Math.abs(y - target.y);
  return points.length > 0 ? points.reduce((a, b) => (distance(b) < distance(a) ? b : a)) : undefined;
}

function unreachable(reason: string, at: Point): Verdict {
  return { verdict: 'unreachable', reason, at };
}

/** A verdict only if no inputs at all can solve the level. */
export function* proveUnreachable(project: Project, level: Level): Work<Verdict | undefined> {
  const floods = new Floods(project, level);
  // Walls alone are tried first, because that is the plainer reason to give.
  const sealed = yield* floods.ruleOutWin(false);
  const flood = sealed ?? (yield* floods.ruleOutWin(true));
  if (!flood) return undefined;

  const known = floods.staticLevel(level);
  const start = middleOf(known.arrivalArea(undefined));
  const hasGoal = known.goals.length > 0;
  const exit = known.goals[0] ?? known.doors[0]?.box;
  if (!exit) return unreachable('The level has no goal, no script and no way out.', start);
  if (!hasGoal && flood.touches(exit)) {
    return unreachable('The level has no goal, and its doors lead to none that can be reached.', middleOf(exit));
  }
  const subject = hasGoal ? 'The goal' : 'The way out';
  if (sealed) return unreachable(`${subject} is sealed off: walls leave no way to it from the start.`, middleOf(exit));
  const lastFooting = nearestTo(feetOf(exit), flood.footings) ?? start;
  return unreachable(`${subject} lies past any possible jump: the way on is too wide or too high.`, lastFooting);
}
