import type { Sprite } from '../../model/project';

/** In CSS pixels, as in `palettes.css`. Each includes the gap after it. */
const TILE = { width: 36, height: 38 };
const HEADING_HEIGHT = 24;
const GAP = 2;

/** A heading, or a row of sprites. */
export interface SheetRow {
  readonly top: number;
  readonly bottom: number;
  readonly heading?: string;
  readonly sprites: readonly Sprite[];
}

export function columnsIn(width: number): number {
  return Math.max(1, Math.floor((width + GAP) / TILE.width));
}

export function sheetRows(shown: readonly { sprite: Sprite; heading: string }[], columns: number): SheetRow[] {
  const rows: SheetRow[] = [];
  const add = (height: number, content: Pick<SheetRow, 'heading' | 'sprites'>): void => {
    const top = rows.at(-1)?.bottom ?? 0;
    rows.push({ top, bottom: top + height, ...content });
  };
  let group = '';
  let row: Sprite[] | undefined;
  for (const { sprite, heading } of shown) {
    if (heading !== group) add(HEADING_HEIGHT, { heading: heading || 'Other', sprites: [] });
    if (heading !== group || !row || row.length === columns) {
      row = [];
      add(TILE.height, { sprites: row });
    }
    group = heading;
    row.push(sprite);
  }
  return rows;
}
