import { startingAbilities } from '../model/ability-sources';
import { SPRITE_MASK } from '../model/cell';
import type { EntityType } from '../model/entity-type';
import { entityTypesOf } from '../model/entity-types';
import type { Flag } from '../model/flags';
import { CELL } from '../model/geometry';
import { PLAIN_MATERIAL } from '../model/materials';
import { memoize } from '../model/memo';
import type { Level, Project, Sprite } from '../model/project';
import { screenOf } from '../model/screen';
import { resolveTuning } from '../model/tuning';
import { defeatsOf } from '../model/defeats';
import { HOLDS } from './colliders';
import { roomsOf } from './rooms';
import type { Hooks, CompiledType, CompiledLevel } from './scene';
import { formOf, specialSpritesIn, tileFormsOf } from './tile-forms';
import { behaviourBit } from './tiles';
import { TRAIT_CODE } from './traits';

const flagTable = memoize((sprites: readonly Sprite[]) => {
  const table = new Uint8Array(SPRITE_MASK + 1);
  for (const { id, flags } of sprites) table[id] = flags;
  return table;
});

const behaviourTable = memoize((flags: readonly Flag[]) => {
  const table = new Int32Array(256);
  for (const [bit, { behaviour }] of flags.entries()) {
    if (!behaviour) continue;
    for (let byte = 0; byte < table.length; byte++) {
      if (byte & (1 << bit)) table[byte]! |= behaviourBit(behaviour);
    }
  }
  return table;
});

/** Projects share the built-in types, so those are compiled once. */
const compileType = memoize((type: EntityType): CompiledType => {
  const hooks = <Name extends keyof Hooks>(name: Name): NonNullable<Hooks[Name]>[] =>
    type.traits.flatMap((trait) => (TRAIT_CODE[trait] as Hooks)[name] ?? []);
  return {
    type,
    create: hooks('create'),
    update: hooks('update'),
    touch: hooks('touch'),
    meet: hooks('meet'),
    bump: hooks('bump'),
    floorBumped: hooks('floorBumped'),
    occupy: hooks('occupy'),
    channelChanged: hooks('channelChanged'),
    defeated: hooks('defeated'),
    wakeArea: hooks('wakeArea'),
    staysAwake: hooks('staysAwake'),
    isEnemy: type.traits.includes('enemy'),
    hasHealth: type.traits.includes('health'),
    walks: type.traits.includes('walks'),
    falls: type.traits.includes('falls'),
    isPlatform: type.traits.includes('platform'),
    isBlock: type.traits.includes('block'),
  };
});

const compileTypes = memoize(
  (types: ReadonlyMap<string, EntityType>) => new Map([...types].map(([name, type]) => [name, compileType(type)])),
);

export function compileLevel(project: Project, level: Level): CompiledLevel {
  const flags = flagTable(project.sprites);
  const behaviours = behaviourTable(project.flags);
  const tileForms = tileFormsOf(project);
  const specialSprites = specialSpritesIn(project, level);
  const mayHold = (id: number): boolean => (behaviours[flags[id]!]! & HOLDS) !== 0;
  return {
    project,
    level,
    width: level.width * CELL,
    height: level.height * CELL,
    columns: level.width,
    rows: level.height,
    timeLimit: level.timeLimit,
    cameraMode: level.camera,
    scrollSpeed: level.scrollSpeed,
    song: level.song,
    screen: screenOf(project),
    rooms: roomsOf(project, level),
    ...defeatsOf(project, level),
    tuning: resolveTuning(project.physics, level.physics),
    hasHero: level.hero,
    hasHud: level.hud,
    abilities: startingAbilities(project, level),
    colliders: level.layers.flatMap(({ collides, cells }, layer) => (collides ? [{ layer, cells }] : [])),
    flags,
    behaviours,
    tileForms,
    hasShapes: specialSprites.some((id) => !formOf(tileForms, id).fillsCell && mayHold(id)),
    hasOverhangs: specialSprites.some((id) => !formOf(tileForms, id).isPlainGround && mayHold(id)),
    hasMaterials: specialSprites.some((id) => formOf(tileForms, id).material !== PLAIN_MATERIAL),
    types: compileTypes(entityTypesOf(project)),
  };
}
