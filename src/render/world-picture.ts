import { ColliderSearch, HOLDS } from '../engine/colliders';
import { compiledTypeOf } from '../engine/entities';
import { sinkIntoSlope } from '../engine/floor';
import { EFFECT_TICKS, type Scene } from '../engine/scene';
import { isInView } from '../engine/sleep';
import { HAZARD, tileAt } from '../engine/tiles';
import { cellOfBlock } from '../engine/traits/block';
import { partEmerged } from '../engine/traits/pickup';
import { ticksUntilWaking } from '../engine/traits/shell';
import { bottomOf, centreX, type Entity } from '../engine/world';
import { CELL, type Box, type Point } from '../model/geometry';
import { LIMITS } from '../model/limits';
import { findSprite, layersBehindEntities, repeatOf } from '../model/lookup';
import { posesOf } from '../model/poses';
import { outlineOf } from '../model/shape';
import { showsCounter, wordOf } from '../model/words';
import { inksOf } from './colours';
import { drawCrumbs, shakingPen } from './crumbling';
import { bumpedBlocks, drawAfterimages, drawBurst, drawEffect, shakeOf } from './effects';
import { chosenSprite, isFlashing } from './entity-looks';
import { drawFigure, isUnseen } from './figures';
import { drawHealthBars } from './health-bars';
import { heroFigure } from './hero-figure';
import { drawWired, gatePose, isWired } from './mechanisms';
import { drawLine } from './shapes';
import { outlineBox, withClip, type Surface } from './surface';
import { drawLabel, textWidth } from './text';
import { drawTiles, penFor, scrollOf, wrapColumn, type Pen } from './tile-layer';

/** Aids for finding faults. They change the picture only. */
export interface DebugView {
  readonly hitboxes?: boolean;
  /** Tile layers by index, and the other parts of the picture by name. */
  readonly hidden?: readonly (number | 'entities' | 'script' | 'hud')[];
}

const WAKING_TICKS = 60;
const TEXT_TICKS = 45;
/** A distance in px that is past every edge of the screen. */
const FAR = 10_000;

export function viewOf({ world: { camera } }: Pick<Scene, 'world'>): Point {
  return { x: Math.round(camera.x), y: Math.round(camera.y) };
}

function drawLayer(surface: Surface, scene: Scene, index: number): void {
  const { level, project } = scene.compiled;
  const layer = level.layers[index]!;
  const scroll = scrollOf(project, level, layer, scene.world.camera);
  const repeat = repeatOf(layer);
  const plain = shakingPen(penFor(surface, scroll), scene, index);
  const lift = bumpedBlocks(scene.world);
  const pen: Pen = layer.collides
    ? (sprite, frame, x, y, flips) => plain(sprite, frame, x, y - lift(x, y), flips)
    : plain;
  const area = { ...scroll, width: surface.width, height: surface.height };
  drawTiles(pen, project, (x, y) => tileAt(scene, index, wrapColumn(x, repeat), y), area, scene.world.tick);
}

function clipAbove(y: number): Box {
  return { x: 0, y: 0, width: FAR, height: Math.round(y) };
}

function isShaking(entity: Entity): boolean {
  return (
    entity.state === 'shaking' ||
    entity.state === 'crouching' ||
    (entity.state === 'shell' && ticksUntilWaking(entity) < WAKING_TICKS)
  );
}

