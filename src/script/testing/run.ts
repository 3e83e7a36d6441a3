import type { Legend } from '../../engine/testing/sketch';
import { begin, play } from '../../runtime/testing/play';

const ROOM = `
  ..........
  @....#..w.
  ##########`;

/** A game whose level has this script, after a line of inputs. */
export async function run(script: string, inputs = '', picture = ROOM, legend: Legend = {}) {
  const game = await begin(picture, legend, { script });
  play(game, inputs);
  return game;
}

/** What the script logged. Throws if it failed. */
export async function logOf(...given: Parameters<typeof run>) {
  const game = await run(...given);
  if (game.failure) throw new Error(game.failure.message);
  return game.takeLog();
}
