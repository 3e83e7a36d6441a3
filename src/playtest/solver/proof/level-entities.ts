import { entitiesOf } from '../../../engine/entities';
import type { Scene } from '../../../engine/scene';
import type { Spawn } from '../../../engine/traits/analysis';
import type { Entity } from '../../../engine/world';
import type { EntityType } from '../../../model/entity-type';
import { withDefaults } from '../../../model/entity-types';
import { assumptionOfGift } from '../assumptions';
import { profileOf, profileOfType, type Profile } from '../profile';

/** What the hero himself can make. */
const HERO_SPAWNS: readonly Spawn[] = [{ type: 'fireball' }];

/** An entity that play can make. */
export interface Spawnable extends Omit<Spawn, 'type'> {
  readonly type: EntityType;
  readonly profile: Readonly<Profile>;
}

/** Whether the proof needs to know where an entity is, apart from bouncing off it. */
function isLandmark(profile: Readonly<Profile>): boolean {
  const { wins, carries, restarts, fillsCell, isBarrier, targets, launchSpeeds, spawns } = profile;
  const isSolid = fillsCell || isBarrier;
  return wins || carries || restarts || isSolid || targets.length > 0 || launchSpeeds.length > 0 || spawns.length > 0;
}

/** Every entity that is in a level at its start, or that can be made in it. */
export class LevelEntities {
  readonly placed: readonly Entity[];
  readonly spawnable: readonly Spawnable[];

  constructor(private readonly scene: Scene) {
    this.placed = entitiesOf(scene);
    const spawns = this.placed.flatMap((entity) => this.profileOf(entity).spawns.flatMap((list) => list(entity)));
    this.spawnable = [...spawns, ...HERO_SPAWNS].flatMap((spawn) => {
      const type = scene.compiled.types.get(spawn.type)?.type;
      return type ? [{ ...spawn, type, profile: profileOfType(type) }] : [];
    });
  }

  profileOf(entity: Entity): Readonly<Profile> {
    return profileOf(this.scene, entity);
  }

  placedWhere(isWanted: (profile: Readonly<Profile>) => boolean): Entity[] {
    return this.placed.filter((entity) => isWanted(this.profileOf(entity)));
  }

  /** Whether the proof knows all that they can do, and where each one that matters can be. */
  get areUnderstood(): boolean {
    return (
      this.placed.every((entity) => !this.profileOf(entity).isUnknown && this.hasKnownPlace(entity)) &&
      this.spawnable.every(({ profile }) => !profile.isUnknown && !isLandmark(profile)) &&
      this.gifts().every((gift) => assumptionOfGift(gift) !== 'unknown')
    );
  }

  /** With a crystal, one flight can hold any number of dashes. */
  get canRefillAbilities(): boolean {
    return (
      this.placedWhere(({ refills }) => refills).length > 0 || this.spawnable.some(({ profile }) => profile.refills)
    );
  }

  get canMakeHeroBig(): boolean {
    return this.gifts().some((gift) => assumptionOfGift(gift) === 'makesBig');
  }

  get canProtectHero(): boolean {
    return this.gifts().some((gift) => assumptionOfGift(gift) !== 'cannotHelp');
  }

  private gifts(): string[] {
    const placed = this.placed.flatMap((entity) => this.profileOf(entity).gifts.map((gift) => gift(entity)));
    const spawnable = this.spawnable.flatMap(({ type, profile }) =>
      profile.gifts.map((gift) => gift({ fields: withDefaults(type, {}) })),
    );
    return [...placed, ...spawnable];
  }

  /** A landmark must stay where it is. Only a plain platform may follow a track, or drop. */
  private hasKnownPlace(entity: Entity): boolean {
    const profile = this.profileOf(entity);
    const [motion, secondMotion] = profile.motions;
    if (!motion || !isLandmark(profile)) return true;
    const isPlainPlatform = !isLandmark({ ...profile, carries: false });
    if (!isPlainPlatform || secondMotion || motion === 'anywhere') return false;
    // At a speed below zero it would leave its track backwards.
    return motion.kind === 'drops' || (motion.kind === 'onTrack' && motion.speed(entity) >= 0);
  }
}
