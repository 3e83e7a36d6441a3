import { specialSpritesIn } from '../../engine/tile-forms';
import { CELL, overlaps, type Box, type Point } from '../../model/geometry';
import { findSprite } from '../../model/lookup';
import type { Level, Project } from '../../model/project';
import type { Jump, LevelReport, Missed, Trap } from '../analysis/report';
import type { LevelPlays, Spot } from '../plays/summary';
import { trapLabel } from './rows';
import { bandOf } from './slack-bands';

// What a report draws over a level, for the painter and the HTML page alike. Places are in px of the level. The widths and
// dashes of lines are in px of the screen.

export const MARK_COLOURS = {
  trap: '#ff6b7a',
  meantTrap: '#b9bfd4',
  skip: '#6cc6ff',
  miss: '#ff9ae0',
  death: '#ff6b7a',
  quit: '#c3a8ff',
  time: '#ff8a00',
};

export type ReportMark = { readonly colour: string } & (
  | { readonly shape: 'fill'; readonly box: Box; readonly opacity: number }
  | { readonly shape: 'outline'; readonly box: Box; readonly dash: readonly number[] }
  | { readonly shape: 'glow'; readonly at: Point; readonly radius: number; readonly opacity: number }
  | {
      readonly shape: 'line';
      readonly from: Point;
      readonly to: Point;
      readonly width: number;
      readonly dash: readonly number[];
    }
  /** It stands just above its place. */
  | { readonly shape: 'label'; readonly at: Point; readonly text: string }
);

const SOLID: readonly number[] = [];
const DASHED: readonly number[] = [5, 4];
/** How far the ends of a take-off window reach up from the ground. */
const POST_HEIGHT = 6;
/** About how far he falls in the ticks after a ledge in which he can still jump. */
const MOST_DROP = 7;
/** A label for each of a hundred coins would hide the level. */
const MOST_LABELS = 12;

function line(from: Point, to: Point, colour: string, width = 2, dash = SOLID): ReportMark {
  return { shape: 'line', from, to, colour, width, dash };
}

function labelOver({ x, y, width }: Box, text: string, colour: string): ReportMark {
  return { shape: 'label', at: { x: x + width / 2, y }, text, colour };
}

/** A mark is drawn in the level that its place is in, which is the report's own unless a door has led to another. */
function isHere({ inLevel }: Trap | Jump): boolean {
  return inLevel === undefined;
}

export function trapMarks({ traps, meantTraps }: LevelReport): ReportMark[] {
  const marksOf = (trap: Trap, text: string, colour: string): ReportMark[] => [
    ...trap.extent.flatMap((box): ReportMark[] => [
      { shape: 'fill', box, colour, opacity: 0.45 },
      { shape: 'outline', box, colour, dash: trap.proven ? SOLID : DASHED },
    ]),
    { shape: 'label', at: { x: trap.at.x, y: trap.at.y - CELL }, text, colour },
  ];
  return [
    ...meantTraps.filter(isHere).flatMap((trap) => marksOf(trap, 'Meant trap', MARK_COLOURS.meantTrap)),
    ...traps.filter(isHere).flatMap((trap) => marksOf(trap, trapLabel(trap), MARK_COLOURS.trap)),
  ];
}

function hasSlopes(project: Project, level: Level): boolean {
  return specialSpritesIn(project, level).some((id) => 'slope' in (findSprite(project, id)?.shape ?? {}));
}

/**
 * A press may work just before he lands, and just after he has left a ledge. The window is still drawn along the ground,
 * unless the ends may differ in height because that slopes.
 */
function windowOnGround({ kind, at, window }: Jump, maySlope: boolean): Jump['window'] {
  const { from, to } = window;
  if (kind !== 'jump' || (maySlope && Math.abs(to.y - from.y) >= MOST_DROP)) return window;
  const cellEdge = Math.round(at.y / CELL) * CELL;
  const y = Math.abs(cellEdge - at.y) < MOST_DROP ? cellEdge : at.y;
  return { from: { x: from.x, y }, to: { x: to.x, y } };
}

/** Each take-off window, with its ticks of slack. */
export function jumpMarks(project: Project, level: Level, jumps: readonly Jump[]): ReportMark[] {
  const maySlope = hasSlopes(project, level);
  return jumps.filter(isHere).flatMap((jump): ReportMark[] => {
    const { slack } = jump;
    const { from, to } = windowOnGround(jump, maySlope);
    const { colour, dash } = bandOf(slack);
    const posts = [from, to].map((end) => line(end, { x: end.x, y: end.y - POST_HEIGHT }, colour));
    const at = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - POST_HEIGHT };
    return [...posts, line(from, to, colour, 4, dash), { shape: 'label', at, text: String(slack), colour }];
  });
}

