import { NO_MECHANISMS } from '../engine/mechanisms';
import type { World } from '../engine/world';
import { findLevel } from '../model/lookup';
import { openLevels } from '../model/map-walk';
import type { Project } from '../model/project';
import { ENDING, firstLevel } from '../model/world';
import type { Flow, SavedGame } from './flow-state';
import { mechanismsAfterDeath } from './lasting';

/** Whether a new game would lose anything. Where it would not, the title has no menu. */
export function hasGotAnywhere(project: Project, { level, respawn, progress }: Flow): boolean {
  const { gems, unlocked, won, paths } = progress;
  const hasMoved = level !== firstLevel(project).id || respawn.at !== undefined;
  return hasMoved || gems.length + unlocked.length + won.length + paths.length > 0;
}

/** The game as Continue would take it up, if the player left now. Undefined if there is nothing to continue. */
export function savedGameOf(project: Project, flow: Flow, world: World): SavedGame | undefined {
  const { phase, level, respawn, progress, playTicks, levelTicks, next } = flow;
  if (phase === 'title') return flow.menu?.game;
  const { coins, score, lives, hero } = world;
  if (!hasGotAnywhere(project, flow) && hero.gained === 0) return undefined;
  const { gained } = hero;
  const onMap = { level, coins, score, lives, gained, mechanisms: NO_MECHANISMS, progress, playTicks, levelTicks: 0 };
  if (phase === 'gameOver') {
    if (!project.mapScreen && !project.continues) return undefined;
    return { ...onMap, score: 0, lives: project.lives, respawn: project.mapScreen ? undefined : { level } };
  }
  if (project.mapScreen && (phase === 'map' || next)) return onMap;
  if (next === ENDING) return undefined;
  if (next) return { ...onMap, level: next.level, respawn: { level: next.level, at: next.entity } };
  return { ...onMap, respawn, levelTicks, mechanisms: mechanismsAfterDeath(project, world) };
}

/** A save may come from an earlier build of the game. This moves the hero to a level that this build has. */
export function fittedTo(project: Project, game: SavedGame): SavedGame {
  const exists = (level: string): boolean => findLevel(project, level) !== undefined;
  const lives = project.lives > 0 && game.lives < 1 ? project.lives : game.lives;
  const { respawn, progress } = game;
  if (respawn && exists(respawn.level) && exists(game.level)) return { ...game, lives };
  const open = openLevels(project, progress);
  const level = open.includes(game.level) ? game.level : open.at(-1)!;
  return { ...game, lives, level, respawn: project.mapScreen ? undefined : { level }, mechanisms: NO_MECHANISMS };
}
