import type { CompiledLevel } from '../../engine/scene';
import { behaviourBit, forEachActiveCell, paintedTiles } from '../../engine/tiles';
import { BEHAVIOURS, type Behaviour } from '../../model/flags';
import type { ButtonName } from '../../model/inputs';
import { memoize } from '../../model/memo';
import type { CameraMode, Layer, Level, Project, Sprite } from '../../model/project';
import { runsScripts } from '../../model/scripts';
import type { Gift } from '../../model/traits';
import type { TuningName } from '../../model/tuning';
import { profileOfType } from './profile';

// What the solver may assume of each part of the game, other than traits, which say so in their own files.
//
// Every table is exhaustive. If the compiler has sent you here, you have added something to the game, and the solver may
// call a level unreachable that your addition makes winnable. Until the proof has been taught about it, write
// `{ unknownIf: (compiled) => ... }` with a test for whether it is in use in that level.

export type Assumption =
  /** The code in `proof/` reads it, or has been checked to hold whatever its value. */
  | 'allowedFor'
  /** No value of it lets the hero get anywhere that he could not get to otherwise. */
  | 'cannotHelp'
  /** Where this is true, nothing is proved, and the search tries everything, as it does where a script runs. */
  | { readonly unknownIf: (compiled: CompiledLevel) => boolean };

export const TUNING_ASSUMPTIONS: Readonly<Record<TuningName, Assumption>> = {
  gravity: 'allowedFor',
  maxFallSpeed: 'allowedFor',
  acceleration: 'allowedFor',
  // The proof takes him to be at top speed throughout, so braking and grip only hold him back.
  deceleration: 'cannotHelp',
  iceGrip: 'cannotHelp',
  walkDrag: 'allowedFor',
  runDrag: 'allowedFor',
  jumpSpeed: 'allowedFor',
  jumpRunBonus: 'allowedFor',
  jumpThrust: 'allowedFor',
  // It only forgives an early press. The proof takes every press to be perfectly timed.
  jumpBuffer: 'cannotHelp',
  coyoteTime: 'allowedFor',
  cornerCorrection: 'allowedFor',
  stompBounce: 'allowedFor',
  climbSpeed: 'allowedFor',
  walkSpeed: 'allowedFor',
  runSpeed: 'allowedFor',
  jumpPush: 'allowedFor',
  liftSpeedKept: 'allowedFor',
  apexGravity: 'allowedFor',
  apexSpeed: 'allowedFor',
  fastFall: 'allowedFor',
  heroWidth: 'allowedFor',
  smallHeight: 'allowedFor',
  bigHeight: 'allowedFor',
  // None of these takes him past his top speed, or keeps him up for longer than a full jump does.
  turnRound: 'cannotHelp',
  airControl: 'cannotHelp',
  overspeedBraking: 'cannotHelp',
  jumpCut: 'cannotHelp',
  fallGravity: 'cannotHelp',
  // Each ability's `reach` reads these.
  airJumps: 'allowedFor',
  airJumpPower: 'allowedFor',
  wallJumpPower: 'allowedFor',
  wallJumpPush: 'allowedFor',
  dashSpeed: 'allowedFor',
  dashTime: 'allowedFor',
  dashEndSpeed: 'allowedFor',
  glideFallSpeed: 'allowedFor',
  poundPause: 'allowedFor',
  poundSpeed: 'allowedFor',
  // The proof lets him take off from anywhere beside a wall, steer as he likes, and dash without waiting.
  wallSlideSpeed: 'cannotHelp',
  wallJumpLock: 'cannotHelp',
  dashCooldown: 'cannotHelp',
};

/** What the search does with each button is in `moves.ts`. */
const BUTTON_ASSUMPTIONS: Readonly<Record<ButtonName, Assumption>> = {
  left: 'allowedFor',
  right: 'allowedFor',
  up: 'allowedFor',
  down: 'allowedFor',
  jump: 'allowedFor',
  run: 'allowedFor',
  action: 'allowedFor',
};

