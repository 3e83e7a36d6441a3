import type { Scene } from '../src/engine/scene';
import { feetOf } from '../src/engine/world';
import type { Box } from '../src/model/geometry';
import { eachTick, parseInputs } from '../src/model/inputs';
import type { Level, Project } from '../src/model/project';
import { solve } from '../src/playtest/solver';
import { LevelGraph } from '../src/playtest/solver/guide/level-graph';
import { ROUNDS_A_LAP, nthRound } from '../src/playtest/solver/search/rounds';
import { noFindings } from '../src/playtest/solver/search/findings';
import { Search } from '../src/playtest/solver/search/search';
import { SituationTracker } from '../src/playtest/solver/search/situations';
import { StateCache } from '../src/playtest/solver/search/state-cache';
import { WinRule } from '../src/playtest/solver/wins';
import { finish } from '../src/playtest/work';
import { Game, type Snapshot } from '../src/runtime/game';

function roomOf({ world: { room } }: Scene): Box | undefined {
  return room?.footing && room.area;
}

/** The solver's rounds, from the state that the game is in. */
function getsThere(game: Game, rule: WinRule): boolean {
  const cache = new StateCache(game);
  const graph = new LevelGraph(game.project, rule);
  const findings = noFindings(feetOf(game.world.hero));
  const field = finish(graph.fieldToGoal(game.scene));
  for (let index = 0; index < ROUNDS_A_LAP; index++) {
    const round = nthRound(index, { isShut: !field.isOpen });
    const situations = new SituationTracker(graph, round, field, cache.coverage);
    if (finish(new Search(cache, situations, round, findings, rule).run()).kind === 'won') return true;
  }
  return false;
}

/** For each room on a winning route, the ms that a fresh search takes from its first footing to one in a later room, or a win. */
export async function timeRooms(project: Project, level: Level): Promise<number[]> {
  const solution = await solve(project, level.id, { seconds: 60 });
  if (solution.verdict !== 'solved') return [Infinity];
  const game = await Game.create(project, { level: level.id });
  const entries = new Map<Box, Snapshot>();
  for (const buttons of eachTick(parseInputs(solution.inputs))) {
    game.step(buttons);
    const room = roomOf(game.scene);
    if (room && !entries.has(room)) entries.set(room, game.snapshot());
  }
  return [...entries.values()].map((entry, index) => {
    const later = [...entries.keys()].slice(index + 1);
    const rule = WinRule.of(project, level).orWhere((scene) => later.some((room) => room === roomOf(scene)));
    game.restore(entry);
    const start = performance.now();
    return getsThere(game, rule) ? performance.now() - start : Infinity;
  });
}
