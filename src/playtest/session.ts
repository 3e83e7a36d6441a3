import { clamp } from '../model/geometry';
import { JUMP, RUN, eachTick, parseInputs, type Buttons } from '../model/inputs';
import type { Project } from '../model/project';
import { haveScriptsChanged } from '../model/scripts';
import type { Save } from '../runtime/flow-state';
import type { Cue } from '../runtime/music';
import { Game, type GameStart } from '../runtime/game';
import type { LogLine } from '../script/sandbox';
import type { Evaluation } from '../script/script-host';
import { Attempt } from './attempt';
import { Keyframes } from './keyframes';

/** So that the jump that reached the goal does not start the level again. */
const WIN_TICKS = 60;
export const MAX_ATTEMPTS = 200;

/** A new attempt, at the end of the timeline. */
export interface NewAttempt {
  readonly start: GameStart;
  /** Inputs that it holds already, and the tick of them to show. */
  readonly inputs?: string;
  readonly tick?: number;
  /** A player's save, for a whole game. The editor gives none, so each of its tests begins afresh. */
  readonly save?: Save;
  /** Clears the timeline first. */
  readonly isFirst?: boolean;
}

/**
 * A play-test: a game, and a timeline of attempts to move it along. An attempt of n ticks takes n + 1 positions of the
 * timeline, so that a death and the start that follows can both be shown.
 */
export class PlaySession {
  attempts: Attempt[];
  attempt: Attempt;
  /** The sounds that the latest `play` started. Seeking and stepping start none. */
  cues: Cue[] = [];
  /** The playhead within the attempt. The game stops short of it if an edit has brought a death forward. */
  private tick = 0;
  /** The attempt whose inputs lead to the game's state. None does after an edit to a running game. */
  private source: Attempt | undefined;
  /** Where the designer chose to start. A death in a room starts the next attempt there, but a win goes back to this. */
  private firstStart: GameStart;
  private readonly unread: LogLine[] = [];

  private constructor(
    readonly game: Game,
    start: GameStart,
    /** Called between the ticks of long work, to show a watchdog that it goes on. */
    private readonly onProgress: () => void,
    readonly keyframes: Keyframes<Attempt>,
  ) {
    this.firstStart = start;
    this.attempt = this.source = new Attempt(1, start);
    this.attempts = [this.attempt];
  }

  static async create(
    project: Project,
    start: GameStart,
    onProgress = (): void => {},
    budget?: number,
  ): Promise<PlaySession> {
    return new PlaySession(await Game.create(project, start), start, onProgress, new Keyframes(budget));
  }

  get position(): number {
    return this.offsetOf(this.attempt) + this.tick;
  }

  /** The last position. */
  get length(): number {
    const last = this.attempts.at(-1)!;
    return this.offsetOf(last) + last.inputs.length;
  }

  /** Whether there is more to play back. */
  get hasFuture(): boolean {
    return this.attempt !== this.attempts.at(-1) || this.game.ticks < this.attempt.end;
  }

  /** What ended the attempt before this one. */
  get lastDeath(): string | undefined {
    return this.attempts[this.attempts.indexOf(this.attempt) - 1]?.death?.detail;
  }

  async begin({ start, inputs = '', tick = 0, save, isFirst }: NewAttempt, project = this.game.project): Promise<void> {
    if (project !== this.game.project) {
      await this.game.edit(project, true);
      this.outdate();
    }
    this.game.takeLog();
    this.firstStart = start;
    if (isFirst) this.dropAttempts(0, Infinity);
    this.addAttempt(start, [...eachTick(parseInputs(inputs))], save);
    if (!inputs) return;
    this.attempt.isTraced = false;
    this.goTo(this.attempt, Math.min(tick, this.attempt.inputs.length));
  }

  /**
   * Lets time pass. Where there is a recording it is played back, until a button takes over; the run button alone
   * does not, since it is Shift, which shortcuts use. True if a playback came to its end.
   */
  play(ticks: readonly Buttons[]): boolean {
    this.cues = [];
    for (const buttons of ticks) {
      this.onProgress();
      if (buttons & ~RUN || !this.hasFuture) {
        this.record(buttons, this.cues);
        continue;
      }
      this.playBack();
      if (!this.hasFuture) return true;
    }
    return false;
  }

  /** Cuts all that came after the tick that is shown. */
  takeOver(): void {
    const { attempt, game } = this;
    this.dropAttempts(this.attempts.indexOf(attempt) + 1, Infinity);
    this.tick = game.ticks;
    if (attempt.inputs.length === game.ticks) return;
    attempt.inputs.length = game.ticks;
    attempt.forgetAfter(game.ticks);
    this.keyframes.forgetAfter(attempt, game.ticks);
  }

  seek(position: number): void {
    let tick = clamp(position, 0, this.length);
    for (const attempt of this.attempts) {
      if (tick <= attempt.inputs.length) return this.goTo(attempt, tick);
      tick -= attempt.inputs.length + 1;
    }
  }

