import { centreX, feetOf } from '../../../engine/world';
import type { Box, Point } from '../../../model/geometry';
import type { Level, Project } from '../../../model/project';
import { wiresOf } from '../../../model/wires';
import { counted } from '../../../model/wording';
import type { Work } from '../../work';
import type { Verdict } from '../solution';
import { secondsBeyondLimit } from './clock';
import { ALL_GROUNDS, Floods, type Flooded, type Grounds } from './floods';
import type { StaticLevel } from './static-level';

export { Prover } from './prover';

function middleOf(box: Box): Point {
  return { x: centreX(box), y: box.y + box.height / 2 };
}

function nearestTo(target: Point, points: readonly Point[]): Point | undefined {
  const distance = ({ x, y }: Point): number => Math.abs(x - target.x) + Math.abs(y - target.y);
  return points.length > 0 ? points.reduce((a, b) => (distance(b) < distance(a) ? b : a)) : undefined;
}

function unreachable(reason: string, at: Point): Verdict {
  return { verdict: 'unreachable', reason, at };
}

/** Each counts on more than the one before. The first that is enough gives the reason, as that is the plainest. */
const PROOFS: readonly { readonly grounds: Grounds; readonly says: string }[] = [
  { grounds: {}, says: 'is sealed off: walls leave no way to it from the start.' },
  { grounds: { jumps: true }, says: 'lies past any possible jump: the way on is too wide or too high.' },
  {
    grounds: { jumps: true, hazards: true },
    says: 'lies past hazards that no jump clears, and nothing here lets a small hero survive a hit.',
  },
  { grounds: { jumps: true, hazards: true, barriers: true }, says: 'is shut off.' },
  { grounds: ALL_GROUNDS, says: 'can be reached only by going back, and the camera does not go back so far.' },
];

/** The channels with more than one lock, for which one key may be too few. */
function channelsToCount(project: Project, level: Level): Set<string> {
  const locks = wiresOf(project, level).flatMap(({ role, channel }) => (role === 'lock' ? [channel] : []));
  return new Set(locks.filter((channel, index) => locks.indexOf(channel) < index));
}

/** Names the lock or gate that is nearest to the exit. */
function shutOff(subject: string, exit: Box, { barriers }: Flooded): Verdict | undefined {
  const inTheWay = barriers?.inTheWay ?? [];
  const places = inTheWay.map(({ area }) => middleOf(area));
  const at = nearestTo(middleOf(exit), places);
  if (!barriers || !at) return undefined;
  const barrier = inTheWay[places.indexOf(at)]!;
  const { kind, channel, openers } = barrier;
  const opener = kind === 'lock' ? 'key' : 'switch';
  const keys = barriers.openersInReach(barrier);
  let lack = `no ${opener} for it can be reached`;
  if (openers.length === 0) lack = `the level has no ${opener} for it`;
  if (keys > 0) lack = `the way has more such locks than the ${counted(keys, 'key')} within reach`;
  return unreachable(`${subject} is shut off by a "${channel}" ${kind}: ${lack}.`, at);
}

function verdictOf(known: StaticLevel, flooded: Flooded, { grounds, says }: (typeof PROOFS)[number]): Verdict {
  const { flood } = flooded;
  const start = middleOf(known.arrivalArea(undefined));
  const hasGoal = known.goals.length > 0;
  const exit = known.goals[0] ?? known.doors[0]?.box;
  if (!exit) return unreachable('The level has no goal, no script and no way out.', start);
  if (!hasGoal && flood.touches(exit)) {
    return unreachable('The level has no goal, and its doors lead to none that can be reached.', middleOf(exit));
  }
  const subject = hasGoal ? 'The goal' : 'The way out';
  const byBarrier = grounds.barriers && !grounds.camera ? shutOff(subject, exit, flooded) : undefined;
  const at = grounds.jumps ? (nearestTo(feetOf(exit), flood.footings) ?? start) : middleOf(exit);
  return byBarrier ?? unreachable(`${subject} ${says}`, at);
}

function tooFarForClock(known: StaticLevel): Verdict | undefined {
  const seconds = secondsBeyondLimit(known);
  if (seconds === undefined) return undefined;
  const takes = seconds < Infinity ? `takes at least ${Math.floor(seconds * 10) / 10} s` : 'never ends';
  const limit = known.compiled.level.timeLimit;
  return unreachable(
    `The time limit of ${limit} s is too short: the way to the goal ${takes}.`,
    middleOf(known.goals[0]!),
  );
}

/** A verdict only if no inputs at all can solve the level. */
export function* proveUnreachable(project: Project, level: Level): Work<Verdict | undefined> {
  const floods = new Floods(project, level);
  const known = floods.staticLevel(level);
  // Most levels can be won, and the strongest proof fails for them in one flood.
  const isRuledOut = (yield* floods.ruleOutWin(ALL_GROUNDS)) !== undefined;
  const byCounting = [...channelsToCount(project, level)].map((countedChannel) => ({
    grounds: { ...ALL_GROUNDS, camera: false, countedChannel },
    says: 'is shut off.',
  }));
  for (const proof of isRuledOut ? PROOFS : byCounting) {
    const flooded = yield* floods.ruleOutWin(proof.grounds);
    if (flooded) return verdictOf(known, flooded, proof);
  }
  return tooFarForClock(known);
}
