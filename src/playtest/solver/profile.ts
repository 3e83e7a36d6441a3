import { compiledTypeOf } from '../../engine/entities';
import type { Scene } from '../../engine/scene';
import { TRAIT_CODE } from '../../engine/traits';
import type { Help, Motion, Spawn } from '../../engine/traits/analysis';
import type { SearchKeyed } from '../../engine/traits/state';
import type { Entity } from '../../engine/world';
import type { EntityType } from '../../model/entity-type';
import type { Link } from '../../model/fields';
import { memoize } from '../../model/memo';
import { mixFault } from '../../model/trait-mixes';

/** What the traits of an entity type promise, taken together. The proof knows nothing else about entities. */
export interface Profile {
  /** Some trait promises nothing, or the traits are mixed in a way that none of them reckons with. */
  isUnknown: boolean;
  wins: boolean;
  carries: boolean;
  bounces: boolean;
  grants: boolean;
  refills: boolean;
  restarts: boolean;
  operates: boolean;
  talks: boolean;
  fillsCell: boolean;
  isBarrier: boolean;
  mayVanish: boolean;
  readonly launchSpeeds: ((entity: Entity) => number)[];
  readonly targets: ((entity: Entity) => Link | null)[];
  readonly gifts: ((entity: Pick<Entity, 'fields'>) => string)[];
  readonly spawns: ((entity: Entity) => readonly Spawn[])[];
  /** Empty for an entity that stays where it is. */
  readonly motions: Exclude<Motion, 'none'>[];
  readonly states: SearchKeyed[];
}

function addHelp(profile: Profile, help: Help): void {
  if (help === 'none') return;
  switch (help.kind) {
    case 'wins':
    case 'carries':
    case 'bounces':
    case 'grants':
    case 'refills':
    case 'restarts':
    case 'operates':
    case 'talks':
      profile[help.kind] = true;
      break;
    case 'launches':
      profile.launchSpeeds.push(help.speed);
      break;
    case 'teleports':
      profile.targets.push(help.target);
      break;
    case 'gives':
      profile.gifts.push(help.gift);
      break;
    default:
      // A new kind of help stops the compiler here. It also needs a place in `proof/static-level.ts`.
      help satisfies never;
  }
}

export const profileOfType = memoize((type: EntityType): Readonly<Profile> => {
  const profile: Profile = {
    // The promises go by the fields that an entity starts with, which a phase changes.
    isUnknown: mixFault(type.traits) !== undefined || (type.phases ?? []).length > 0,
    wins: false,
    carries: false,
    bounces: false,
    grants: false,
    refills: false,
    restarts: false,
    operates: false,
    talks: false,
    fillsCell: false,
    isBarrier: false,
    mayVanish: false,
    launchSpeeds: [],
    targets: [],
    gifts: [],
    spawns: [],
    motions: [],
    states: [],
  };
  for (const name of type.traits) {
    const { analysis, state } = TRAIT_CODE[name];
    if (state) profile.states.push(state);
    if (analysis === 'unknown') {
      profile.isUnknown = true;
      continue;
    }
    addHelp(profile, analysis.help);
    if (analysis.motion !== 'none') profile.motions.push(analysis.motion);
    if (analysis.spawns !== 'nothing') profile.spawns.push(analysis.spawns);
    profile.fillsCell ||= analysis.terrain === 'fillsCell';
    profile.isBarrier ||= analysis.terrain === 'barrier';
    profile.mayVanish ||= analysis.mayVanish;
  }
  return profile;
});

export function profileOf(scene: Pick<Scene, 'compiled'>, entity: Entity): Readonly<Profile> {
  return profileOfType(compiledTypeOf(scene, entity).type);
}

export function isDoor(scene: Scene, entity: Entity): boolean {
  return profileOf(scene, entity).targets.length > 0;
}

/** Where an entity can take the hero. */
export function targetsOf(scene: Scene, entity: Entity): Link[] {
  return profileOf(scene, entity).targets.flatMap((target) => target(entity) ?? []);
}

/** The speeds at which an entity can throw the hero up, in px/s. */
export function launchSpeedsOf(scene: Scene, entity: Entity): number[] {
  return profileOf(scene, entity).launchSpeeds.map((speed) => speed(entity));
}

/** The track that an entity follows, if it does. */
export function trackOf(scene: Scene, entity: Entity): Extract<Motion, { kind: 'onTrack' }> | undefined {
  return profileOf(scene, entity).motions.find((motion) => motion !== 'anywhere' && motion.kind === 'onTrack');
}
