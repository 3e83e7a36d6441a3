import type { Point } from '../../model/geometry';
import { cosine, sine } from '../../model/sine';
import { spawn } from '../entities';
import type { Scene } from '../scene';
import { isInView } from '../sleep';
import { centreX, type Entity } from '../world';
import { fieldsOf } from './fields';
import { lengthOf, wayToHero } from './sight';
import type { Trait } from './trait';

const FIELDS = fieldsOf('aims');

/** It holds its fire while so many of its shot's type are awake. Otherwise one that fires walkers would fill the level. */
const MAX_SHOTS = 32;

/** Of length 1. */
function directionOf(scene: Scene, entity: Entity): Point {
  const aim = FIELDS.aim(entity);
  if (aim === 'down' || aim === 'up') return { x: 0, y: aim === 'down' ? 1 : -1 };
  const way = wayToHero(scene, entity);
  const distance = lengthOf(way);
  return aim === 'hero' && distance > 0 ? { x: way.x / distance, y: way.y / distance } : { x: entity.facing, y: 0 };
}

function turned({ x, y }: Point, degrees: number): Point {
  const along = cosine(degrees / 360);
  const across = sine(degrees / 360);
  return { x: x * along - y * across, y: x * across + y * along };
}

/** The part of `fires` for an entity that aims. It never shoots from out of sight. */
export function fireAimed(scene: Scene, entity: Entity): void {
  const type = scene.compiled.types.get(FIELDS.shot(entity))?.type;
  const count = Math.floor(FIELDS.shots(entity));
  if (!type || count < 1 || !isInView(scene, entity, 0)) return;
  if (scene.world.awake.filter((other) => other.type === type.name).length >= MAX_SHOTS) return;
  const direction = directionOf(scene, entity);
  const speed = FIELDS.shotSpeed(entity);
  const [width, height] = type.hitbox;
  const at = { x: centreX(entity) - width / 2, y: entity.y + (entity.height - height) / 2 };
  for (let index = 0; index < count; index++) {
    const { x, y } = turned(direction, (index - (count - 1) / 2) * FIELDS.spread(entity));
    const facing = (Math.sign(x) || entity.facing) < 0 ? 'left' : 'right';
    const shot = spawn(scene, type.name, at, { facing, ...(type.traits.includes('flies') && { speed }) });
    shot.vx = x * speed;
    shot.vy = y * speed;
    if (index === 0) scene.events.push({ kind: 'shoot', entity: shot });
  }
}

export const aims: Trait = {
  // `fires` keeps the time. What is fired may be thrown faster than its own traits could move it, so its height is not told.
  analysis: {
    help: 'none',
    motion: 'none',
    terrain: 'unchanged',
    spawns: (entity) => [{ type: FIELDS.shot(entity) }],
    mayVanish: false,
  },
};
