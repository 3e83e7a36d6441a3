import { formatCell, spriteOf, type Cell } from '../cell';
import type { DisputedCell } from '../conflicts';
import { paintCells, terrainOwners } from '../edits/auto-tile';
import { isSame } from '../equality';
import { areaOf, clamp, type Point } from '../geometry';
import { CHUNK, GridDraft, editGrid, emptyGrid, getCell, type Grid } from '../grid';
import { maskWhere } from '../mask';
import type { Layer, Terrain } from '../project';
import { slopeCodes } from '../slopes';
import { NEIGHBOURS } from '../terrain';
import type { Scope, Sides } from './three-way';

/** Visits each cell in which two grids of one size differ. */
export function forEachDifference(a: Grid, b: Grid, visit: (x: number, y: number) => void): void {
  a.bands.forEach((band, row) =>
    band.forEach((chunk, column) => {
      const other = b.bands[row]![column]!;
      if (isSame(chunk, other)) return;
      for (let index = 0; index < chunk.length; index++)
        if (chunk[index] !== other[index])
          visit(column * CHUNK + (index % CHUNK), row * CHUNK + Math.floor(index / CHUNK));
    }),
  );
}

/** Tells what was painted, apart from the edges that auto-tiling chose: 0 for no terrain, else the terrain and its slope. */
export function groundReader(terrains: readonly Terrain[]): (cell: Cell) => number {
  const owners = terrainOwners(terrains);
  return (cell) => {
    const owner = owners[spriteOf(cell)]!;
    const terrain = terrains[owner - 1];
    return terrain ? owner * 256 + (terrain.slopes ? slopeCodes(terrain)[cell]! : 0) : 0;
  };
}

/** Gives these cells of a terrain the edges that suit their neighbours, and changes no other. */
function withEdgesMended(layer: Layer, terrains: readonly Terrain[], places: readonly Point[]): Grid {
  const { cells } = layer;
  if (places.length === 0) return cells;
  const indices = new Set(places.map(({ x, y }) => y * cells.width + x));
  const mask = maskWhere(areaOf(cells), (x, y) => indices.has(y * cells.width + x));
  const retiled = paintCells(layer, terrains, mask, (x, y) => getCell(cells, x, y));
  return editGrid(cells, (draft) => places.forEach(({ x, y }) => draft.set(x, y, getCell(retiled, x, y))));
}

/** Cells that touch, also at a corner, are one conflict. */
function clustersOf(cells: readonly DisputedCell[]): DisputedCell[][] {
  const left = new Map(cells.map((cell) => [`${cell[0]} ${cell[1]}`, cell]));
  const clusters: DisputedCell[][] = [];
  for (const [key, first] of left) {
    left.delete(key);
    const cluster = [first];
    for (const [x, y] of cluster) {
      for (const [, dx, dy] of NEIGHBOURS) {
        const neighbour = left.get(`${x + dx} ${y + dy}`);
        if (neighbour) cluster.push(neighbour);
        left.delete(`${x + dx} ${y + dy}`);
      }
    }
    clusters.push(cluster.sort((a, b) => a[1] - b[1] || a[0] - b[0]));
  }
  return clusters;
}

/** The merged cells, with mine wherever both sides painted one. */
function mergePreferringMine(
  layer: Layer,
  grids: Sides<Grid>,
  terrains: readonly Terrain[],
  scope: Scope,
): { cells: Grid; isDisputed: boolean } {
  const { mine, theirs, base = emptyGrid(mine.width, mine.height) } = grids;
  const { width, height } = mine;
  const groundOf = groundReader(terrains);
  const isSameGround = (a: Cell, b: Cell): boolean => groundOf(a) !== 0 && groundOf(a) === groundOf(b);
  const haveSameNeighbours = (a: Grid, b: Grid, x: number, y: number): boolean =>
    NEIGHBOURS.every(([, dx, dy]) => {
      const column = clamp(x + dx, 0, width - 1);
      const row = clamp(y + dy, 0, height - 1);
      return groundOf(getCell(a, column, row)) === groundOf(getCell(b, column, row));
    });
  /** A tile that changed along with its neighbours, within its terrain, was not painted: only its edges followed. */
  const wasPainted = (side: Grid, x: number, y: number): boolean => {
    const old = getCell(base, x, y);
    const cell = getCell(side, x, y);
    return cell !== old && (!isSameGround(old, cell) || haveSameNeighbours(base, side, x, y));
  };

  const merged = new GridDraft(mine);
  let isDisputed = false;
  /** Where the sides differ in their ground, the cells around may need other edges. */
  const nearChanges = new Set<number>();
  forEachDifference(mine, theirs, (x, y) => {
    const myCell = getCell(mine, x, y);
    const theirCell = getCell(theirs, x, y);
    const byMe = !scope.hasBase || wasPainted(mine, x, y);
    const byThem = !scope.hasBase || wasPainted(theirs, x, y);
    const differOnlyInEdges = isSameGround(myCell, theirCell) && !haveSameNeighbours(mine, theirs, x, y);
    if (byMe && byThem && !differOnlyInEdges) isDisputed = true;
    else if (byMe === byThem && myCell !== getCell(base, x, y) && theirCell !== getCell(base, x, y))
      merged.set(x, y, Math.min(myCell, theirCell));
    else if (!byMe && (byThem || myCell === getCell(base, x, y))) merged.set(x, y, theirCell);
    if (groundOf(myCell) === groundOf(theirCell)) return;
    nearChanges.add(y * width + x);
    for (const [, dx, dy] of NEIGHBOURS)
      if (x + dx >= 0 && x + dx < width && y + dy >= 0 && y + dy < height) nearChanges.add((y + dy) * width + x + dx);
  });

  const unfitting: Point[] = [];
  for (const index of nearChanges) {
    const x = index % width;
    const y = Math.floor(index / width);
    const cell = merged.get(x, y);
    if (groundOf(cell) === 0) continue;
    // A side whose ground around here is the merged one has the right tile already, even if that was chosen by hand.
    const fitting = [mine, theirs]
      .filter((side) => isSameGround(getCell(side, x, y), cell) && haveSameNeighbours(side, merged, x, y))
      .map((side) => getCell(side, x, y));
    if (fitting.length === 0) unfitting.push({ x, y });
    else if (fitting.includes(cell)) continue;
    else if (fitting[0] !== getCell(base, x, y) || ![mine, theirs].some((side) => wasPainted(side, x, y)))
      merged.set(x, y, fitting[0]!);
  }
  return { cells: withEdgesMended({ ...layer, cells: merged.finish() }, terrains, unfitting), isDisputed };
}

/** The grids have one size. `layer` is the merged one, apart from its cells. */
export function mergeCells(layer: Layer, grids: Sides<Grid>, terrains: readonly Terrain[], scope: Scope): Grid {
  const { cells: mine, isDisputed } = mergePreferringMine(layer, grids, terrains, scope);
  if (!isDisputed) return mine;
  // A conflict holds the terrain's edges around the disputed cells too, so that either choice fits in.
  const swapped = { base: grids.base, mine: grids.theirs, theirs: grids.mine };
  const { cells: theirs } = mergePreferringMine(layer, swapped, terrains, scope);
  const disputed: DisputedCell[] = [];
  forEachDifference(mine, theirs, (x, y) =>
    disputed.push([x, y, formatCell(getCell(mine, x, y)), formatCell(getCell(theirs, x, y))]),
  );
  for (const cells of clustersOf(disputed)) scope.conflicts.push({ kind: 'cells', path: scope.path, cells });
  return mine;
}
