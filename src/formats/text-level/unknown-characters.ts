import { KNOWN } from './legend';
import { forEachCell, type TextGrid } from './text-grid';

const MAX_LISTED = 20;

function nameOf(character: string): string {
  if (/[\p{L}\p{N}\p{P}\p{S}]/u.test(character)) return `"${character}"`;
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** A sentence for each character that the legend lacks. */
export function reportUnknownCharacters(grid: TextGrid): string[] {
  const found = new Map<string, { count: number; x: number; y: number }>();
  forEachCell(grid, (character, x, y) => {
    if (KNOWN.has(character)) return;
    const occurrences = found.get(character) ?? { count: 0, x, y };
    occurrences.count++;
    found.set(character, occurrences);
  });
  const report = [...found].slice(0, MAX_LISTED).map(([character, { count, x, y }]) => {
    const where = count === 1 ? 'once, at' : `${count.toLocaleString('en')} times, first at`;
    return `The unknown character ${nameOf(character)} was left empty: ${where} ${grid.placeOf(x, y)}.`;
  });
  if (found.size > MAX_LISTED) report.push(`${found.size - MAX_LISTED} more unknown characters were left empty.`);
  return report;
}
