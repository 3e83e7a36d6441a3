import { feetOf } from '../../engine/world';
import { CELL } from '../../model/geometry';
import type { Prover } from '../solver/proof';
import { cellsToTouch } from '../solver/search/subgoals';
import type { Work } from '../work';
import type { Edge, FootingGraph, Spot } from './footing-graph';
import type { Missed } from './report';
import { inputsOf, inputsText } from './runner';
import type { Searcher } from './search-from';
import { steer } from './steer';
import { isStillThere, middleOf, type Thing } from './things';
import type { Escapes } from './traps/escapes';

/** Of the edges that get a thing and are not known to win, so many are searched on from. */
const EDGES_TRIED = 3;
/** A search for a safe way to a thing starts from so many of the nearest spots, within these px, and tries so many moves. */
const SAFE_WAY = { starts: 6, within: 8 * CELL, moves: 400 };

function leadsToWin({ to }: Edge): boolean {
  return to === 'win' || to.wins;
}

/** The nearest spots at rest from which he can win. */
function restingSpotsNear(graph: FootingGraph, { box }: Thing): Spot[] {
  const middle = middleOf(box);
  const distanceOf = ({ play }: Spot): number => {
    const feet = feetOf(play.snapshot.world.hero);
    return Math.abs(feet.x - middle.x) + Math.abs(feet.y - middle.y);
  };
  const isHome = ({ play }: Spot): boolean => play.snapshot.compiled.level.id === graph.runner.level.id;
  return graph.spots
    .filter((spot) => spot.wins && spot.pace === 0 && isHome(spot) && distanceOf(spot) <= SAFE_WAY.within)
    .sort((a, b) => distanceOf(a) - distanceOf(b))
    .slice(0, SAFE_WAY.starts);
}

/** Whether he can get a thing and come back to winning footing. The explorer's plays go for it heedless of enemies. */
function* hasSafeWayTo(thing: Thing, graph: FootingGraph, searcher: Searcher): Work<boolean> {
  const { runner } = graph;
  const starts = restingSpotsNear(graph, thing);
  if (starts.length === 0) return false;
  runner.restore(starts[0]!.play.snapshot);
  const toThing = yield* searcher.graph.fieldTo(runner.game.scene, (grid) => cellsToTouch(grid, thing.box));
  for (const start of starts) {
    const { field: toGoal } = yield* searcher.roughFieldAt(start.play);
    const inputs = yield* steer(runner, start.play, {
      estimate(scene) {
        const { hero } = scene.world;
        return isStillThere(scene, thing) ? toThing.estimate(hero) : { cost: 0, hint: toGoal.estimate(hero).hint };
      },
      hasArrived: (scene) => graph.spotAt(scene)?.wins === true && !isStillThere(scene, thing),
      moves: SAFE_WAY.moves,
    });
    if (inputs) graph.followInputs(start, inputs);
    if (graph.uses.get(thing)?.edges.some(leadsToWin)) return true;
  }
  return false;
}

/** The coins and gems that no winning play was seen to get. In a level that is not solved, only those that none got. */
export function* findMisses(graph: FootingGraph, escapes: Escapes, searcher: Searcher, prover: Prover): Work<Missed[]> {
  const isSolved = graph.root?.wins === true;
  const missed: Missed[] = [];
  for (const thing of graph.things.all) {
    const { kind, box, id, isFixed } = thing;
    if (kind !== 'coin' && kind !== 'gem') continue;
    const use = graph.uses.get(thing);
    if (use && !isSolved) continue;
    for (const { to } of use?.edges.slice(0, EDGES_TRIED) ?? []) {
      if (to !== 'win' && !use!.edges.some(leadsToWin)) yield* escapes.tryQuickly(to);
    }
    if (use?.edges.some(leadsToWin)) continue;

    const found = { kind, at: middleOf(box), box, ...(id !== undefined && { id }) };
    // A coin is also got by bumping the block under it, for which his head is in the cell under that.
    const reach = { ...box, height: box.height + CELL + 1 };
    if (use) {
      const proven = isFixed && (yield* prover.rulesOutWinAfter(reach));
      // The play that got it may only have steered badly afterwards.
      if (!proven && (yield* escapes.canEscape(graph.runner.extend(use.first.parent, use.first.inputs)))) continue;
      if (!proven && (yield* hasSafeWayTo(thing, graph, searcher))) continue;
      missed.push({ ...found, why: 'costsTheWin', proven, inputs: inputsText(inputsOf(use.first)) });
    } else {
      missed.push({ ...found, why: 'neverGot', proven: isFixed && (yield* prover.rulesOutReaching(reach)) });
    }
  }
  return missed.sort((a, b) => a.at.x - b.at.x || a.at.y - b.at.y);
}
