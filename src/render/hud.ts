import { secondsLeft } from '../engine/hero/outcome';
import type { Scene } from '../engine/scene';
import { CELL } from '../model/geometry';
import { poseSprite, posesOf } from '../model/poses';
import { DEFAULT_SCREEN } from '../model/screen';
import { showsCounter, wordOf } from '../model/words';
import { inksOf, type Inks } from './colours';
import { drawHeldKey } from './mechanisms';
import { columnsOf, panelLines, rowAt, scaleToFit } from './screen-layout';
import { fillBox, outlineBox, type Surface } from './surface';
import { LINE_PITCH, drawCentred, drawLabel, textWidth, wrapText } from './text';
import { penFor } from './tile-layer';

const MARGIN = 8;
const HURRY_SECONDS = 30;

/** Lines of text in a framed box. */
export function drawPanel(surface: Surface, inks: Inks, lines: readonly string[], y: number): void {
  const width = textWidth(lines.join('\n')) + 15;
  const box = { x: (surface.width - width) >> 1, y, width, height: lines.length * LINE_PITCH + 11 };
  fillBox(surface, box, inks.dark);
  outlineBox(surface, { x: box.x + 1, y: y + 1, width: width - 2, height: box.height - 2 }, inks.light);
  drawCentred(surface, inks, lines, y + 7);
}

interface Column {
  readonly heading: string;
  readonly value: string;
  readonly colour?: number;
}

function countersOf(scene: Scene, inks: Inks): Partial<Record<'score' | 'coins' | 'lives' | 'time', Column>> {
  const { world, compiled } = scene;
  const seconds = secondsLeft(scene);
  const timeColour = seconds !== undefined && seconds <= HURRY_SECONDS ? inks.red : inks.light;
  const counters = {
    score: { heading: 'SCORE', value: String(world.score).padStart(6, '0') },
    coins: { heading: 'COINS', value: `×${String(world.coins).padStart(2, '0')}` },
    ...(compiled.project.lives > 0 && { lives: { heading: 'LIVES', value: `♥${world.lives}` } }),
    ...(seconds !== undefined && { time: { heading: 'TIME', value: String(seconds), colour: timeColour } }),
  };
  return Object.fromEntries(
    Object.entries(counters).filter(([, { heading }]) => showsCounter(compiled.project, heading)),
  );
}

/** The score and coins keep to the left, the lives and time to the right, and the level's name gets what is between. */
function drawColumns(surface: Surface, scene: Scene, inks: Inks): void {
  const { project, level } = scene.compiled;
  const draw = ({ heading, value, colour }: Column, x: number): void => {
    drawLabel(surface, inks, wordOf(project, heading), x, MARGIN, inks.gold);
    drawLabel(surface, inks, value, x, MARGIN + LINE_PITCH, colour);
  };
  /** A heading that the designer has made longer widens its column. */
  const widthOf = ({ heading }: Column, least: number, gap: number): number =>
    Math.max(least, textWidth(wordOf(project, heading)) + gap);
  const { score, coins, lives, time } = countersOf(scene, inks);
  const timeX = surface.width - (time ? widthOf(time, 31, MARGIN - 1) : 0);
  const livesX = timeX - widthOf(lives ?? { heading: '', value: '' }, time ? 44 : 37, MARGIN - 1);
  const coinsX = MARGIN + (score ? widthOf(score, 48, MARGIN) : 0);
  const nameX = coinsX + (coins ? widthOf(coins, 42, MARGIN) : 0);
  const nameColumns = Math.floor((livesX - nameX - 2) / textWidth('M'));
  if (score) draw(score, MARGIN);
  if (coins) draw(coins, coinsX);
  // Only the first wrapped line is shown, so a long name is cut between words.
  if (showsCounter(project, 'LEVEL') && nameColumns >= columnsOf(wordOf(project, 'LEVEL')))
    draw({ heading: 'LEVEL', value: wrapText(level.name.toUpperCase(), nameColumns, 1).join() }, nameX);
  if (lives) draw(lives, livesX);
  if (time) draw(time, timeX);
}

/** A narrow screen has room only for the numbers, spread along one line. */
function drawLine(surface: Surface, scene: Scene, inks: Inks): void {
  const counters = Object.values(countersOf(scene, inks));
  const margin = MARGIN / 2;
  const spare = surface.width - 2 * margin - textWidth(counters.map(({ value }) => value).join(''));
  let x = margin;
  for (const { value, colour } of counters) {
    drawLabel(surface, inks, value, Math.round(x), margin, colour);
    x += textWidth(value) + spare / (counters.length - 1);
  }
}

/** A row of the keys that he carries, after the count of his gems if he has any. */
function drawBelongings(
  surface: Surface,
  { world, compiled: { project } }: Scene,
  inks: Inks,
  left: number,
  y: number,
): void {
  const pen = penFor(surface, { x: 0, y: 0 });
  let x = left;
  const drawCount = (text: string): void => {
    drawLabel(surface, inks, text, x, y + 4);
    x += textWidth(text) + 3;
  };
  const gem = world.gems > 0 ? poseSprite(posesOf(project), 'gem') : undefined;
  if (gem) {
    pen(gem, 0, x - 1, y + ((CELL - gem.height) >> 1), 0);
    x += gem.width;
    drawCount(String(world.gems));
  }
  const { keys } = world.mechanisms;
  for (const channel of new Set(keys)) {
    const count = keys.filter((each) => each === channel).length;
    drawHeldKey(pen, project, channel, x - 1, y);
    x += CELL - 1;
    if (count > 1) drawCount(`×${count}`);
  }
}

/** Score, coins, level, lives and time along the top, and the text of a sign below them. */
export function drawHud(surface: Surface, scene: Scene): void {
  const { world, compiled } = scene;
  const inks = inksOf(compiled.project.palette);
  const isNarrow = surface.width < DEFAULT_SCREEN[0];
  if (isNarrow) drawLine(surface, scene, inks);
  else drawColumns(surface, scene, inks);
  drawBelongings(surface, scene, inks, isNarrow ? MARGIN / 2 : MARGIN, isNarrow ? 13 : 28);
  if (world.message) {
    const hasBelongings = world.gems > 0 || world.mechanisms.keys.length > 0;
    const top = (isNarrow ? 16 : 38) + (hasBelongings && !isNarrow ? 8 : 0);
    const space = { height: rowAt(surface, 160) - top, lines: 10 };
    drawPanel(surface, inks, panelLines(surface, world.message, space, world.tick), top);
  }
  if (world.outcome !== 'won') return;
  const clear = wordOf(compiled.project, 'LEVEL CLEAR!');
  drawCentred(surface, inks, [clear], rowAt(surface, 72), inks.gold, scaleToFit(surface, clear, 2));
}
