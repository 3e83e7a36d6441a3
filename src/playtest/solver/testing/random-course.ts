import fc from 'fast-check';
import { groundLegend, withGroundTiles, type GroundTiles } from '../../../engine/testing/ground';
import { randomGround } from '../../../engine/testing/random-ground';
import { fieldValue, randomFields, randomMix, typeWith } from '../../../engine/testing/random-types';
import { sketchProject, type Legend } from '../../../engine/testing/sketch';
import { ABILITY_NAMES } from '../../../model/abilities';
import type { EntityType } from '../../../model/entity-type';
import { BUILT_IN_TYPES } from '../../../model/entity-types';
import type { Field } from '../../../model/fields';
import { BEHAVIOURS, type Behaviour } from '../../../model/flags';
import { mapLinks } from '../../../model/links';
import { CAMERA_MODES, type Project } from '../../../model/project';
import { arbitraryScreen } from '../../../model/testing/arbitrary-project';
import { TUNING, TUNING_NAMES, TUNING_PRESETS } from '../../../model/tuning';
import { starterTile } from '../../../starter/starter-art';

// Everything here is drawn from the game's own lists, so whatever is added to those is tested with no change here.

const ROWS = 16;
const whole = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
const anyOf = <Item>(items: readonly Item[]) => fc.noBias(fc.constantFrom(...items));

/** Mostly up to twice the usual value, since an extreme one leaves nothing to prove. */
function valueNear({ min, max, step, default: usual }: { min: number; max: number; step?: number; default: number }) {
  const near = whole(0, 100).map((part) => Math.max(min, Math.min(max, ((usual || (step ?? 1)) * part) / 50)));
  const value = fc.oneof({ arbitrary: near, weight: 8 }, { arbitrary: fc.constantFrom(min, max), weight: 1 });
  return step === 1 ? value.map(Math.round) : value;
}

const anyTuning = fc.record(Object.fromEntries(TUNING_NAMES.map((name) => [name, valueNear(TUNING[name])])), {
  requiredKeys: [],
});

const usualValue = (field: Field) => (field.kind === 'number' ? valueNear(field) : fieldValue(field));

/** The characters of a course's entities. Each stands for a built-in type or a mix of traits, with random fields. */
const ENTITIES = '1234';

function entity(character: string) {
  const builtIn = anyOf(BUILT_IN_TYPES.filter(({ traits }) => !traits.includes('start')));
  const own = randomMix.map((traits) => typeWith(`mix ${character}`, traits));
  return fc
    .oneof(builtIn, own)
    .chain((type: EntityType) => fc.record({ type: fc.constant(type), fields: randomFields(type, usualValue) }));
}

/** The tile `X` has any one or two behaviours. */
const ODD_TILE = 'pipe-left';

function withOddTile(project: Project, behaviours: readonly [Behaviour, Behaviour]): Project {
  const flags = [...project.flags.slice(0, 6), ...behaviours.map((behaviour) => ({ name: '', behaviour }))];
  const sprites = project.sprites.map((sprite) =>
    sprite.id === starterTile(ODD_TILE) ? { ...sprite, flags: 0b1100_0000 } : sprite,
  );
  return { ...project, flags, sprites };
}

/** The characters of tiles with random shapes, flips and materials. */
const GROUND = 'rst';
/** Half of the courses make plain blocks of them, since the proof claims more there. */
const PLAIN_GROUND: GroundTiles = { r: {}, s: {}, t: {} };

const island = fc.record({
  width: whole(1, 12),
  height: whole(1, 11),
  gap: whole(0, 22),
  top: anyOf([...'######X=B', ...GROUND]),
});
const thing = fc.record({
  x: whole(0, 999),
  /** Rows above the ground, or above the bottom where there is none. */
  height: fc.oneof(fc.constant(0), whole(0, ROWS - 1)),
  character: anyOf([...'##BB=HHo^XX', ...GROUND, ...GROUND, ...ENTITIES, ...ENTITIES, ...ENTITIES]),
});

/** Islands with gaps and steps about the size of the greatest jump, where a bound that is too tight would show. */
const picture = fc
  .record({
    islands: fc.array(island, { minLength: 2, maxLength: 3 }),
    things: fc.array(thing, { maxLength: 8 }),
    wallsAroundGoal: anyOf([...'........#BX', ...GROUND]),
    isMirrored: fc.boolean(),
  })
  .map(({ islands, things, wallsAroundGoal, isMirrored }) => {
    const columns = islands.flatMap(({ width, height, gap, top }, index) => {
      const ground = `${'.'.repeat(ROWS - height)}${top}${(top === '=' ? '.' : '#').repeat(height - 1)}`;
      return [...Array<string>(index === 0 ? 0 : gap).fill('.'.repeat(ROWS)), ...Array<string>(width).fill(ground)];
    });
    const rows = Array.from({ length: ROWS }, (_, y) => columns.map((column) => column[y]!));
    const rowAboveGround = (x: number) => `${columns[x]}#`.search(/[^.]/) - 1;
    for (const { x: anyX, height, character } of things) {
      const x = anyX % columns.length;
      rows[Math.max(0, rowAboveGround(x) - height)]![x] = character;
    }
    const goalX = columns.length - 1;
    const goalY = rowAboveGround(goalX);
    if (wallsAroundGoal !== '.') {
      rows[goalY]![goalX - 1] = wallsAroundGoal;
      rows[goalY - 1]![goalX] = wallsAroundGoal;
    }
    rows[rowAboveGround(0)]![0] = '@';
    rows[goalY]![goalX] = 'G';
    return rows.map((row) => (isMirrored ? row.reverse() : row).join('')).join('\n');
  });

/** A project of one level. */
export const randomCourse: fc.Arbitrary<Project> = fc
  .record({
    picture,
    entities: fc.tuple(...[...ENTITIES].map(entity)),
    ground: fc.oneof(fc.constant(PLAIN_GROUND), randomGround(GROUND)),
    oddBehaviours: fc.tuple(anyOf(BEHAVIOURS), anyOf(BEHAVIOURS)),
    physics: fc.oneof(fc.constant({}), anyOf(Object.values(TUNING_PRESETS)), anyTuning),
    // Mostly one at a time, since with several there is little left to prove.
    abilities: fc.oneof(
      fc.constant([]),
      anyOf(ABILITY_NAMES).map((name) => [name]),
      fc.subarray(ABILITY_NAMES),
    ),
    camera: anyOf(CAMERA_MODES),
    scrollSpeed: whole(20, 400),
    screen: arbitraryScreen,
  })
  .map(({ picture, entities, ground, oddBehaviours, screen, ...settings }) => {
    const legend: Legend = { X: ODD_TILE, ...groundLegend(ground) };
    entities.forEach(({ type, fields }, index) => (legend[ENTITIES[index]!] = [type.name, fields]));
    const entityTypes = entities.map(({ type }) => type).filter((type) => !BUILT_IN_TYPES.includes(type));
    const sketched = { ...sketchProject(picture, legend, settings), entityTypes, screen };
    const project = withOddTile(withGroundTiles(sketched, ground), oddBehaviours);
    const level = project.levels[0]!;
    const target = { level: level.id, entity: level.entities[level.entities.length >> 1]!.id };
    const linked = level.entities.map((placement) => mapLinks(project, placement, () => target));
    return { ...project, levels: [{ ...level, entities: linked }] };
  });
