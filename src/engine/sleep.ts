import { CELL, grown, overlaps, type Box } from '../model/geometry';
import { BroadPhase } from './broad-phase';
import { compiledTypeOf } from './entities';
import type { Scene } from './scene';
import { copyEntity } from './copy-world';
import { listSleepers, takeSleepersNear, toSleepers, withSleepers } from './sleepers';
import { bottomOf, type Entity } from './world';

// Margins around the view, in px. Platforms wake first, so that what falls onto them finds them there.
const WAKE_MARGIN = 32;
const PLATFORM_WAKE_MARGIN = 80;
const SLEEP_MARGIN = 192;

/** The view, stretched to hold the hero, on whole cells. While that stays the same, it is `world.wakeArea` itself. */
function areaInPlay({ compiled: { screen }, world: { camera, hero, wakeArea } }: Scene): Box {
  const x = Math.floor(Math.min(camera.x, hero.x) / CELL) * CELL;
  const y = Math.floor(Math.min(camera.y, hero.y) / CELL) * CELL;
  const width = Math.floor(Math.max(camera.x + screen.width, hero.x + hero.width) / CELL) * CELL - x;
  const height = Math.floor(Math.max(camera.y + screen.height, hero.y + hero.height) / CELL) * CELL - y;
  // Making a box in every tick only to compare it took a tenth of the solver's time.
  const isSame = wakeArea?.x === x && wakeArea.y === y && wakeArea.width === width && wakeArea.height === height;
  return isSame ? wakeArea : { x, y, width, height };
}

function isWithin(box: Box, area: Box, margin: number): boolean {
  return (
    box.x < area.x + area.width + margin &&
    box.x + box.width > area.x - margin &&
    box.y < area.y + area.height + margin &&
    box.y + box.height > area.y - margin
  );
}

export const EVERYWHERE: Box = { x: -1e9, y: -1e9, width: 2e9, height: 2e9 };

function wakeZone(scene: Scene, entity: Entity): Box {
  if (entity.fields.alwaysAwake === true) return EVERYWHERE;
  const { wakeArea, isPlatform } = compiledTypeOf(scene, entity);
  const margin = isPlatform ? PLATFORM_WAKE_MARGIN : WAKE_MARGIN;
  return grown(wakeArea[0]?.(entity) ?? entity, margin, margin);
}

const wakingPlatforms = new BroadPhase<Entity>();

/** Wakes those that stand on a waking platform, which would otherwise leave without them. */
function wakeRiders(scene: Scene, waking: readonly Entity[]): void {
  const platforms = waking.filter((entity) => compiledTypeOf(scene, entity).isPlatform);
  if (platforms.length === 0) return;
  wakingPlatforms.rebuild(platforms);
  wakeWhere(scene, (entity) => {
    const soles = { x: entity.x, y: bottomOf(entity), width: entity.width, height: 1 };
    let isRiding = false;
    wakingPlatforms.forEachNear(soles, (platform) => (isRiding ||= overlaps(soles, platform)));
    return isRiding;
  });
}

function staysAwake(scene: Scene, entity: Entity, area: Box): boolean {
  if (isWithin(wakeZone(scene, entity), area, SLEEP_MARGIN)) return true;
  if (compiledTypeOf(scene, entity).staysAwake.some((hook) => hook(entity))) return true;
  // A rider stays awake for as long as its platform does.
  const platform = scene.platforms.find(entity.riding);
  return platform !== undefined && isWithin(wakeZone(scene, platform), area, SLEEP_MARGIN);
}

/** Wakes the entities that the camera nears, and puts to sleep those that it has left far behind. */
export function wakeAndSleep(scene: Scene): void {
  const { world } = scene;
  const area = areaInPlay(scene);
  if (area === world.wakeArea) return;
  world.wakeArea = area;

  const near = takeSleepersNear(scene, area, wakeZone);
  const distant = world.awake.filter((entity) => !staysAwake(scene, entity, area));
  if (distant.length > 0) {
    const isDistant = new Set(distant);
    world.awake = world.awake.filter((entity) => !isDistant.has(entity));
  }
  if (near.length > 0) {
    // Snapshots share the sleepers, so one that wakes is copied before a tick changes it.
    for (const sleeper of near) world.awake.push(copyEntity(sleeper));
    wakeRiders(scene, near);
  }
  if (distant.length > 0) world.asleep = withSleepers(world.asleep, distant);
}

/** Wakes the chosen sleepers at once, wherever they are, and gives them as they now are. */
export function wakeWhere({ world }: Scene, isChosen: (sleeper: Entity) => boolean): Entity[] {
  const woken = listSleepers(world.asleep, isChosen).map(copyEntity);
  if (woken.length === 0) return woken;
  world.asleep = toSleepers(listSleepers(world.asleep, (sleeper) => !isChosen(sleeper)));
  world.awake.push(...woken);
  return woken;
}

export function isInView({ compiled: { screen }, world: { camera } }: Scene, box: Box, margin: number): boolean {
  return isWithin(box, { x: camera.x, y: camera.y, width: screen.width, height: screen.height }, margin);
}
