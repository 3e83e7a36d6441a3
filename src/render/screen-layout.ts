import { DEFAULT_SCREEN } from '../model/screen';
import { TICKS_PER_SECOND } from '../model/tuning';
import type { Surface } from './surface';
import { LINE_PITCH, textWidth, wrapText } from './text';

// The HUD and the title were laid out for the default screen. These fit them to any other.

/** How long each page of a text is shown, where the screen has no room for all of it. */
export const PAGE_TICKS = 240;

/** The row that is as far down this screen as `y` is down the default one. */
export function rowAt({ height }: Surface, y: number): number {
  return Math.round((y * height) / DEFAULT_SCREEN[1]);
}

/** How many letters fit across the screen, with a margin of so many px in all. */
export function columnsAt({ width }: Surface, scale: number, margin = 16): number {
  return Math.floor((width - margin) / (textWidth('M') * scale));
}

/** How many columns a line takes. A Japanese letter takes more than one. */
export function columnsOf(line: string): number {
  return Math.ceil(textWidth(line) / textWidth('M'));
}

/** The largest scale up to `most` at which a line fits across the screen. */
export function scaleToFit(surface: Surface, line: string, most: number): number {
  let scale = most;
  while (scale > 1 && columnsOf(line) > columnsAt(surface, scale)) scale--;
  return scale;
}

/** As in `1:07`, or `1:07.25`. */
export function formatClock(ticks: number, precision: 'seconds' | 'hundredths'): string {
  const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  const seconds = ticks / TICKS_PER_SECOND;
  const clock = `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
  return precision === 'seconds'
    ? clock
    : `${clock}.${twoDigits(((ticks % TICKS_PER_SECOND) * 100) / TICKS_PER_SECOND)}`;
}

export interface PanelSpace {
  /** In px, with the panel's frame. */
  readonly height: number;
  /** The lines that it has on the default screen. A smaller one shows as much text, a page at a time. */
  readonly lines: number;
}

/** The lines of a panel's text that are on show at a tick. */
export function panelLines(surface: Surface, text: string, space: PanelSpace, tick: number): string[] {
  const isNarrow = surface.width < DEFAULT_SCREEN[0];
  const columns = columnsAt(surface, 1, isNarrow ? 18 : 48);
  const perPage = Math.min(space.lines, Math.floor((space.height - 11) / LINE_PITCH));
  const lines = wrapText(text, columns, isNarrow ? 2 * space.lines : space.lines);
  const page = Math.floor(tick / PAGE_TICKS) % Math.ceil(lines.length / perPage);
  return lines.slice(page * perPage, (page + 1) * perPage);
}
