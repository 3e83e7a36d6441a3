import { flagByte } from '../../model/flags';
import { CELL, boundsOf, type Box } from '../../model/geometry';
import { checkLevelSize } from '../../model/limits';
import { still, type Acts, type LayerDraft, type PlaceTile, type Tile } from '../draft/draft';
import { scaledSize } from '../draft/tiles';
import { shapeOfArt } from '../guess/outline';
import { INERT, actsOfGridValue, type GridNames } from '../guess/tiles';
import { SLOPE, says } from '../guess/words';
import type { ImportJob } from '../job';
import { tally } from '../meanings/guesses';
import { flipped, pictureOf, rgba } from '../picture/picture';
import { definitionOf, settingsOf, type PlacedTile, type ProjectContext } from './layers';
import type { LdtkLayer, LdtkLayerDefinition } from './schema';

export type GridLayer = LayerDraft & { readonly hasSolids: boolean };

/** A cell is sampled at most this many times each way, however fine the layer's grid is. */
const MOST_SAMPLES = 4;

function valuesOf(
  { intGridCsv, intGrid, __cWid, __cHei }: LdtkLayer,
  job: ImportJob,
): ArrayLike<number> & Iterable<number> {
  if (intGridCsv.length > 0 || intGrid.length === 0) return intGridCsv;
  checkLevelSize(__cWid, __cHei);
  job.budget.spend('unpacked', __cWid * __cHei * 4);
  const values = new Uint32Array(__cWid * __cHei);
  for (const { coordId, v } of intGrid) values[coordId] = v + 1;
  return values;
}

function namesOf({ identifier, intGridValues }: LdtkLayerDefinition, layer = identifier): GridNames {
  return { layer, values: intGridValues.map((value) => value.identifier) };
}

/** A square of the value's colour, which does what the value means. */
function squareOf(value: number, layer: LdtkLayer, context: ProjectContext, job: ImportJob): Tile {
  const { __identifier: name, __gridSize: side } = layer;
  const definition = definitionOf(layer, context);
  const declared = definition.intGridValues.find((entry, index) => (entry.value ?? index + 1) === value);
  const { identifier = '', color = rgba(128, 128, 128) } = declared ?? {};
  const size = scaledSize({ width: side, height: side }, context.scale);
  job.budget.spend('drawn', size.width * size.height);
  const others = context.project.defs.layers.filter((other) => other !== definition && other.intGridValues.length > 0);
  const grids = others.map((other) => namesOf(other));
  return {
    ...still(pictureOf(size, () => color)),
    ...(declared ? actsOfGridValue(value, identifier, namesOf(definition, name), grids, job) : INERT),
    name: identifier || `${name}-${value}`,
    group: name,
    order: value,
    isMarker: true,
  };
}

/** On a grid finer than the cells, the first value that acts decides a cell, and acts where it lies. */
function actsOfFineCell(squareAt: (x: number, y: number) => Tile | undefined, samples: number): Acts | undefined {
  const step = CELL / samples;
  let found: Tile | undefined;
  const parts: Box[] = [];
  for (let y = 0; y < CELL; y += step) {
    for (let x = 0; x < CELL; x += step) {
      const square = squareAt(x + step / 2, y + step / 2);
      if (!square || !(square.flags || square.material || square.role)) continue;
      found ??= square;
      if (square.flags === found.flags) parts.push({ x, y, width: step, height: step });
    }
  }
  if (!found) return undefined;
  const { x, y, width, height } = boundsOf(parts);
  return width * height === CELL * CELL || found.shape ? found : { ...found, shape: { box: [x, y, width, height] } };
}

