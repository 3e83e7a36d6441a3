import type { GameEvent } from '../engine/scene';
import { bottomOf, centreX } from '../engine/world';
import type { Point } from '../model/geometry';
import { appendTick, formatInputs, type Buttons, type Hold } from '../model/inputs';
import { posesOf } from '../model/poses';
import { heroFigure } from '../render/hero-figure';
import type { Save } from '../runtime/flow-state';
import type { Game, GameStart } from '../runtime/game';

/** How far apart ghosts stand, in px. */
const GHOST_GAP = 30;
/** A hero who moves further in one tick was taken there, and his path has a break. */
const TELEPORT_DISTANCE = 40;
/** A path follows this point above the feet, so that it does not lie on the floor. */
const WAIST = 7;

/** The hero's picture at one tick, in px of the level. */
export interface Ghost extends Readonly<Point> {
  readonly tick: number;
  readonly level: string;
  readonly sprite: number;
  readonly frame: number;
  readonly flips: number;
}

/** An unbroken part of a path: a tick, an x and a y for each tick in which the hero moved. */
export interface PathSegment {
  readonly level: string;
  readonly points: number[];
}

export interface Mark extends Readonly<Point> {
  readonly kind: 'death' | 'hurt' | 'coin' | 'pickup' | 'win';
  readonly tick: number;
  readonly level: string;
  /** The cause of a death. */
  readonly detail: string;
}

/** What a timeline shows of an attempt. It is replaced, never changed. */
export interface AttemptSummary {
  readonly number: number;
  readonly ticks: number;
  readonly marks: readonly Mark[];
}

/** All of an attempt, whichever tick of it is shown. */
export interface Trail {
  readonly ghosts: readonly Ghost[];
  readonly path: readonly PathSegment[];
  readonly inputs: string;
}

export function ghostOf(game: Game): Ghost | undefined {
  const figure =
    game.phase === 'playing' && game.scene.compiled.hasHero ? heroFigure(posesOf(game.project), game.world) : undefined;
  return figure && { ...figure, sprite: figure.sprite.id, level: game.scene.compiled.level.id, tick: game.ticks };
}

function markKind({ kind, detail }: GameEvent): Mark['kind'] | undefined {
  if (kind === 'collect') return detail === 'coin' ? 'coin' : 'pickup';
  if (kind === 'die') return 'death';
  return kind === 'win' || kind === 'hurt' ? kind : undefined;
}

/** The inputs of one try, from a fresh start, and what was seen when they were last played. */
export class Attempt {
  /** Whether the path, ghosts and marks are those of the project as it is now. */
  isTraced = true;
  private marks: readonly Mark[] = [];
  private ghosts: (Ghost & { waist: Point })[] = [];
  private path: PathSegment[] = [];
  private knownSummary: AttemptSummary | undefined;
  private knownTrail: Trail | undefined;

  constructor(
    readonly number: number,
    readonly start: GameStart,
    readonly inputs: Buttons[] = [],
    /** What a whole game began with. Only a finished game's page has one. */
    readonly save?: Save,
  ) {}

  /** The death that ends the attempt. A whole game goes on after a death, so it has none. */
  get death(): Mark | undefined {
    const last = this.marks.findLast(({ kind }) => kind === 'death');
    return this.start === 'whole' ? undefined : last;
  }

  /** Its last tick. After an edit, a death may come before the inputs end; the rest are kept for the next edit. */
  get end(): number {
    return this.death?.tick ?? this.inputs.length;
  }

  get summary(): AttemptSummary {
    return (this.knownSummary ??= { number: this.number, ticks: this.inputs.length, marks: this.marks });
  }

  get trail(): Trail {
    if (this.knownTrail) return this.knownTrail;
    const holds: Hold[] = [];
    for (const buttons of this.inputs) appendTick(holds, buttons);
    return (this.knownTrail = { ghosts: this.ghosts, path: this.path, inputs: formatInputs(holds) });
  }

  /** Notes the tick that the game has just played. */
  observe(game: Game): void {
    const { ticks: tick, world, phase, events } = game;
    const level = game.scene.compiled.level.id;
    const x = centreX(world.hero);
    const y = bottomOf(world.hero) - WAIST;
    this.knownSummary = this.knownTrail = undefined;
    for (const event of events) {
      const kind = markKind(event);
      if (kind) this.marks = [...this.marks, { kind, tick, level, x, y, detail: event.detail ?? '' }];
    }
    if (phase !== 'playing' || (world.outcome !== 'running' && world.tick > world.endTick)) return;

    const stretch = this.path.at(-1);
    const moved =
      stretch?.level === level ? Math.hypot(x - stretch.points.at(-2)!, y - stretch.points.at(-1)!) : Infinity;
    if (moved === 0) return;
    if (moved > TELEPORT_DISTANCE) this.path.push({ level, points: [tick, x, y] });
    else stretch!.points.push(tick, x, y);

    const last = this.ghosts.at(-1);
    if (last?.level === level && Math.hypot(x - last.waist.x, y - last.waist.y) < GHOST_GAP) return;
    const ghost = ghostOf(game);
    if (ghost) this.ghosts.push({ ...ghost, waist: { x, y } });
  }

  /** Forgets what was seen after a tick. */
  forgetAfter(last: number): void {
    this.marks = this.marks.filter(({ tick }) => tick <= last);
    this.ghosts = this.ghosts.filter(({ tick }) => tick <= last);
    this.path = this.path.filter(({ points }) => points[0]! <= last);
    const points = this.path.at(-1)?.points ?? [];
    while (points.length > 0 && points.at(-3)! > last) points.length -= 3;
    this.knownSummary = this.knownTrail = undefined;
  }
}
