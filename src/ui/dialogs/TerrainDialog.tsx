import { useState, type ReactNode } from 'react';
import { saveTerrain } from '../../editor/actions/brushes';
import { findTerrain, paintWith } from '../../editor/brush';
import { FLIP_X, spriteOf, type Cell } from '../../model/cell';
import { emptyLayer } from '../../model/edits/levels';
import { freeName } from '../../model/ids';
import { findSprite } from '../../model/lookup';
import { maskWhere } from '../../model/mask';
import type { Project, Terrain } from '../../model/project';
import { EAST, NEIGHBOURS, NORTH, SOUTH, WEST, terrainMasks } from '../../model/terrain';
import { turnCell, type Turn } from '../../model/turns';
import { useApp } from '../app/context';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { ChoiceField, FieldRow } from '../controls/fields';
import { Modal } from '../controls/Modal';
import { PatternThumbnail, SpriteThumbnail } from '../controls/Thumbnail';
import { SpriteChooser } from './tile-dialogs';

/** In this order, the 16 slots look like an island, a pillar, a ledge and a lone block. */
const ISLAND = [SOUTH, NORTH | SOUTH, NORTH, 0].flatMap((upright) =>
  [EAST, EAST | WEST, WEST, 0].map((across) => upright | across),
);
const SAMPLE = [
  '............',
  '..###....#..',
  '.#####...#..',
  '.##.####.#..',
  '.#######....',
  '..####..###.',
  '....#.......',
  '.#..#..##...',
  '............',
];
const COMPASS = ['above', 'right', 'below', 'left', 'above right', 'below right', 'below left', 'above left'];

function slotName(mask: number): string {
  return mask === 0 ? 'Alone' : `Joined ${COMPASS.filter((_, bit) => mask & (1 << bit)).join(', ')}`;
}

/** Changes between 16 tiles and 47. Each new tile starts as the old one with the same four neighbours at its sides. */
function resized(tiles: readonly Cell[], count: number): Cell[] {
  const old = terrainMasks(tiles.length);
  const filledIn = (sides: number): number => old.findLast((mask) => (mask & 15) === sides)!;
  return terrainMasks(count).map((mask) => tiles[old.indexOf(filledIn(mask & 15))]!);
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

function Sample({ project, terrain }: { project: Project; terrain: Terrain }): ReactNode {
  const area = { x: 0, y: 0, width: SAMPLE[0]!.length, height: SAMPLE.length };
  const painting = {
    project: { ...project, terrains: [terrain] },
    brush: { kind: 'terrain', name: terrain.name } as const,
    autoTiles: true,
    seed: 0,
  };
  const cells = paintWith(
    painting,
    emptyLayer('', area.width, area.height),
    maskWhere(area, (x, y) => SAMPLE[y]![x] === '#'),
    area,
  );
  return (
    <div className="showcase">
      <PatternThumbnail cells={cells} sprites={project.sprites} palette={project.palette} size={192} />
    </div>
  );
}

export function TerrainDialog({ isNew = false }: { isNew?: boolean }): ReactNode {
  const { editor } = useApp();
  const { project, brush } = editor.state;
  const [old] = useState(() => (!isNew && brush.kind === 'terrain' ? findTerrain(project, brush.name) : undefined));
  const [terrain, setTerrain] = useState<Terrain>(
    old ?? {
      name: freeName(
        'terrain',
        project.terrains.map(({ name }) => name),
      ),
      tiles: new Array<Cell>(16).fill(0),
    },
  );
  const [place, setPlace] = useState(0);
  const { tiles } = terrain;
  const masks = terrainMasks(tiles.length);
  const slots = tiles.length === 16 ? ISLAND : masks.map((_, slot) => slot);
  const slot = slots[place] ?? 0;
  const setTile = (cell: Cell): void => setTerrain({ ...terrain, tiles: tiles.with(slot, cell) });
  // Filling a slot selects the next one. While that is still empty, the flip and rotate buttons act on the one just filled.
  const [filled, setFilled] = useState(0);
  const turned = tiles[slot] === 0 && filled < tiles.length ? filled : slot;
  const turnTile = (turn: Turn): void =>
    setTerrain({ ...terrain, tiles: tiles.with(turned, turnCell(tiles[turned]!, turn)) });
  const fillSlot = (id: number): void => {
    setTile(id);
    setFilled(slot);
    setPlace((place + 1) % slots.length);
  };
  const extras = (
    <>
      <button
        type="button"
        className="button"
        aria-pressed={(tiles[turned]! & FLIP_X) !== 0}
        onClick={() => turnTile('flipX')}
      >
        Mirror
      </button>
      <button type="button" className="button" onClick={() => turnTile('rotate')}>
        Rotate
      </button>
      <button type="button" className="button" onClick={() => setTile(0)}>
        Empty the slot
      </button>
    </>
  );
  return (
    <Modal
      title={old ? 'Edit terrain' : 'New terrain'}
      description="Choose a slot, then the tile for a cell with those neighbours. An empty slot uses the terrain's top tile."
      className="wide"
      extras={extras}
      action={{
        label: 'Save terrain',
        isDisabled: tiles.every((tile) => tile === 0),
        run: () => saveTerrain(editor, { ...terrain, name: terrain.name.trim() }, old?.name),
      }}
    >
      <div className="columns">
        <div>
          <FieldRow label="Name">
            {(id) => (
              <input
                id={id}
                className="input"
                autoComplete="off"
                value={terrain.name}
                onChange={({ target }) => setTerrain({ ...terrain, name: target.value })}
              />
            )}
          </FieldRow>
          <ChoiceField
            label="Tiles"
            choices={[
              ['16', '16: edges'],
              ['47', '47: with inner corners'],
            ]}
            value={String(tiles.length)}
            onChange={(count) => {
              setTerrain({ ...terrain, tiles: resized(tiles, Number(count)) });
              setPlace(0);
            }}
          />
          <div role="group" aria-label="Slots" className={`slots slots-${tiles.length}`} onKeyDown={moveFocusByArrows}>
            {slots.map((each, index) => (
              <button
                key={each}
                type="button"
                className="tile"
                aria-label={slotName(masks[each]!)}
                title={slotName(masks[each]!)}
                aria-pressed={index === place}
                tabIndex={index === place ? 0 : -1}
                onClick={() => setPlace(index)}
              >
                <SpriteThumbnail
                  sprite={findSprite(project, spriteOf(tiles[each]!))}
                  palette={project.palette}
                  cell={tiles[each]}
                />
                <Neighbourhood mask={masks[each]!} />
              </button>
            ))}
          </div>
          <Sample project={project} terrain={terrain} />
        </div>
        <SpriteChooser label="Tile for this slot" chosen={spriteOf(tiles[slot]!)} onChoose={fillSlot} />
      </div>
    </Modal>
  );
}