const SCRIPTS: Assumption = { unknownIf: ({ project, level }) => runsScripts(project, level) };

const PROJECT_ASSUMPTIONS: Readonly<Record<keyof Project, Assumption>> = {
  $schema: 'cannotHelp',
  title: 'cannotHelp',
  ending: 'cannotHelp',
  words: 'cannotHelp',
  glyphs: 'cannotHelp',
  lives: 'cannotHelp',
  quickRestart: 'cannotHelp',
  imports: 'cannotHelp',
  id: 'cannotHelp',
  continues: 'cannotHelp',
  // The proof takes coin tiles to be removable, and a level is never searched past a death.
  keepsCoins: 'cannotHelp',
  keepsLocks: 'allowedFor',
  // These decide what he arrives with, and the proof gives him every ability that the game holds.
  mapScreen: 'allowedFor',
  mapBackdrop: 'allowedFor',
  mapSong: 'cannotHelp',
  replays: 'cannotHelp',
  screen: 'allowedFor',
  palette: 'cannotHelp',
  flags: 'allowedFor',
  // `proof/ground-bounds.ts` has a table of their properties.
  materials: 'allowedFor',
  physics: 'allowedFor',
  abilities: 'allowedFor',
  sprites: 'allowedFor',
  terrains: 'cannotHelp',
  stamps: 'cannotHelp',
  entityTypes: 'allowedFor',
  poses: 'cannotHelp',
  sounds: 'cannotHelp',
  songs: 'cannotHelp',
  eventSounds: 'cannotHelp',
  titleSong: 'cannotHelp',
  language: 'cannotHelp',
  script: SCRIPTS,
  levels: 'allowedFor',
  retired: 'cannotHelp',
  conflicts: 'cannotHelp',
};

const LEVEL_ASSUMPTIONS: Readonly<Record<keyof Level, Assumption>> = {
  conflicts: 'cannotHelp',
  id: 'allowedFor',
  name: 'cannotHelp',
  width: 'allowedFor',
  height: 'allowedFor',
  bonus: 'allowedFor',
  hero: 'cannotHelp',
  hud: 'cannotHelp',
  sky: 'cannotHelp',
  parallaxOrigin: 'cannotHelp',
  timeLimit: 'allowedFor',
  camera: 'allowedFor',
  scrollSpeed: 'allowedFor',
  song: 'cannotHelp',
  physics: 'allowedFor',
  abilities: 'allowedFor',
  arrivesWith: 'allowedFor',
  mapPlace: 'cannotHelp',
  mapSprite: 'cannotHelp',
  layers: 'allowedFor',
  entities: { unknownIf: hasUnknownEntity },
  script: SCRIPTS,
  replays: 'cannotHelp',
};

const LAYER_ASSUMPTIONS: Readonly<Record<keyof Layer, Assumption>> = {
  id: 'cannotHelp',
  name: 'cannotHelp',
  collides: 'allowedFor',
  visible: 'cannotHelp',
  locked: 'cannotHelp',
  parallax: 'cannotHelp',
  verticalParallax: 'cannotHelp',
  repeat: 'cannotHelp',
  cells: { unknownIf: hasUnknownTile },
};

const SPRITE_ASSUMPTIONS: Readonly<Record<keyof Sprite, Assumption>> = {
  id: 'allowedFor',
  uid: 'cannotHelp',
  name: 'cannotHelp',
  group: 'cannotHelp',
  flags: 'allowedFor',
  shape: 'allowedFor',
  material: 'allowedFor',
  width: 'cannotHelp',
  height: 'cannotHelp',
  fps: 'cannotHelp',
  foot: 'cannotHelp',
  frames: 'cannotHelp',
  holds: 'cannotHelp',
  variant: 'cannotHelp',
};

/** All that a tile behaviour can do for the hero or an enemy. One that does anything else is `'unknown'`. */
export interface TileEffects {
  /** Nothing passes through the cell. */
  readonly blocks: boolean;
  /** A body can stand on the cell's top. */
  readonly holds: boolean;
  readonly isClimbable: boolean;
  /** It kills a small hero whom nothing protects. */
  readonly hurts?: true;
  /** Who can take the tile out of the level. */
  readonly removedBy: 'nobody' | 'anyHero' | 'bigHero';
}

