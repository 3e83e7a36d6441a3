import { expect, test } from 'vitest';
import { taggedFileName } from '../session/records';
import { safeFileName } from '../model/file-name';

test('file names keep their versions, and lose what a file system would refuse', () => {
  expect(['Jam v1.2', '../a:b', '..'].map((text) => safeFileName(text))).toEqual([
    'Jam v1.2.json',
    'a-b.json',
    'untitled.json',
  ]);
  expect(taggedFileName('game (recovered).json', 'copy')).toBe('game (copy).json');
});
