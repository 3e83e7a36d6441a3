import { spriteOf } from '../cell';
import { terrainOwners } from '../edits/auto-tile';
import type { Axis } from '../edits/structure';
import { CELL } from '../geometry';
import { forEachTile, getCell, type Grid } from '../grid';
import { repeatOf } from '../lookup';
import type { Level, Terrain } from '../project';

// A file does not say where columns or rows were inserted or removed, so that is worked out from where the tiles and
// entities went. A "line" is a column or a row.

/** For each line of the old level, its number in the new one, or `GONE`. The numbers rise. */
export type LineMap = Int32Array;
export type LineMaps = Readonly<Record<Axis, LineMap>>;
export const GONE = -1;

export const EXTENT = { x: 'width', y: 'height' } as const;
const ACROSS = { x: 'y', y: 'x' } as const;
/** How many likely shifts of each kind of evidence are tried. */
const MOST_SHIFTS = 6;
/** Costs and gains are in tiles that are found again. */
const SEAM_COST = 1.5;
/** For lines removed from the middle of a level that grew, or the reverse. Tiles that were moved by hand look like that. */
const CONTRARY_SEAM_COST = 8;
/** So a line of which a third was repainted counts for nothing, and chance likenesses make no seams. */
const MISSING_TILE_COST = 2;
const ENTITY_GAIN = 2;
/** Of two equal explanations, the one with its seam further on is taken, since levels mostly grow at their end. */
const EARLY_SEAM_COST = 1e-6;

interface Evidence {
  readonly before: Level;
  readonly after: Level;
  /** The layers that both have. */
  readonly layers: readonly { readonly before: Grid; readonly after: Grid; readonly repeats: boolean }[];
  /** A terrain's tiles count as one, since its edges change at a seam. */
  readonly kindOf: (cell: number) => number;
  /** Where entities were and how far they went, in cells. */
  readonly entities: readonly Readonly<Record<Axis, { readonly line: number; readonly shift: number }>>[];
}

function gather(before: Level, after: Level, terrains: readonly Terrain[]): Evidence {
  const owners = terrainOwners(terrains);
  const now = new Map(after.entities.map((entity) => [entity.id, entity]));
  return {
    before,
    after,
    layers: before.layers.flatMap((layer) => {
      const other = after.layers.find(({ id }) => id === layer.id);
      return other ? [{ before: layer.cells, after: other.cells, repeats: repeatOf(other) > 0 }] : [];
    }),
    kindOf: (cell) => -owners[spriteOf(cell)]! || cell,
    entities: before.entities.flatMap((old) => {
      const entity = now.get(old.id);
      const along = (axis: Axis): { line: number; shift: number } => ({
        line: Math.floor(old[axis] / CELL + 0.5 - Number.EPSILON * 1e6),
        shift: (entity![axis] - old[axis]) / CELL,
      });
      return entity ? [{ x: along('x'), y: along('y') }] : [];
    }),
  };
}

/** A repeating backdrop stays where it is when columns are inserted. */
function layersAlong({ layers }: Evidence, axis: Axis): Evidence['layers'] {
  return layers.filter(({ repeats }) => axis === 'y' || !repeats);
}

function commonest(values: readonly number[]): number[] {
  const counts = new Map<number, number>();
  for (const value of values) if (Number.isInteger(value)) counts.set(value, (counts.get(value) ?? 0) + 1);
  const ranked = [...counts].sort((a, b) => b[1] - a[1]);
  return ranked.slice(0, MOST_SHIFTS).map(([value]) => value);
}

/** Lines by a hash of their tiles and of the two lines before. A hash that several have leads to `GONE`. */
function linesByContent(evidence: Evidence, axis: Axis, version: 'before' | 'after'): Map<number, number> {
  const hashes = new Int32Array(evidence[version][EXTENT[axis]]);
  for (const layer of layersAlong(evidence, axis)) {
    forEachTile(layer[version], (cell, x, y) => {
      const line = axis === 'x' ? x : y;
      hashes[line] = Math.imul(hashes[line]! ^ evidence.kindOf(cell), 0x01000193) + 1;
    });
  }
  const lines = new Map<number, number>();
  hashes.forEach((own, line) => {
    const hash = own + 31 * (hashes[line - 1] ?? 0) + 961 * (hashes[line - 2] ?? 0);
    lines.set(hash, lines.has(hash) ? GONE : line);
  });
  return lines;
}

function likelyShifts(evidence: Evidence, axis: Axis): number[] {
  const growth = evidence.after[EXTENT[axis]] - evidence.before[EXTENT[axis]];
  const after = linesByContent(evidence, axis, 'after');
  const ofTiles = [...linesByContent(evidence, axis, 'before')].flatMap(([hash, line]) => {
    const other = after.get(hash) ?? GONE;
    return line === GONE || other === GONE ? [] : [other - line];
  });
  const ofEntities = evidence.entities.map((entity) => entity[axis].shift);
  return [...new Set([0, growth, ...commonest(ofEntities), ...commonest(ofTiles)])];
}

function shiftedBy(shift: number, { before, after }: Evidence, axis: Axis): LineMap {
  return new Int32Array(before[EXTENT[axis]]).map((_, line) =>
    line + shift >= 0 && line + shift < after[EXTENT[axis]] ? line + shift : GONE,
  );
}

