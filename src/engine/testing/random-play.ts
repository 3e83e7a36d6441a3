import fc from 'fast-check';
import { ABILITY_NAMES } from '../../model/abilities';
import type { EntityType } from '../../model/entity-type';
import { BUILT_IN_TYPES } from '../../model/entity-types';
import { CELL } from '../../model/geometry';
import { ACTION, ALL_BUTTONS, DOWN, JUMP, LEFT, RIGHT, RUN, UP, eachTick } from '../../model/inputs';
import { CAMERA_MODES, type Level, type Project } from '../../model/project';
import { arbitraryScreen } from '../../model/testing/arbitrary-project';
import { TUNING, TUNING_NAMES } from '../../model/tuning';
import { FORMS } from '../world';
import { groundLegend, withGroundTiles, type GroundTiles } from './ground';
import { randomGround } from './random-ground';
import { between, randomFields } from './random-types';
import { sketchLevel, sketchProject } from './sketch';

/** Committed runs are few and fixed. `COYOTE_RUNS=100 COYOTE_SEED=7` tries a hundred times as many others. */
export function runs(count: number) {
  return { numRuns: count * Number(process.env.COYOTE_RUNS ?? 1), seed: Number(process.env.COYOTE_SEED ?? 1) };
}

/** A project's own type, with traits that no built-in one combines. */
const RAFT: EntityType = {
  ...BUILT_IN_TYPES.find(({ name }) => name === 'walker')!,
  name: 'raft',
  traits: ['platform', 'walks', 'falls'],
};

// Goals are rare, because they end the play; blocks and lifts are common, because they are what can push.
const TYPES = [...BUILT_IN_TYPES, RAFT].flatMap((type) =>
  Array<EntityType>(type.name === 'goal' ? 1 : ['prize', 'lift'].includes(type.name) ? 12 : 3).fill(type),
);

function placement(width: number, height: number) {
  const along = (cells: number) =>
    fc.noBias(
      fc.oneof(
        fc.nat(cells - 1).map((cell) => cell * CELL),
        fc.nat(cells * CELL),
      ),
    );
  return fc.noBias(fc.constantFrom(...TYPES)).chain((type) =>
    fc.record({
      type: fc.constant(type.name),
      x: along(width),
      y: along(height),
      fields: randomFields(type),
    }),
  );
}

const physics = fc.oneof(
  fc.constant({}),
  fc.record(
    Object.fromEntries(
      TUNING_NAMES.map((name) => [name, between(TUNING[name].min, TUNING[name].max, TUNING[name].step)]),
    ),
    { requiredKeys: [] },
  ),
);

/** The characters of the tiles that have random shapes, flips and materials. */
const GROUND = '123456';
const POOL: GroundTiles = { '~': { behaviours: [], material: 'water' } };

export const randomAbilities = fc.oneof(fc.constant([]), fc.subarray(ABILITY_NAMES), fc.constant(ABILITY_NAMES));

/** Scattered tiles over a floor, crossed by a thin wall and a thin ceiling for fast bodies to hit. */
function picture(width: number, height: number, ground: string) {
  const tile = fc.noBias(fc.constantFrom(...`${'.'.repeat(36)}###BB=HHIo^${ground}${ground}`));
  const tiles = fc.array(tile, { minLength: width * height, maxLength: width * height });
  const waterLevel = ground.includes('~') ? fc.noBias(fc.nat(height * 2)) : fc.constant(height);
  return fc.tuple(tiles, fc.nat(width * 2), fc.nat(height * 2), waterLevel).map(([all, wall, ceiling, surface]) => {
    const scattered = (x: number, y: number) => all[y * width + x]!.replace('.', y >= surface ? '~' : '.');
    const at = (x: number, y: number) =>
      x === wall || y === ceiling || (y === height - 1 && x !== 9) ? '#' : scattered(x, y);
    return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => at(x, y)).join('')).join(
      '\n',
    );
  });
}

function level(id: string, ground: GroundTiles): fc.Arbitrary<Level> {
  return fc.tuple(fc.constantFrom(4, 8, 24, 60), fc.constantFrom(5, 10, 24)).chain(([width, height]) =>
    fc
      .record({
        rows: picture(width, height, Object.keys(ground).join('')),
        placed: fc.array(placement(width, height), { maxLength: 30, size: 'max' }),
        physics,
        abilities: randomAbilities,
        camera: fc.constantFrom(...CAMERA_MODES),
        scrollSpeed: fc.oneof(fc.constant(30), between(1, 600)),
        timeLimit: fc.constantFrom(0, 0, 4),
      })
      .map(({ rows, placed, ...settings }) => {
        const entities = placed.map((each, index) => ({ ...each, id: String(index), name: '' }));
        return sketchLevel(rows, groundLegend(ground), { ...settings, id, entities });
      }),
  );
}

const buttons = fc.oneof(
  fc.nat(ALL_BUTTONS),
  fc.constantFrom(RIGHT | RUN, RIGHT | RUN | JUMP, LEFT | RUN, LEFT | JUMP, JUMP, UP, DOWN, ACTION, 0),
);

/**
 * Two random levels with every type of entity, a place to start, and a few hundred ticks of input. Half of the plays have
 * shapes and materials too.
 */
export const randomPlay = fc.record({
  project: fc
    .oneof(
      randomGround(''),
      randomGround(GROUND).map((tiles): GroundTiles => ({ ...tiles, ...POOL })),
    )
    .chain((ground) =>
      fc
        .tuple(level('first', ground), level('second', ground), arbitraryScreen)
        .map(([first, second, screen]): Project =>
          withGroundTiles({ ...sketchProject('.'), entityTypes: [RAFT], screen, levels: [first, second] }, ground),
        ),
    ),
  /** As parts of the level's width and height. */
  start: fc.tuple(between(0, 0.9), between(0.2, 0.9)),
  form: fc.constantFrom(...FORMS),
  inputs: fc
    .array(fc.record({ buttons, ticks: fc.noBias(fc.integer({ min: 1, max: 25 })) }), { minLength: 20, maxLength: 40 })
    .map((holds) => [...eachTick(holds)]),
});

export type RandomPlay = typeof randomPlay extends fc.Arbitrary<infer Play> ? Play : never;

export function startOf({ project: { levels }, start: [x, y] }: RandomPlay) {
  return { level: 'first', at: { x: x * levels[0]!.width * CELL, y: y * levels[0]!.height * CELL } };
}