function drawEntities(surface: Surface, scene: Scene, view: Point): void {
  const { world, compiled } = scene;
  const poses = posesOf(compiled.project);
  const pen = penFor(surface, view);
  const flashPen = penFor(surface, view, inksOf(compiled.project.palette).light);
  const lift = bumpedBlocks(world);
  // Whatever moves is drawn over whatever stands still.
  const inView = world.awake.filter((entity) => isInView(scene, entity, LIMITS.spriteSide));
  const moves = (entity: Entity): boolean => compiledTypeOf(scene, entity).meet.length > 0;
  for (const entity of [...inView.filter((entity) => !moves(entity)), ...inView.filter(moves)]) {
    const { type, isBlock, isPlatform, falls } = compiledTypeOf(scene, entity);
    if (entity.state === 'hidden' || entity.fields.hidden === true || entity.overrides?.visible === false) continue;
    const chosen = chosenSprite(scene, type, entity);
    if (isUnseen(type) && !chosen) continue;
    const draw = (dx: number, dy: number): void => {
      const figure = dx || dy ? { ...entity, x: entity.x + dx, y: entity.y + dy } : entity;
      const { tick } = world;
      const itsPen = isFlashing(entity) ? flashPen : pen;
      if (!isWired(type, entity.fields)) return drawFigure(itsPen, poses, type, figure, tick, chosen);
      const wired = { project: compiled.project, type, figure, circuit: world, tick, gatePose: gatePose(entity, tick) };
      drawWired(itsPen, wired, (plainPen, state = figure.state) =>
        drawFigure(plainPen, poses, type, { ...figure, state }, tick, chosen),
      );
    };
    if (entity.state === 'emerging') {
      const blockTop = bottomOf(entity) - lift(Math.floor(centreX(entity) / CELL) * CELL, bottomOf(entity));
      withClip(surface, clipAbove(blockTop - view.y), () => draw(0, CELL * (1 - partEmerged(entity))));
    } else if (type.traits.includes('snaps')) {
      withClip(surface, clipAbove(entity.homeY + entity.height - view.y), () => draw(0, 0));
    } else {
      const cell = cellOfBlock(entity);
      const sink = falls && !isPlatform ? sinkIntoSlope(scene, entity) : 0;
      draw(isShaking(entity) && world.tick & 2 ? 1 : 0, isBlock ? -lift(cell.x * CELL, cell.y * CELL) : sink);
    }
  }
}

