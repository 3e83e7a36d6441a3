import type { Outcome } from '../engine/world';
import { appendTick, eachTick, formatInputs, parseInputs, type Hold } from '../model/inputs';
import { findLevel } from '../model/lookup';
import { TRACE_TICKS, parseTrace, type Replay } from '../model/replay';
import { ENDING } from '../model/world';
import type { Game } from '../runtime/game';
import type { Moment } from './path-check';
import { describeMoment, describeRun, momentOf, unmetAmount, type ReplayResult, type Run } from './replays';
import type { Work } from './work';

/** In px. A hero who is further from his recorded place has left his path. */
const SAME_PLACE = 8;
const DUTIES: Record<Outcome, string> = {
  won: 'come to the ending',
  died: 'end in a game over',
  running: 'end before the game does',
};

/** A game is won as the last goal is touched, so a play that was stopped there counts. */
function outcomeOf(game: Game): Outcome {
  if (game.destination === ENDING) return 'won';
  return game.phase === 'gameOver' ? 'died' : 'running';
}

/** Plays from the title, with no save, until the inputs end, the ending or a game over. It yields before every tick. */
export function* playGame(game: Game, inputs: string): Work<Run> {
  const played: Hold[] = [];
  const moments: Moment[] = [];
  game.restart('whole');
  for (const buttons of eachTick(parseInputs(inputs))) {
    if (game.phase === 'ending' || game.phase === 'gameOver' || game.failure) break;
    yield;
    game.step(buttons);
    game.takeLog();
    appendTick(played, buttons);
    if (game.ticks % TRACE_TICKS === 0) moments.push(momentOf(game));
  }
  const { failure, world, progress, phase, scene } = game;
  const screens: Partial<Record<Game['phase'], string>> = { title: 'on the title', map: 'on the map' };
  const place = screens[phase] ?? `in ${scene.compiled.level.name}`;
  const totals = { place, deaths: progress.deaths, gems: progress.gems.length };
  const end = momentOf(game);
  return {
    outcome: outcomeOf(game),
    coins: world.coins,
    inputs: formatInputs(played),
    end,
    cause: '',
    failure,
    moments,
    totals,
  };
}

function firstStray({ trace }: Replay, { moments }: Run): Moment | undefined {
  const recorded = parseTrace(trace);
  return moments.find(({ at }, index) => {
    const was = recorded[index];
    return was && Math.max(Math.abs(at.x - was.x), Math.abs(at.y - was.y)) > SAME_PLACE;
  });
}

export function* testGameReplay(game: Game, replay: Replay): Work<ReplayResult> {
  const run = yield* playGame(game, replay.inputs);
  const { outcome, coins, end, failure } = run;
  const duty = failure || outcome !== replay.outcome ? DUTIES[replay.outcome] : unmetAmount(replay, run);
  const strayed = firstStray(replay, run);
  const sentences = [
    duty && `It must ${duty}.`,
    `The hero ${describeRun(run)}.`,
    strayed &&
      `He left the recorded path in ${findLevel(game.project, strayed.level)!.name} ${describeMoment(strayed)}.`,
  ];
  const message = sentences.filter(Boolean).join(' ');
  return { isPassed: !duty, message, outcome, ticks: end.tick, coins, strayed, end };
}
