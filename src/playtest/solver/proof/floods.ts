import { openLevel } from '../../../engine/open-level';
import { compileLevel } from '../../../engine/compile-level';
import type { Scene } from '../../../engine/scene';
import { bottomOf, type Entity } from '../../../engine/world';
import { CELL, grown, type Box } from '../../../model/geometry';
import { doorLinksOf } from '../../../model/links';
import { findLevel } from '../../../model/lookup';
import type { Level, Project } from '../../../model/project';
import type { Work } from '../../work';
import { linkedLevels } from '../linked-levels';
import { hasMechanisms } from '../mechanisms';
import { WinRule } from '../wins';
import { firstColumnInView, neverGoesBack } from './camera-bounds';
import { Flood, TOLERANCE, type Obstacles } from './flood';
import { LevelEntities } from './level-entities';
import { Barriers } from './shut-barriers';
import { StaticLevel, type Door, type Powers } from './static-level';

/** Where the hero must be to win. A pole that reaches the top of the level has no upper end. */
function winningArea(level: StaticLevel, goal: Box): Box {
  const y = goal.y <= 0 ? goal.y - CELL : goal.y;
  const pole = { x: goal.x, y, width: goal.width, height: bottomOf(goal) - y };
  return grown(pole, Math.min(level.longestStep, level.compiled.width), TOLERANCE);
}

/** What the levels that the hero might get to could give him. */
function powersFrom(project: Project, home: Level): Powers {
  // A type of the project's own may have a target without declaring a link field, which `linkedLevels` would miss.
  const levels = project.entityTypes.length > 0 ? project.levels : linkedLevels(project, home);
  const entities = levels.map((level) => new LevelEntities(openLevel(compileLevel(project, level))));
  return {
    canBeBig: entities.some(({ canMakeHeroBig }) => canMakeHeroBig),
    canBeProtected: entities.some(({ canProtectHero }) => canProtectHero),
  };
}

/** Keys and channels come along through a door, so in the whole game he may bring some into such a level. */
function isEnteredByDoor(project: Project, home: Level): boolean {
  const links = project.levels.flatMap((level) =>
    level === home ? [] : level.entities.flatMap((entity) => doorLinksOf(project, entity)),
  );
  return links.some(({ level }) => level === home.id);
}

/** What a proof counts on, besides walls. */
export interface Grounds extends Obstacles {
  readonly barriers?: boolean;
  /** A channel whose keys are counted. That does not go with the camera, since each has its own order of flooding. */
  readonly countedChannel?: string;
}

export const ALL_GROUNDS: Grounds = { jumps: true, hazards: true, barriers: true, camera: true };

/** Where the hero can get to in the level in which he begins. */
export interface Flooded {
  readonly flood: Flood;
  readonly barriers: Barriers | undefined;
}

/** Where a flood begins, if that is not the level's start. */
export interface Start {
  readonly level: Level;
  /** What play has made of the level, if that is known. */
  readonly state?: Scene;
  readonly begin: (flood: Flood) => void;
}

/** Floods a level, and those that its doors lead to. */
export class Floods {
  private readonly staticLevels = new Map<Level, StaticLevel>();
  private readonly powers: Powers;

  constructor(
    private readonly project: Project,
    private readonly home: Level,
  ) {
    this.powers = powersFrom(project, home);
  }

  staticLevel(level: Level): StaticLevel {
    if (!this.staticLevels.has(level)) this.staticLevels.set(level, new StaticLevel(this.project, level, this.powers));
    return this.staticLevels.get(level)!;
  }

  /** Gives the first level's flood if no goal that counts is within any flood. Undefined if he might solve the level. */
  ruleOutWin(grounds: Grounds, start?: Start): Work<Flooded | undefined> {
    return this.spread(grounds, start, true);
  }

  /** The first level's flood, however far beyond its goals that goes. Undefined if a level is not understood. */
  *reachFromStart(): Work<Flood | undefined> {
    return (yield* this.spread(ALL_GROUNDS, undefined, false))?.flood;
  }

  /** The flood of the level in which he begins, with all shut that is known to be. */
  private firstFlood(grounds: Grounds, start: Start | undefined): Flooded {
    const { project, home } = this;
    const known = this.staticLevel(start?.level ?? home);
    const { compiled } = known;
    // A life that starts again in a room brings the camera back, and can do so over and over.
    const camera = grounds.camera === true && (start !== undefined || compiled.rooms.length === 0);
    const flood = new Flood(known, { ...grounds, camera });
    const state = start ? start.state : isEnteredByDoor(project, home) ? undefined : known.scene;
    const staysInLevel = known.doors.every(({ target }) => target.level === compiled.level.id);
    const barriers =
      grounds.barriers && state && staysInLevel ? new Barriers(state, known, flood, grounds.countedChannel) : undefined;
    if (!start) {
      for (const { source } of known.checkpoints) flood.allowRestartIn(known.arrivalArea(source));
      // Only with what he has unlocked is a life from the start any different from the first.
      if (project.keepsLocks && hasMechanisms(compiled)) flood.allowRestartIn(known.arrivalArea(undefined));
    } else if (start.state && neverGoesBack(known)) {
      flood.leaveBehind(firstColumnInView(known, start.state.world.camera.x));
    }
    return { flood, barriers };
  }

  /** A flood from a `start` stands for one life, so it takes no notice of checkpoints. */
  private *spread(grounds: Grounds, start: Start | undefined, stopsAtWin: boolean): Work<Flooded | undefined> {
    const { project, home } = this;
    const { acceptsAnyWin } = WinRule.of(project, home);
    if (!this.staticLevel(start?.level ?? home).isUnderstood) return undefined;
    const first = this.firstFlood(grounds, start);
    const floods = new Map([[start?.level ?? home, first.flood]]);
    const winnable = new Set<Level>();
    const usedDoors = new Set<Door | Entity>();
    const passages: { from: Level; to: Level }[] = [];
    const arrivals: (Partial<Start> & { level: Level; placement?: string })[] = [start ?? { level: home }];
    // The loop goes on to the arrivals that it adds.
    for (const [index, { level, placement, begin }] of arrivals.entries()) {
      const known = this.staticLevel(level);
      if (!known.isUnderstood) return undefined;
      const flood = floods.get(level) ?? new Flood(known, { ...grounds, camera: false });
      floods.set(level, flood);
      if (begin) begin(flood);
      else flood.startIn(known.arrivalArea(placement));
      yield* flood.spread(() => first.barriers?.openThoseDue() ?? false);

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
      if (index === arrivals.length - 1 && first.barriers?.spendKey()) arrivals.push({ level, begin: () => {} });
      yield;
    }

    // A bonus level's goal counts if he can get there with no ordinary level on the way.
    const counting = new Set([home, start?.level ?? home]);
    for (const level of counting) {
      if (winnable.has(level)) return undefined;
      for (const { from, to } of passages) if (from === level && to.bonus) counting.add(to);
    }
    return first;
  }
}
