import type { ReactNode } from 'react';
import { FLIP_X, type Cell } from '../../model/cell';
import { CELL } from '../../model/geometry';
import type { Terrain } from '../../model/project';
import { outlineOf, placedShape } from '../../model/shape';
import { SLOPE_SLOTS, isCeiling, slopeShape, type SlopeSlot } from '../../model/slopes';
import { EAST, NEIGHBOURS, NORTH, SOUTH, WEST, terrainMasks } from '../../model/terrain';

/** One page of a terrain's slots, in the order in which the dialog shows them. */
export interface SlotPage {
  readonly className: string;
  readonly slots: readonly { readonly name: string; readonly diagram: ReactNode; readonly tile: Cell }[];
  readonly withTile: (place: number, tile: Cell) => Terrain;
}

/** In this order, the 16 slots look like an island, a pillar, a ledge and a lone block. */
const ISLAND = [SOUTH, NORTH | SOUTH, NORTH, 0].flatMap((upright) =>
  [EAST, EAST | WEST, WEST, 0].map((across) => upright | across),
);
const COMPASS = ['above', 'right', 'below', 'left', 'above right', 'below right', 'below left', 'above left'];

function neighbourhoodName(mask: number): string {
  return mask === 0 ? 'Alone' : `Joined ${COMPASS.filter((_, bit) => mask & (1 << bit)).join(', ')}`;
}

function Neighbourhood({ mask }: { mask: number }): ReactNode {
  return (
    <svg viewBox="-1 -1 3 3" aria-hidden>
      <rect width={1} height={1} />
      {NEIGHBOURS.map(([bit, x, y]) =>
        mask & bit ? <rect key={bit} x={x} y={y} width={1} height={1} opacity={0.5} /> : null,
      )}
    </svg>
  );
}

export function flatSlots(terrain: Terrain): SlotPage {
  const { tiles } = terrain;
  const masks = terrainMasks(tiles.length);
  const order = tiles.length === 16 ? ISLAND : [...masks.keys()];
  return {
    className: `slots-${tiles.length}`,
    slots: order.map((index) => ({
      name: neighbourhoodName(masks[index]!),
      diagram: <Neighbourhood mask={masks[index]!} />,
      tile: tiles[index]!,
    })),
    withTile: (place, tile) => ({ ...terrain, tiles: tiles.with(order[place]!, tile) }),
  };
}

const PIECE_NAMES = { steep: '45°', low: 'thin half of a gentle', high: 'thick half of a gentle' };

function slopeSlotName(slot: SlopeSlot): string {
  const side = slot.direction & FLIP_X ? 'left' : 'right';
  const slope = `${PIECE_NAMES[slot.piece]} ${isCeiling(slot) ? 'ceiling that comes down' : 'floor that rises'} to the ${side}`;
  if (!slot.isBacking) return `The ${slope}`;
  return `${isCeiling(slot) ? 'Over' : 'Under'} the ${slope}`;
}

/** The slope with the cell that backs it. The slot's own is the brighter. */
function SlopeDiagram({ slot }: { slot: SlopeSlot }): ReactNode {
  const points = outlineOf(placedShape(slopeShape(slot), 0)).map(({ x, y }) => `${x},${y}`);
  const backingY = isCeiling(slot) ? -CELL : CELL;
  return (
    <svg viewBox={`${-CELL / 2} ${Math.min(0, backingY)} ${2 * CELL} ${2 * CELL}`} aria-hidden>
      <polygon points={points.join(' ')} opacity={slot.isBacking ? 0.35 : 1} />
      <rect y={backingY} width={CELL} height={CELL} opacity={slot.isBacking ? 1 : 0.35} />
    </svg>
  );
}

export function slopeSlots(terrain: Terrain): SlotPage {
  const { slopes = SLOPE_SLOTS.map(() => 0), ...flat } = terrain;
  return {
    className: 'slots-slopes',
    slots: SLOPE_SLOTS.map((slot, index) => ({
      name: slopeSlotName(slot),
      diagram: <SlopeDiagram slot={slot} />,
      tile: slopes[index]!,
    })),
    withTile(place, tile) {
      const changed = slopes.with(place, tile);
      return changed.some(Boolean) ? { ...flat, slopes: changed } : flat;
    },
  };
}
