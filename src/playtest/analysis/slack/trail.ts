import type { EventKind } from '../../../engine/scene';
import { feetOf } from '../../../engine/world';
import type { Point } from '../../../model/geometry';
import { ACTION, DOWN, JUMP, type Buttons } from '../../../model/inputs';
import type { Snapshot } from '../../../runtime/game';
import type { Work } from '../../work';
import type { Ledge } from '../ledges';
import { progressKey } from '../progress';
import type { JumpKind } from '../report';
import type { Play, Runner } from '../runner';

/** The button that starts each kind of move. A glide has none: it comes of holding jump, which is part of the steering. */
const BUTTONS: Readonly<Record<JumpKind, Buttons>> = {
  jump: JUMP,
  airJump: JUMP,
  wallJump: JUMP,
  dash: ACTION,
  pound: DOWN,
  glide: 0,
};
const TICKS_A_SNAPSHOT = 32;

/** The hero after some ticks of a route. Its point is the middle of his feet. */
export interface Sample extends Point {
  readonly vx: number;
  readonly ledge: Ledge;
  readonly progress: number;
  readonly level: string;
}

/** A press of a button that started a move. */
export interface Press {
  readonly kind: JumpKind;
  readonly button: Buttons;
  /** The index of the input that has the press. */
  readonly tick: number;
  /** The index of the first sample after the move has started, which a buffered jump does later than its press. */
  readonly started: number;
}

/** The samples of one stay on a ledge. Both ends are included. */
export interface Stay {
  readonly ledge: Ledge;
  readonly first: number;
  last: number;
}

/** 0 for an event that no press starts. */
export function buttonOf(kind: EventKind): Buttons {
  return kind in BUTTONS ? BUTTONS[kind as JumpKind] : 0;
}

/** Inputs as they were played from some state: where they took him, and with which presses. */
export class Trail {
  /** Sample 0 is before the first input. */
  readonly samples: Sample[] = [];
  readonly inputs: Buttons[] = [];
  readonly presses: Press[] = [];
  readonly stays: Stay[] = [];
  hasWon = false;
  hasBrokenBrick = false;
  end: Play;
  private readonly snapshots: Snapshot[] = [];

  private constructor(
    private readonly runner: Runner,
    readonly start: Play,
  ) {
    this.end = start;
  }

  /** It ends with the inputs or the life. */
  static *record(runner: Runner, start: Play, inputs: readonly Buttons[]): Work<Trail> {
    const trail = new Trail(runner, start);
    runner.restore(start.snapshot);
    trail.noteSample();
    for (const buttons of inputs) {
      if (!runner.isRunning) break;
      runner.step(buttons);
      trail.inputs.push(buttons);
      trail.notePresses();
      trail.noteSample();
      if (trail.inputs.length % TICKS_A_SNAPSHOT === 0) yield;
    }
    trail.hasWon = runner.hasWon;
    trail.end = runner.playAfter(start, trail.inputs);
    return trail;
  }

  /** Puts the game into the state of a sample. */
  goTo(sample: number): void {
    const nearest = Math.floor(sample / TICKS_A_SNAPSHOT);
    this.runner.restore(this.snapshots[nearest]!);
    for (let tick = nearest * TICKS_A_SNAPSHOT; tick < sample; tick++) this.runner.step(this.inputs[tick]!);
  }

  private noteSample(): void {
    const { game, ledges } = this.runner;
    const { scene } = game;
    const index = this.samples.length;
    if (index % TICKS_A_SNAPSHOT === 0) this.snapshots.push(game.snapshot());
    // A jump that starts in the very tick of a landing has already taken his footing away again.
    const hasJumped = scene.events.some(({ kind }) => kind === 'jump');
    const ledge = ledges.under(scene) || (hasJumped ? ledges.justLeft(scene) : 0);
    const { x, y } = feetOf(scene.world.hero);
    const level = scene.compiled.level.id;
    this.samples.push({ x, y, vx: scene.world.hero.vx, ledge, progress: progressKey(scene), level });
    if (ledge === 0) return;
    const stay = this.stays.at(-1);
    if (stay?.ledge === ledge && stay.last === index - 1) stay.last = index;
    else this.stays.push({ ledge, first: index, last: index });
  }

  private notePresses(): void {
    const { inputs } = this;
    for (const { kind } of this.runner.game.events) {
      this.hasBrokenBrick ||= kind === 'break';
      const button = buttonOf(kind);
      if (button === 0) continue;
      let tick = inputs.length - 1;
      while (tick > 0 && inputs[tick - 1]! & button) tick--;
      this.presses.push({ kind: kind as JumpKind, button, tick, started: inputs.length });
    }
  }
}
