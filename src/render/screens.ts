import type { Scene } from '../engine/scene';
import { poseSprite, posesOf } from '../model/poses';
import type { Project } from '../model/project';
import { inksOf } from './colours';
import { drawStanding } from './figures';
import { drawPanel } from './hud';
import type { Surface } from './surface';
import { drawCentred, drawLabel, wrapText } from './text';
import { drawWorld, penFor } from './world-picture';

const ORIGIN = { x: 0, y: 0 };

function drawPrompt(surface: Surface, project: Project, tick: number): void {
  if (tick % 60 < 40) drawCentred(surface, inksOf(project.palette), ['PRESS JUMP'], 160);
}

function drawScoreLine(surface: Surface, { world, stage }: Scene, y: number): void {
  drawCentred(surface, inksOf(stage.project.palette), [`SCORE ${world.score}   COINS ${world.coins}`], y);
}

/** The game's title over its first level. */
export function drawTitle(surface: Surface, scene: Scene, tick: number): void {
  const { project } = scene.stage;
  const inks = inksOf(project.palette);
  const title = project.title.toUpperCase();
  const isShort = title.split(/\s/).every((word) => word.length <= 13) && title.length <= 26;
  const { columns, scale } = isShort ? { columns: 13, scale: 3 } : { columns: 20, scale: 2 };
  drawWorld(surface, scene);
  drawCentred(surface, inks, wrapText(title, columns, 4), 56, inks.gold, scale);
  drawPrompt(surface, project, tick);
}

/** Before each life: the level's name, and the lives left. */
export function drawCard(surface: Surface, { stage, world }: Scene, tick: number): void {
  const inks = inksOf(stage.project.palette);
  surface.pixels.fill(inks.dark);
  drawCentred(surface, inks, wrapText(stage.level.name.toUpperCase(), 20, 2), 72, inks.gold, 2);
  const hero = poseSprite(posesOf(stage.project), `hero-${world.hero.form}`, 'run');
  drawStanding(penFor(surface, ORIGIN), hero, 112, 146, tick);
  drawLabel(surface, inks, `× ${world.lives}`, 130, 135);
}

export function drawGameOver(surface: Surface, scene: Scene, tick: number): void {
  const inks = inksOf(scene.stage.project.palette);
  surface.pixels.fill(inks.dark);
  drawCentred(surface, inks, ['GAME OVER'], 80, inks.red, 3);
  drawScoreLine(surface, scene, 124);
  drawPrompt(surface, scene.stage.project, tick);
}

export function drawEnding(surface: Surface, scene: Scene, tick: number): void {
  const { project } = scene.stage;
  const inks = inksOf(project.palette);
  drawWorld(surface, scene);
  drawCentred(surface, inks, ['THE END'], 28, inks.gold, 3);
  if (project.ending.trim()) drawPanel(surface, inks, wrapText(project.ending, 34, 6), 64);
  drawScoreLine(surface, scene, 142);
  drawPrompt(surface, project, tick);
}

export function drawPaused(surface: Surface, project: Project): void {
  drawPanel(surface, inksOf(project.palette), ['PAUSED'], 104);
}