/** An IntGrid layer, whose values give the flags. Without tiles it shows the values' colours, unless another layer draws it. */
export function gridLayer(
  layer: LdtkLayer,
  placedTiles: readonly PlacedTile[],
  context: ProjectContext,
  job: ImportJob,
): GridLayer {
  const {
    __identifier: name,
    __cWid: columns,
    __gridSize: side,
    __pxTotalOffsetX: left,
    __pxTotalOffsetY: top,
  } = layer;
  const { uid } = definitionOf(layer, context);
  const values = valuesOf(layer, job);
  const [scale] = context.scale;
  const counts = new Map<number, number>();
  for (const value of values) if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
  const squares = new Map<number, Tile>();
  for (const value of [...counts.keys()].sort((a, b) => a - b)) {
    const key = `value ${context.file.path} ${uid} ${name} ${value} ${side * scale}`;
    squares.set(
      value,
      job.once(key, () => squareOf(value, layer, context, job)),
    );
  }
  /** In px of the level. */
  const squareAt = (across: number, down: number): Tile | undefined => {
    const x = across / scale - left;
    const y = down / scale - top;
    const isInside = x >= 0 && y >= 0 && x < columns * side;
    return isInside ? squares.get(values[Math.floor(y / side) * columns + Math.floor(x / side)]!) : undefined;
  };
  // A value is listed with the first tile that draws it.
  for (const [{ frames }, x, y] of placedTiles)
    for (const guess of squareAt(x + 1, y + 1)?.reasons ?? []) guess.picture ??= frames[0];
  for (const [value, { reasons = [], frames }] of squares)
    for (const guess of reasons) tally(guess, counts.get(value)!, frames[0]);

  const solid = flagByte(job.flags, ['solid']);
  const hazard = flagByte(job.flags, ['hazard']);
  const slopes = new Set([...squares.values()].filter((square) => !square.shape && says(square.name, SLOPE)));
  const outlined = new Map<string, Acts>();
  for (const [tile, x, y, flips] of placedTiles) {
    const square = squareAt(x + CELL / 2, y + CELL / 2);
    if (!square || square.shape || !(slopes.has(square) || square.flags === hazard)) continue;
    job.budget.spend('drawn', tile.frames[0]!.pixels.length);
    const shape = shapeOfArt(flipped(tile.frames[0]!, flips), slopes.has(square) ? 'ground' : 'hazard');
    if (shape) outlined.set(`${x} ${y}`, { ...square, shape });
  }
  const samples = Math.min(MOST_SAMPLES, 2 ** Math.round(Math.log2(CELL / (side * scale))));
  const actsAt = (column: number, row: number): Acts | undefined => {
    const x = column * CELL;
    const y = row * CELL;
    if (samples > 1) return actsOfFineCell((across, down) => squareAt(x + across, y + down), samples);
    const beside = (step: number): Tile | undefined => squareAt(x + CELL * (step + 0.5), y + CELL / 2);
    const square = beside(0);
    const drawn = square && outlined.size > 0 ? outlined.get(`${x} ${y}`) : undefined;
    if (drawn || !square || !slopes.has(square)) return drawn ?? square;
    // Without art to go by, a slope rises towards the ground beside it.
    const isHigh = (step: number): boolean => Boolean((beside(step)?.flags ?? 0) & solid);
    const isLeftHigh = isHigh(-1);
    const isRightHigh = isHigh(1);
    return isLeftHigh === isRightHigh ? square : { ...square, shape: { slope: isLeftHigh ? [CELL, 0] : [0, CELL] } };
  };

  const hasArt = placedTiles.length > 0;
  if (placedTiles.some(([{ flags }]) => flags))
    job.note("An IntGrid's values decide what its cells do, so the tags of its tiles were left out in", name);
  const isDrawnElsewhere = context.project.defs.layers.some(
    ({ autoSourceLayerDefUid }) => autoSourceLayerDefUid === uid,
  );
  const paintSquares = (placeTile: PlaceTile): void => {
    for (let at = 0; at < values.length; at++) {
      const square = squares.get(values[at]!);
      const x = (at % columns) * side + left;
      const y = Math.floor(at / columns) * side + top;
      if (square) placeTile(square, Math.round(x * scale), Math.round(y * scale), 0, 0);
    }
  };
  // Designers switch layers off while they work. Spikes and ledges that have art are meant to be seen.
  const mustShow =
    hasArt && [...squares.values()].some(({ flags }) => flags & flagByte(job.flags, ['hazard', 'oneWay']));
  if (mustShow && !layer.visible) job.note('These hidden layers have hazards or ledges, and are shown', name);
  return {
    ...settingsOf(layer, context, job),
    visible: mustShow || (layer.visible && (hasArt || !isDrawnElsewhere)),
    collides: [...squares.values()].some(({ flags, material }) => flags || material),
    hasSolids: [...squares.values()].some(({ flags }) => flags & solid),
    paint: hasArt ? (placeTile) => placedTiles.forEach((placedTile) => placeTile(...placedTile, 0)) : paintSquares,
    actsAt,
  };
}
