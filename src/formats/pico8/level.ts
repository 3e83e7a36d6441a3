import { CELL } from '../../model/geometry';
import type { ScreenSize } from '../../model/screen';
import { plainLayer } from '../draft/depth';
import type { LevelDraft, SourceObject, Tile } from '../draft/draft';
import { roomObject } from '../draft/rooms';
import type { ImportJob } from '../job';
import { NO_MEANING } from '../meanings/meaning';
import type { Clues } from './code-clues';

const MAP_WIDTH = 128;
/** In cells. */
const SCREEN_SIDE = 16;
export const SCREEN: ScreenSize = [SCREEN_SIDE * CELL, SCREEN_SIDE * CELL];

const ROOMS = 'a room each';
const SCROLLING = 'one scrolling map';

/** A room for each screen that has a tile. */
function screenRooms(cells: Uint8Array): SourceObject[] {
  const screens = new Map<string, SourceObject>();
  cells.forEach((number, at) => {
    const column = Math.floor((at % MAP_WIDTH) / SCREEN_SIDE);
    const row = Math.floor(at / MAP_WIDTH / SCREEN_SIDE);
    const name = `Screen ${row + 1}-${column + 1}`;
    if (!number || screens.has(name)) return;
    const box = { x: column * SCREEN_SIDE, y: row * SCREEN_SIDE, width: SCREEN_SIDE, height: SCREEN_SIDE };
    screens.set(name, roomObject(name, name, box));
  });
  return [...screens.values()].sort((a, b) => a.box.y - b.box.y || a.box.x - b.box.x);
}

export function levelOfMap(
  name: string,
  cells: Uint8Array,
  sprites: readonly Tile[],
  clues: Clues,
  job: ImportJob,
): LevelDraft {
  const layer = plainLayer('Map', (placeTile) =>
    cells.forEach((number, at) => {
      const tile = sprites[number]!;
      if (number) placeTile(tile, (at % MAP_WIDTH) * CELL, Math.floor(at / MAP_WIDTH) * CELL, 0, tile.flags);
    }),
  );
  const hasRooms =
    job.choose('Screens', [ROOMS, SCROLLING], clues.scrolls === false ? ROOMS : SCROLLING, name) === ROOMS;
  const objects = hasRooms ? screenRooms(cells) : [];
  if (clues.start && !sprites.some(({ role }) => role === 'start')) {
    const box = { x: clues.start.x * 2, y: clues.start.y * 2, width: CELL, height: CELL };
    const meaning = { ...NO_MEANING, role: 'start' };
    objects.push({ key: 'player', meaning, kind: 'code', name: '', box, properties: {}, references: [] });
  }
  const height = cells.length / MAP_WIDTH;
  return { name, keys: [name], width: MAP_WIDTH, height, layers: [{ ...layer, collides: true }], objects };
}
