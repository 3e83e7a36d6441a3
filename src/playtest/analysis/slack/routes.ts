import { CELL } from '../../../model/geometry';
import type { Buttons } from '../../../model/inputs';
import type { Work } from '../../work';
import { pathToWin, type Edge, type FootingGraph, type Spot } from '../footing-graph';
import type { Ledge } from '../ledges';
import type { Jump } from '../report';
import { inputsOf, type Runner } from '../runner';
import type { Searcher } from '../search-from';
import { KindRoute } from './kind-route';
import { measureJumps, summariseSlack } from './measure';
import { Trail } from './trail';
import { crossingOf } from './variations';

/** A winning play, with the slack of its jumps. */
export interface Route {
  readonly trail: Trail;
  readonly jumps: readonly Jump[];
}

/** In ticks. Only a jump with less is worth looking for a wholly different way round. */
const TIGHT = 20;
const MAX_OTHER_WAYS = 3;
/** Each try costs as much as the first route did. With more jumps than this, there is one, for a branch that is far off. */
const FEW_JUMPS = 6;
const NEAR = 16 * CELL;
const SEARCH = { rounds: [0], moves: 4000 };

/** The kindest route that keeps near to a winning one. */
export function* kindRouteNear(runner: Runner, searcher: Searcher, inputs: readonly Buttons[]): Work<Route> {
  const first = yield* Trail.record(runner, runner.start, inputs);
  const kinder = yield* Trail.record(runner, runner.start, yield* new KindRoute(runner, searcher, first).find());
  const trail = kinder.hasWon ? kinder : first;
  return { trail, jumps: yield* measureJumps(runner, trail) };
}

/** Tries the other branches of the level that the graph knows, for one that spares a route's tightest jumps. */
export function* kindestRoute(runner: Runner, searcher: Searcher, graph: FootingGraph, first: Route): Work<Route> {
  const bans = new Set<string>();
  const isLong = first.jumps.length > FEW_JUMPS;
  let best = first;
  let latest = first;
  for (let tried = 0; tried < (isLong ? 1 : MAX_OTHER_WAYS) && graph.root; tried++) {
    const { least } = summariseSlack(best.jumps);
    if (least >= TIGHT) break;
    const { trail, jumps } = latest;
    const tightest = jumps.filter(({ slack }) => slack <= least);
    const crossings = tightest.map(({ tick }) =>
      crossingOf(
        trail,
        trail.presses.find((press) => press.tick === tick)!,
      ),
    );
    if (crossings.includes(undefined)) break;
    for (const crossing of crossings) bans.add(crossing!);

    const path = pathToWin(graph.root, ({ from, to }) => to === 'win' || !bans.has(`${from.ledge} ${to.ledge}`));
    // The search starts from the last ledge of that path that the route does not use, and that was reached without a ban.
    const own = new Set(trail.stays.map(({ ledge }) => ledge));
    const via = path?.findLast(
      ({ from }) => from.ledge !== 0 && !own.has(from.ledge) && !isBannedOnWayTo(from, bans),
    )?.from;
    if (!via) break;
    if (isLong && hasWayNear(graph.root, own, bans, tightest)) break;
    const before = inputsOf(via.play);
    const from = runner.extend(runner.start, before);
    const rest = runner.isRunning && (yield* searcher.search(from, SEARCH));
    if (!rest) break;
    latest = yield* kindRouteNear(runner, searcher, [...before, ...rest]);
    if (latest.trail.hasWon && summariseSlack(latest.jumps).least > least) best = latest;
  }
  return best;
}

/** Whether the graph gets round some jumps by ledges near them, which `KindRoute` has had its chance to find. */
function hasWayNear(root: Spot, own: ReadonlySet<Ledge>, bans: ReadonlySet<string>, jumps: readonly Jump[]): boolean {
  const isNear = ({ play }: Spot): boolean => {
    const { x, y } = play.snapshot.world.hero;
    return jumps.some(({ at }) => Math.abs(at.x - x) < NEAR && Math.abs(at.y - y) < NEAR);
  };
  const isAllowed = ({ from, to }: Edge): boolean =>
    to === 'win' || (!bans.has(`${from.ledge} ${to.ledge}`) && (own.has(to.ledge) || isNear(to)));
  return pathToWin(root, isAllowed) !== undefined;
}

function isBannedOnWayTo(spot: Spot, bans: ReadonlySet<string>): boolean {
  for (let here = spot; here.origin; here = here.origin.from) {
    if (bans.has(`${here.origin.from.ledge} ${here.ledge}`)) return true;
  }
  return false;
}
