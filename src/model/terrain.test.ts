import { expect, test } from 'vitest';
import type { Terrain } from './project';
import { EAST, NEIGHBOURS, NORTH, SOUTH, WEST, terrainMasks, tileAmong } from './terrain';

function terrainTile(terrain: Terrain, isSame: (dx: number, dy: number) => unknown) {
  return tileAmong(
    terrain,
    NEIGHBOURS.reduce((mask, [bit, dx, dy]) => (isSame(dx, dy) ? mask | bit : mask), 0),
  );
}

/** The mask of the slot that the middle cell takes, among three rows. */
function maskFor(count: number, picture: string) {
  const rows = picture.split(' ');
  return terrainTile({ name: '', tiles: terrainMasks(count) }, (dx, dy) => rows[1 + dy]![1 + dx] === '#');
}

test('16 tiles go by the four sides alone', () => {
  expect(terrainMasks(16)).toEqual([...Array(16).keys()]);
  expect(maskFor(16, '#.# .#. #.#')).toBe(0);
  expect(maskFor(16, '... .## .##')).toBe(EAST | SOUTH);
  expect(maskFor(16, '##. ##. ...')).toBe(NORTH | WEST);
});

test('of 47 tiles, a corner counts only between two sides', () => {
  expect(maskFor(47, '... .## .#.')).toBe(EAST | SOUTH);
  expect(maskFor(47, '... .## .##')).toBe(EAST | SOUTH | 32);
  expect(maskFor(47, '#.# .## ##.')).toBe(EAST | SOUTH);
  expect(maskFor(47, '### ### ###')).toBe(255);
});

test('the 256 neighbourhoods use all 47 tiles, each with the right sides', () => {
  const tiles = terrainMasks(47);
  const chosen = Array.from({ length: 256 }, (_, mask) =>
    terrainTile({ name: '', tiles }, (dx, dy) => NEIGHBOURS.some(([bit, x, y]) => x === dx && y === dy && mask & bit)),
  );
  expect(new Set(chosen).size).toBe(47);
  expect(chosen.map((tile) => tile & 15)).toEqual(chosen.map((_, mask) => mask & 15));
});
