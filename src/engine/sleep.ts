import { CELL, grown, overlaps, type Box } from '../model/geometry';
import { BroadPhase } from './broad-phase';
import { compiledTypeOf } from './entities';
import type { Scene } from './scene';
import { copyEntity } from './copy-world';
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

/** The entity is awake while the area in play overlaps this. */
function wakeZone(scene: Scene, entity: Entity): Box {
  if (entity.fields.alwaysAwake === true) return EVERYWHERE;
  const { wakeArea, isPlatform } = compiledTypeOf(scene, entity);
  const margin = isPlatform ? PLATFORM_WAKE_MARGIN : WAKE_MARGIN;
  return grown(wakeArea[0]?.(entity) ?? entity, margin, margin);
}

/** The left, top, right and bottom of each sleeper's wake zone, in a row. Plain numbers are much the quickest to go through. */
type Zones = number[];
const EDGES = 4;

const zonesBySleepers = new WeakMap<readonly Entity[], Zones>();

function addZones(zones: Zones, scene: Scene, sleepers: readonly Entity[]): Zones {
  for (const sleeper of sleepers) {
    const { x, y, width, height } = wakeZone(scene, sleeper);
    zones.push(x, y, x + width, y + height);
  }
  return zones;
}

/** Snapshots share their list of sleepers, and a search asks about the same list many times, so its zones are kept. */
function zonesOfSleepers(scene: Scene, mayHaveChanged: boolean): Zones {
  const { asleep } = scene.world;
  let zones = zonesBySleepers.get(asleep);
  if (!zones || mayHaveChanged) {
    zones = addZones([], scene, asleep);
    zonesBySleepers.set(asleep, zones);
  }
  return zones;
}

function sleepersNear({ world: { asleep } }: Scene, zones: Zones, { x, y, width, height }: Box): Entity[] {
  const near: Entity[] = [];
  for (let edge = 0; edge < zones.length; edge += EDGES) {
    const isNear =
      zones[edge]! < x + width && zones[edge + 2]! > x && zones[edge + 1]! < y + height && zones[edge + 3]! > y;
    if (isNear) near.push(asleep[edge / EDGES]!);
  }
  return near;
}

/** Takes some out of the sleepers and adds others. The rest keep their zones. */
function changeSleepers(scene: Scene, zones: Zones, woken: ReadonlySet<Entity>, added: readonly Entity[]): void {
  const { world } = scene;
  const staying: Entity[] = [];
  const kept: Zones = [];
  for (let edge = 0; edge < zones.length; edge += EDGES) {
    const sleeper = world.asleep[edge / EDGES]!;
    if (woken.has(sleeper)) continue;
    staying.push(sleeper);
    kept.push(zones[edge]!, zones[edge + 1]!, zones[edge + 2]!, zones[edge + 3]!);
  }
  world.asleep = staying.concat(added);
  zonesBySleepers.set(world.asleep, addZones(kept, scene, added));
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
  const last = world.wakeArea;
  if (area === last) return;
  world.wakeArea = area;

  const zones = zonesOfSleepers(scene, last === null);
  const near = sleepersNear(scene, zones, area);
  const distant = world.awake.filter((entity) => !staysAwake(scene, entity, area));
  if (near.length === 0 && distant.length === 0) return;
  const waking = [...new Set([...near, ...sleepingRiders(scene, near)])];
  const changing = new Set([...waking, ...distant]);
  const stays = (entity: Entity): boolean => !changing.has(entity);
  // Snapshots share the sleepers, so one that wakes is copied before a tick changes it.
  world.awake = world.awake.filter(stays).concat(waking.map(copyEntity));
  changeSleepers(scene, zones, changing, distant);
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
