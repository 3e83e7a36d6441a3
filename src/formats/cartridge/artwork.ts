import type { Box } from '../../model/geometry';
import type { Project } from '../../model/project';
import { screenOf } from '../../model/screen';
import { toRgba } from '../../render/colours';
import { createSurface, fillBox, type Surface } from '../../render/surface';
import { LINE_PITCH, drawCentred, drawText, textWidth, wrapText } from '../../render/text';

/** Each side is twice a prime, so that no sheet of tiles has a cartridge's size by chance. */
export const ART_WIDTH = 302;
export const ART_HEIGHT = 394;

const COLOURS = ['#101118', '#343950', '#484f6e', '#242736', '#ffb238', '#9da3b9', '#b87818'];
const BLACK = 0;
const SHELL = 1;
const HIGHLIGHT = 2;
const SHADE = 3;
const GOLD = 4;
const GREY = 5;
const DARK_GOLD = 6;
const INKS = { dark: SHADE, light: GREY, shade: SHADE, gold: GOLD, red: GOLD };

/** The window in which the label shows the game. */
const SCREEN = { x: 23, y: 42, width: 256, height: 240 };
const PLATE = { ...SCREEN, y: SCREEN.y + SCREEN.height, height: 62 };

function fillRounded(surface: Surface, { x, y, width, height }: Box, colour: number): void {
  [3, 1, 1, 0].forEach((inset, row) =>
    fillBox(surface, { x: x + inset, y: y + row, width: width - 2 * inset, height: height - 2 * row }, colour),
  );
}

function drawShell(surface: Surface): void {
  const body = { x: 6, y: 6, width: ART_WIDTH - 12, height: ART_HEIGHT - 32 };
  fillRounded(surface, { x: 38, y: ART_HEIGHT - 40, width: ART_WIDTH - 76, height: 34 }, SHADE);
  for (let x = 46; x < ART_WIDTH - 48; x += 12) {
    fillBox(surface, { x, y: ART_HEIGHT - 26, width: 6, height: 17 }, GOLD);
    fillBox(surface, { x, y: ART_HEIGHT - 26, width: 6, height: 3 }, DARK_GOLD);
  }
  fillRounded(surface, body, HIGHLIGHT);
  fillRounded(surface, { ...body, y: body.y + 2, height: body.height - 2 }, SHELL);
  for (const y of [17, 23, 29]) {
    fillBox(surface, { x: 112, y, width: SCREEN.x + SCREEN.width - 109, height: 2 }, SHADE);
    fillBox(surface, { x: 112, y: y + 2, width: SCREEN.x + SCREEN.width - 109, height: 1 }, HIGHLIGHT);
  }
  drawText(surface, 'COYOTE', SCREEN.x, 17, GOLD, 2);
  const window = { x: SCREEN.x - 3, y: SCREEN.y - 3, width: SCREEN.width + 6 };
  fillRounded(surface, { ...window, height: SCREEN.height + PLATE.height + 6 }, BLACK);
}

function titleScale(title: string): number {
  if (textWidth(title) <= 13 * textWidth('M')) return 3;
  return wrapText(title, 20, 3).length <= 2 ? 2 : 1;
}

function drawLabels(surface: Surface, { title, levels }: Project): void {
  const words = title.trim().toUpperCase() || 'UNTITLED';
  const scale = titleScale(words);
  const lines = wrapText(words, scale === 1 ? 40 : 20, 4);
  const top = PLATE.y + 1 + Math.round((PLATE.height - (lines.length * LINE_PITCH - 2) * scale) / 2);
  drawCentred(surface, INKS, lines, top, GOLD, scale);
  const y = PLATE.y + PLATE.height + 10;
  const count = `${levels.length} LEVEL${levels.length === 1 ? '' : 'S'}`;
  drawText(surface, 'DROP ON COYOTE TO PLAY', SCREEN.x, y, GREY);
  drawText(surface, count, SCREEN.x + SCREEN.width + 1 - textWidth(count), y, GREY);
}

/** As RGBA, with an empty window. */
export function drawCartridge(project: Project): Uint8ClampedArray {
  const surface = createSurface(ART_WIDTH, ART_HEIGHT);
  drawShell(surface);
  drawLabels(surface, project);
  return toRgba(surface.pixels, COLOURS, 'opaque');
}

/** Puts the game's screen, as RGBA, into the window of a cartridge that is enlarged by `scale` and is RGB. */
export function fillWindow(rgb: Uint8Array, scale: number, project: Project, screenshot: Uint8ClampedArray): void {
  const screen = screenOf(project);
  const zoom = scale * Math.min(SCREEN.width / screen.width, SCREEN.height / screen.height);
  const width = Math.floor(screen.width * zoom);
  const height = Math.floor(screen.height * zoom);
  const left = SCREEN.x * scale + ((SCREEN.width * scale - width) >> 1);
  const top = SCREEN.y * scale + ((SCREEN.height * scale - height) >> 1);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = (Math.floor(y / zoom) * screen.width + Math.floor(x / zoom)) * 4;
      const to = ((top + y) * ART_WIDTH * scale + left + x) * 3;
      for (let channel = 0; channel < 3; channel++) rgb[to + channel] = screenshot[from + channel]!;
    }
  }
}
