import { ALL_BUTTONS, BUTTON_NAMES } from '../../../model/inputs';
import type { Project } from '../../../model/project';
import { nextRandom } from '../../../model/random';
import { Game, type Snapshot } from '../../../runtime/game';

// The proof's checker. It shares nothing with the solver, whose blind spots it has to find: it knows of no move, trait,
// tile or tuning value, and presses any combination of buttons at any tick.

const TICKS_A_PLAY = 60;

/** The states that have been met in one cell, with one layout of the level. */
interface Place {
  /** By his speed, roughly. */
  readonly states: Map<number, Snapshot>;
  plays: number;
}

function nameOfPlace({ world: { hero, cells, blocks } }: Game) {
  return [hero.x >> 4, hero.y >> 4, hero.grounded, hero.form, cells.entries.size, blocks.entries.size].join();
}

/**
 * Plays the first level at random for some ticks in all, and calls back after each. Every play goes on from a state that
 * an earlier one came to. Places that have been played from least are preferred, so it spreads over all the level.
 */
export async function explore(project: Project, ticks: number, afterTick: (game: Game) => void = () => {}) {
  const game = await Game.create(project);
  const generator = { seed: 1 };
  const randomBelow = (count: number) => Math.floor(nextRandom(generator) * count);
  const places = new Map<string, Place>();
  const onGround: Place[] = [];
  const anywhere: Place[] = [];

  function remember() {
    const { hero } = game.world;
    const name = nameOfPlace(game);
    let place = places.get(name);
    if (!place) {
      place = { states: new Map(), plays: 0 };
      places.set(name, place);
      anywhere.push(place);
      if (hero.grounded) onGround.push(place);
    }
    const speed = Math.round(hero.vx / 30);
    if (place.states.has(speed)) return;
    place.states.set(speed, game.snapshot());
    place.plays = 0;
  }

  function chooseState() {
    const list = onGround.length > 0 && randomBelow(3) > 0 ? onGround : anywhere;
    const candidates = Array.from({ length: 4 }, () => list[randomBelow(list.length)]!);
    const place = candidates.reduce((a, b) => (b.plays < a.plays ? b : a));
    place.plays++;
    // Half of the time it takes the fastest, since that is what the longest jumps need.
    const speeds = [...place.states.keys()].sort((a, b) => Math.abs(b) - Math.abs(a));
    return place.states.get(speeds[randomBelow(2) ? 0 : randomBelow(speeds.length)]!)!;
  }

  remember();
  while (ticks > 0) {
    game.restore(chooseState());
    let buttons = randomBelow(4) > 0 ? game.world.hero.buttons : randomBelow(ALL_BUTTONS + 1);
    // One button is tapped or held at a random pace. Now and then any other changes too.
    const tapped = 1 << randomBelow(BUTTON_NAMES.length);
    const pace = 2 + randomBelow(60);
    for (let tick = 0; tick < TICKS_A_PLAY; tick++) {
      ticks--;
      if (tick === 0 || randomBelow(pace) === 0) buttons ^= tapped;
      if (randomBelow(60) === 0) buttons ^= 1 << randomBelow(BUTTON_NAMES.length);
      game.step(buttons);
      afterTick(game);
      if (game.outcome === 'won') return { hasWon: true };
      if (game.outcome === 'died') break;
      remember();
    }
  }
  return { hasWon: false };
}
