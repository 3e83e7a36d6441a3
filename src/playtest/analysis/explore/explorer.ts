import FlatQueue from 'flatqueue';
import { abilitiesOf } from '../../../engine/abilities';
import { entitiesOf } from '../../../engine/entities';
import type { Scene } from '../../../engine/scene';
import { CELL } from '../../../model/geometry';
import type { Work } from '../../work';
import type { FootingGraph, Spot } from '../footing-graph';
import type { Thing } from '../things';
import { groundPolicies, jumpPolicies } from './policies';

/** How many columns a jump may cross at each pace, and how many rows above and below him it may end. */
const JUMP_RANGE = { columns: [6, 6, 9, 12], above: 7, below: 4 };
const ABILITY_RANGE_FACTOR = 1.6;
/** Each holds a snapshot, so this bounds the memory. A script's snapshots are several times larger. */
const MAX_SPOTS = { plain: 60_000, withScripts: 15_000 };

/**
 * Grows the graph over all the footing that it can get to. Walking is cheap, and is done from every spot. Jumps are not,
 * so they are made only towards footing that has not been stood on and things that have not been got.
 */
export class Explorer {
  /** The quickest plays come first, which keeps the ways into traps short. */
  private readonly toWalkFrom = new FlatQueue<Spot>();
  private readonly toJumpFrom = new FlatQueue<Spot>();
  private readonly hasMadeAllJumps = new Set<Spot>();
  /** By progress: the cells that he has had footing in, and the things that he has used and lived. */
  private readonly visited = new Map<number, Set<number | Thing>>();
  private readonly visitedAtAll = new Set<number | Thing>();
  /** By cell of the level that is analysed. */
  private readonly thingsByCell = new Map<number, Thing[]>();

  constructor(private readonly graph: FootingGraph) {
    const { runner, things } = graph;
    const { grid, offset } = runner.ledges.in(runner.start.snapshot.compiled);
    for (const thing of things.all.filter(({ kind }) => kind !== 'room' && kind !== 'boss')) {
      for (const cell of grid.cellsIn(thing.box).map((each) => each + offset))
        this.thingsByCell.set(cell, [...(this.thingsByCell.get(cell) ?? []), thing]);
    }
    graph.onSpot = (spot) => {
      if (graph.hasLeft(spot.play.snapshot)) return;
      this.visit(spot.progress, spot.cell);
      this.toWalkFrom.push(spot, spot.play.snapshot.flow.ticks);
    };
    graph.onEdge = ({ from, to, uses }) => {
      for (const thing of uses) {
        this.visit(from.progress, thing);
        // A key or an ability is gone for good, but a switch may have to be struck again.
        if (to !== 'win' && thing.kind !== 'switch') this.visit(to.progress, thing);
      }
    };
    graph.onSpot(graph.addRoot());
  }

  /** True once the graph has as many spots as it may. */
  get isFull(): boolean {
    const { runner, spots } = this.graph;
    return spots.length >= (runner.start.snapshot.script?.memory ? MAX_SPOTS.withScripts : MAX_SPOTS.plain);
  }

  /** Whether he has stood in a cell, or used a thing and lived, in any play. */
  hasVisited(place: number | Thing): boolean {
    return this.visitedAtAll.has(place);
  }

  /** Plays on from all the spots that are new. */
  *spread(): Work<void> {
    const { graph, toWalkFrom, toJumpFrom } = this;
    const { runner } = graph;
    while ((toWalkFrom.length > 0 || toJumpFrom.length > 0) && !this.isFull) {
      const walker = toWalkFrom.pop();
      if (walker) {
        runner.restore(walker.play.snapshot);
        for (const policy of groundPolicies(walker, runner.game.scene)) graph.follow(walker, policy);
        toJumpFrom.push(walker, walker.play.snapshot.flow.ticks);
      } else {
        const jumper = toJumpFrom.pop()!;
        this.jumpFrom(jumper, (way) => this.isAnythingNew(jumper, way));
      }
      yield;
    }
  }

  /** Makes every jump from a spot, even to where he has been, since it may be the way out. */
  makeAllJumps(spot: Spot): void {
    if (this.hasMadeAllJumps.has(spot)) return;
    this.hasMadeAllJumps.add(spot);
    this.jumpFrom(spot, () => true);
  }

  private jumpFrom(spot: Spot, isWorthIt: (way: number) => boolean): void {
    const { graph } = this;
    if (spot.ledge === 0 || Math.abs(spot.pace) === 1) return;
    for (const way of spot.pace === 0 ? [1, -1, 0] : [Math.sign(spot.pace)]) {
      for (const policy of jumpPolicies(spot, way, spot.play.snapshot)) {
        if (!isWorthIt(way)) break;
        graph.follow(spot, policy);
      }
    }
  }

  private visit(progress: number, place: number | Thing): void {
    if (!this.visited.has(progress)) this.visited.set(progress, new Set());
    this.visited.get(progress)!.add(place);
    this.visitedAtAll.add(place);
  }

  /** Whether a jump to that side, or straight up, might come to footing or a thing that is new. */
  private isAnythingNew(spot: Spot, way: number): boolean {
    const scene: Pick<Scene, 'compiled' | 'world'> = spot.play.snapshot;
    const ledges = this.graph.runner.ledges.in(scene.compiled);
    const { stride, footings, jumpModel } = ledges.grid;
    const visited = this.visited.get(spot.progress)!;
    const factor = abilitiesOf(scene) === 0 ? 1 : ABILITY_RANGE_FACTOR;
    const above = Math.max(JUMP_RANGE.above * factor, jumpModel.rowsRisenWith(jumpModel.fullJump)) | 0;
    const columns = way === 0 ? 0 : (JUMP_RANGE.columns[Math.abs(spot.pace)]! * factor) | 0;
    const first = spot.cell - ledges.offset;
    const isNew = (thing: Thing): boolean =>
      thing.kind === 'coin' || thing.kind === 'gem' ? !this.visitedAtAll.has(thing) : this.isThere(thing, spot);
    for (let away = way === 0 ? 0 : 1; away <= columns; away++) {
      const column = (first % stride) + away * way;
      if (column < 1 || column > scene.compiled.width / CELL) break;
      for (let row = -above; row <= (way === 0 ? 1 : JUMP_RANGE.below); row++) {
        const cell = first + away * way + row * stride;
        if (cell < 0 || cell >= footings.length) continue;
        const isNewFooting = ledges.isFooting(cell) && !visited.has(cell + ledges.offset);
        if (isNewFooting || this.thingsByCell.get(cell + ledges.offset)?.some(isNew)) return true;
      }
    }
    return false;
  }

  /** Whether a key, a switch or the like is still in the level, and has not been used from a spot with this progress. */
  private isThere(thing: Thing, { progress, play }: Spot): boolean {
    if (thing.kind === 'lock' || this.visited.get(progress)!.has(thing)) return false;
    return entitiesOf(play.snapshot).some(({ source }) => source === thing.id);
  }
}
