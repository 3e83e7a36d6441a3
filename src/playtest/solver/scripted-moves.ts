import type { CompiledLevel } from '../../engine/scene';
import {
  ACTION,
  ALL_BUTTONS,
  BUTTON_NAMES,
  DOWN,
  JUMP,
  LEFT,
  RIGHT,
  RUN,
  UP,
  heldDirection,
  type Buttons,
} from '../../model/inputs';
import { memoize } from '../../model/memo';
import { MOVES, type Hint } from './moves';

// A script may make a move of its own out of any button that it reads, such as a dash on run. A wrong guess here costs
// time, and never makes a verdict false.

export interface ScriptedMove {
  readonly buttons: Buttons;
  /** Those of them that are let go first, if they are held, so that the script sees a new press. */
  readonly presses: Buttons;
}

/** A mention of `btn` or `btnp`, with its first argument if that is a plain number or name. */
const BUTTON_READ = /\bbtnp?\b(?:\s*\(?\s*(?:(\d+)\s*[,)]|["'`](\w+)["'`]))?/g;
/** The buttons that a move may begin with, the likeliest first. */
const TRIGGERS = [RUN, ACTION, JUMP, DOWN, UP, RIGHT, LEFT];
const WAYS = [RIGHT, LEFT, 0];

/** All of them, if the script works out which to read. */
function buttonsReadBy(script: string): Buttons {
  let read = 0;
  for (const [, number, name] of script.matchAll(BUTTON_READ)) {
    const index = number === undefined ? BUTTON_NAMES.findIndex((each) => each === name) : Number(number);
    read |= index < 0 ? ALL_BUTTONS : (1 << index) & ALL_BUTTONS;
  }
  return read;
}

function movesOf(trigger: Buttons, read: Buttons): ScriptedMove[] {
  const isSideways = (trigger & (LEFT | RIGHT)) !== 0;
  const aims = trigger & (RUN | ACTION | JUMP) ? [0, UP, DOWN].filter((aim) => (aim & read) === aim) : [0];
  const chords = trigger === ACTION && read & JUMP ? [ACTION, ACTION | JUMP] : [trigger];
  return chords.flatMap((presses) =>
    aims.flatMap((aim) => (isSideways ? [0] : WAYS).map((way) => ({ buttons: presses | aim | way | RUN, presses }))),
  );
}

/** How badly a move fits a hint. */
function misfit({ buttons, presses }: ScriptedMove, { direction, order }: Hint): number {
  const rises = (MOVES[order[0]!]!.buttons & (JUMP | UP)) !== 0;
  const wrongWay = 2 * Math.abs(heldDirection(buttons) - direction);
  const wantsAim = (presses & (RUN | ACTION)) !== 0 && rises;
  const wrongAim = buttons & DOWN ? 3 : Number(wantsAim !== ((buttons & UP) !== 0)) * (presses & JUMP ? 3 : 1);
  return wrongWay + wrongAim + (presses & (RUN | ACTION | JUMP) ? 0 : 4);
}

/** The moves that are worth trying for the sake of a level's scripts. */
export class ScriptedMoves {
  readonly count: number;
  /** Other moves hold these throughout, or they would set off the script's move by chance. */
  readonly held: Buttons;
  /** For how long a button must be let go, for the script to notice. */
  readonly ticksAnUpdate: number;
  private readonly moves: readonly ScriptedMove[];
  private readonly inOrderFor = memoize((hint: Hint) =>
    this.moves.toSorted((a, b) => misfit(a, hint) - misfit(b, hint)),
  );

  constructor(script: string) {
    const read = buttonsReadBy(script);
    const pressed = TRIGGERS.filter((trigger) => read & trigger).flatMap((trigger) => movesOf(trigger, read));
    const withoutRun = read & RUN ? [0, JUMP].flatMap((jump) => WAYS.map((way) => way | jump)) : [];
    this.moves = [...pressed, ...withoutRun.map((buttons) => ({ buttons, presses: 0 }))];
    this.count = this.moves.length;
    this.held = read & RUN;
    this.ticksAnUpdate = /\b_update\b/.test(script) ? 2 : 1;
  }

  /** The best fit for the hint comes first. */
  nth(index: number, hint: Hint): ScriptedMove {
    return this.inOrderFor(hint)[index]!;
  }
}

export const scriptedMovesOf = memoize(
  ({ project, level }: CompiledLevel) => new ScriptedMoves(`${project.script}\n${level.script}`),
);