  /** Moves from the tick that is shown. From the recording's end, it plays on with the buttons that were last held. */
  step(ticks: number): void {
    const { attempt, game } = this;
    if (ticks > 0 && !this.hasFuture) {
      for (let left = ticks; left > 0; left--) this.record(this.attempt.inputs.at(-1) ?? 0);
      return;
    }
    const unplayed = game.ticks + ticks > attempt.end ? attempt.inputs.length - attempt.end : 0;
    this.seek(this.offsetOf(attempt) + game.ticks + ticks + unplayed);
  }

  /** In live play, the game takes the edit and goes on. Otherwise the attempt's inputs are played again, in the edited project. */
  async edit(project: Project, isPaused: boolean): Promise<void> {
    const { game, attempt } = this;
    const replays = isPaused || this.hasFuture;
    // The log has been seen already, unless it comes from new code.
    const isLogNew = haveScriptsChanged(game.project, project);
    await game.edit(project, replays);
    this.outdate();
    if (!replays) return;
    if (isLogNew) this.unread.push(...game.takeLogLines());
    this.source = attempt;
    this.goTo(attempt, this.tick);
  }

  /** Runs a line from the prompt. Its changes are not recorded, so they are lost when the playhead is moved. */
  evaluate(code: string): Promise<Evaluation> {
    this.source = undefined;
    return this.game.evaluate(code);
  }

  takeLog(): string[] {
    return this.takeLogLines().map(({ text }) => text);
  }

  takeLogLines(): LogLine[] {
    return [...this.unread.splice(0), ...this.game.takeLogLines()];
  }

  private offsetOf(attempt: Attempt): number {
    return this.attempts
      .slice(0, this.attempts.indexOf(attempt))
      .reduce((sum, { inputs }) => sum + inputs.length + 1, 0);
  }

  private outdate(): void {
    this.keyframes.clear();
    this.source = undefined;
    for (const attempt of this.attempts) attempt.isTraced = false;
  }

  private dropAttempts(index: number, count: number): void {
    for (const attempt of this.attempts.splice(index, count)) this.keyframes.forgetAfter(attempt, 0);
  }

  private addAttempt(start: GameStart, inputs: Buttons[] = [], save?: Save): void {
    if (this.attempts.at(-1)?.inputs.length === 0) this.attempts.pop();
    this.attempt = this.source = new Attempt((this.attempts.at(-1)?.number ?? 0) + 1, start, inputs, save);
    this.attempts.push(this.attempt);
    if (this.attempts.length > MAX_ATTEMPTS) this.dropAttempts(0, 1);
    this.game.restart(start, save);
    this.tick = 0;
  }

  /** One tick of live play. In a test of one level, a death starts the next attempt at once. */
  private record(buttons: Buttons, cues?: Cue[]): void {
    this.takeOver();
    if (this.attempt.death) this.addAttempt(this.attempt.start);
    const { game, attempt } = this;
    const isPressed = (buttons & ~(attempt.inputs.at(-1) ?? 0) & JUMP) !== 0;
    attempt.inputs.push(buttons);
    this.tick = attempt.inputs.length;
    game.step(buttons);
    cues?.push(...game.cues);
    attempt.observe(game);
    if (this.source === attempt) this.keyframes.offer(attempt, game);
    if (attempt.start === 'whole') return;
    const isDone = game.outcome === 'won' && isPressed && game.world.tick - game.world.endTick > WIN_TICKS;
    if (isDone) this.addAttempt(this.firstStart);
    else if (game.outcome === 'died') this.addAttempt(game.roomEntry ?? attempt.start);
  }

  private playBack(): void {
    const { game, attempt } = this;
    if (game.ticks >= attempt.end) return this.step(1);
    game.step(attempt.inputs[game.ticks]!);
    this.cues.push(...game.cues);
    this.tick = game.ticks;
  }

  private goTo(attempt: Attempt, tick: number): void {
    const { game } = this;
    const isSameStart = attempt.start === this.attempt.start;
    this.attempt = attempt;
    this.tick = tick;
    if (!attempt.isTraced) this.trace();
    const goal = Math.min(tick, attempt.end);
    const keyframe = this.keyframes.before(attempt, goal);
    if (this.source !== attempt || game.ticks > goal || game.ticks < (keyframe?.flow.ticks ?? 0)) {
      // A snapshot does not hold the game's kind of start, which decides whether there are lives and a level order.
      if (!keyframe || !isSameStart) game.restart(attempt.start, attempt.save);
      if (keyframe) game.restore(keyframe);
    }
    this.source = attempt;
    while (game.ticks < goal) this.replayTick();
    game.takeLog();
  }

  /** Plays the whole attempt from its start, and notes what happens now. */
  private trace(): void {
    const { game, attempt } = this;
    if (this.source !== attempt || game.ticks > 0) game.restart(attempt.start, attempt.save);
    attempt.forgetAfter(0);
    while (game.ticks < attempt.inputs.length) {
      this.replayTick();
      attempt.observe(game);
      if (game.outcome === 'died' && attempt.start !== 'whole') break;
    }
    attempt.isTraced = true;
    this.source = attempt;
  }

  private replayTick(): void {
    const { game, attempt } = this;
    this.onProgress();
    game.takeLog();
    game.step(attempt.inputs[game.ticks]!);
    this.keyframes.offer(attempt, game, this.tick);
  }
}
