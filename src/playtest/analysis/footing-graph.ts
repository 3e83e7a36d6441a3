import { fastestRun } from '../../engine/hero/run';
import type { Scene } from '../../engine/scene';
import type { Hero } from '../../engine/world';
import { CELL } from '../../model/geometry';
import type { Buttons } from '../../model/inputs';
import { AT_REST, hasFooting, type Ledge } from './ledges';
import { progressKey } from './progress';
import type { Play, Runner, Steps } from './runner';
import type { Thing, Things } from './things';

/** Footing in one cell, at about one speed and with the same things done. The first play to get there stands for all. */
export interface Spot {
  readonly play: Play;
  /** A cell of its level's `LevelLedges`, plus their offset. */
  readonly cell: number;
  readonly ledge: Ledge;
  readonly progress: number;
  /** 0 at rest, and from 1 to `TOP_PACE` on the move. It is below zero to the left. */
  readonly pace: number;
  /** The edge by which it was found. */
  origin: Edge | undefined;
  readonly out: Edge[];
  readonly into: Edge[];
  /** Whether edges lead from it to a win, or out of the level for good. */
  wins: boolean;
  /** Whether a play has died on its way from here, the timer aside. */
  leadsToDeath: boolean;
}

/** A play has gone from the one spot to the other, with no footing between. */
export interface Edge {
  readonly from: Spot;
  readonly to: Spot | 'win';
  readonly uses: readonly Thing[];
}

/** Gives the next buttons, or undefined to stop. `spot` is the one that he is at, if he has footing. */
export type Policy = (hero: Hero, tick: number, spot: Spot | undefined) => Buttons | undefined;

export const TOP_PACE = 3;
/** The parts of his top speed from which he is at the second pace and at the third. */
const PACES = [0.55, 0.9] as const;
/** In px/s, for a tuning that sets no limit. */
const MAX_SPEED = 600;
/** In px. Cameras and lifts that are within this of each other count as being in the same place. */
const GRAIN = 2 * CELL;
const NO_THINGS: readonly Thing[] = [];

/** Where the camera cannot go back, how far it has gone is part of a spot. */
export function hasCameraWall({ compiled: { level } }: Pick<Scene, 'compiled'>): boolean {
  return level.camera === 'forward' || level.camera === 'auto';
}

/**
 * The spots that plays have come to, and the edges between them. Since plays that come to one spot differ a little, a
 * path of edges is good evidence of a way, and no proof. Each spot's own `play` is exact.
 */
export class FootingGraph {
  /** In the order in which they were found. */
  readonly spots: Spot[] = [];
  /** The spots at which a play had just got a new place to start again from, with that play. */
  readonly checkpoints: { readonly spot: Spot; readonly play: Play }[] = [];
  /** By thing, the first play that used it, and every edge that does. */
  readonly uses = new Map<Thing, { readonly first: Steps & { readonly parent: Play }; readonly edges: Edge[] }>();
  /** Undefined if the hero never finds footing by himself. */
  root: Spot | undefined;
  /** For a level that a small hero cannot win. Elsewhere it would only double the spots. */
  tellsSizesApart = false;
  /** The ids of the levels that the winning route goes through. */
  levelsOfRoute: ReadonlySet<string> = new Set();
  onSpot: ((spot: Spot) => void) | undefined;
  onEdge: ((edge: Edge) => void) | undefined;
  private readonly byKey = new Map<string, Spot>();
  private readonly seenCheckpoints = new Set<string>();

  constructor(
    readonly runner: Runner,
    readonly things: Things,
  ) {}

  /** The spot that the hero is at, if it is known. */
  spotAt(scene: Scene): Spot | undefined {
    return hasFooting(scene.world.hero) ? this.byKey.get(this.keyAt(scene)) : undefined;
  }

  /** Whether he has gone on to a level that is no part of this one's play, as by a short cut. That is as good as a win. */
  hasLeft({ compiled: { level } }: Pick<Scene, 'compiled'>): boolean {
    return !level.bonus && level.id !== this.runner.level.id && !this.levelsOfRoute.has(level.id);
  }

  /** The level's start is a spot, even in the air. */
  addRoot(): Spot {
    const { runner } = this;
    runner.restore(runner.start.snapshot);
    return (this.root = this.addSpot(runner.start, this.keyAt(runner.game.scene)));
  }

  followInputs(from: Spot, inputs: readonly Buttons[]): Spot {
    return this.follow(from, (_hero, tick) => inputs[tick]);
  }

  /** Plays on from a spot, and adds the spots and edges that it passes. Gives the last spot. */
  follow(from: Spot, policy: Policy): Spot {
    const { runner, things } = this;
    const { game } = runner;
    runner.restore(from.play.snapshot);
    const used = new Set<Thing>();
    let { checkpoint } = game.world;
    let parent = from.play;
    let inputs: Buttons[] = [];
    let last = from;
    let here: Spot | undefined = from;
    for (let tick = 0; runner.isRunning; tick++) {
      const buttons = policy(game.world.hero, tick, here);
      if (buttons === undefined) break;
      runner.step(buttons);
      inputs.push(buttons);
      const { scene } = game;
      const usedBefore = used.size;
      things.note(scene, used);
      if (used.size > usedBefore) this.noteFirstUses(used, parent, inputs);
      if (!runner.isRunning || !hasFooting(scene.world.hero)) {
        here = undefined;
        continue;
      }
      if (here && this.isStillAt(here, scene)) continue;

      const key = this.keyAt(scene);
      here = this.byKey.get(key);
      const isNew = !here;
      if (!here) {
        parent = runner.playAfter(parent, inputs);
        inputs = [];
        here = this.addSpot(parent, key);
      }
      const edge = this.addEdge(last, here, used);
      if (isNew) here.origin = edge;
      if (isNew) this.onSpot?.(here);
      used.clear();
      last = here;
      if (checkpoint !== scene.world.checkpoint) this.noteCheckpoint(here, parent, inputs);
      checkpoint = scene.world.checkpoint;
    }
    if (game.outcome === 'won' && !game.failure) this.addEdge(last, 'win', used);
    last.leadsToDeath ||= game.outcome === 'died';
    return last;
  }

