import { ABILITY_CODE, abilitiesIn, abilitiesOf } from '../../engine/abilities';
import type { Scene } from '../../engine/scene';
import { LADDER, ONE_WAY, behavioursIn } from '../../engine/tiles';
import type { Hero } from '../../engine/world';
import { actionLabel } from '../../model/ability-sources';
import {
  ACTION,
  BUTTON_NAMES,
  DOWN,
  JUMP,
  LEFT,
  RIGHT,
  RUN,
  UP,
  buttonBit,
  heldDirection,
  type ButtonName,
  type Buttons,
} from '../../model/inputs';
import { isWorthTalkingTo } from './mechanisms';
import { isDoor } from './profile';

/** One step of the search: some buttons, held for a while. */
export interface Move {
  readonly buttons: Buttons;
  /** How many times longer than usual they are held. */
  readonly length: number;
  /** For a move that is worth trying less often than its buttons have an effect. */
  readonly onlyIf?: (hero: Hero) => boolean;
}

/** What decides whether a button would do anything just now. */
interface Surroundings {
  readonly hero: Hero;
  /** Those of the cells that he is in or stands on. */
  readonly behaviours: number;
  /** Or at a character who has a channel to turn on. */
  readonly isAtDoor: boolean;
  readonly isActionScripted: boolean;
}

interface ButtonUse {
  /** The moves that are worth trying for this button's sake. */
  readonly moves: readonly Move[];
  /** While this is false, every move that holds the button is left out. */
  readonly hasEffect: (surroundings: Surroundings) => boolean;
}

const hold = (buttons: Buttons): Move => ({ buttons, length: 1 });
/** Covers plain ground, or waits, in fewer steps. */
const holdLong = (buttons: Buttons): Move => ({ buttons, length: 4, onlyIf: ({ grounded }) => grounded });
/** A big hero gets through a low gap by jumping into it crouched. */
const crouchJump = (way: Buttons): Move => ({ ...hold(way | RUN | DOWN | JUMP), onlyIf: isBig });

function isBig({ form }: Hero): boolean {
  return form !== 'small';
}

function canJump({ hero }: Surroundings): boolean {
  const hasFooting = hero.grounded || hero.climbing || hero.coyote > 0;
  return hero.thrust > 0 || hero.swimming || (hasFooting && !(hero.buttons & JUMP));
}

function canGoUpOrDown({ hero, behaviours, isAtDoor }: Surroundings): boolean {
  return isAtDoor || hero.swimming || (behaviours & LADDER) !== 0;
}

function canCrouchOrDrop({ hero, behaviours }: Surroundings): boolean {
  return hero.grounded ? isBig(hero) || (behaviours & ONE_WAY) !== 0 : hero.crouching;
}

/** Of two moves that fit a hint equally well, the one that is listed first is tried first. */
const BUTTON_USES: Readonly<Record<ButtonName, ButtonUse>> = {
  right: { moves: [hold(RIGHT | RUN), hold(RIGHT | RUN | JUMP), holdLong(RIGHT | RUN)], hasEffect: () => true },
  left: { moves: [hold(LEFT | RUN), hold(LEFT | RUN | JUMP), holdLong(LEFT | RUN)], hasEffect: () => true },
  // It is held in every move to the side.
  run: { moves: [], hasEffect: () => true },
  jump: { moves: [hold(JUMP)], hasEffect: canJump },
  up: { moves: [hold(UP), hold(UP | JUMP)], hasEffect: canGoUpOrDown },
  down: {
    moves: [hold(DOWN), hold(DOWN | JUMP), crouchJump(RIGHT), crouchJump(LEFT)],
    hasEffect: (surroundings) => canGoUpOrDown(surroundings) || canCrouchOrDrop(surroundings),
  },
  // An ability that uses it lists its own moves.
  action: {
    moves: [hold(ACTION), hold(RIGHT | RUN | ACTION), hold(LEFT | RUN | ACTION)],
    hasEffect: ({ isActionScripted }) => isActionScripted,
  },
};

const WAITS = [hold(0), holdLong(0)];
const BUTTON_MOVES = [...Object.values(BUTTON_USES).flatMap(({ moves }) => moves), ...WAITS];
const ABILITY_MOVES = [...new Set(Object.values(ABILITY_CODE).flatMap(({ moves }) => moves))]
  .filter((buttons) => !BUTTON_MOVES.some((move) => move.buttons === buttons))
  .map(hold);
export const MOVES: readonly Move[] = [...BUTTON_MOVES, ...ABILITY_MOVES].sort((a, b) => a.length - b.length);

/** A bit for each of `MOVES`. */
export type MoveSet = number;
if (MOVES.length > 31) throw new RangeError('A set of moves has room for 31.');

