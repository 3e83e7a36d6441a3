import { clamp, type Box, type Point } from '../model/geometry';
import { DEFAULT_SCREEN, screenGridOf } from '../model/screen';
import { die } from './hero/outcome';
import { moveX } from './movement';
import { updateRoom } from './rooms';
import { DT } from './rules';
import type { CompiledLevel, Scene } from './scene';
import { bottomOf, centreX } from './world';

/** In px, and px a tick. */
const CAMERA = {
  deadZone: 12,
  leadPerPixelRun: 0.4,
  settleSpeed: 2,
  /** How far the scrolling edge may pass a blocked hero before it crushes him. */
  crushDepth: 7,
} as const;

/** The same units, on the default screen. They grow and shrink with the screen's width. */
const ACROSS = { maxLead: 36, slideSpeed: 12 } as const;
/** With its height: where the hero's feet come to rest on the screen, and the band that they never leave. */
const DOWN = { restingFeet: 176, highestFeet: 72, lowestFeet: 208 } as const;

function across({ compiled }: Pick<Scene, 'compiled'>, pixels: number): number {
  return Math.round((pixels * compiled.screen.width) / DEFAULT_SCREEN[0]);
}

function down({ compiled }: Scene, pixels: number): number {
  return Math.round((pixels * compiled.screen.height) / DEFAULT_SCREEN[1]);
}

/** The most px by which the left edge of a camera that follows the hero is left of his middle, away from the level's end. */
export function furthestTrail(compiled: CompiledLevel): number {
  const rounding = 1;
  return (compiled.screen.width >> 1) + across({ compiled }, ACROSS.maxLead) + CAMERA.deadZone + rounding;
}

function approach(value: number, target: number, step: number): number {
  return value + clamp(target - value, -step, step);
}

/** A level smaller than the screen sits in its bottom-left corner. */
function xInLevel({ compiled: { width, screen } }: Scene, x: number): number {
  return clamp(x, 0, Math.max(0, width - screen.width));
}

function yInLevel({ compiled: { height, screen } }: Scene, y: number): number {
  return Math.min(Math.max(y, 0), height - screen.height);
}

export function placeCamera(scene: Scene, x: number, y: number): void {
  const { camera } = scene.world;
  camera.x = xInLevel(scene, x);
  camera.y = yInLevel(scene, y);
}

/** Where the camera cannot go back, its edges are walls. */
function hasWalls({ compiled: { cameraMode } }: Scene): boolean {
  return cameraMode === 'forward' || cameraMode === 'auto';
}

/** The square of the screen grid that the hero is in. */
function screenOfHero({ compiled, world: { hero } }: Scene): Box {
  const { width, height } = screenGridOf(compiled.project);
  return {
    x: Math.floor(centreX(hero) / width) * width,
    y: Math.floor((bottomOf(hero) - 1) / height) * height,
    width,
    height,
  };
}

/** Keeps a view within a span. A span that is shorter than the view is shown in its middle. */
function within(place: number, start: number, length: number, viewLength: number): number {
  const spare = length - viewLength;
  return spare < 0 ? start + Math.round(spare / 2) : clamp(place, start, start + spare);
}

/** Moves a view into the hero's room, or else into his screen if the camera goes by screens. */
function bounded(scene: Scene, wanted: Point): Point {
  const { screen, cameraMode } = scene.compiled;
  const isByScreens = cameraMode === 'screens';
  const bounds = scene.world.room?.area ?? (isByScreens && screenOfHero(scene));
  if (!bounds) return wanted;
  // A camera whose edges are walls would shut him into the room.
  const x = hasWalls(scene) ? wanted.x : within(wanted.x, bounds.x, bounds.width, screen.width);
  return { x, y: within(wanted.y, bounds.y, bounds.height, screen.height) };
}

/** Cuts to the hero. */
export function centreCamera(scene: Scene): void {
  const { camera, hero } = scene.world;
  updateRoom(scene);
  camera.lead = 0;
  camera.isSliding = false;
  const centred = {
    x: centreX(hero) - (scene.compiled.screen.width >> 1),
    y: bottomOf(hero) - down(scene, DOWN.restingFeet),
  };
  const { x, y } = bounded(scene, centred);
  placeCamera(scene, x, y);
}

