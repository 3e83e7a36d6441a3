import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../cell';
import { editCells, emptyLevel } from '../edits/levels';
import { getCell } from '../grid';
import { LIMITS, utf8Length } from '../limits';
import { arbitraryProject } from '../testing/arbitrary-project';
import { painted, smallProject } from '../testing/small-project';
import { decodeText, readProject } from './read';
import { checkFileSize, fileSizeBound } from './size';
import { writeProject } from './write';

const seeded = { seed: 2026, numRuns: 150 };

function changedLines(before: string, after: string) {
  const old = before.split('\n');
  const now = after.split('\n');
  expect(now).toHaveLength(old.length);
  return now.filter((line, index) => line !== old[index]);
}

describe('saving', () => {
  test('save then load is identical, and load then save gives the same bytes', () => {
    const property = fc.property(arbitraryProject, (project) => {
      const text = writeProject(project);
      const loaded = readProject(decodeText(new TextEncoder().encode(text)));
      expect(loaded).toEqual(project);
      expect(writeProject(loaded)).toBe(text);
    });
    fc.assert(property, seeded);
  });

  test('painting one cell changes one line', () => {
    const property = fc.property(arbitraryProject, fc.nat(), fc.nat(), (project, column, row) => {
      const { id, width, height, layers } = project.levels[0]!;
      const x = column % width;
      const y = row % height;
      const cell = getCell(layers[0]!.cells, x, y) === 0 ? project.sprites[0]!.id : 0;
      expect(changedLines(writeProject(project), writeProject(painted(project, id, x, y, cell, 0)))).toHaveLength(1);
    });
    fc.assert(property, { ...seeded, numRuns: 60 });
  });

  test('a row is its number and a word for each cell, up to the last tile', () => {
    const project = smallProject();
    const edited = painted(painted(project, 'one', 1, 4, 2), 'one', 3, 4, 1 | FLIP_X | FLIP_DIAGONAL);
    expect(changedLines(writeProject(project), writeProject(edited))).toEqual(['            "4": ". 2 . 1xd",']);
  });

  test('a script with Windows line ends is saved like any other', () => {
    const project = smallProject();
    expect(writeProject({ ...project, script: 'a\r\nb\rc' })).toBe(writeProject({ ...project, script: 'a\nb\nc' }));
  });
});

describe('the size bound', () => {
  const widestCell = LIMITS.sprites | FLIP_X | FLIP_Y | FLIP_DIAGONAL;
  const fullLevel = (width: number, height: number) => {
    const level = editCells(emptyLevel('full', 'Full', width, height, 0), 0, (cells) => {
      for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) cells.set(x, y, widestCell);
    });
    return { ...level, layers: Array.from({ length: 8 }, () => level.layers[0]!) };
  };

  test('is never below the size of the file', () => {
    const property = fc.property(
      arbitraryProject,
      (project) => fileSizeBound(project) >= utf8Length(writeProject(project)),
    );
    fc.assert(property, seeded);
  });

  const small = smallProject();
  const level = small.levels[0]!;
  const sign = { id: 'a', type: 'sign', x: 0, y: 0, name: '' };
  test.each([
    ['the widest cells', { levels: [fullLevel(300, 200)] }],
    ['the most rows', { levels: [fullLevel(1, 4096)] }],
    ['blank script lines', { levels: [{ ...level, script: '\n'.repeat(200_000) }] }],
    ['escaped characters', { script: '\0'.repeat(200_000), title: '\ud800'.repeat(50_000) }],
    [
      'three-byte characters',
      { levels: [{ ...level, entities: [{ ...sign, fields: { text: '漢'.repeat(200_000) } }] }] },
    ],
    [
      'thin frames',
      { sprites: [{ ...small.sprites[0]!, width: 1, height: 64, frames: Array(256).fill(new Uint8Array(64)) }] },
    ],
  ])('holds for a file that is nearly all %s', (_, changes) => {
    const project = { ...small, ...changes };
    expect(fileSizeBound(project)).toBeGreaterThanOrEqual(utf8Length(writeProject(project)));
  });

  test('only a file that really is past the limit is refused', () => {
    const full = fullLevel(1024, 1024);
    const wordy = { ...small, ending: 'x'.repeat(6_000_000) };
    expect(fileSizeBound(wordy)).toBeGreaterThan(LIMITS.fileBytes);
    expect(() => checkFileSize(wordy)).not.toThrow();
    expect(() => checkFileSize({ ...small, levels: [full] })).toThrow('A file may be at most 64 MB');
  });
});
