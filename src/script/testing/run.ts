import { sketchProject, type Legend } from '../../engine/testing/sketch';
import type { Language, Level, Project } from '../../model/project';
import { createSurface } from '../../render/surface';
import { Game } from '../../runtime/game';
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

/** The same script in TypeScript and in Lua, or one text that reads as both. */
export type Bilingual = string | readonly [typescript: string, lua: string];

export function projectIn(
  language: Language,
  code: Bilingual,
  picture = ROOM,
  legend: Legend = {},
  settings: Partial<Level> = {},
): Project {
  const script = typeof code === 'string' ? code : code[language === 'lua' ? 1 : 0];
  return { ...sketchProject(picture, legend, { ...settings, script }), language };
}

const games = new Map<Language, Game>();

/** Starts a project in the one game that is kept for its language, since loading a VM takes longer than most tests. */
export async function reopen(project: Project, inputs = '') {
  const game = games.get(project.language) ?? (await Game.create({ ...project, script: ';' }));
  games.set(project.language, game);
  game.takeLog();
  await game.edit(project, true);
  play(game, inputs);
  return game;
}

export function pixelsOf(game: Game) {
  const surface = createSurface();
  game.draw(surface, { hidden: ['hud'] });
  return surface.pixels;
}
