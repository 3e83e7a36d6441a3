import { SCREEN_HEIGHT, SCREEN_WIDTH, type Box } from '../../model/geometry';
import type { Project } from '../../model/project';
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
const INKS = { dark: SHADE, light: GREY, gold: GOLD, red: GOLD };

const SCREEN = { x: (ART_WIDTH - SCREEN_WIDTH) / 2, y: 42, width: SCREEN_WIDTH, height: SCREEN_HEIGHT };
const PLATE = { ...SCREEN, y: SCREEN.y + SCREEN_HEIGHT, height: 62 };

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
    fillBox(surface, { x: 112, y, width: SCREEN.x + SCREEN_WIDTH - 109, height: 2 }, SHADE);
    fillBox(surface, { x: 112, y: y + 2, width: SCREEN.x + SCREEN_WIDTH - 109, height: 1 }, HIGHLIGHT);
  }
  drawText(surface, 'COYOTE', SCREEN.x, 17, GOLD, 2);
  const window = { x: SCREEN.x - 3, y: SCREEN.y - 3, width: SCREEN_WIDTH + 6 };
  fillRounded(surface, { ...window, height: SCREEN_HEIGHT + PLATE.height + 6 }, BLACK);
}

function titleScale(title: string): number {
  if (title.length <= 13) return 3;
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
  drawText(surface, count, SCREEN.x + SCREEN_WIDTH + 1 - textWidth(count), y, GREY);
}

/** As RGBA, like the screenshot. */
export function drawCartridge(project: Project, screenshot: Uint8ClampedArray): Uint8ClampedArray {
  const surface = createSurface(ART_WIDTH, ART_HEIGHT);
  drawShell(surface);
  drawLabels(surface, project);
  const rgba = toRgba(surface.pixels, COLOURS, 'opaque');
  for (let y = 0; y < SCREEN_HEIGHT; y++) {
    const row = screenshot.subarray(y * SCREEN_WIDTH * 4, (y + 1) * SCREEN_WIDTH * 4);
    rgba.set(row, ((SCREEN.y + y) * ART_WIDTH + SCREEN.x) * 4);
  }
  return rgba;
}
