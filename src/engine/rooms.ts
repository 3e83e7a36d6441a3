import { entityTypesOf, placementBox } from '../model/entity-types';
import { contains, grown, overlaps, type Box, type Point } from '../model/geometry';
import { memoize } from '../model/memo';
import type { Level, Project } from '../model/project';
import { areaOfBarrier } from './barriers';
import { materialsUnderfoot } from './materials';
import type { Scene } from './scene';
import { overlapsSolid } from './colliders';
import { HAZARD, behavioursIn, paintedTiles } from './tiles';
import { centreX, feetOf, type RoomVisit } from './world';

/** In px. He does not start again this near to where an enemy does, or he could be killed over and over. */
const ENEMY_CLEARANCE = 24;

const boxesByTrait = memoize((entities: Level['entities']) =>
  memoize((types: ReturnType<typeof entityTypesOf>) => {
    const boxesOf = (trait: 'room' | 'enemy' | 'gate'): Box[] =>
      entities
        .filter(({ type }) => types.get(type)?.traits.includes(trait))
        .map((placement) => placementBox(types.get(placement.type), placement));
    const rooms = boxesOf('room');
    if (rooms.length === 0) return { rooms, enemies: [], gates: [] };
    return { rooms, enemies: boxesOf('enemy'), gates: boxesOf('gate').map(areaOfBarrier) };
  }),
);

const tilesAtStart = memoize(paintedTiles);

/** In px. */
export function roomsOf(project: Project, level: Level): readonly Box[] {
  return boxesByTrait(level.entities)(entityTypesOf(project)).rooms;
}

/** Where rooms overlap, the smallest counts, so that a room can have a nook in it. */
export function roomAt(rooms: readonly Box[], point: Point): Box | undefined {
  let found: Box | undefined;
  for (const room of rooms) {
    if (contains(room, point) && (!found || room.width * room.height < found.width * found.height)) found = room;
  }
  return found;
}

/** Outside all rooms there is none, except during a jump out of the top of the last one. */
function roomOfHero({ compiled, world: { hero, room } }: Scene): Box | undefined {
  const middle = { x: centreX(hero), y: hero.y + hero.height / 2 };
  const found = roomAt(compiled.rooms, middle);
  if (found || !room?.area || hero.grounded || hero.climbing) return found;
  return roomAt(compiled.rooms, { x: middle.x, y: Math.max(middle.y, room.area.y) });
}

/** By value, because an edit makes every room anew. */
function isSameArea(a: Box | undefined, b: Box | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y && a?.width === b?.width && a?.height === b?.height;
}

/** Whether the hero stands where he could start again: on ground that will be there, clear of hazards and enemies. */
function hasSafeFooting(scene: Scene): boolean {
  const { project, level } = scene.compiled;
  const { hero } = scene.world;
  if (!hero.grounded || hero.riding || hero.crouching) return false;
  // The level starts again as it was painted, so a brick that he has broken would be in his way.
  const { x, y, width, height } = hero;
  if (overlapsSolid(tilesAtStart(scene.compiled), hero)) return false;
  if (behavioursIn(scene, { x, y, width, height: height + 1 }) & HAZARD) return false;
  if (materialsUnderfoot(scene, hero).some(({ crumbleTime }) => crumbleTime > 0)) return false;
  // A gate may open under him, or shut where he stands.
  const { enemies, gates } = boxesByTrait(level.entities)(entityTypesOf(project));
  if (gates.some((gate) => overlaps(gate, { x, y, width, height: height + 1 }))) return false;
  const around = grown(hero, ENEMY_CLEARANCE, ENEMY_CLEARANCE);
  return !enemies.some((enemy) => overlaps(enemy, around));
}

function enter({ world }: Scene, area: Box | undefined): void {
  // Until he has found his feet in the new room, he starts again where he left the old one.
  if (world.room?.footing) {
    world.checkpoint = world.room.footing;
    world.savedMechanisms = world.room.mechanisms;
  }
  // In the room where the level opens, he starts again where he did.
  world.room = { area, footing: undefined, mechanisms: world.mechanisms, hasEntry: world.tick === 0 };
  world.camera.isSliding = true;
}

function noteFooting(scene: Scene, visit: RoomVisit): void {
  const { world } = scene;
  const footing = feetOf(world.hero);
  if (footing.x === visit.footing?.x && footing.y === visit.footing.y) return;
  if (!hasSafeFooting(scene)) return;
  if (!visit.hasEntry) {
    world.checkpoint = footing;
    world.savedMechanisms = world.mechanisms;
  }
  world.room = { area: visit.area, footing, mechanisms: world.mechanisms, hasEntry: true };
}

/** Notes which room the hero is in, and makes the place where he came into it the checkpoint. */
export function updateRoom(scene: Scene): void {
  const { world, compiled } = scene;
  if (compiled.rooms.length === 0 && !world.room) return;
  const area = compiled.hasHero ? roomOfHero(scene) : undefined;
  if (!world.room || !isSameArea(area, world.room.area)) enter(scene, area);
  if (compiled.rooms.length === 0) world.room = undefined;
  else if (world.outcome === 'running' && world.tick > 0) noteFooting(scene, world.room!);
}