function movesWhere(isWanted: (move: Move) => boolean): MoveSet {
  return MOVES.reduce((set, move, index) => (isWanted(move) ? set | (1 << index) : set), 0);
}

const EVERY_MOVE = movesWhere(() => true);
const MOVES_WITHOUT_ACTION = movesWhere(({ buttons }) => !(buttons & ACTION));
const LET_GO = movesWhere(({ buttons, length }) => buttons === 0 && length === 1);
const SKIP_DIALOGUE = movesWhere(({ buttons }) => buttons === JUMP);
const MOVES_BY_ABILITY = new Map(
  Object.values(ABILITY_CODE).map((ability) => [
    ability,
    movesWhere(({ buttons, length }) => length === 1 && ability.moves.includes(buttons)),
  ]),
);

/** For where the rules are unknown. The many moves with the action button are left out if nothing seems to read it. */
export function everyMove(scene: Scene): MoveSet {
  if (scene.world.dialogue) return usefulMoves(scene);
  return actionLabel(scene.compiled.project) ? EVERY_MOVE : MOVES_WITHOUT_ACTION;
}

/** Each rules out some moves unless its test passes. */
const CONDITIONS: readonly { moves: MoveSet; isMet: (surroundings: Surroundings) => boolean }[] = [
  ...BUTTON_NAMES.map((name) => ({
    moves: movesWhere(({ buttons }) => (buttons & buttonBit(name)) !== 0),
    isMet: BUTTON_USES[name].hasEffect,
  })),
  ...MOVES.flatMap(({ onlyIf }, index) =>
    onlyIf ? [{ moves: 1 << index, isMet: ({ hero }: Surroundings) => onlyIf(hero) }] : [],
  ),
];

/** Leaves out the moves that, under the rules that the solver knows, would do the same as another. */
export function usefulMoves(scene: Scene): MoveSet {
  const { hero, awake, dialogue } = scene.world;
  if (dialogue) return hero.buttons & JUMP ? LET_GO : SKIP_DIALOGUE;
  const surroundings: Surroundings = {
    hero,
    behaviours: behavioursIn(scene, { x: hero.x, y: hero.y, width: hero.width, height: hero.height + 1 }),
    isAtDoor: awake.some((entity) => entity.touching && (isDoor(scene, entity) || isWorthTalkingTo(scene, entity))),
    isActionScripted: actionLabel(scene.compiled.project) === 'action',
  };
  let useful = EVERY_MOVE;
  for (const { moves, isMet } of CONDITIONS) {
    if (!isMet(surroundings)) useful &= ~moves;
  }
  for (const ability of abilitiesIn(abilitiesOf(scene))) {
    if (ability.isWorthTrying(scene)) useful |= MOVES_BY_ABILITY.get(ability)!;
  }
  return useful;
}

/** The buttons that carry out each action, where those are not just a direction and perhaps jump. */
const ACTION_BUTTONS = {
  none: [],
  jump: [],
  up: [UP],
  down: [DOWN],
  drop: [DOWN | JUMP],
  enter: [UP, DOWN, UP | JUMP],
} satisfies Record<string, Buttons[]>;
export type ActionHint = keyof typeof ACTION_BUTTONS;

/** What a guide advises the hero to do next. */
export interface Hint {
  /** -1 is left, 1 is right, and 0 is neither. */
  readonly direction: number;
  /** The indices of all of `MOVES`, the best fit first. */
  readonly order: readonly number[];
}

/** How badly a move fits a hint. */
function misfit({ buttons, length }: Move, direction: number, action: ActionHint): number {
  const asked: readonly Buttons[] = ACTION_BUTTONS[action];
  if (asked.includes(buttons)) return -1;
  const wrongWay = 2 * Math.abs(heldDirection(buttons) - direction);
  const wrongJump = (action === 'jump') === ((buttons & JUMP) !== 0) ? 0 : 1.5;
  const unaskedButtons = buttons & ~(LEFT | RIGHT | RUN | JUMP) ? 6 : 0;
  return wrongWay + wrongJump + unaskedButtons + length / 2;
}

function createHint(direction: number, action: ActionHint): Hint {
  const misfits = MOVES.map((move) => misfit(move, direction, action));
  return { direction, order: [...MOVES.keys()].sort((a, b) => misfits[a]! - misfits[b]!) };
}

const HINTS = new Map(
  (Object.keys(ACTION_BUTTONS) as ActionHint[]).map((action) => [
    action,
    [-1, 0, 1].map((direction) => createHint(direction, action)),
  ]),
);

export function hintOf(direction: number, action: ActionHint): Hint {
  return HINTS.get(action)![direction + 1]!;
}

/** The index of the move, in a set that is not empty, that best fits the hint. */
export function likeliestMove(moves: MoveSet, hint: Hint): number {
  return hint.order.find((index) => moves & (1 << index))!;
}
