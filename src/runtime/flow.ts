import type { Arrival } from '../engine/hero/arrive';
import type { Opening } from '../engine/open-level';
import type { World } from '../engine/world';
import { JUMP, type Buttons } from '../model/inputs';
import { findLevel } from '../model/lookup';
import type { Project } from '../model/project';
import type { MusicState } from './music';
import type { Phase } from './phase';

/** Where a life begins. */
export interface Place {
  readonly level: string;
  readonly at?: Arrival;
}

/** What a game keeps from level to level. */
export interface Flow {
  /** Since the game began. A world's own count starts again with each level and life. */
  ticks: number;
  phase: Phase;
  phaseTicks: number;
  /** The id of the level that a win finishes. A visit to a bonus level leaves it as it is. */
  level: string;
  respawn: Place;
  buttons: Buttons;
  music: MusicState;
}

/** A new phase, and the level to open for it, if any. */
export interface Transition {
  readonly phase: Phase;
  readonly open?: Place & Opening;
}

const CARD_TICKS = 90;
const DEATH_TICKS = 100;
const QUICK_DEATH_TICKS = 20;
const CLEAR_TICKS = 150;
/** So that a jump meant for the level does not dismiss the screen after it. */
const UNSKIPPABLE_TICKS = 45;

export function firstLevelId({ levels }: Project): string {
  return (levels.find(({ bonus }) => !bonus) ?? levels[0]!).id;
}

export function carriedOver({ coins, score, lives, hero }: World): Opening {
  return { coins, score, lives, form: hero.form, gained: hero.gained };
}

function afterDeath(project: Project, flow: Flow, world: World): Transition {
  const isLimited = project.lives > 0;
  if (isLimited && world.lives <= 1) return { phase: 'gameOver' };
  const lives = isLimited ? world.lives - 1 : world.lives;
  const place = findLevel(project, flow.respawn.level) ? flow.respawn : { level: firstLevelId(project) };
  return {
    phase: project.quickRestart ? 'playing' : 'card',
    open: { ...carriedOver(world), lives, form: 'small', mechanisms: world.savedMechanisms, ...place },
  };
}

function afterOutcome(project: Project, flow: Flow, world: World): Transition | undefined {
  const waited = world.tick - world.endTick;
  const deathTicks = project.quickRestart ? QUICK_DEATH_TICKS : DEATH_TICKS;
  if (world.outcome === 'died' && waited >= deathTicks) return afterDeath(project, flow, world);
  if (world.outcome !== 'won' || waited < CLEAR_TICKS) return undefined;
  const index = project.levels.findIndex(({ id }) => id === flow.level);
  const next = project.levels.slice(index + 1).find(({ bonus }) => !bonus);
  return next ? { phase: 'card', open: { ...carriedOver(world), level: next.id } } : { phase: 'ending' };
}

/** In a whole game, what comes next: title, then a card and a level for each life, then the game's end. */
export function nextTransition(project: Project, flow: Flow, world: World, pressed: Buttons): Transition | undefined {
  const isJumpPressed = (pressed & JUMP) !== 0;
  switch (flow.phase) {
    case 'title':
      return isJumpPressed ? { phase: 'card' } : undefined;
    case 'card':
      return flow.phaseTicks >= CARD_TICKS ? { phase: 'playing' } : undefined;
    case 'playing':
      return afterOutcome(project, flow, world);
    case 'gameOver':
    case 'ending':
      return isJumpPressed && flow.phaseTicks >= UNSKIPPABLE_TICKS
        ? { phase: 'title', open: { level: firstLevelId(project) } }
        : undefined;
  }
}
