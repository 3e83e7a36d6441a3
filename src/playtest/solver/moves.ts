import type { Scene } from '../../engine/scene';
import { LADDER, ONE_WAY, behavioursIn } from '../../engine/tiles';
import { DOWN, JUMP, LEFT, RIGHT, RUN, UP, heldDirection, type Buttons } from '../../model/inputs';
import { has } from './chart';

export interface Move {
  readonly buttons: Buttons;
  /** How many times longer than usual it is held. */
  readonly length: number;
}

const move = (buttons: Buttons, length = 1): Move => ({ buttons, length });

/** A set of moves is a bit for each of these. */
export const MOVES: readonly Move[] = [
  ...[RIGHT | RUN, LEFT | RUN, 0].flatMap((buttons) => [move(buttons), move(buttons | JUMP)]),
  ...[UP, UP | JUMP, DOWN, DOWN | JUMP, DOWN | JUMP | RIGHT | RUN, DOWN | JUMP | LEFT | RUN].map((each) => move(each)),
  move(0, 4),
  move(RIGHT | RUN, 4),
  move(LEFT | RUN, 4),
];

function movesWhere(isWanted: (move: Move) => unknown): number {
  return MOVES.reduce((set, each, index) => (isWanted(each) ? set | (1 << index) : set), 0);
}

export const EVERY_MOVE = movesWhere(() => true);
const JUMPS = movesWhere(({ buttons }) => buttons & JUMP);
const UPS = movesWhere(({ buttons }) => buttons & UP);
const DOWNS = movesWhere(({ buttons }) => buttons & DOWN);
const CRAWLS = movesWhere(({ buttons }) => buttons & DOWN && buttons & RUN);
const LONG = movesWhere(({ length }) => length > 1);

/** Leaves out the moves that, without a script, would do the same as another. */
export function usefulMoves(scene: Scene): number {
  const { hero, awake } = scene.world;
  const stands = hero.grounded || hero.climbing;
  const canJump = hero.thrust > 0 || ((stands || hero.coyote > 0) && !(hero.buttons & JUMP));
  const around = behavioursIn(scene, { x: hero.x, y: hero.y, width: hero.width, height: hero.height + 1 });
  const isBig = hero.form !== 'small';
  let moves = EVERY_MOVE;
  if (!canJump) moves &= ~JUMPS;
  if (!hero.grounded) moves &= ~LONG;
  if (!isBig) moves &= ~CRAWLS;
  if (around & LADDER || awake.some((entity) => entity.touching && has(scene, entity, 'door'))) return moves;
  const canDuck = hero.grounded ? isBig || around & ONE_WAY : hero.crouching;
  return moves & ~UPS & (canDuck ? ~0 : ~DOWNS);
}

const URGES = ['none', 'jump', 'up', 'down', 'drop', 'enter'] as const;
export type Urge = (typeof URGES)[number];
/** A direction and an urge, as a guide advises them. */
export type Hint = number;

export function hintOf(direction: number, urge: Urge): Hint {
  return URGES.indexOf(urge) * 3 + direction + 1;
}

export function directionOf(hint: Hint): number {
  return (hint % 3) - 1;
}

const URGED: Record<Urge, readonly Buttons[]> = {
  none: [],
  jump: [],
  up: [UP],
  down: [DOWN],
  drop: [DOWN | JUMP],
  enter: [UP, DOWN, UP | JUMP],
};

function reluctance({ buttons, length }: Move, direction: number, urge: Urge): number {
  if (URGED[urge].includes(buttons)) return -1;
  const heading = heldDirection(buttons);
  const isJumpAmiss = (urge === 'jump') !== ((buttons & JUMP) !== 0);
  return 2 * Math.abs(heading - direction) + (isJumpAmiss ? 1.5 : 0) + (buttons & (UP | DOWN) ? 6 : 0) + length / 2;
}

const ORDERS = URGES.flatMap((urge) =>
  [-1, 0, 1].map((direction) =>
    [...MOVES.keys()].sort((a, b) => reluctance(MOVES[a]!, direction, urge) - reluctance(MOVES[b]!, direction, urge)),
  ),
);

/** The index of the move, in a set that is not empty, that best fits the hint. */
export function likeliestMove(moves: number, hint: Hint): number {
  return ORDERS[hint]!.find((index) => moves & (1 << index))!;
}
