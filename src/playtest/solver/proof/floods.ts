import { openLevel } from '../../../engine/open-level';
import { compileLevel } from '../../../engine/compile-level';
import { bottomOf, type Entity } from '../../../engine/world';
import { CELL, grown, type Box } from '../../../model/geometry';
import { findLevel } from '../../../model/lookup';
import type { Level, Project } from '../../../model/project';
import type { Work } from '../../work';
import { linkedLevels } from '../linked-levels';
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

/** Whether anything in the levels that the hero might get to could make him big. */
function canBecomeBig(project: Project, home: Level): boolean {
  // A type of the project's own may have a target without declaring a link field, which `linkedLevels` would miss.
  const levels = project.entityTypes.length > 0 ? project.levels : linkedLevels(project, home);
  return levels.some((level) => new LevelEntities(openLevel(compileLevel(project, level))).canMakeHeroBig);
}

/** Where a flood begins, if that is not the level's start. */
export interface Start {
  readonly level: Level;
  readonly begin: (flood: Flood, known: StaticLevel) => void;
}

/** Floods a level, and those that its doors lead to. */
export class Floods {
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
  *ruleOutWin(limitsJumps: boolean, start?: Start): Work<Flood | undefined> {
    return (yield* this.spread(limitsJumps, start, true))?.get(start?.level ?? this.home);
  }

  /** The first level's flood, however far beyond its goals that goes. Undefined if a level is not understood. */
  *reachFromStart(): Work<Flood | undefined> {
    return (yield* this.spread(true, undefined, false))?.get(this.home);
  }

  /** A flood from a `start` stands for one life, so it takes no notice of checkpoints. */
  private *spread(
    limitsJumps: boolean,
    start: Start | undefined,
    stopsAtWin: boolean,
  ): Work<Map<Level, Flood> | undefined> {
    const { project, home } = this;
    const { acceptsAnyWin } = WinRule.of(project, home);
    const floods = new Map<Level, Flood>();
    const winnable = new Set<Level>();
    const usedDoors = new Set<Door | Entity>();
    const passages: { from: Level; to: Level }[] = [];
    const arrivals: (Partial<Start> & { level: Level; placement?: string })[] = [start ?? { level: home }];
    // The loop goes on to the arrivals that it adds.
    for (const { level, placement, begin } of arrivals) {
      const known = this.staticLevel(level);
      if (!known.isUnderstood) return undefined;
      const flood = floods.get(level) ?? new Flood(known, limitsJumps && known.limitsJumps);
      floods.set(level, flood);
      if (begin) begin(flood, known);
      else flood.startIn(known.arrivalArea(placement));
      yield* flood.spread();

      if (stopsAtWin && known.goals.some((goal) => flood.touches(winningArea(known, goal)))) {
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
      for (const checkpoint of start ? [] : known.checkpoints) {
        if (usedDoors.has(checkpoint) || !flood.touches(checkpoint)) continue;
        usedDoors.add(checkpoint);
        arrivals.push({ level, placement: checkpoint.source });
      }
      yield;
    }

    // A bonus level's goal counts if he can get there with no ordinary level on the way.
    const counting = new Set([home, start?.level ?? home]);
    for (const level of counting) {
      if (winnable.has(level)) return undefined;
      for (const { from, to } of passages) if (from === level && to.bonus) counting.add(to);
    }
    return floods;
  }
}
