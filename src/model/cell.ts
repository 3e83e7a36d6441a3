/** What a layer holds at one place: a sprite id in the low 13 bits and three flips above it. 0 is empty. */
export type Cell = number;

export const SPRITE_MASK = 0x1fff;
export const FLIP_X = 0x2000;
export const FLIP_Y = 0x4000;
/** Swaps x and y, before the other two flips, as in Tiled. */
export const FLIP_DIAGONAL = 0x8000;

export function spriteOf(cell: Cell): number {
  return cell & SPRITE_MASK;
}

/** `.` for empty, else the id and a letter for each flip: `12`, `12x`, `12xyd`. */
export function formatCell(cell: Cell): string {
  if (cell === 0) return '.';
  if (cell <= SPRITE_MASK) return String(cell);
  const x = cell & FLIP_X ? 'x' : '';
  const y = cell & FLIP_Y ? 'y' : '';
  const diagonal = cell & FLIP_DIAGONAL ? 'd' : '';
  return `${spriteOf(cell)}${x}${y}${diagonal}`;
}

export function parseCell(word: string): Cell | undefined {
  if (word === '.') return 0;
  const match = /^(\d{1,4})([xyd]{0,3})$/i.exec(word);
  if (!match) return undefined;
  const id = Number(match[1]);
  if (id === 0) return 0;
  if (id > SPRITE_MASK) return undefined;
  const flips = (match[2] ?? '').toLowerCase();
  return (
    id |
    (flips.includes('x') ? FLIP_X : 0) |
    (flips.includes('y') ? FLIP_Y : 0) |
    (flips.includes('d') ? FLIP_DIAGONAL : 0)
  );
}
