import { CELL, overlaps, type Box } from '../model/geometry';
import { BroadPhase } from './broad-phase';
import { compiledTypeOf } from './entities';
import type { Scene } from './scene';
import { bottomOf, copyEntity, type Entity } from './world';

// Margins around the view, in px. Platforms wake first, so that what falls onto them finds them there.
const WAKE_MARGIN = 32;
const PLATFORM_WAKE_MARGIN = 80;
const SLEEP_MARGIN = 192;

/** The view, stretched to hold the hero, on whole cells so that it seldom changes. */
function areaInPlay({ compiled: { screen }, world: { camera, hero } }: Scene): Box {
  const x = Math.floor(Math.min(camera.x, hero.x) / CELL) * CELL;
  const y = Math.floor(Math.min(camera.y, hero.y) / CELL) * CELL;
  const right = Math.floor(Math.max(camera.x + screen.width, hero.x + hero.width) / CELL) * CELL;
  const bottom = Math.floor(Math.max(camera.y + screen.height, hero.y + hero.height) / CELL) * CELL;
  return { x, y, width: right - x, height: bottom - y };
}

function isWithin(box: Box, area: Box, margin: number): boolean {
  return (
    box.x < area.x + area.width + margin &&
    box.x + box.width > area.x - margin &&
    box.y < area.y + area.height + margin &&
    box.y + box.height > area.y - margin
  );
}

function isNear(scene: Scene, entity: Entity, area: Box, isAwake: boolean): boolean {
  const { wakeArea, isPlatform } = compiledTypeOf(scene, entity);
  const margin = (isAwake ? SLEEP_MARGIN : 0) + (isPlatform ? PLATFORM_WAKE_MARGIN : WAKE_MARGIN);
  return isWithin(wakeArea[0]?.(entity) ?? entity, area, margin) || entity.fields.alwaysAwake === true;
}

const wakingPlatforms = new BroadPhase<Entity>();

/** Those that stand on a waking platform, which would otherwise leave without them. */
function sleepingRiders(scene: Scene, waking: readonly Entity[]): Entity[] {
  const platforms = waking.filter((entity) => compiledTypeOf(scene, entity).isPlatform);
  if (platforms.length === 0) return [];
  wakingPlatforms.rebuild(platforms);
  return scene.world.asleep.filter((entity) => {
    const soles = { x: entity.x, y: bottomOf(entity), width: entity.width, height: 1 };
    let isRiding = false;
    wakingPlatforms.forEachNear(soles, (platform) => (isRiding ||= overlaps(soles, platform)));
    return isRiding;
  });
}

function staysAwake(scene: Scene, entity: Entity, area: Box): boolean {
  if (isNear(scene, entity, area, true)) return true;
  if (compiledTypeOf(scene, entity).staysAwake.some((hook) => hook(entity))) return true;
  // A rider stays awake for as long as its platform does.
  const platform = scene.platforms.find(entity.riding);
  return platform !== undefined && isNear(scene, platform, area, true);
}

/** Wakes the entities that the camera nears, and puts to sleep those that it has left far behind. */
export function wakeAndSleep(scene: Scene): void {
  const { world } = scene;
  const area = areaInPlay(scene);
  const last = world.wakeArea;
  if (last?.x === area.x && last.y === area.y && last.width === area.width && last.height === area.height) return;
  world.wakeArea = area;

  const near = world.asleep.filter((entity) => isNear(scene, entity, area, false));
  const distant = world.awake.filter((entity) => !staysAwake(scene, entity, area));
  if (near.length === 0 && distant.length === 0) return;
  const waking = [...new Set([...near, ...sleepingRiders(scene, near)])];
  const changing = new Set([...waking, ...distant]);
  const stays = (entity: Entity): boolean => !changing.has(entity);
  // Snapshots share the sleepers, so one that wakes is copied before a tick changes it.
  world.awake = world.awake.filter(stays).concat(waking.map(copyEntity));
  world.asleep = world.asleep.filter(stays).concat(distant);
}

/** Wakes the chosen sleepers at once, wherever they are, and gives them as they now are. */
export function wakeWhere({ world }: Scene, isChosen: (sleeper: Entity) => boolean): Entity[] {
  if (!world.asleep.some(isChosen)) return [];
  const woken = world.asleep.filter(isChosen).map(copyEntity);
  world.asleep = world.asleep.filter((sleeper) => !isChosen(sleeper));
  world.awake.push(...woken);
  return woken;
}

export function isInView({ compiled: { screen }, world: { camera } }: Scene, box: Box, margin: number): boolean {
  return isWithin(box, { x: camera.x, y: camera.y, width: screen.width, height: screen.height }, margin);
}
