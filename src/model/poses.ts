import { ABILITIES } from './abilities';
import { entityTypesOf } from './entity-types';
import { findSprite } from './lookup';
import { memoize } from './memo';
import type { Project, Sprite } from './project';

/** Poses that a project may well have no sprite for, each with the pose of the same owner that is shown in its place. */
const STAND_IN_POSES: ReadonlyMap<string, string> = new Map([
  ...Object.values(ABILITIES).map(({ pose, standInPose }) => [pose, standInPose] as const),
  ['swim', 'jump'],
  ['dust', 'puff'],
  ['splash', 'puff'],
]);

/** Without these, a project from before abilities and mechanisms could not show their entities at all. */
const STAND_IN_SPRITES: ReadonlyMap<string, string> = new Map([
  ['ability', 'star'],
  ['crystal', 'sparkle'],
  ['crystal-spent', 'puff'],
  ['key', 'sparkle'],
  ['lock-body', 'block'],
  ['switch', 'prize-spent'],
  ['plate', 'spring-pressed'],
  ['gate', 'block'],
  ['counter', 'sign'],
  ['gem', 'star'],
  ['pellet', 'fireball'],
  ['owl', 'sign'],
]);

const ABILITY_POSES = Object.values(ABILITIES).map(({ pose }) => pose);
const HERO_POSES = ['idle', 'run', 'skid', 'jump', 'crouch', 'climb', 'swim', ...ABILITY_POSES];

function heroPoses(prefix: string): Record<string, string> {
  return Object.fromEntries(HERO_POSES.map((pose) => [pose, `${prefix}-${pose}`]));
}

/** The owners of poses that are not entity types: the hero's forms and the effects. */
export const OTHER_OWNERS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  'hero-small': { ...heroPoses('hero'), dead: 'hero-dead' },
  'hero-big': heroPoses('big'),
  'hero-fire': heroPoses('fire'),
  effect: { coin: 'coin', debris: 'debris', puff: 'puff', sparkle: 'sparkle', dust: 'dust', splash: 'splash' },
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

function findPoseSprite(
  project: Pick<Project, 'poses' | 'sprites'>,
  owner: string,
  declared: Readonly<Record<string, string>>,
  pose: string,
): Sprite | undefined {
  const chosen = project.poses[`${owner}.${pose}`];
  if (chosen !== undefined) return findSprite(project, chosen);
  const name = declared[pose]!;
  // The start is shown as the hero who will stand there.
  if (name === 'hero-idle' && owner === 'start') return findSprite(project, project.poses['hero-small.idle'] ?? name);
  const own = findSprite(project, name) ?? findSprite(project, STAND_IN_SPRITES.get(name) ?? name);
  const standIn = Object.hasOwn(OTHER_OWNERS, owner) ? STAND_IN_POSES.get(pose) : undefined;
  // A hero who has been given other sprites must not turn back into the starter one for a dash.
  const keepsOwn = !standIn || (own && project.poses[`${owner}.${standIn}`] === undefined);
  return keepsOwn ? own : findPoseSprite(project, owner, declared, standIn);
}

const tableBuilder = memoize((entityTypes: Project['entityTypes']) =>
  memoize((poses: Project['poses']) =>
    memoize((sprites: Project['sprites']): PoseTable => {
      return new Map(
        declaredPoses({ entityTypes }).map(([owner, declared]) => {
          const found = Object.keys(declared).flatMap((pose) => {
            const sprite = findPoseSprite({ poses, sprites }, owner, declared, pose);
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
