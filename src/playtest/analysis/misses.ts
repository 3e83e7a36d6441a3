import { CELL } from '../../model/geometry';
import type { Prover } from '../solver/proof';
import type { Work } from '../work';
import type { Edge, FootingGraph } from './footing-graph';
import type { Missed } from './report';
import { inputsOf, inputsText } from './runner';
import { middleOf } from './things';
import type { Escapes } from './traps/escapes';

/** Of the edges that get a thing and are not known to win, so many are searched on from. */
const EDGES_TRIED = 3;

function leadsToWin({ to }: Edge): boolean {
  return to === 'win' || to.wins;
}

/** The coins and gems that no winning play was seen to get. In a level that is not solved, only those that none got. */
export function* findMisses(graph: FootingGraph, escapes: Escapes, prover: Prover): Work<Missed[]> {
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
      missed.push({ ...found, why: 'costsTheWin', proven, inputs: inputsText(inputsOf(use.first)) });
    } else {
      missed.push({ ...found, why: 'neverGot', proven: isFixed && (yield* prover.rulesOutReaching(reach)) });
    }
  }
  return missed.sort((a, b) => a.at.x - b.at.x || a.at.y - b.at.y);
}
