import type { EventKind, GameEvent } from '../../engine/scene';
import { sketchProject, type Legend } from '../../engine/testing/sketch';
import type { Entity } from '../../engine/world';
import { eachTick, parseInputs } from '../../model/inputs';
import type { Level } from '../../model/project';
import { Game } from '../game';

/** A game of one sketched level. */
export function begin(picture: string, legend: Legend = {}, settings: Partial<Level> = {}): Promise<Game> {
  return Game.create(sketchProject(picture, legend, settings));
}

/** Steps a game through a line of inputs, and gives all that happened. */
export function play(game: Game, inputs: string): GameEvent[] {
  const events: GameEvent[] = [];
  for (const buttons of eachTick(parseInputs(inputs))) {
    game.step(buttons);
    events.push(...game.events);
  }
  return events;
}

/** Holds buttons until something happens or comes true, and gives the ticks that it took. Throws if it never does. */
export function playUntil(game: Game, buttons: string, end: EventKind | (() => boolean), limit = 2000): number {
  for (let ticks = 1; ticks <= limit; ticks++) {
    const events = play(game, buttons);
    if (typeof end === 'string' ? events.some(({ kind }) => kind === end) : end()) return ticks;
  }
  throw new Error(`Still waiting for ${String(end)} after ${limit} ticks; the outcome is "${game.outcome}".`);
}

/** A reading after each tick of a line of inputs. */
export function watch<Reading>(game: Game, inputs: string, read: () => Reading): Reading[] {
  return [...eachTick(parseInputs(inputs))].map((buttons) => {
    game.step(buttons);
    return read();
  });
}

/** Events as words, such as `collect:coin`, without the touches that come with most of them. */
export function told(events: readonly GameEvent[]): string[] {
  return events.filter(({ kind }) => kind !== 'touch').map(({ kind, detail }) => (detail ? `${kind}:${detail}` : kind));
}

export function awake(game: Game, type: string): Entity[] {
  return game.world.awake.filter((entity) => entity.type === type);
}

export function feet({ world: { hero } }: Game): number {
  return hero.y + hero.height;
}
