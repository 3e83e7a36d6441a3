import { memoize } from '../model/memo';
import type { Fields } from '../model/project';
import { seedFromText } from '../model/random';
import type { Overlay } from './overlay';
import type { Entity, World } from './world';

const float = new DataView(new ArrayBuffer(8));

function mix(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function mixValues(start: number, values: readonly unknown[]): number {
  let hash = start;
  for (const value of values) {
    if (typeof value === 'string') {
      hash = mix(hash, seedFromText(value));
    } else {
      // Adding 0 makes -0 equal 0.
      float.setFloat64(0, Number(value) + 0);
      hash = mix(mix(hash, float.getInt32(0)), float.getInt32(4));
    }
  }
  return hash;
}

/** A sum, because the order in which cells were changed is not part of the state. */
function hashOverlay({ entries }: Overlay): number {
  let sum = 0;
  for (const [key, value] of entries) sum = (sum + mix(mix(1, key), value)) | 0;
  return sum;
}

const hashFields = memoize((fields: Fields) =>
  seedFromText(JSON.stringify(Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1)))),
);

function hashEntity(hash: number, { source, fields, ...rest }: Entity): number {
  return mixValues(mix(hash, hashFields(fields)), Object.values(rest));
}

/** Eight hex digits of the state of play. Effects are left out, and so are the tuning and memory of scripts. */
export function hashWorld(world: World, more: readonly (number | string)[] = []): string {
  const { tick, seed, outcome, coins, score, lives, nextId, camera } = world;
  const { transit, ...hero } = world.hero;
  let hash = mixValues(0, [tick, seed, outcome, coins, score, lives, nextId, camera.x, camera.y, camera.lead, ...more]);
  hash = mixValues(hash, [...Object.values(hero), transit?.endTick ?? 0]);
  hash = mixValues(hash, [world.cells, world.flags, world.blocks].map(hashOverlay));
  hash = world.asleep.reduce(hashEntity, world.awake.reduce(hashEntity, hash));
  return (hash >>> 0).toString(16).padStart(8, '0');
}
