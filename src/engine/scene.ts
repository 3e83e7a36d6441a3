import type { Point } from '../model/geometry';
import type { Platforms } from './platforms';
import type { Stage } from './stage';
import type { Effect, Entity, World } from './world';

export type EventKind =
  | 'jump'
  | 'bump'
  | 'break'
  | 'stomp'
  | 'kick'
  | 'knockOut'
  | 'collect'
  | 'life'
  | 'touch'
  | 'enter'
  | 'leave'
  | 'spring'
  | 'throw'
  | 'shoot'
  | 'checkpoint'
  | 'door'
  | 'hurt'
  | 'die'
  | 'win'
  | 'sfx'
  | 'music';

/** Something that happened during a tick. Scripts and sounds hear of it afterwards. */
export interface GameEvent {
  readonly kind: EventKind;
  readonly entity?: Entity | undefined;
  /** In cells. */
  readonly cell?: Point;
  /** What was collected, the cause of a hurt or a death, or the name or number of a script's sound or song. */
  readonly detail?: string;
}

/** A level in play: what stays fixed, what changes, and what has happened in this tick. */
export interface Scene {
  stage: Stage;
  world: World;
  events: GameEvent[];
  readonly platforms: Platforms;
  /** Whether `world.awake` may hold entities that are gone. Never so between ticks. */
  needsSweep: boolean;
}

/** No effect is seen for longer. */
export const EFFECT_TICKS = 70;
const MAX_EFFECTS = 64;

export function addEffect(
  { world }: Scene,
  kind: Effect['kind'],
  x: number,
  y: number,
  subject = '',
  facing = 1,
): void {
  const recent = world.effects.filter(({ tick }) => world.tick - tick < EFFECT_TICKS).slice(1 - MAX_EFFECTS);
  world.effects = [...recent, { kind, x, y, tick: world.tick, subject, facing }];
}
