import { abilitiesIn, abilitiesOf } from '../../../engine/abilities';
import type { Scene } from '../../../engine/scene';
import { JUMP, LEFT, RIGHT, RUN, type Buttons } from '../../../model/inputs';
import { nextRandom, type Seeded } from '../../../model/random';
import type { Tuning } from '../../../model/tuning';
import { towards } from '../ledges';

/** The inputs of a flight, from its press on. The last is held for as long as he is in the air. */
export type Flight = readonly Buttons[];

const STEERING = LEFT | RIGHT | RUN;
/** For how many ticks jump is held, and from and until which tick he steers on. Before that he lets go, and after it brakes. */
const PLAIN_FLIGHTS: readonly (readonly [held: number, from: number, until: number])[] = [
  [Infinity, 0, Infinity],
  [10, 0, Infinity],
  [3, 0, Infinity],
  [Infinity, 0, 24],
  [Infinity, 14, Infinity],
  [10, 0, 12],
  [Infinity, 0, 8],
  [3, 0, 4],
];
const PLAIN_FLIGHT_TICKS = 40;

export function repeated(buttons: Buttons, ticks: number): Buttons[] {
  return Array<Buttons>(ticks).fill(buttons);
}

const PLAIN_BY_DIRECTION = [-1, 0, 1].map(makePlainFlights);

/** Jumps of several heights and lengths in one direction, the longest first. */
export function plainFlights(direction: number): readonly Flight[] {
  return PLAIN_BY_DIRECTION[direction + 1]!;
}

function makePlainFlights(direction: number): Flight[] {
  return PLAIN_FLIGHTS.map(([held, from, until]) =>
    Array.from({ length: PLAIN_FLIGHT_TICKS }, (_, tick) => {
      const steering = tick < from ? 0 : towards(tick < until ? direction : -direction);
      return steering | (tick < held ? JUMP : 0);
    }),
  );
}

export function jumpsOfEveryHeight(direction: number, { jumpThrust }: Tuning): Flight[] {
  const onwards = towards(direction);
  return Array.from({ length: Math.ceil(jumpThrust) + 1 }, (_, held) => [
    ...repeated(onwards | JUMP, held + 1),
    onwards,
  ]);
}

/** Holds the first buttons for some ticks more or fewer, so that all later presses come when they did. */
export function stretched(flight: Flight, ticks: number): Flight {
  return ticks >= 0 ? [...repeated(flight[0]!, ticks), ...flight] : [flight[0]!, ...flight.slice(1 - ticks)];
}

/** The buttons of all the abilities that he has. */
export function abilityMoves(scene: Pick<Scene, 'compiled' | 'world'>): Buttons[] {
  return abilitiesIn(abilitiesOf(scene)).flatMap(({ moves }) => moves);
}

/** A flight with one random change after its first tick. */
export function varied(flight: Flight, moves: readonly Buttons[], random: Seeded): Flight {
  const below = (count: number): number => Math.floor(nextRandom(random) * count);
  const from = 1 + below(flight.length);
  const until = from + 2 + below(below(2) ? 8 : 40);
  const changed = (change: (buttons: Buttons, tick: number) => Buttons, first = from, last = until): Flight =>
    Array.from({ length: Math.max(flight.length, last + 1) }, (_, tick) => {
      const buttons = flight[Math.min(tick, flight.length - 1)]!;
      return tick >= first && tick < last ? change(buttons, tick) : buttons;
    });
  switch (below(moves.length > 0 ? 7 : 4)) {
    case 0:
    case 1: {
      const steering = towards(below(3) - 1);
      return changed((buttons) => (buttons & ~STEERING) | steering);
    }
    case 2: {
      const held = 1 + below(24);
      return changed((buttons, tick) => (tick < held ? buttons | JUMP : buttons & ~JUMP), 1, 24);
    }
    case 3:
    case 4:
      return [...flight.slice(0, from), ...repeated(flight[from - 1]!, 1 + below(4)), ...flight.slice(from)];
    case 5:
      return [...flight.slice(0, from), ...flight.slice(from + 1 + below(4))];
    default: {
      const move = moves[below(moves.length)]!;
      // The first tick lets go of the button, so that the second is a press.
      return changed((_, tick) => (tick === from ? move & STEERING : move));
    }
  }
}
