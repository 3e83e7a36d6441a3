import { secondsLeft } from '../engine/hero/fate';
import type { Scene } from '../engine/scene';
import { inksOf, type Inks } from './colours';
import { fillBox, outlineBox, type Surface } from './surface';
import { LINE_PITCH, drawCentred, drawLabel, textWidth, wrapText } from './text';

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

/** Score, coins, level, lives and time along the top, and the text of a sign below them. */
export function drawHud(surface: Surface, scene: Scene): void {
  const { world, stage } = scene;
  const inks = inksOf(stage.project.palette);
  const column = (heading: string, value: string, x: number, colour = inks.light): void => {
    drawLabel(surface, inks, heading, x, MARGIN, inks.gold);
    drawLabel(surface, inks, value, x, MARGIN + LINE_PITCH, colour);
  };
  column('SCORE', String(world.score).padStart(6, '0'), MARGIN);
  column('COINS', `×${String(world.coins).padStart(2, '0')}`, 56);
  const seconds = secondsLeft(scene);
  const hasTimer = seconds !== undefined;
  const nameColumns = hasTimer ? 13 : 19;
  // Only the first wrapped line is shown, so a long name is cut between words.
  column('LEVEL', wrapText(stage.level.name.toUpperCase(), nameColumns, 1).join(), 98);
  column('LIVES', `♥${world.lives}`, hasTimer ? 181 : 219);
  if (hasTimer) column('TIME', String(seconds), 225, seconds <= HURRY_SECONDS ? inks.red : inks.light);
  if (world.message) drawPanel(surface, inks, wrapText(world.message, 34, 10), 38);
  if (world.outcome === 'won') drawCentred(surface, inks, ['LEVEL CLEAR!'], 72, inks.gold, 2);
}
