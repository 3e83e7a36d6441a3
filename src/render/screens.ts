import type { Scene } from '../engine/scene';
import { poseSprite, posesOf } from '../model/poses';
import type { Project } from '../model/project';
import { showsCounter, wordOf } from '../model/words';
import { inksOf } from './colours';
import { drawStanding } from './figures';
import { drawPanel } from './hud';
import { columnsAt, columnsOf, rowAt, scaleToFit } from './screen-layout';
import { fillBox, outlineBox, type Surface } from './surface';
import { LINE_PITCH, drawCentred, drawLabel, textWidth, wrapText } from './text';
import { penFor } from './tile-layer';
import { drawWorld } from './world-picture';

const ORIGIN = { x: 0, y: 0 };

const PROMPT_ROW = 160;

export function drawPrompt(surface: Surface, project: Project, tick: number, y = rowAt(surface, PROMPT_ROW)): void {
  if (tick % 60 < 40) drawCentred(surface, inksOf(project.palette), [wordOf(project, 'PRESS JUMP')], y);
}

/** The prompt goes under the score, which takes two lines on a narrow screen. */
function drawScoreAndPrompt(surface: Surface, { world, compiled }: Scene, row: number, tick: number): void {
  const counts = Object.entries({ SCORE: world.score, COINS: world.coins })
    .filter(([word]) => showsCounter(compiled.project, word))
    .map(([word, count]) => `${wordOf(compiled.project, word)} ${count}`);
  const line = counts.join('   ');
  const lines = columnsOf(line) <= columnsAt(surface, 1) ? [line] : counts;
  const y = rowAt(surface, row);
  drawCentred(surface, inksOf(compiled.project.palette), lines, y);
  drawPrompt(surface, compiled.project, tick, Math.max(rowAt(surface, PROMPT_ROW), y + lines.length * LINE_PITCH + 4));
}

function drawHeading(surface: Surface, project: Project, text: string, row: number, ink: 'gold' | 'red'): void {
  const inks = inksOf(project.palette);
  drawCentred(surface, inks, [text], rowAt(surface, row), inks[ink], scaleToFit(surface, text, 3));
}

/** The largest scale up to `most` at which no word is broken, and the text takes at most so many lines. */
function scaleOfName(surface: Surface, name: string, most: number, lines: number): number {
  const longest = name.split(/\s/).reduce((a, b) => (b.length > a.length ? b : a));
  const scale = scaleToFit(surface, longest, most);
  const fitted = scale > 1 && columnsOf(name) > lines * columnsAt(surface, scale) ? scale - 1 : scale;
  // Where there is room for twenty large letters, a very long name is rather broken than made small.
  return columnsAt(surface, 2) >= 20 ? Math.max(fitted, 2) : fitted;
}

/** Where the title's cursor is. After `new` it asks again, and then offers to `keep` the saved game or to `erase` it. */
export type TitleChoice = 'continue' | 'new' | 'keep' | 'erase';

function drawTitleMenu(surface: Surface, project: Project, choice: TitleChoice, row: number, tick: number): void {
  const inks = inksOf(project.palette);
  const isAsking = choice === 'keep' || choice === 'erase';
  const question = isAsking ? [wordOf(project, 'ERASE SAVED GAME?')] : [];
  const options = (isAsking ? ['NO', 'YES'] : ['CONTINUE', 'NEW GAME']).map((word) => wordOf(project, word));
  const chosen = choice === 'continue' || choice === 'keep' ? 0 : 1;
  const pitch = LINE_PITCH + 2;
  const optionsWidth = Math.max(...options.map(textWidth));
  const width = Math.max(optionsWidth + 24, textWidth(question.join(''))) + 14;
  const height = (question.length + options.length) * pitch + 9;
  const box = { x: (surface.width - width) >> 1, y: Math.min(row - 12, surface.height - height - 2), width, height };
  const left = (surface.width - optionsWidth) >> 1;
  fillBox(surface, box, inks.dark);
  outlineBox(surface, { x: box.x + 1, y: box.y + 1, width: width - 2, height: height - 2 }, inks.light);
  drawCentred(surface, inks, question, box.y + 7, inks.red);
  options.forEach((option, index) => {
    const y = box.y + 7 + (question.length + index) * pitch;
    drawLabel(surface, inks, option, left, y, index === chosen ? inks.gold : inks.light);
    if (index === chosen) drawLabel(surface, inks, '→', left - 10 + (tick % 40 < 20 ? 0 : 1), y, inks.gold);
  });
}

/** The game's title over its first level. With a `choice`, there is a saved game to continue. */
export function drawTitle(surface: Surface, scene: Scene, tick: number, choice?: TitleChoice): void {
  const { project } = scene.compiled;
  const inks = inksOf(project.palette);
  const title = project.title.toUpperCase();
  const scale = scaleOfName(surface, title, surface.height < 160 ? 2 : 3, 2);
  const lines = wrapText(title, columnsAt(surface, scale), 4);
  const top = rowAt(surface, 56);
  drawWorld(surface, scene);
  drawCentred(surface, inks, lines, top, inks.gold, scale);
  const row = Math.max(rowAt(surface, PROMPT_ROW), top + lines.length * LINE_PITCH * scale + (choice ? 12 : 0));
  if (choice) drawTitleMenu(surface, project, choice, row, tick);
  else drawPrompt(surface, project, tick, row);
}

/** Before each level, and each life unless it restarts quickly: the level's name, and the lives left. */
export function drawCard(surface: Surface, { compiled, world }: Scene, tick: number): void {
  const { project, level } = compiled;
  const inks = inksOf(project.palette);
  const name = level.name.toUpperCase();
  const scale = scaleOfName(surface, name, 2, 2);
  const middle = surface.width >> 1;
  const ground = Math.max(rowAt(surface, 146), 108);
  surface.pixels.fill(inks.dark);
  drawCentred(surface, inks, wrapText(name, columnsAt(surface, scale), 2), ground - 74, inks.gold, scale);
  const hero = poseSprite(posesOf(project), `hero-${world.hero.form}`, 'run');
  drawStanding(penFor(surface, ORIGIN), hero, project.lives > 0 ? middle - 16 : middle, ground, tick);
  if (project.lives > 0) drawLabel(surface, inks, `× ${world.lives}`, middle + 2, ground - 11);
}

export function drawGameOver(surface: Surface, scene: Scene, tick: number): void {
  const { project } = scene.compiled;
  surface.pixels.fill(inksOf(project.palette).dark);
  drawHeading(surface, project, wordOf(project, 'GAME OVER'), 80, 'red');
  drawScoreAndPrompt(surface, scene, 124, tick);
}

export function drawPaused(surface: Surface, project: Project): void {
  drawPanel(surface, inksOf(project.palette), [wordOf(project, 'PAUSED')], rowAt(surface, 104));
}