export const BEHAVIOUR_ASSUMPTIONS: Readonly<Record<Behaviour, TileEffects | 'unknown'>> = {
  solid: { blocks: true, holds: true, isClimbable: false, removedBy: 'nobody' },
  oneWay: { blocks: false, holds: true, isClimbable: false, removedBy: 'nobody' },
  hazard: { blocks: false, holds: false, isClimbable: false, hurts: true, removedBy: 'nobody' },
  breakable: { blocks: false, holds: false, isClimbable: false, removedBy: 'bigHero' },
  ladder: { blocks: false, holds: true, isClimbable: true, removedBy: 'nobody' },
  coin: { blocks: false, holds: false, isClimbable: false, removedBy: 'anyHero' },
  ice: { blocks: false, holds: false, isClimbable: false, removedBy: 'nobody' },
};

/** A gift that `protects` lets him past enemies and hazards, as being big does for one hit. */
export const GIFT_ASSUMPTIONS: Readonly<Record<Gift, 'cannotHelp' | 'protects' | 'makesBig' | 'unknown'>> = {
  coin: 'cannotHelp',
  grow: 'makesBig',
  fire: 'makesBig',
  star: 'protects',
  life: 'cannotHelp',
};

/** One that `shutsBehind` him never goes back. One that `pushes` also moves him sideways at the level's `scrollSpeed`. */
export const CAMERA_ASSUMPTIONS: Readonly<Record<CameraMode, 'cannotHelp' | 'shutsBehind' | 'pushes'>> = {
  follow: 'cannotHelp',
  forward: 'shutsBehind',
  screens: 'cannotHelp',
  auto: 'pushes',
};

/** A project's own type may give something that is no gift at all, which does nothing. */
export function assumptionOfGift(gift: string): (typeof GIFT_ASSUMPTIONS)[Gift] {
  return Object.hasOwn(GIFT_ASSUMPTIONS, gift) ? GIFT_ASSUMPTIONS[gift as Gift] : 'cannotHelp';
}

/** The bits of the tile behaviours whose entry passes a test. */
export function behavioursWhere(isWanted: (effects: TileEffects | 'unknown') => boolean): number {
  const wanted = BEHAVIOURS.filter((behaviour) => isWanted(BEHAVIOUR_ASSUMPTIONS[behaviour]));
  return wanted.reduce((bits, behaviour) => bits | behaviourBit(behaviour), 0);
}

function hasUnknownTile(compiled: CompiledLevel): boolean {
  const unknown = behavioursWhere((effects) => effects === 'unknown');
  if (unknown === 0) return false;
  let present = 0;
  forEachActiveCell(paintedTiles(compiled), (_x, _y, behaviours) => (present |= behaviours));
  return (present & unknown) !== 0;
}

function hasUnknownEntity({ level, types }: CompiledLevel): boolean {
  return level.entities.some((placement) => {
    const compiledType = types.get(placement.type);
    return compiledType !== undefined && profileOfType(compiledType.type).isUnknown;
  });
}

const TABLES = [
  PROJECT_ASSUMPTIONS,
  LEVEL_ASSUMPTIONS,
  LAYER_ASSUMPTIONS,
  SPRITE_ASSUMPTIONS,
  TUNING_ASSUMPTIONS,
  BUTTON_ASSUMPTIONS,
];

const TESTS_FOR_UNKNOWNS = TABLES.flatMap((table) => Object.values<Assumption>(table)).flatMap((assumption) =>
  typeof assumption === 'object' ? [assumption.unknownIf] : [],
);

/** Whether anything in a level can do what the solver has not been told about. A script always can. */
export const hasUnknownRules = memoize((compiled: CompiledLevel): boolean =>
  TESTS_FOR_UNKNOWNS.some((test) => test(compiled)),
);
