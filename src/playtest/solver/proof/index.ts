import { bottomOf, centreX, feetOf, type Entity } from '../../../engine/world';
import type { Link } from '../../../model/fields';
import { CELL, grown, type Box, type Point } from '../../../model/geometry';
import { findLevel } from '../../../model/lookup';
import type { Level, Project } from '../../../model/project';
import type { Work } from '../../work';
import { linkedLevels } from '../linked-levels';
import type { Verdict } from '../solution';
import { WinRule } from '../wins';
import { Flood, HAIR } from './flood';
import { Site, offersGrowth } from './site';

/** Where the hero must be to win. A pole that reaches the top of the level has no upper end. */
function winningArea(site: Site, goal: Entity): Box {
  const y = goal.y <= 0 ? goal.y - CELL : goal.y;
  return grown(
    { x: goal.x, y, width: goal.width, height: bottomOf(goal) - y },
    Math.min(site.sweep, site.stage.width),
    HAIR,
  );
}

/** The floods of all the levels that the hero could get to, the first one first. Undefined if he might solve it. */
function* floodAll(home: Level, siteOf: (level: Level) => Site, mindsJumps: boolean): Work<Flood[] | undefined> {
  const { project } = siteOf(home).stage;
  const floods = new Map<Level, Flood>();
  const rule = WinRule.of(project, home);
  const used = new Set<Entity>();
  const passages: [from: Level, to: Level][] = [];
  const winnable = new Set<Level>();
  const arrivals: [Level, string | undefined][] = [[home, undefined]];
  for (const [level, entity] of arrivals) {
    const site = siteOf(level);
    if (!site.isPredictable) return undefined;
    const flood = floods.get(level) ?? new Flood(site, mindsJumps && site.limitsJumps);
    floods.set(level, flood);
    flood.pour(site.arrival(entity));
    yield* flood.spread();
    if (site.goals.some((goal) => flood.touches(winningArea(site, goal)))) winnable.add(level);
    if (winnable.has(home) || (winnable.size > 0 && rule.acceptsAnyWin)) return undefined;
    for (const door of site.doors) {
      const link = door.fields.target as Link | null | undefined;
      const next = link && findLevel(project, link.level);
      if (!next || used.has(door) || !flood.touches(door)) continue;
      used.add(door);
      passages.push([level, next]);
      arrivals.push([next, link.entity]);
    }
    yield;
  }
  // A bonus level is this level's if he can get there with no ordinary level on the way.
  const own = new Set([home]);
  for (const level of own) for (const [from, to] of passages) if (from === level && to.bonus) own.add(to);
  return [...own].some((level) => winnable.has(level)) ? undefined : [...floods.values()];
}

function middleOf(box: Box): Point {
  return { x: centreX(box), y: box.y + box.height / 2 };
}

function distance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** A verdict only if no inputs at all can win the level. */
export function* proveUnreachable(project: Project, level: Level): Work<Verdict | undefined> {
  // A type of the project's own may have a way to another level that is no link field.
  const levels = project.entityTypes.length > 0 ? project.levels : linkedLevels(project, level);
  const canGrow = levels.some((each) => offersGrowth(project, each));
  const sites = new Map<Level, Site>();
  const siteOf = (each: Level): Site => {
    if (!sites.has(each)) sites.set(each, new Site(project, each, canGrow));
    return sites.get(each)!;
  };
  const site = siteOf(level);
  const start = middleOf(site.arrival(undefined));
  const exit = site.goals[0] ?? site.doors.find(({ fields }) => fields.target);
  const unreachable = (reason: string, at: Point): Verdict => ({ verdict: 'unreachable', reason, at });

  const sealed = yield* floodAll(level, siteOf, false);
  const floods = sealed ?? (yield* floodAll(level, siteOf, true));
  if (!floods) return undefined;
  if (!exit) return unreachable('The level has no goal, no script and no way out.', start);
  if (site.goals.length === 0 && floods[0]!.touches(exit))
    return unreachable('The level has no goal, and its doors lead to none that can be reached.', middleOf(exit));
  const subject = site.goals.length > 0 ? 'The goal' : 'The way out';
  if (sealed) return unreachable(`${subject} is sealed off: walls leave no way to it from the start.`, middleOf(exit));
  const foot = feetOf(exit);
  const { footings } = floods[0]!;
  const nearest = footings.reduce((a, b) => (distance(b, foot) < distance(a, foot) ? b : a), footings[0] ?? start);
  return unreachable(`${subject} lies past any possible jump: the way on is too wide or too high.`, nearest);
}
