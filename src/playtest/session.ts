import type { Outcome } from '../engine/world';
import { JUMP, type Buttons } from '../model/inputs';
import { posesOf } from '../model/poses';
import type { Project } from '../model/project';
import { heroFigure } from '../render/hero-figure';
import { Game, type GameStart } from '../runtime/game';

/** Ticks between two ghosts of a trail. */
const GHOST_TICKS = 10;
/** So that the jump that reached the goal does not start the level again. */
const WIN_TICKS = 60;

/** The hero at one moment of a trail, in px of the level. */
export interface Ghost {
  readonly level: string;
  readonly sprite: number;
  readonly frame: number;
  readonly x: number;
  readonly y: number;
  readonly flips: number;
  readonly outcome: Outcome;
}

/** A play-test: a game, and the inputs of the attempt so far. */
export class Session {
  trail: Ghost[] = [];
  attempt = 1;
  /** What ended the attempt before this one. */
  lastDeath = '';
  private inputs: Buttons[] = [];
  private readonly unread: string[] = [];

  private constructor(
    readonly game: Game,
    private start: GameStart,
    /** Called between the ticks of long work, to show a watchdog that it goes on. */
    private readonly onProgress: () => void,
  ) {}

  static async create(project: Project, start: GameStart, onProgress = (): void => {}): Promise<Session> {
    return new Session(await Game.create(project, start), start, onProgress);
  }

  async restart(start: GameStart, project: Project): Promise<void> {
    if (project !== this.game.project) await this.game.edit(project, true);
    this.game.takeLog();
    this.start = start;
    this.beginAttempt(1, '');
  }

  /** One tick of play. In a test of one level, a death starts the next attempt at once. */
  advance(buttons: Buttons): void {
    const { game } = this;
    const isPressed = (buttons & ~(this.inputs.at(-1) ?? 0) & JUMP) !== 0;
    // After a replay that ended early, play takes over from there.
    this.inputs.length = game.ticks;
    this.inputs.push(buttons);
    this.step(buttons);
    if (this.start === 'whole') return;
    if (game.outcome === 'died') {
      this.beginAttempt(this.attempt + 1, game.events.find(({ kind }) => kind === 'die')?.detail ?? '');
    } else if (game.outcome === 'won' && isPressed && game.world.tick - game.world.endTick > WIN_TICKS) {
      this.beginAttempt(1, '');
    }
  }

  /** A running game takes the edit in its stride. A paused one plays the same inputs again, in the edited project. */
  async edit(project: Project, isPaused: boolean): Promise<void> {
    const { game } = this;
    const before = game.project;
    await game.edit(project, isPaused);
    if (!isPaused) return;
    const hasSameScripts =
      before.script === project.script &&
      before.levels.every((level, index) => level.script === project.levels[index]?.script);
    // The log has been seen already, unless it comes from new code.
    const opening = hasSameScripts ? [] : game.takeLog();
    this.trail = [];
    for (const buttons of this.inputs) {
      if (game.outcome === 'died' && this.start !== 'whole') break;
      game.takeLog();
      this.step(buttons);
      this.onProgress();
    }
    game.takeLog();
    this.unread.push(...opening);
  }

  takeLog(): string[] {
    return [...this.unread.splice(0), ...this.game.takeLog()];
  }

  private beginAttempt(attempt: number, lastDeath: string): void {
    this.game.restart(this.start);
    this.inputs = [];
    this.trail = [];
    this.attempt = attempt;
    this.lastDeath = lastDeath;
  }

  private step(buttons: Buttons): void {
    const { game } = this;
    const wasRunning = game.outcome === 'running';
    game.step(buttons);
    const isDue = game.ticks % GHOST_TICKS === 0 || game.outcome !== 'running';
    const figure =
      wasRunning && isDue && game.phase === 'playing' ? heroFigure(posesOf(game.project), game.world) : undefined;
    const last = this.trail.at(-1);
    if (!figure || (last?.x === figure.x && last.y === figure.y && game.outcome === 'running')) return;
    this.trail.push({ ...figure, sprite: figure.sprite.id, level: game.scene.stage.level.id, outcome: game.outcome });
  }
}
