import { findLevel } from '../../model/lookup';
import { gemTally, gemTallyOf, type GemTally } from '../../model/progress';
import type { Project } from '../../model/project';
import { wordOf } from '../../model/words';
import { inksOf } from '../colours';
import { columnsAt, formatClock } from '../screen-layout';
import { fillBox, type Surface } from '../surface';
import { drawCentred, drawLabel, textWidth, wrapText } from '../text';
import { mapColoursOf } from './colours';
import { CLOCK, GEM, NO_GEM, drawIcon, type Icon } from './icons';
import type { MapView } from './view';

/** In px. */
export const TOP_BANNER = 14;
export const BOTTOM_BANNER = 28;
/** More gems than this are shown as a number. */
const MOST_GEM_ICONS = 5;
const ICON_PITCH = 11;
const GAP = 12;
const MARGIN = 5;

/** Some icons, and a text after them. */
interface Item {
  readonly icons: readonly Icon[];
  readonly text: string;
}

function widthOf({ icons, text }: Item): number {
  return icons.length * ICON_PITCH + textWidth(text);
}

function drawItem(surface: Surface, { palette }: Project, { icons, text }: Item, x: number, y: number): void {
  icons.forEach((icon, index) =>
    drawIcon(surface, mapColoursOf(palette), icon, { x: x + 4 + index * ICON_PITCH, y: y + 4 }),
  );
  drawLabel(surface, inksOf(palette), text, x + icons.length * ICON_PITCH, y);
}

function gemCounter({ found, total }: GemTally): Item {
  return { icons: [GEM], text: `${found}/${total}` };
}

function gemRow(tally: GemTally): Item {
  if (tally.total > MOST_GEM_ICONS) return gemCounter(tally);
  return { icons: Array.from({ length: tally.total }, (_, index) => (index < tally.found ? GEM : NO_GEM)), text: '' };
}

/** The lives at the left, the gems of the whole game at the right, and its title between them if that fits. */
function drawTop(surface: Surface, project: Project, { progress, lives }: MapView): void {
  const inks = inksOf(project.palette);
  const gems = gemTally(project, project.levels, progress);
  const counter = gemCounter(gems);
  const title = project.title.toUpperCase();
  fillBox(surface, { x: 0, y: 0, width: surface.width, height: TOP_BANNER }, inks.dark);
  fillBox(surface, { x: 0, y: TOP_BANNER - 1, width: surface.width, height: 1 }, mapColoursOf(project.palette).s);
  if (project.lives > 0) {
    drawLabel(surface, inks, '♥', MARGIN, 3, inks.red);
    drawLabel(surface, inks, String(lives), MARGIN + 8, 3);
  }
  if (gems.total > 0) drawItem(surface, project, counter, surface.width - MARGIN - widthOf(counter), 3);
  const side = MARGIN + Math.max(gems.total > 0 ? widthOf(counter) : 0, project.lives > 0 ? 20 : 0) + 4;
  if (textWidth(title) <= surface.width - 2 * side)
    drawCentred(surface, inks, [title], 3, mapColoursOf(project.palette).l);
}

/** The name of the level that he stands on, with its gems and best time. */
function drawBottom(surface: Surface, project: Project, view: MapView): void {
  const inks = inksOf(project.palette);
  const level = findLevel(project, view.level);
  const top = surface.height - BOTTOM_BANNER;
  fillBox(surface, { x: 0, y: top, width: surface.width, height: BOTTOM_BANNER }, inks.dark);
  fillBox(surface, { x: 0, y: top, width: surface.width, height: 1 }, inks.gold);
  if (!level) return;
  drawCentred(surface, inks, wrapText(level.name.toUpperCase(), columnsAt(surface, 1, 8), 1), top + 5, inks.gold);
  const gems = gemTallyOf(project, level, view.progress);
  const best = view.bestTimes.find((time) => time.level === level.id);
  const items = [
    ...(gems.total > 0 ? [gemRow(gems)] : []),
    best
      ? { icons: [CLOCK], text: formatClock(best.ticks, 'hundredths') }
      : { icons: [], text: wordOf(project, 'PRESS JUMP') },
  ];
  let x = (surface.width - items.reduce((sum, item) => sum + widthOf(item) + GAP, -GAP)) >> 1;
  for (const item of items) {
    drawItem(surface, project, item, x, top + 16);
    x += widthOf(item) + GAP;
  }
}

export function drawBanners(surface: Surface, project: Project, view: MapView): void {
  drawTop(surface, project, view);
  drawBottom(surface, project, view);
}
