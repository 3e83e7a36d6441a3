import { SPRITE_MASK } from '../model/cell';
import type { EntityType } from '../model/entity-type';
import { entityTypesOf } from '../model/entity-types';
import { BEHAVIOURS, type Flag } from '../model/flags';
import { CELL } from '../model/geometry';
import type { Grid } from '../model/grid';
import { memoize } from '../model/memo';
import type { Level, Project, Sprite } from '../model/project';
import { resolveTuning, type Tuning } from '../model/tuning';
import { TRAITS } from './traits';
import type { Trait } from './traits/trait';

type Hooks = { readonly [Name in keyof Trait]-?: readonly NonNullable<Trait[Name]>[] };

/** An entity type with its traits' hooks gathered. */
export interface Kind extends Hooks {
  readonly type: EntityType;
  readonly isEnemy: boolean;
  readonly walks: boolean;
  readonly isPlatform: boolean;
  readonly isBlock: boolean;
}

/** A level of a project, with the tables that a tick reads. Play never changes it. */
export interface Stage {
  readonly project: Project;
  readonly level: Level;
  /** In px. */
  readonly width: number;
  readonly height: number;
  /** A script changes these three by giving the scene another stage. */
  readonly tuning: Tuning;
  readonly hasHero: boolean;
  readonly hasHud: boolean;
  readonly colliders: readonly { readonly layer: number; readonly cells: Grid }[];
  /** The flag byte of each sprite id. */
  readonly flags: Uint8Array;
  /** The behaviour bits of each flag byte. */
  readonly behaviours: Uint8Array;
  readonly kinds: ReadonlyMap<string, Kind>;
}

const flagTable = memoize((sprites: readonly Sprite[]) => {
  const table = new Uint8Array(SPRITE_MASK + 1);
  for (const { id, flags } of sprites) table[id] = flags;
  return table;
});

const behaviourTable = memoize((flags: readonly Flag[]) =>
  Uint8Array.from({ length: 256 }, (_, byte) =>
    flags.reduce(
      (bits, { behaviour }, bit) =>
        behaviour && byte & (1 << bit) ? bits | (1 << BEHAVIOURS.indexOf(behaviour)) : bits,
      0,
    ),
  ),
);

function gatherHooks(type: EntityType): Kind {
  const hooks = <Name extends keyof Trait>(name: Name): NonNullable<Trait[Name]>[] =>
    type.traits.flatMap((trait) => TRAITS[trait][name] ?? []);
  return {
    type,
    create: hooks('create'),
    update: hooks('update'),
    touch: hooks('touch'),
    meet: hooks('meet'),
    bump: hooks('bump'),
    jolt: hooks('jolt'),
    occupy: hooks('occupy'),
    range: hooks('range'),
    staysAwake: hooks('staysAwake'),
    isEnemy: type.traits.includes('enemy'),
    walks: type.traits.includes('walks'),
    isPlatform: type.traits.includes('platform'),
    isBlock: type.traits.includes('block'),
  };
}

const kindTable = memoize(
  (types: ReadonlyMap<string, EntityType>) => new Map([...types].map(([name, type]) => [name, gatherHooks(type)])),
);

export function createStage(project: Project, level: Level): Stage {
  return {
    project,
    level,
    width: level.width * CELL,
    height: level.height * CELL,
    tuning: resolveTuning(project.physics, level.physics),
    hasHero: level.hero,
    hasHud: level.hud,
    colliders: level.layers.flatMap(({ collides, cells }, layer) => (collides ? [{ layer, cells }] : [])),
    flags: flagTable(project.sprites),
    behaviours: behaviourTable(project.flags),
    kinds: kindTable(entityTypesOf(project)),
  };
}
