import { SCREEN_HEIGHT, SCREEN_WIDTH, clamp, type Point } from '../model/geometry';
import { die } from './hero/fate';
import { moveX } from './movement';
import { DT } from './rules';
import type { Scene } from './scene';
import { bottomOf, centreX } from './world';

/** In px, and px a tick. */
const CAMERA = {
  deadZone: 12,
  maxLead: 36,
  leadPerPixelRun: 0.4,
  /** Where on the screen the hero's feet come to rest, and the band that they never leave. */
  restingFeet: 176,
  highestFeet: 72,
  lowestFeet: 208,
  settleSpeed: 2,
  screenSlideSpeed: 12,
  /** How far the scrolling edge may pass a blocked hero before it crushes him. */
  crushDepth: 7,
} as const;

function approach(value: number, target: number, step: number): number {
  return value + clamp(target - value, -step, step);
}

/** A level smaller than the screen sits in its bottom-left corner. */
function keepInLevel({ stage, world: { camera } }: Scene): void {
  camera.x = clamp(camera.x, 0, Math.max(0, stage.width - SCREEN_WIDTH));
  camera.y = Math.min(Math.max(camera.y, 0), stage.height - SCREEN_HEIGHT);
}

export function placeCamera(scene: Scene, x: number, y: number): void {
  Object.assign(scene.world.camera, { x, y });
  keepInLevel(scene);
}

/** The top-left corner of the screen that the hero is in. */
function screenOfHero({ world: { hero } }: Scene): Point {
  return {
    x: Math.floor(centreX(hero) / SCREEN_WIDTH) * SCREEN_WIDTH,
    y: Math.floor((bottomOf(hero) - 1) / SCREEN_HEIGHT) * SCREEN_HEIGHT,
  };
}

/** Cuts to the hero. */
export function centreCamera(scene: Scene): void {
  const { camera, hero } = scene.world;
  camera.lead = 0;
  const centred = { x: centreX(hero) - SCREEN_WIDTH / 2, y: bottomOf(hero) - CAMERA.restingFeet };
  const { x, y } = scene.stage.level.camera === 'screens' ? screenOfHero(scene) : centred;
  placeCamera(scene, x, y);
}

/** For when a script has put the hero outside the view. A camera whose edges are walls would drag him back. */
export function cutToHeroIfLost(scene: Scene): void {
  const { camera, hero } = scene.world;
  if (hero.x + hero.width <= camera.x || hero.x >= camera.x + SCREEN_WIDTH) centreCamera(scene);
}

function followedX({ world: { camera, hero } }: Scene): number {
  const run = hero.vx * DT * CAMERA.leadPerPixelRun;
  camera.lead = clamp(camera.lead + run, -CAMERA.maxLead, CAMERA.maxLead);
  // On whole pixels, like the hero's sprite, or he would jitter on the screen.
  const centred = Math.round(centreX(hero)) + Math.round(camera.lead) - SCREEN_WIDTH / 2;
  return clamp(camera.x, centred - CAMERA.deadZone, centred + CAMERA.deadZone);
}

/** A jump does not move the camera unless it nears an edge; landing somewhere new does. */
function followedY({ world: { camera, hero } }: Scene): number {
  const feet = Math.round(bottomOf(hero));
  const isSettled = hero.grounded || hero.climbing;
  const y = isSettled ? approach(camera.y, feet - CAMERA.restingFeet, CAMERA.settleSpeed) : camera.y;
  return clamp(y, feet - CAMERA.lowestFeet, feet - CAMERA.highestFeet);
}

/** Where the camera cannot go back, its edges are walls. */
function keepHeroInView(scene: Scene): void {
  const { camera, hero } = scene.world;
  const behind = camera.x - hero.x;
  const ahead = hero.x + hero.width - (camera.x + SCREEN_WIDTH);
  if (behind > 0) {
    hero.vx = Math.max(hero.vx, 0);
    const isBlocked = moveX(scene, hero, behind);
    if (isBlocked && camera.x - hero.x > CAMERA.crushDepth) die(scene, 'crushed');
  } else if (ahead > 0) {
    // He keeps the camera's speed. If he stopped dead, he would fall back and catch up again, over and over.
    hero.vx = Math.min(hero.vx, scene.stage.level.scrollSpeed);
    moveX(scene, hero, -ahead);
  }
}

export function moveCamera(scene: Scene): void {
  const { camera } = scene.world;
  const { camera: mode, scrollSpeed } = scene.stage.level;
  if (!scene.stage.hasHero) return placeCamera(scene, camera.x + (mode === 'auto' ? scrollSpeed * DT : 0), camera.y);
  if (mode === 'screens') {
    const { x, y } = screenOfHero(scene);
    camera.x = approach(camera.x, x, CAMERA.screenSlideSpeed);
    camera.y = approach(camera.y, y, CAMERA.screenSlideSpeed);
  } else {
    if (mode === 'auto') camera.x += scrollSpeed * DT;
    else camera.x = mode === 'forward' ? Math.max(camera.x, followedX(scene)) : followedX(scene);
    camera.y = followedY(scene);
  }
  keepInLevel(scene);
  if (mode === 'forward' || mode === 'auto') keepHeroInView(scene);
}