export function skipAndMissMarks({ skippable, missed }: LevelReport): ReportMark[] {
  const { skip, miss } = MARK_COLOURS;
  const nameOf = ({ why, proven }: Missed): string => {
    if (why === 'neverGot') return 'Not got';
    return proven ? 'Costs the win' : 'May cost the win';
  };
  const labelled = missed.length > MOST_LABELS ? missed.filter(({ kind }) => kind === 'gem') : missed;
  return [
    ...skippable.flatMap(({ box }): ReportMark[] => [
      { shape: 'outline', box, colour: skip, dash: SOLID },
      labelOver(box, 'Can be skipped', skip),
    ]),
    ...missed.map(({ box, proven }): ReportMark => ({
      shape: 'outline',
      box,
      colour: miss,
      dash: proven ? SOLID : DASHED,
    })),
    ...labelled.map((each) => labelOver(each.box, nameOf(each), miss)),
  ];
}

/** The longer that players stayed in a cell, the stronger its colour. */
export function timeMarks({ times }: LevelPlays): ReportMark[] {
  const most = times.reduce((found, [, , ticks]) => Math.max(found, ticks), 1);
  return times.map(([column, row, ticks]) => {
    const box = { x: column * CELL, y: row * CELL, width: CELL, height: CELL };
    // On a plain scale, one player who went to make tea would fade all else.
    const opacity = 0.2 + (0.45 * Math.log1p(ticks) ** 2) / Math.log1p(most) ** 2;
    return { shape: 'fill', box, colour: MARK_COLOURS.time, opacity };
  });
}

/** A cross where players died, and a flag where they quit. The glow grows with their number. */
export function deathAndQuitMarks({ deaths, quits }: LevelPlays): ReportMark[] {
  const { death, quit } = MARK_COLOURS;
  const most = Math.max(deaths[0]?.count ?? 1, quits[0]?.count ?? 1);
  const crossed = new Set(deaths.map(({ at }) => `${at.x} ${at.y}`));
  // Players often quit just after a death. The flag then stands above the cross and its label, which it would hide.
  const flags = quits.map((spot) => {
    const { x, y } = spot.at;
    return crossed.has(`${x} ${y}`) ? { ...spot, at: { x, y: Math.max(CELL / 2, y - 2 * CELL) } } : spot;
  });
  const glow = ({ at, count }: Spot, colour: string): ReportMark => {
    const share = Math.sqrt(count / most);
    return { shape: 'glow', at, colour, radius: CELL * (0.8 + 1.2 * share), opacity: 0.4 + 0.5 * share };
  };
  const stroke = (
    { at: { x, y } }: Spot,
    colour: string,
    [x1, y1, x2, y2]: readonly [number, number, number, number],
  ): ReportMark => line({ x: x + x1, y: y + y1 }, { x: x + x2, y: y + y2 }, colour, 3);
  const label = ({ at }: Spot, text: string, colour: string): ReportMark => {
    return { shape: 'label', at: { x: at.x, y: at.y - CELL / 2 }, text, colour };
  };
  return [
    ...deaths.map((spot) => glow(spot, death)),
    ...flags.map((spot) => glow(spot, quit)),
    ...deaths.flatMap((spot) => [stroke(spot, death, [-4, -4, 4, 4]), stroke(spot, death, [4, -4, -4, 4])]),
    ...flags.flatMap((spot) => [
      stroke(spot, quit, [-3, 7, -3, -6]),
      stroke(spot, quit, [-3, -6, 5, -3]),
      stroke(spot, quit, [5, -3, -3, 0]),
    ]),
    ...deaths.slice(0, MOST_LABELS).map((spot) => label(spot, `${spot.count} died`, death)),
    ...flags.slice(0, MOST_LABELS).map((spot) => label(spot, `${spot.count} quit`, quit)),
  ];
}

/** Moves a label's box up until it covers none of those placed so far, and adds it to them. */
export function placeLabel(wanted: Box, placed: Box[]): Box {
  let box = { ...wanted, y: Math.max(0, wanted.y) };
  const isCovering = (other: Box): boolean => overlaps(other, box);
  for (let tries = 0; tries < 3 && box.y >= box.height && placed.some(isCovering); tries++)
    box = { ...box, y: box.y - box.height - 1 };
  placed.push(box);
  return box;
}
