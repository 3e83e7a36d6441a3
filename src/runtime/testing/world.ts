import { sketchLevel, sketchProject, type Legend } from '../../engine/testing/sketch';
import type { Level, Project } from '../../model/project';
import type { Game } from '../game';
import { playUntil } from './play';

export const WORLD_LEGEND: Legend = {
  '*': ['gem'],
  c: ['coin'],
  C: ['checkpoint'],
  K: ['key'],
  L: ['lock'],
  A: ['ability', { gives: 'airJump' }],
  D: ['door', { target: { level: 'cellar' } }],
  U: ['door', { target: { level: 'one' } }],
  S: ['goal', { leadsTo: { level: 'secret' } }],
  E: ['goal', { endsGame: true }],
};

/** One row on a floor, with a pit for each `_`. Its name is its id. */
export function rowLevel(id: string, row: string, settings: Partial<Level> = {}, legend: Legend = {}): Level {
  const picture = `.\n${row}\n${row.replace(/[^_]/g, '#')}`.replaceAll('_', '.');
  return sketchLevel(picture, { ...WORLD_LEGEND, ...legend }, { id, name: id, ...settings });
}

export function projectOf(levels: readonly Level[], settings: Partial<Project> = {}): Project {
  return { ...sketchProject('.'), levels, ...settings };
}

export function levelOf(game: Game): string {
  return game.scene.compiled.level.id;
}

export function reach(game: Game, phase: Game['phase'], buttons = '-'): number {
  return playUntil(game, buttons, () => game.phase === phase);
}
