import FlatQueue from 'flatqueue';
import { JUMP, LEFT, RIGHT, RUN } from '../src/model/inputs';
import type { Project } from '../src/model/project';
import { Game, type Snapshot } from '../src/runtime/game';

const MOVES = [RIGHT | RUN, RIGHT | RUN | JUMP, LEFT | RUN, LEFT | RUN | JUMP, 0, JUMP];
const TICKS = 4;

/** The baseline: best-first by distance from the goal, on the same game, merging states by position and speed. */
export async function winsByPlainSearch(project: Project, seconds: number): Promise<boolean> {
  const deadline = performance.now() + seconds * 1000;
  const game = await Game.create(project);
  const goal = project.levels[0]!.entities.find(({ type }) => type === 'goal')!;
  const queue = new FlatQueue<Snapshot>();
  const seen = new Set<string>();
  queue.push(game.snapshot(), 0);
  for (let from = queue.pop(); from && performance.now() < deadline; from = queue.pop()) {
    for (const buttons of MOVES) {
      game.restore(from);
      for (let tick = 0; tick < TICKS; tick++) game.step(buttons);
      if (game.outcome === 'won') return true;
      const { x, y, vx, vy } = game.world.hero;
      const key = [x >> 2, y >> 2, vx >> 4, vy >> 5, buttons & JUMP].join();
      if (game.outcome === 'died' || seen.has(key)) continue;
      seen.add(key);
      queue.push(game.snapshot(), Math.abs(goal.x - x));
    }
  }
  return false;
}