  private progressAt(scene: Scene): number {
    const progress = progressKey(scene);
    return this.tellsSizesApart && scene.world.hero.form !== 'small' ? ~progress : progress;
  }

  private paceAt({ compiled, world: { hero } }: Scene): number {
    const speed = Math.abs(hero.vx);
    if (speed < AT_REST) return 0;
    const part = speed / Math.min(MAX_SPEED, fastestRun(compiled.tuning));
    return Math.sign(hero.vx) * (1 + Number(part >= PACES[0]) + Number(part >= PACES[1]));
  }

  private cellAt({ compiled, world }: Scene): number {
    const ledges = this.runner.ledges.in(compiled);
    return ledges.offset + ledges.cellOf(world.hero);
  }

  /** A quick test, which spares making a key in most ticks. */
  private isStillAt(spot: Spot, scene: Scene): boolean {
    if (hasCameraWall(scene) || scene.world.hero.riding || spot.ledge < 0) return false;
    return (
      spot.pace === this.paceAt(scene) && spot.cell === this.cellAt(scene) && spot.progress === this.progressAt(scene)
    );
  }

  private keyAt(scene: Scene): string {
    const { hero, camera } = scene.world;
    const lift = hero.riding ? scene.world.awake.find(({ id }) => id === hero.riding) : undefined;
    // A lift passes each place twice, and what he can do there depends on which way it goes.
    const ride = lift
      ? `${lift.id} ${Math.sign(lift.x - lift.previousX + lift.y + lift.height - lift.previousBottom)}`
      : '';
    const view = hasCameraWall(scene) ? Math.floor(camera.x / GRAIN) : '';
    return `${this.cellAt(scene)} ${this.paceAt(scene)} ${this.progressAt(scene)} ${view} ${ride}`;
  }

  private addSpot(play: Play, key: string): Spot {
    const { scene } = this.runner.game;
    const spot: Spot = {
      play,
      cell: this.cellAt(scene),
      ledge: this.runner.ledges.under(scene),
      progress: this.progressAt(scene),
      pace: this.paceAt(scene),
      origin: undefined,
      out: [],
      into: [],
      wins: this.hasLeft(scene),
      leadsToDeath: false,
    };
    this.byKey.set(key, spot);
    this.spots.push(spot);
    return spot;
  }

  private addEdge(from: Spot, to: Edge['to'], used: ReadonlySet<Thing>): Edge | undefined {
    const isKnown = (edge: Edge): boolean =>
      edge.to === to && edge.uses.length === used.size && edge.uses.every((thing) => used.has(thing));
    if ((from === to && used.size === 0) || from.out.some(isKnown)) return undefined;
    const edge = { from, to, uses: used.size > 0 ? [...used] : NO_THINGS };
    from.out.push(edge);
    if (to !== 'win') to.into.push(edge);
    for (const thing of edge.uses) this.uses.get(thing)!.edges.push(edge);
    if (to === 'win' || to.wins) markWinning(from);
    this.onEdge?.(edge);
    return edge;
  }

  private noteFirstUses(used: ReadonlySet<Thing>, parent: Play, inputs: readonly Buttons[]): void {
    for (const thing of used) {
      if (!this.uses.has(thing)) this.uses.set(thing, { first: { parent, inputs: [...inputs] }, edges: [] });
    }
  }

  /** Once for each checkpoint or room, and for each set of things done by then. */
  private noteCheckpoint(spot: Spot, parent: Play, inputs: readonly Buttons[]): void {
    const { checkpoint } = this.runner.game.world;
    const key = `${typeof checkpoint === 'string' ? checkpoint : spot.ledge} ${spot.progress}`;
    if (checkpoint === undefined || this.seenCheckpoints.has(key)) return;
    this.seenCheckpoints.add(key);
    this.checkpoints.push({ spot, play: this.runner.playAfter(parent, [...inputs]) });
  }
}

function markWinning(first: Spot): void {
  const spots = [first];
  for (let spot = spots.pop(); spot; spot = spots.pop()) {
    if (spot.wins) continue;
    spot.wins = true;
    for (const { from } of spot.into) spots.push(from);
  }
}

/** A spot, and all that edges lead to from it. */
export function spotsAfter(first: Spot): Set<Spot> {
  const spots = new Set([first]);
  // The loop goes on to the spots that it adds.
  for (const { out } of spots) for (const { to } of out) if (to !== 'win') spots.add(to);
  return spots;
}

/** The fewest edges from a spot to a win, of those that are allowed. */
export function pathToWin(first: Spot, isAllowed: (edge: Edge) => boolean): Edge[] | undefined {
  const arrivals = new Map<Edge['to'], Edge | undefined>([[first, undefined]]);
  for (const spot of arrivals.keys()) {
    if (spot === 'win') break;
    for (const edge of spot.out) if (!arrivals.has(edge.to) && isAllowed(edge)) arrivals.set(edge.to, edge);
  }
  const path: Edge[] = [];
  for (let edge = arrivals.get('win'); edge; edge = arrivals.get(edge.from)) path.push(edge);
  return path.length > 0 ? path.reverse() : undefined;
}
