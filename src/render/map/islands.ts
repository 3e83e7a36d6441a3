import { boundsOf, contains, grown, wrapped, type Point } from '../../model/geometry';
import { nextRandom } from '../../model/random';
import { cosine, sine } from '../../model/sine';
import { drawCircle } from '../shapes';
import type { Surface } from '../surface';
import type { MapColours, MapInk } from './colours';
import { SEA_THINGS, SHRUBS, TOWER, TREES, WAVES, drawIcon, type Icon } from './icons';

// The map's backdrop where the designer has given none: an island for each level, in the sea.

export interface Island extends Point {
  /** Decides its shape and what grows on it. */
  readonly seed: number;
  /** Its level leads to the ending. */
  readonly hasTower: boolean;
  /** Where its paths lead. Nothing is put in their way. */
  readonly neighbours: readonly Point[];
}

interface Disc extends Point {
  readonly radius: number;
}

/** An island is these discs, each drawn so much larger and lower, from the sea floor up. */
const STRATA: readonly { readonly ink: MapInk; readonly grow: number; readonly down: number }[] = [
  { ink: 'M', grow: 7, down: 5 },
  { ink: 'Q', grow: 3, down: 5 },
  { ink: 'e', grow: 2, down: 5 },
  { ink: 'f', grow: 2, down: 4 },
  { ink: 'b', grow: -1, down: 4 },
  { ink: 'B', grow: -1, down: 3 },
  { ink: 'C', grow: 0, down: 0 },
  { ink: 'E', grow: -1, down: -2 },
  { ink: 'D', grow: -1, down: -1 },
];
const SURF = 1;
/** Of the places where a wave could be. */
const PART_WITH_THINGS = 0.16;
const LOBES = 7;
const WAVE_GRID = { x: 44, y: 26 };
/** In px from its middle. Nothing of an island lies further out. */
const ISLAND_REACH = 48;

function seeded(...parts: number[]): () => number {
  const state = { seed: parts.reduce((seed, part) => Math.imul(seed ^ part, 0x9e3779b1) + 1, 7) };
  return () => nextRandom(state);
}

function discsOf({ x, y, seed }: Island): Disc[] {
  const random = seeded(seed, 1);
  const lobes = Array.from({ length: LOBES }, (_, index): Disc => {
    const turn = (index + random() * 0.7) / LOBES;
    const reach = 10 + random() * 6;
    return {
      x: Math.round(x + cosine(turn) * reach),
      y: Math.round(y - 3 + sine(turn) * reach * 0.72),
      radius: Math.round(8 + random() * 3),
    };
  });
  return [{ x, y: y - 3, radius: 14 }, ...lobes];
}

/** Whether a place is clear of the islands, and of the paths between them. */
function isOpenSea(islands: readonly Island[], { x, y }: Point): boolean {
  return islands.every((island) => {
    const near = grown(
      boundsOf([island, ...island.neighbours].map((each) => ({ ...each, width: 0, height: 0 }))),
      40,
      36,
    );
    return !contains(near, { x, y });
  });
}

function drawSea(surface: Surface, colours: MapColours, islands: readonly Island[], view: Point, tick: number): void {
  surface.pixels.fill(colours.L);
  const firstColumn = Math.floor(view.x / WAVE_GRID.x) - 1;
  const firstRow = Math.floor(view.y / WAVE_GRID.y) - 1;
  for (let row = firstRow; row * WAVE_GRID.y < view.y + surface.height; row++) {
    for (let column = firstColumn; column * WAVE_GRID.x < view.x + surface.width; column++) {
      const random = seeded(column, row);
      const x = Math.floor((column + random() * 0.7) * WAVE_GRID.x) - view.x;
      const y = Math.floor((row + random() * 0.6) * WAVE_GRID.y) - view.y;
      const beat = wrapped(Math.floor(tick / 40 + random() * 2), 2);
      const thing = SEA_THINGS[Math.floor((random() * SEA_THINGS.length) / PART_WITH_THINGS)];
      const isFree = thing && isOpenSea(islands, { x: x + view.x, y: y + view.y });
      drawIcon(surface, colours, isFree ? thing : WAVES[beat]!, { x, y });
    }
  }
}

/** Whether a place beside an island's middle lies on one of its paths. */
function isOnPath(island: Island, offset: Point): boolean {
  return island.neighbours.some((neighbour) => {
    const x = neighbour.x - island.x;
    const y = neighbour.y - island.y;
    const length = Math.sqrt(x * x + y * y) || 1;
    return offset.x * x + offset.y * y > 0 && Math.abs(offset.x * y - offset.y * x) / length < 7;
  });
}

const TREE_SPOTS: readonly Point[] = [
  { x: -7, y: -17 },
  { x: 5, y: -18 },
  { x: 13, y: -14 },
  { x: -15, y: -12 },
];
const SHRUB_SPOTS: readonly Point[] = [
  { x: -14, y: 5 },
  { x: 14, y: 5 },
  { x: 3, y: 10 },
];

function drawScenery(surface: Surface, colours: MapColours, island: Island, view: Point): void {
  const random = seeded(island.seed, 2);
  const put = (rows: Icon, { x, y }: Point): void =>
    drawIcon(surface, colours, rows, { x: island.x + x - view.x, y: island.y + y - view.y });
  const tree = TREES[island.seed % TREES.length]!;
  for (const spot of TREE_SPOTS) if (random() < 0.8 && !isOnPath(island, spot)) put(tree, spot);
  for (const spot of SHRUB_SPOTS) {
    const shrub = SHRUBS[Math.floor(random() * (SHRUBS.length + 1))];
    if (shrub && !isOnPath(island, spot)) put(shrub, spot);
  }
  if (island.hasTower) put(TOWER, { x: 0, y: -15 });
}

export function drawIslands(
  surface: Surface,
  colours: MapColours,
  all: readonly Island[],
  view: Point,
  tick: number,
): void {
  const isNear = (offset: number, size: number): boolean => offset > -ISLAND_REACH && offset < size + ISLAND_REACH;
  const islands = all.filter(({ x, y }) => isNear(x - view.x, surface.width) && isNear(y - view.y, surface.height));
  const discs = islands.flatMap(discsOf);
  const swell = Math.floor(tick / 40) % 2;
  drawSea(surface, colours, all, view, tick);
  STRATA.forEach(({ ink, grow, down }, index) => {
    const more = grow + (index === SURF ? swell : 0);
    for (const { x, y, radius } of discs)
      drawCircle(surface, x - view.x, y + down - view.y, radius + more, colours[ink], true);
  });
  for (const island of islands.toSorted((a, b) => a.y - b.y)) drawScenery(surface, colours, island, view);
}
