import type { Point } from '../../../model/geometry';
import type { Work } from '../../work';
import { MOST_SLACK, type Jump, type SlackSummary } from '../report';
import type { Runner } from '../runner';
import { Landing } from './landing';
import { TakeOff, earliestTick, type Window } from './take-off';
import type { Press, Trail } from './trail';

/** How many of the tightest jumps make up a level's typical slack. */
const TYPICAL_OF = 3;

export function slackOf({ first, last }: Window): number {
  return last - first + 1;
}

export function rounded({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

export function takeOffOf(runner: Runner, trail: Trail, press: Press): TakeOff {
  const landing = new Landing(runner, trail, press);
  trail.goTo(Math.max(0, earliestTick(trail, press) - 1));
  return new TakeOff(runner, trail, press, landing);
}

/** Without a window, no tick would do. */
export function jumpOf(runner: Runner, trail: Trail, takeOff: TakeOff, window: Window | undefined): Jump {
  const { press } = takeOff;
  const own = trail.samples[press.tick]!;
  const at = rounded(own);
  const landing = trail.samples.find(({ ledge }, index) => index > press.started && ledge !== 0);
  const other = runner.game.project.levels.find(({ id }) => id === own.level && id !== runner.level.id);
  return {
    at,
    slack: window ? slackOf(window) : 0,
    kind: press.kind,
    tick: press.tick,
    window: {
      from: window ? rounded(takeOff.placeAt(window.first)) : at,
      to: window ? rounded(takeOff.placeAt(window.last)) : at,
    },
    landing: rounded(landing ?? trail.samples.at(-1)!),
    ...(other && { inLevel: other.name }),
  };
}

/** The slack of every press that a trail cannot do without. */
export function* measureJumps(runner: Runner, trail: Trail): Work<Jump[]> {
  const jumps: Jump[] = [];
  for (const press of trail.presses) {
    const takeOff = takeOffOf(runner, trail, press);
    if (yield* takeOff.isNeedless('exact')) continue;
    jumps.push(jumpOf(runner, trail, takeOff, yield* takeOff.findWindow('exact')));
  }
  return jumps;
}

export function summariseSlack(jumps: readonly Pick<Jump, 'slack'>[]): SlackSummary {
  const slacks = jumps.map(({ slack }) => slack).sort((a, b) => a - b);
  const tightest = Array.from({ length: TYPICAL_OF }, (_, index) => slacks[index] ?? MOST_SLACK);
  const mean = tightest.reduce((sum, slack) => sum + slack) / TYPICAL_OF;
  return { least: tightest[0]!, typical: Math.round(mean * 10) / 10 };
}