/** What a shift explains of each old line: the tiles and entities that are found again, less those that are not. */
function gainsOf(evidence: Evidence, axis: Axis, shift: number, across: LineMap): Float64Array {
  const { kindOf } = evidence;
  const gains = new Float64Array(evidence.before[EXTENT[axis]]);
  for (const { before, after } of layersAlong(evidence, axis)) {
    forEachTile(before, (cell, x, y) => {
      const line = axis === 'x' ? x : y;
      const other = across[axis === 'x' ? y : x]!;
      if (other === GONE) return;
      const found = axis === 'x' ? getCell(after, line + shift, other) : getCell(after, other, line + shift);
      gains[line]! += kindOf(found) === kindOf(cell) ? 1 : -MISSING_TILE_COST;
    });
  }
  gains.forEach((gain, line) => (gains[line] = Math.max(0, gain)));
  for (const entity of evidence.entities) {
    const line = Math.min(Math.max(entity[axis].line, 0), gains.length - 1);
    if (entity[axis].shift === shift) gains[line]! += ENTITY_GAIN;
  }
  return gains;
}

function sum(values: Float64Array): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The rising map that explains most, with a cost for each seam. Each line takes one of the shifts, or is gone. */
function bestMap(evidence: Evidence, axis: Axis, shifts: readonly number[], across: LineMap): LineMap {
  const oldLength = evidence.before[EXTENT[axis]];
  const newLength = evidence.after[EXTENT[axis]];
  const gains = shifts.map((shift) => gainsOf(evidence, axis, shift, across));
  const seamCost = (line: number): number => SEAM_COST + EARLY_SEAM_COST * (oldLength - line);
  const changeCost = (line: number, count: number): number => {
    if (count === 0) return 0;
    return seamCost(line) + (count * (newLength - oldLength) < 0 ? CONTRARY_SEAM_COST : 0);
  };
  const scores = shifts.map(() => new Float64Array(oldLength).fill(-Infinity));
  const cameFrom = shifts.map(() => new Int8Array(oldLength).fill(GONE));
  // A smaller shift than the one before means that the lines between are gone.
  const lineBefore = (line: number, from: number, to: number): number =>
    line - 1 - Math.max(0, shifts[from]! - shifts[to]!);
  let best = { score: -Infinity, line: GONE, choice: 0 };
  for (let line = 0; line < oldLength; line++) {
    shifts.forEach((shift, choice) => {
      if (line + shift < 0 || line + shift >= newLength) return;
      let score = -(line > 0 ? seamCost(0) : 0) - (line + shift > 0 ? seamCost(0) : 0);
      for (const from of shifts.keys()) {
        const earlier =
          (scores[from]![lineBefore(line, from, choice)] ?? -Infinity) - changeCost(line, shift - shifts[from]!);
        if (earlier < score) continue;
        score = earlier;
        cameFrom[choice]![line] = from;
      }
      score += gains[choice]![line]!;
      scores[choice]![line] = score;
      const total = score - SEAM_COST * (Number(line < oldLength - 1) + Number(line + shift < newLength - 1));
      if (total > best.score) best = { score: total, line, choice };
    });
  }
  const map = new Int32Array(oldLength).fill(GONE);
  for (let { line, choice } = best; choice !== GONE && line !== GONE;) {
    map[line] = line + shifts[choice]!;
    const from = cameFrom[choice]![line]!;
    if (from !== GONE) line = lineBefore(line, from, choice);
    choice = from;
  }
  return map;
}

/**
 * A level that kept its extent was only shifted if it was cropped at one edge and grown at the other, which moves every
 * entity. Anything less is taken for tiles that were moved by hand, which the other side's paint must not follow.
 */
function shiftsToTry(evidence: Evidence, axis: Axis): number[] {
  if (evidence.before[EXTENT[axis]] !== evidence.after[EXTENT[axis]]) return likelyShifts(evidence, axis);
  const shifts = evidence.entities.map((entity) => entity[axis].shift);
  const [shift = 0] = commonest(shifts);
  const isOfMost = shifts.filter((one) => one === shift).length >= Math.max(2, shifts.length * 0.75);
  return isOfMost && shift !== 0 && Math.abs(shift) < evidence.before[EXTENT[axis]] ? [0, shift] : [0];
}

/** Where each column and row of a level went. */
export function findLineMaps(before: Level, after: Level, terrains: readonly Terrain[]): LineMaps {
  const evidence = gather(before, after, terrains);
  const shifts = { x: shiftsToTry(evidence, 'x'), y: shiftsToTry(evidence, 'y') };
  const maps = { x: shiftedBy(0, evidence, 'x'), y: shiftedBy(0, evidence, 'y') };
  const refine = (axis: Axis): void => {
    if (shifts[axis].length > 1) maps[axis] = bestMap(evidence, axis, shifts[axis], maps[ACROSS[axis]]);
  };
  if (shifts.x.length > 1 && shifts.y.length > 1) {
    // Columns can only be compared once the rows are roughly known.
    const guesses = shifts.y.map((shift) => {
      const rows = shiftedBy(shift, evidence, 'y');
      return { rows, gain: Math.max(...shifts.x.map((one) => sum(gainsOf(evidence, 'x', one, rows)))) };
    });
    maps.y = guesses.reduce((best, guess) => (guess.gain > best.gain ? guess : best)).rows;
    refine('x');
  }
  refine('y');
  refine('x');
  return maps;
}
