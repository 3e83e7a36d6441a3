import { feetOf } from '../../../engine/world';
import { hasTrait, placementBox, entityTypesOf } from '../../../model/entity-types';
import { CELL, grown, overlaps, type Box, type Point } from '../../../model/geometry';
import { nextTransition } from '../../../runtime/flow';
import type { Work } from '../../work';
import { hasCameraWall, spotsAfter, type FootingGraph, type Spot } from '../footing-graph';
import type { Trap } from '../report';
import { inputsOf, inputsText, type Play, type Runner } from '../runner';
import { rounded } from '../slack/measure';
import type { Thing } from '../things';
import type { Escapes, Loss } from './escapes';

/** In px. A trap that depends on what he has done is marked as meant from this near to where it begins. */
const MARKER_REACH = 4 * CELL;

/** Losses that are one trap to the designer. */
interface Group {
  first: Loss;
  readonly cause: Trap['cause'];
  /** The key, lock or switch whose use has led into it. */
  readonly culprit: Thing | undefined;
  readonly spots: Set<Spot>;
  readonly cells: Set<number>;
  checkpoint?: Point;
}

/** Finds the losses in a graph, and gathers them into traps. */
export class TrapFinder {
  private readonly groups: Group[] = [];
  private readonly afterDeaths: Trap[] = [];

  constructor(
    private readonly graph: FootingGraph,
    private readonly escapes: Escapes,
  ) {}

  *find(): Work<void> {
    yield* this.escapes.findLosses((loss) => this.add(loss));
    for (const { spot, play } of this.graph.checkpoints) yield* this.tryRestart(spot, play);
  }

  /** Those found so far, in the order in which a player comes to them. */
  get traps(): Trap[] {
    // A way out may have been found since, by a search from another spot.
    const groups = this.groups.filter(({ first }) => !first.spot.wins);
    return [...groups.map((group) => this.trapOf(group)), ...this.afterDeaths];
  }

  private add(loss: Loss): void {
    const spots = [...spotsAfter(loss.spot)].filter(({ wins }) => !wins);
    const { cause, culprit } = this.causeOf(loss.spot);
    const isSame = (group: Group): boolean => {
      if (cause === 'mechanism') return group.cause === cause && group.culprit === culprit;
      return group.cause === cause && spots.some(({ cell }) => group.cells.has(cell));
    };
    let group = this.groups.find(isSame);
    if (!group) this.groups.push((group = { first: loss, cause, culprit, spots: new Set(), cells: new Set() }));
    if (loss.isProven && !group.first.isProven) group.first = loss;
    for (const spot of [loss.spot, ...spots]) {
      group.spots.add(spot);
      group.cells.add(spot.cell);
    }
  }

  /** Goes back along the way in, to the last spot from which he could still win. */
  private causeOf(spot: Spot): Pick<Group, 'cause' | 'culprit'> {
    let edge = spot.origin;
    let culprit: Thing | undefined;
    for (; edge; edge = edge.from.origin) {
      culprit = edge.uses.find(({ kind }) => kind === 'lock' || kind === 'switch') ?? culprit;
      if (edge.from.wins) break;
    }
    const winners = this.graph.spots.filter(({ cell, pace, wins }) => wins && pace === 0 && cell === spot.cell);
    if (edge && edge.from.progress !== spot.progress && (culprit || winners.length > 0))
      return { cause: 'mechanism', culprit };
    const isOnSameLedge = edge?.from.ledge === spot.ledge || winners.some(({ progress }) => progress === spot.progress);
    if (hasCameraWall(spot.play.snapshot) && isOnSameLedge) return { cause: 'camera', culprit: undefined };
    const isLeftBehind = winners.some(({ progress }) => progress !== spot.progress);
    return { cause: isLeftBehind ? 'leftBehind' : 'place', culprit: undefined };
  }

  /** Loses a life just after a checkpoint, and looks for a way to win from where he starts again. */
  private *tryRestart(spot: Spot, play: Play): Work<void> {
    const { runner } = this.graph;
    const group = this.groups.find(({ spots }) => spots.has(spot));
    if (group ? group.checkpoint : !spot.wins) return;
    const restart = restartAfter(runner, play);
    if (!restart || (yield* this.escapes.canEscape(restart))) return;
    const checkpoint = rounded(feetOf(restart.snapshot.world.hero));
    if (group) return void (group.checkpoint = checkpoint);
    if (this.afterDeaths.some((trap) => trap.checkpoint?.x === checkpoint.x && trap.checkpoint.y === checkpoint.y))
      return;
    const extent = this.extentOf([spot], spot);
    this.afterDeaths.push({
      ...this.wayInto(play),
      kind: 'doomed',
      proven: false,
      cause: 'checkpoint',
      extent,
      checkpoint,
    });
  }

  private wayInto(play: Play): Pick<Trap, 'at' | 'inputs' | 'inLevel'> {
    const { world, compiled } = play.snapshot;
    const isHome = compiled.level.id === this.graph.runner.level.id;
    const inputs = inputsText(inputsOf(play));
    return { at: rounded(feetOf(world.hero)), inputs, ...(!isHome && { inLevel: compiled.level.name }) };
  }

  private trapOf({ first, cause, culprit, spots, checkpoint }: Group): Trap {
    const canDie = first.canDie || [...spotsAfter(first.spot)].some(({ leadsToDeath }) => leadsToDeath);
    return {
      ...this.wayInto(first.spot.play),
      kind: canDie ? 'doomed' : 'stuck',
      proven: first.isProven,
      cause,
      ...(culprit && { culprit: culprit.name }),
      extent: this.extentOf([...spots], first.spot),
      ...(checkpoint && { checkpoint }),
    };
  }

  /** The cells of those spots that are in the first one's level, joined along their rows. */
  private extentOf(spots: readonly Spot[], first: Spot): Box[] {
    const { compiled } = first.play.snapshot;
    const ledges = this.graph.runner.ledges.in(compiled);
    const here = spots.filter(({ play }) => play.snapshot.compiled.level.id === compiled.level.id);
    const boxes: Box[] = [];
    for (const cell of [...new Set(here.map((spot) => spot.cell))].sort((a, b) => a - b)) {
      const box = ledges.boxOfCell(cell - ledges.offset);
      const last = boxes.at(-1);
      if (last?.y === box.y && last.x + last.width === box.x) last.width += CELL;
      else boxes.push(box);
    }
    return boxes;
  }
}

/** The state in which the next life would start, by the game's own rules. It has no inputs that lead to it. */
function restartAfter(runner: Runner, { snapshot: { flow, world } }: Play): Play | undefined {
  const { game } = runner;
  const lost = { ...world, outcome: 'died', endTick: -Infinity } as const;
  const opening = nextTransition({ ...game.project, lives: 0 }, flow, lost, 0)?.open;
  if (!opening) return undefined;
  game.restart(opening);
  return runner.playAfter(undefined, []);
}

/** Whether the designer has put a marker on a trap. */
export function isMeant({ game: { project }, level: home }: Runner, trap: Trap): boolean {
  const level = project.levels.find(({ name }) => name === trap.inLevel) ?? home;
  // The extent of the other kinds may hold most of the level, and with it the markers of other traps.
  const places =
    trap.cause === 'place' ? trap.extent : [grown({ ...trap.at, width: 0, height: 0 }, MARKER_REACH, MARKER_REACH)];
  return level.entities.some((placement) => {
    if (!hasTrait(project, placement, 'marksTrap')) return false;
    const marker = placementBox(entityTypesOf(project).get(placement.type), placement);
    return places.some((place) => overlaps(place, marker));
  });
}