/** On his way into a pipe, he is seen only on his own side of its mouth. */
function heroClip({ world: { hero } }: Scene, view: Point): Box {
  if (!hero.transit) return clipAbove(FAR);
  const { direction, entrance } = hero.transit;
  const left = direction.x < 0 ? Math.round(entrance.x) - view.x : 0;
  const top = direction.y < 0 ? Math.round(entrance.y) - view.y : 0;
  const right = direction.x > 0 ? Math.round(entrance.x + entrance.width) - view.x : FAR;
  const bottom = direction.y > 0 ? Math.round(bottomOf(hero)) - view.y : FAR;
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function drawHero(surface: Surface, scene: Scene, view: Point): void {
  const { hero, tick, outcome } = scene.world;
  const { project } = scene.compiled;
  const chosen = hero.overrides?.sprite === undefined ? undefined : findSprite(project, hero.overrides.sprite);
  const figure = heroFigure(posesOf(project), scene.world, chosen);
  const isInDoorway = hero.transit?.direction.x === 0 && hero.transit.direction.y === 0;
  const isBlinking = outcome === 'running' && (hero.safe > 0 || isInDoorway);
  if (!figure || hero.overrides?.visible === false || (isBlinking && tick & 2)) return;
  const { sprite, frame, x, flips } = figure;
  const y = figure.y + Math.round(bottomOf(hero) + sinkIntoSlope(scene, hero)) - Math.round(bottomOf(hero));
  drawAfterimages(penFor(surface, view, inksOf(project.palette).light), posesOf(project), scene.world);
  withClip(surface, heroClip(scene, view), () => {
    // A star is a glowing outline, which flickers as it runs out.
    if (hero.star > 0 && (hero.star > 120 || tick & 4)) {
      const inks = inksOf(project.palette);
      const glow = penFor(surface, view, tick & 8 ? inks.gold : inks.light);
      for (const step of [-1, 1]) {
        glow(sprite, frame, x + step, y, flips);
        glow(sprite, frame, x, y + step, flips);
      }
    }
    penFor(surface, view)(sprite, frame, x, y, flips);
  });
}

function drawEffects(surface: Surface, { world, compiled: { project } }: Scene, view: Point): void {
  for (const effect of world.effects) {
    const age = world.tick - effect.tick;
    if (age >= EFFECT_TICKS) continue;
    if (effect.kind === 'burst') {
      drawBurst(surface, view, effect, age);
    } else if (effect.kind !== 'text') {
      drawEffect(penFor(surface, view), posesOf(project), effect, age);
    } else if (age < TEXT_TICKS) {
      const isPoints = /^\d+$/.test(effect.subject);
      if (isPoints && !showsCounter(project, 'SCORE')) continue;
      const text = wordOf(project, effect.subject);
      const x = Math.round(effect.x - textWidth(text) / 2) - view.x;
      drawLabel(surface, inksOf(project.palette), text, x, Math.round(effect.y - 10 - age / 2) - view.y);
    }
  }
}

/** Outlines the slopes, boxes and hazards, whose pictures may not show where they act. */
function drawTileShapes(surface: Surface, scene: Scene, view: Point): void {
  const inks = inksOf(scene.compiled.project.palette);
  const area = { ...view, width: surface.width, height: surface.height };
  for (const { x, y, form, behaviours } of new ColliderSearch().searchBox(scene, area, HOLDS | HAZARD)) {
    if (form.fillsCell && !(behaviours & HAZARD)) continue;
    // The right and bottom edges run through the last pixels inside the shape.
    const corners = outlineOf(form.shape).map((corner) => ({
      x: x + Math.min(corner.x, form.right - 1) - view.x,
      y: y + Math.min(corner.y, form.bottom - 1) - view.y,
    }));
    corners.forEach((from, index) => {
      const to = corners[(index + 1) % corners.length]!;
      drawLine(surface, from.x, from.y, to.x, to.y, behaviours & HAZARD ? inks.red : inks.light);
    });
  }
}

function drawHitboxes(surface: Surface, scene: Scene, view: Point): void {
  const inks = inksOf(scene.compiled.project.palette);
  drawTileShapes(surface, scene, view);
  const outline = ({ x, y, width, height }: Box, colour: number): void =>
    outlineBox(
      surface,
      { x: Math.round(x) - view.x, y: Math.round(y) - view.y, width: Math.round(width), height: Math.round(height) },
      colour,
    );
  for (const entity of scene.world.awake) outline(entity, compiledTypeOf(scene, entity).isEnemy ? inks.red : inks.gold);
  if (scene.compiled.hasHero) outline(scene.world.hero, inks.light);
}

/** The scene with its camera where a shake has it, for drawing only. */
function shaken(scene: Scene): Scene {
  const { world } = scene;
  const shake = shakeOf(world);
  if (!shake) return scene;
  const camera = { ...world.camera, x: world.camera.x + shake.x, y: world.camera.y + shake.y };
  return { ...scene, world: { ...world, camera } };
}

/** The level as the camera sees it: sky, the layers behind, entities and hero, and the layers in front. */
export function drawWorld(surface: Surface, steady: Scene, { hitboxes, hidden = [] }: DebugView = {}): void {
  const scene = shaken(steady);
  const { level } = scene.compiled;
  const view = viewOf(scene);
  const behind = layersBehindEntities(level);
  surface.pixels.fill(level.sky);
  level.layers.forEach((layer, index) => {
    if (layer.visible && !hidden.includes(index)) drawLayer(surface, scene, index);
    if (index + 1 !== behind || hidden.includes('entities')) return;
    drawCrumbs(surface, scene, view);
    drawEntities(surface, scene, view);
    if (scene.compiled.hasHero) drawHero(surface, scene, view);
    drawEffects(surface, scene, view);
  });
  if (!hidden.includes('entities')) drawHealthBars(surface, scene, view);
  if (hitboxes) drawHitboxes(surface, scene, view);
}
