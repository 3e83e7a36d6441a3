import { entityTypesOf } from './entity-types';
import { findSprite } from './lookup';
import { memoize } from './memo';
import type { Project, Sprite } from './project';

const HERO_POSES = ['idle', 'run', 'skid', 'jump', 'crouch', 'climb'];

function heroPoses(prefix: string): Record<string, string> {
  return Object.fromEntries(HERO_POSES.map((pose) => [pose, `${prefix}-${pose}`]));
}

/** The owners of poses that are not entity types: the hero's forms and the effects. */
export const OTHER_OWNERS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  'hero-small': { ...heroPoses('hero'), dead: 'hero-dead' },
  'hero-big': heroPoses('big'),
  'hero-fire': heroPoses('fire'),
  effect: { coin: 'coin', debris: 'debris', puff: 'puff', sparkle: 'sparkle' },
};

/** Sprites by owner and pose. An owner's poses keep their declared order. */
export type PoseTable = ReadonlyMap<string, ReadonlyMap<string, Sprite>>;

/** Each owner, with the name of the sprite that it declares for each pose. */
export function declaredPoses(
  project: Pick<Project, 'entityTypes'>,
): (readonly [string, Readonly<Record<string, string>>])[] {
  return [
    ...Object.entries(OTHER_OWNERS),
    ...[...entityTypesOf(project).values()].map((type) => [type.name, type.sprites] as const),
  ];
}

const tableBuilder = memoize((entityTypes: Project['entityTypes']) =>
  memoize((poses: Project['poses']) =>
    memoize((sprites: Project['sprites']): PoseTable => {
      return new Map(
        declaredPoses({ entityTypes }).map(([owner, declared]) => {
          const found = Object.entries(declared).flatMap(([pose, name]) => {
            const sprite = findSprite({ sprites }, poses[`${owner}.${pose}`] ?? name);
            return sprite ? [[pose, sprite] as const] : [];
          });
          return [owner, new Map(found)];
        }),
      );
    }),
  ),
);

export function posesOf(project: Project): PoseTable {
  return tableBuilder(project.entityTypes)(project.poses)(project.sprites);
}

/** The pose's sprite, or else the owner's first. */
export function poseSprite(table: PoseTable, owner: string, pose = ''): Sprite | undefined {
  const poses = table.get(owner);
  return poses?.get(pose) ?? poses?.values().next().value;
}
