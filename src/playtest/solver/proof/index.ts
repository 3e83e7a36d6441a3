import { openLevel } from '../../../engine/open-level';
import { compileLevel } from '../../../engine/compile-level';
import { bottomOf, centreX, feetOf, type Entity } from '../../../engine/world';
import { CELL, grown, type Box, type Point } from '../../../model/geometry';
import { findLevel } from '../../../model/lookup';
import type { Level, Project } from '../../../model/project';
import type { Work } from '../../work';
import { linkedLevels } from '../linked-levels';
import type { Verdict } from '../solution';
import { WinRule } from '../wins';
import { Flood, TOLERANCE } from './flood';
import { LevelEntities } from './level-entities';
import { StaticLevel, type Door } from './static-level';

/** Where the hero must be to win. A pole that reaches the top of the level has no upper end. */
function winningArea(level: StaticLevel, goal: Box): Box {
  const y = goal.y <= 0 ? goal.y - CELL : goal.y;
  const pole = { x: goal.x, y, width: goal.width, height: bottomOf(goal) - y };
  return grown(pole, Math.min(level.longestStep, level.compiled.width), TOLERANCE);
}

function middleOf(box: Box): Point {
  return { x: centreX(box), y: box.y + box.height / 2 };
}

function nearestTo(target: Point, points: readonly Point[]): Point | undefined {
  const distance = ({ x, y }: Point): number => Math.abs(x - target.x) + Math.abs(y - target.y);
  return points.length > 0 ? points.reduce((a, b) => (distance(b) < distance(a) ? b : a)) : undefined;
}

/** Whether anything in the levels that the hero might get to could make him big. */
function canBecomeBig(project: Project, home: Level): boolean {
  // A type of the project's own may have a target without declaring a link field, which `linkedLevels` would miss.
  const levels = project.entityTypes.length > 0 ? project.levels : linkedLevels(project, home);
  return levels.some((level) => new LevelEntities(openLevel(compileLevel(project, level))).canMakeHeroBig);
}

/** Floods a level, and those that its doors lead to. */
class Floods {
  private readonly staticLevels = new Map<Level, StaticLevel>();
  private readonly canBeBig: boolean;

  constructor(
    private readonly project: Project,
    private readonly home: Level,
  ) {
    this.canBeBig = canBecomeBig(project, home);
  }

  staticLevel(level: Level): StaticLevel {
    if (!this.staticLevels.has(level))
      this.staticLevels.set(level, new StaticLevel(this.project, level, this.canBeBig));
    return this.staticLevels.get(level)!;
  }

  /** Gives the first level's flood if no goal that counts is within any flood. Undefined if he might solve the level. */
  *ruleOutWin(limitsJumps: boolean): Work<Flood | undefined> {
    const { project, home } = this;
    const { acceptsAnyWin } = WinRule.of(project, home);
    const floods = new Map<Level, Flood>();
    const winnable = new Set<Level>();
    const usedDoors = new Set<Door | Entity>();
    const passages: { from: Level; to: Level }[] = [];
    const arrivals: { level: Level; placement?: string }[] = [{ level: home }];
    // The loop goes on to the arrivals that it adds.
    for (const { level, placement } of arrivals) {
      const known = this.staticLevel(level);
      if (!known.isUnderstood) return undefined;
      const flood = floods.get(level) ?? new Flood(known, limitsJumps && known.limitsJumps);
      floods.set(level, flood);
      flood.startIn(known.arrivalArea(placement));
      yield* flood.spread();

      if (known.goals.some((goal) => flood.touches(winningArea(known, goal)))) {
        if (level === home || acceptsAnyWin) return undefined;
        winnable.add(level);
      }
      for (const door of known.doors) {
        const next = findLevel(project, door.target.level);
        if (!next || usedDoors.has(door) || !flood.touches(door.box)) continue;
        usedDoors.add(door);
        passages.push({ from: level, to: next });
        arrivals.push({ level: next, placement: door.target.entity });
      }
      // The search plays one life. But a player who dies starts again at a checkpoint, so that is a way in like a door.
      for (const checkpoint of known.checkpoints) {
        if (usedDoors.has(checkpoint) || !flood.touches(checkpoint)) continue;
        usedDoors.add(checkpoint);
        arrivals.push({ level, placement: checkpoint.source });
      }
      yield;
    }

    // A bonus level's goal counts if he can get there with no ordinary level on the way.
    const counting = new Set([home]);
    for (const level of counting) {
      if (winnable.has(level)) return undefined;
      for (const { from, to } of passages) if (from === level && to.bonus) counting.add(to);
    }
    return floods.get(home);
  }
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
