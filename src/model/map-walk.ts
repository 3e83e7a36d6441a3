import type { Point } from './geometry';
import { DOWN, LEFT, RIGHT, RUN, UP, type Buttons } from './inputs';
import { mapPlacesOf } from './map-layout';
import type { Progress } from './progress';
import type { Project } from './project';
import { firstLevel, worldOf } from './world';

const DIRECTIONS: readonly { readonly button: Buttons; readonly step: Point }[] = [
  { button: RIGHT, step: { x: 1, y: 0 } },
  { button: LEFT, step: { x: -1, y: 0 } },
  { button: DOWN, step: { x: 0, y: 1 } },
  { button: UP, step: { x: 0, y: -1 } },
];
/** The cosine of the widest angle at which a direction still means a path. */
const ROUGHLY = 0.38;
const TICKS_A_CELL = 6;
const LONGEST_WALK = 60;

/** The hero on his way along a path of the map. */
export interface MapWalk {
  readonly from: string;
  /** The game's tick at which he set out. */
  readonly since: number;
  readonly ticks: number;
}

/** The ids of the levels that he can go to on the map, in the project's order. */
export function openLevels(project: Project, { paths, won }: Progress): string[] {
  const { stops, ways } = worldOf(project);
  const open = new Set([firstLevel(project).id, ...won, ...paths.flatMap(({ from, to }) => [from, to])]);
  // A new build may have put another level after one that he has won. The saved path then leads to the old one.
  for (const level of won) {
    const wins = ways.filter(({ kind, from }) => kind === 'win' && from.id === level);
    const next = new Set(wins.map(({ to }) => (typeof to === 'object' ? to.level : '')));
    if (next.size === 1) open.add([...next][0]!);
  }
  return stops.map(({ id }) => id).filter((id) => open.has(id));
}

/** The paths that are open, as pairs of level ids. */
export function openPaths(project: Project, progress: Progress): Progress['paths'] {
  const open = openLevels(project, progress);
  const walked = progress.paths.filter(({ from, to }) => open.includes(from) && open.includes(to));
  const isJoined = (level: string): boolean => walked.some(({ to }) => to === level);
  const implied = worldOf(project).ways.flatMap(({ from, to }) => {
    const isNew = typeof to === 'object' && open.includes(to.level) && !isJoined(to.level);
    return isNew && progress.won.includes(from.id) ? [{ from: from.id, to: to.level }] : [];
  });
  return [...walked, ...implied];
}

/** The level that each button leads to from this one. Run goes through all open levels, so none is out of reach. */
export function movesOnMap(project: Project, progress: Progress, level: string): Map<Buttons, string> {
  const places = mapPlacesOf(project);
  const here = places.get(level);
  const ends = openPaths(project, progress).flatMap(({ from, to }) => (from === level ? to : to === level ? from : []));
  const choices = [...new Set(ends)].flatMap((neighbour) => {
    const there = places.get(neighbour)!;
    const x = there.x - here!.x;
    const y = there.y - here!.y;
    const length = Math.sqrt(x * x + y * y) || 1;
    return DIRECTIONS.map(({ button, step }) => ({ button, neighbour, fit: (x * step.x + y * step.y) / length }));
  });
  choices.sort((a, b) => b.fit - a.fit);
  const moves = new Map<Buttons, string>();
  // Each neighbour gets a direction of its own first. The directions that are left go to whichever lies that way.
  for (const { button, neighbour, fit } of choices) {
    if (fit >= 0 && !moves.has(button) && ![...moves.values()].includes(neighbour)) moves.set(button, neighbour);
  }
  for (const { button, neighbour, fit } of choices) {
    if (fit >= ROUGHLY && !moves.has(button)) moves.set(button, neighbour);
  }
  const open = openLevels(project, progress);
  const next = open[(open.indexOf(level) + 1) % open.length]!;
  if (next !== level) moves.set(RUN, next);
  return moves;
}

export function walkBetween(project: Project, from: string, to: string, since: number): MapWalk {
  const places = mapPlacesOf(project);
  const end = places.get(to)!;
  const start = places.get(from) ?? end;
  const cells = Math.max(Math.abs(end.x - start.x), Math.abs(end.y - start.y), 1);
  return { from, since, ticks: Math.min(cells * TICKS_A_CELL, LONGEST_WALK) };
}
