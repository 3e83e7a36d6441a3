import type { Scene } from '../engine/scene';
import { wrapped } from '../model/geometry';
import { memoize } from '../model/memo';
import { poseSprite, posesOf } from '../model/poses';
import { gemTally, type Progress } from '../model/progress';
import { nextRandom } from '../model/random';
import { nearestColour, toRgb } from '../model/rgb';
import { sine } from '../model/sine';
import { showsCounter, wordOf } from '../model/words';
import { inksOf } from './colours';
import { drawStanding } from './figures';
import { drawPanel } from './hud';
import { mapColoursOf } from './map/colours';
import { PAGE_TICKS, formatClock, panelLines, scaleToFit } from './screen-layout';
import { drawPrompt } from './screens';
import { fillBox, outlineBox, type Surface } from './surface';
import { LINE_PITCH, drawCentred, drawLabel, textWidth } from './text';
import { penFor } from './tile-layer';
import { drawWorld } from './world-picture';

export interface Totals {
  readonly progress: Progress;
  readonly playTicks: number;
}

type Row = readonly [label: string, value: string];

/** In px. */
const PADDING = 6;
const HERO_COLUMN = 26;
const PANEL_FRAME = 11;
const GAP = 4;
const WIDEST_PAGE = 280;
const TEXT_LINES = 6;
/** The ticks of one of the hero's hops and the rest after it. */
const HOP = { ticks: 30, every: 70, height: 9 };
const PIXELS_A_FLAKE = 1100;

/** For each colour, the nearest to it at dusk. */
const duskOf = memoize((palette: readonly string[]) =>
  Uint8Array.from(palette, (colour) => {
    const [red, green, blue] = toRgb(colour);
    return nearestColour(palette, [red * 0.4 + 8, green * 0.38 + 6, blue * 0.5 + 24]);
  }),
);

function drawBackdrop(surface: Surface, scene: Scene, tick: number): void {
  const { palette } = scene.compiled.project;
  const { pixels, width, height } = surface;
  const dusk = duskOf(palette);
  drawWorld(surface, { ...scene, compiled: { ...scene.compiled, hasHero: false } });
  for (let at = 0; at < pixels.length; at++) pixels[at] = dusk[pixels[at]!]!;
  const { u, r, E, M, v } = mapColoursOf(palette);
  const confetti = [u, r, E, M, v];
  const state = { seed: 1 };
  for (let flake = 0; flake < pixels.length / PIXELS_A_FLAKE; flake++) {
    const turn = nextRandom(state) + tick / 120;
    const x = Math.floor(nextRandom(state) * width + 5 * sine(turn));
    const y = Math.floor(wrapped(nextRandom(state) * height + tick * (0.25 + 0.3 * nextRandom(state)), height));
    const isFlat = sine(3 * turn) > 0;
    fillBox(surface, { x, y, width: isFlat ? 3 : 2, height: isFlat ? 1 : 2 }, confetti[flake % confetti.length]!);
  }
}

function rowsOf({ compiled: { project }, world }: Scene, { progress, playTicks }: Totals): Row[] {
  const { found, total } = gemTally(project, project.levels, progress);
  const rows: Row[] = [
    ...(total > 0 ? [['GEMS', `${found}/${total}`] as const] : []),
    ['TIME', formatClock(playTicks, 'seconds')],
    ['DEATHS', String(progress.deaths)],
    ...(world.coins > 0 ? [['COINS', String(world.coins)] as const] : []),
    ['SCORE', String(world.score)],
  ];
  return rows.filter(([label]) => showsCounter(project, label));
}

function heightOf(lines: number): number {
  return lines * LINE_PITCH + PANEL_FRAME;
}

/** The hero hops for joy beside the totals. */
function drawTotals(surface: Surface, { compiled, world }: Scene, rows: readonly Row[], y: number, tick: number): void {
  if (rows.length === 0) return;
  const { project } = compiled;
  const inks = inksOf(project.palette);
  const heroWidth = compiled.hasHero ? HERO_COLUMN : 0;
  const wanted = Math.max(...rows.map((row) => textWidth(row.join('   ')))) + heroWidth + 2 * PADDING + 2;
  const width = Math.min(wanted, surface.width - 2);
  const box = { x: (surface.width - width) >> 1, y, width, height: heightOf(rows.length) };
  fillBox(surface, box, inks.dark);
  outlineBox(surface, { x: box.x + 1, y: y + 1, width: width - 2, height: box.height - 2 }, inks.gold);
  rows.forEach(([label, value], index) => {
    const top = y + 7 + index * LINE_PITCH;
    drawLabel(surface, inks, label, box.x + PADDING + heroWidth + 1, top, inks.gold);
    drawLabel(surface, inks, value, box.x + width - PADDING - textWidth(value), top);
  });
  if (!compiled.hasHero) return;
  const hop = (tick % HOP.every) / HOP.ticks;
  const sprite = poseSprite(posesOf(project), `hero-${world.hero.form}`, hop < 1 ? 'jump' : 'idle');
  const middle = box.x + PADDING + HERO_COLUMN / 2 - 2;
  const ground = y + Math.min(box.height - 6, (box.height >> 1) + 14);
  const rise = hop < 1 ? 4 * hop * (1 - hop) * HOP.height : 0;
  fillBox(surface, { x: middle - 8, y: ground, width: 16, height: 1 }, inks.gold);
  drawStanding(penFor(surface, { x: 0, y: 0 }), sprite, middle, ground - rise, tick);
}

/** The designer's last words and the game's totals, over the last level at dusk. A low screen shows them in turn. */
export function drawEnding(surface: Surface, scene: Scene, totals: Totals, tick: number): void {
  const { project } = scene.compiled;
  const inks = inksOf(project.palette);
  const rows = rowsOf(scene, totals).map(([label, value]): Row => [wordOf(project, label), value]);
  const heading = wordOf(project, 'THE END');
  const scale = scaleToFit(surface, heading, surface.height < 200 ? 2 : 3);
  const headingHeight = scale * LINE_PITCH + GAP;
  const room = surface.height - headingHeight - LINE_PITCH - 4 * GAP;
  const page = { ...surface, width: Math.min(surface.width, WIDEST_PAGE) };
  const textAt = (at: number): string[] =>
    project.ending.trim() ? panelLines(page, project.ending, { height: room, lines: TEXT_LINES }, at) : [];
  const textHeight = textAt(0).length > 0 ? heightOf(textAt(0).length) + GAP : 0;
  const takesTurns = textHeight + heightOf(rows.length) > room;
  const height = takesTurns ? room : textHeight + heightOf(rows.length);
  const top = ((room - height) >> 1) + 2 * GAP + headingHeight;
  const turn = Math.floor(tick / PAGE_TICKS);
  drawBackdrop(surface, scene, tick);
  drawCentred(surface, inks, [heading], top - headingHeight, inks.gold, scale);
  drawPrompt(surface, project, tick, top + height + GAP + 2);
  if (!takesTurns) {
    if (textHeight > 0) drawPanel(surface, inks, textAt(0), top);
    drawTotals(surface, scene, rows, top + textHeight, tick);
  } else if (turn % 2 === 0) {
    const lines = textAt((turn / 2) * PAGE_TICKS);
    drawPanel(surface, inks, lines, top + ((room - heightOf(lines.length)) >> 1));
  } else {
    drawTotals(surface, scene, rows, top + ((room - heightOf(rows.length)) >> 1), tick);
  }
}
