import { useState, type ReactNode } from 'react';
import { saveTerrain } from '../../editor/actions/brushes';
import { findTerrain, paintWith } from '../../editor/brush';
import { withMadeUpSlopes } from '../../editor/made-up-slopes';
import { slopeBetween, withSlope } from '../../editor/slope-plan';
import { FLIP_X, spriteOf, type Cell } from '../../model/cell';
import { emptyLayer } from '../../model/edits/levels';
import { freeName } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { findSprite } from '../../model/lookup';
import { maskWhere } from '../../model/mask';
import type { Layer, Project, Terrain } from '../../model/project';
import { SLOPE_SLOTS } from '../../model/slopes';
import { terrainMasks } from '../../model/terrain';
import { turnCell, type Turn } from '../../model/turns';
import { useApp } from '../app/context';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { ChoiceField, FieldRow } from '../controls/fields';
import { Modal } from '../controls/Modal';
import { Tabs } from '../controls/Tabs';
import { PatternThumbnail, SpriteThumbnail } from '../controls/Thumbnail';
import { flatSlots, slopeSlots } from './terrain-slots';
import { SpriteChooser } from './tile-dialogs';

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
const SLOPE_SAMPLE = [
  '############',
  '............',
  '............',
  '............',
  '............',
  '............',
  '............',
  '............',
  '############',
];
/** [from, to, whether it is a ceiling], as drags of the slope tool. */
const SAMPLE_SLOPES = [
  [{ x: 1, y: 7 }, { x: 2, y: 6 }, false],
  [{ x: 4, y: 6 }, { x: 7, y: 7 }, false],
  [{ x: 2, y: 1 }, { x: 5, y: 2 }, true],
  [{ x: 7, y: 2 }, { x: 8, y: 1 }, true],
] as const;

/** Changes between 16 tiles and 47. Each new tile starts as the old one with the same four neighbours at its sides. */
function resized(tiles: readonly Cell[], count: number): Cell[] {
  const old = terrainMasks(tiles.length);
  const filledIn = (sides: number): number => old.findLast((mask) => (mask & 15) === sides)!;
  return terrainMasks(count).map((mask) => tiles[old.indexOf(filledIn(mask & 15))]!);
}

function sampleLayer(project: Project, terrain: Terrain, rows: readonly string[]): Layer {
  const area = { x: 0, y: 0, width: rows[0]!.length, height: rows.length };
  const painting = { project, brush: { kind: 'terrain', name: terrain.name } as const, autoTiles: true, seed: 0 };
  const layer = emptyLayer('', area.width, area.height);
  return {
    ...layer,
    cells: paintWith(
      painting,
      layer,
      maskWhere(area, (x, y) => rows[y]![x] === '#'),
      area,
    ),
  };
}

/** With the tiles that the slope tool would make up for empty slots. */
function slopeSample(alone: Project): { project: Project; layer: Layer } {
  const project = [false, true].reduce((old, isCeiling) => withMadeUpSlopes(old, old.terrains[0]!, isCeiling), alone);
  const terrain = project.terrains[0]!;
  let layer = sampleLayer(project, terrain, SLOPE_SAMPLE);
  for (const [from, to, isCeiling] of SAMPLE_SLOPES) {
    const site = { project, terrain, layer, isCeiling };
    layer = { ...layer, cells: withSlope(site, slopeBetween(site, from, to)) };
  }
  return { project, layer };
}

function Sample({
  project,
  terrain,
  showsSlopes,
}: {
  project: Project;
  terrain: Terrain;
  showsSlopes: boolean;
}): ReactNode {
  const alone = { ...project, terrains: [terrain] };
  const canMakeSlopes = terrain.tiles.some(Boolean) && project.sprites.length + SLOPE_SLOTS.length <= LIMITS.sprites;
  const sample =
    showsSlopes && canMakeSlopes ? slopeSample(alone) : { project, layer: sampleLayer(alone, terrain, SAMPLE) };
  return (
    <div className="showcase">
      <PatternThumbnail
        cells={sample.layer.cells}
        sprites={sample.project.sprites}
        palette={project.palette}
        size={192}
      />
    </div>
  );
}

const DESCRIPTIONS = {
  flat: "Choose a slot, then the tile for a cell with those neighbours. An empty slot uses the terrain's top tile.",
  slopes:
    'Choose a slot, then its tile, which gets the shape to match. An empty slot mirrors its opposite, or else the slope tool makes a tile for it.',
};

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
  const [pageName, setPageName] = useState<keyof typeof DESCRIPTIONS>('flat');
  const { slots, className, withTile } = pageName === 'flat' ? flatSlots(terrain) : slopeSlots(terrain);
  const setTile = (cell: Cell): void => setTerrain(withTile(place, cell));
  // Filling a slot selects the next one. While that is still empty, the flip and rotate buttons act on the one just filled.
  const [filled, setFilled] = useState(0);
  const turned = slots[place]!.tile === 0 && filled < slots.length ? filled : place;
  const turnTile = (turn: Turn): void => setTerrain(withTile(turned, turnCell(slots[turned]!.tile, turn)));
  const fillSlot = (id: number): void => {
    setTile(id);
    setFilled(place);
    setPlace((place + 1) % slots.length);
  };
  const showPage = (name: typeof pageName): void => {
    setPageName(name);
    setPlace(0);
    setFilled(0);
  };
  const extras = (
    <>
      <button
        type="button"
        className="button"
        aria-pressed={(slots[turned]!.tile & FLIP_X) !== 0}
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
      description={DESCRIPTIONS[pageName]}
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
          <Tabs
            label="Kind of slot"
            tabs={[
              ['flat', 'Flat ground'],
              ['slopes', 'Slopes'],
            ]}
            chosen={pageName}
            onChoose={showPage}
          />
          <div role="group" aria-label="Slots" className={`slots ${className}`} onKeyDown={moveFocusByArrows}>
            {slots.map(({ name, diagram, tile }, index) => (
              <button
                key={name}
                type="button"
                className="tile"
                aria-label={name}
                title={name}
                aria-pressed={index === place}
                tabIndex={index === place ? 0 : -1}
                onClick={() => setPlace(index)}
              >
                <SpriteThumbnail sprite={findSprite(project, spriteOf(tile))} palette={project.palette} cell={tile} />
                {diagram}
              </button>
            ))}
          </div>
          <Sample project={project} terrain={terrain} showsSlopes={pageName === 'slopes'} />
        </div>
        <SpriteChooser label="Tile for this slot" chosen={spriteOf(slots[place]!.tile)} onChoose={fillSlot} />
      </div>
    </Modal>
  );
}