/** For when a script has put the hero outside the view. A camera whose edges are walls would drag him back. */
export function cutToHeroIfLost(scene: Scene): void {
  const { camera, hero } = scene.world;
  if (hero.x + hero.width <= camera.x || hero.x >= camera.x + scene.compiled.screen.width) centreCamera(scene);
}

function followedX(scene: Scene): number {
  const { camera, hero } = scene.world;
  const run = hero.vx * DT * CAMERA.leadPerPixelRun;
  const maxLead = across(scene, ACROSS.maxLead);
  camera.lead = clamp(camera.lead + run, -maxLead, maxLead);
  // On whole pixels, like the hero's sprite, or he would jitter on the screen.
  const centred = Math.round(centreX(hero)) + Math.round(camera.lead) - (scene.compiled.screen.width >> 1);
  return clamp(camera.x, centred - CAMERA.deadZone, centred + CAMERA.deadZone);
}

function wantedX(scene: Scene): number {
  const { cameraMode: mode, scrollSpeed } = scene.compiled;
  const { x } = scene.world.camera;
  if (mode === 'auto') return x + scrollSpeed * DT;
  return mode === 'forward' ? Math.max(x, followedX(scene)) : followedX(scene);
}

/** A jump does not move the camera unless it nears an edge; landing somewhere new does. */
function wantedY(scene: Scene): number {
  const { camera, hero } = scene.world;
  const feet = Math.round(bottomOf(hero));
  const isSettled = hero.grounded || hero.climbing;
  const y = isSettled ? approach(camera.y, feet - down(scene, DOWN.restingFeet), CAMERA.settleSpeed) : camera.y;
  return clamp(y, feet - down(scene, DOWN.lowestFeet), feet - down(scene, DOWN.highestFeet));
}

function keepHeroInView(scene: Scene): void {
  const { camera, hero } = scene.world;
  const behind = camera.x - hero.x;
  const ahead = hero.x + hero.width - (camera.x + scene.compiled.screen.width);
  if (behind > 0) {
    hero.vx = Math.max(hero.vx, 0);
    const isBlocked = moveX(scene, hero, behind);
    if (isBlocked && camera.x - hero.x > CAMERA.crushDepth) die(scene, 'crushed');
  } else if (ahead > 0) {
    // He keeps the camera's speed. If he stopped dead, he would fall back and catch up again, over and over.
    hero.vx = Math.min(hero.vx, scene.compiled.level.scrollSpeed);
    moveX(scene, hero, -ahead);
  }
}

/** From one room or screen to the next, the camera moves at a limited speed. */
function slideTo(scene: Scene, target: Point): void {
  const { camera } = scene.world;
  const speed = across(scene, ACROSS.slideSpeed);
  const x = hasWalls(scene) ? target.x : approach(camera.x, target.x, speed);
  const y = approach(camera.y, target.y, speed);
  camera.isSliding &&= Math.abs(target.x - camera.x) > speed || Math.abs(target.y - camera.y) > speed;
  placeCamera(scene, x, y);
}

export function moveCamera(scene: Scene): void {
  const { camera } = scene.world;
  const { cameraMode: mode, scrollSpeed } = scene.compiled;
  updateRoom(scene);
  if (!scene.compiled.hasHero) return placeCamera(scene, camera.x + (mode === 'auto' ? scrollSpeed * DT : 0), camera.y);
  if (camera.isSliding || mode === 'screens' || scene.world.room) {
    const { x, y } = bounded(scene, { x: wantedX(scene), y: wantedY(scene) });
    if (camera.isSliding || mode === 'screens') slideTo(scene, { x: xInLevel(scene, x), y: yInLevel(scene, y) });
    else placeCamera(scene, x, y);
  } else {
    // The usual tick makes no objects.
    placeCamera(scene, wantedX(scene), wantedY(scene));
  }
  if (hasWalls(scene)) keepHeroInView(scene);
}
