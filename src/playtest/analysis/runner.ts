import { appendTick, formatInputs, type Buttons, type Hold } from '../../model/inputs';
import type { Level } from '../../model/project';
import type { Game, Snapshot } from '../../runtime/game';
import { WinRule } from '../solver/wins';
import { Ledges } from './ledges';

/** A state of the game, with the inputs that lead to it. */
export interface Play {
  readonly parent: Play | undefined;
  /** Those since the parent, one for each tick. */
  readonly inputs: readonly Buttons[];
  readonly snapshot: Snapshot;
}

/** A play without its state. */
export interface Steps {
  readonly parent: Steps | undefined;
  readonly inputs: readonly Buttons[];
}

/** All the inputs of a play, from the start. */
export function inputsOf(play: Steps): Buttons[] {
  const parts: (readonly Buttons[])[] = [];
  for (let step: Steps | undefined = play; step; step = step.parent) parts.push(step.inputs);
  return parts.reverse().flat();
}

/** The inputs of a play since one of its ancestors. */
export function inputsSince(play: Play, ancestor: Play): Buttons[] {
  return play === ancestor ? [] : [...inputsSince(play.parent!, ancestor), ...play.inputs];
}

export function inputsText(inputs: readonly Buttons[]): string {
  const holds: Hold[] = [];
  for (const buttons of inputs) appendTick(holds, buttons);
  return formatInputs(holds);
}

/** The one game that all the trials of an analysis are played in. */
export class Runner {
  readonly start: Play;
  readonly rule: WinRule;
  readonly ledges = new Ledges();
  /** The ticks played so far. Limits are counted in these, so that they give the same result on any machine. */
  ticks = 0;

  /** The game must be at the level's start. */
  constructor(
    readonly game: Game,
    readonly level: Level,
    private readonly onTick?: () => void,
  ) {
    this.rule = WinRule.of(game.project, level);
    this.start = this.playAfter(undefined, []);
  }

  /** False after a win, a death or a script's failure. */
  get isRunning(): boolean {
    return this.game.outcome === 'running' && !this.game.failure;
  }

  get hasWon(): boolean {
    return this.rule.isSolvedBy(this.game);
  }

  readonly countTick = (): void => {
    this.ticks++;
    this.onTick?.();
  };

  step(buttons: Buttons): void {
    this.countTick();
    this.game.step(buttons);
  }

  restore(snapshot: Snapshot): void {
    // Nobody reads what a script logs here, and it would pile up.
    if (snapshot.script) this.game.takeLogLines();
    this.game.restore(snapshot);
  }

  /** The state that the game is in now, to which these inputs have brought it from `parent`. */
  playAfter(parent: Play | undefined, inputs: readonly Buttons[]): Play {
    return { parent, inputs, snapshot: this.game.snapshot() };
  }

  /** Plays on from a state, until the inputs or the life end. */
  extend(from: Play, inputs: readonly Buttons[]): Play {
    this.restore(from.snapshot);
    let played = 0;
    while (played < inputs.length && this.isRunning) this.step(inputs[played++]!);
    return this.playAfter(from, inputs.slice(0, played));
  }
}
