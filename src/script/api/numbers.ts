import { nextRandom } from '../../model/random';
import { TURN, cosine, sine } from '../../model/sine';
import { TICKS_PER_SECOND } from '../../model/tuning';
import { whole, type ApiEntry } from './api';

// Hosts differ in the last bits of their own trigonometry. This series uses only what is exact everywhere.

/** In turns, for a slope from 0 to 1. */
function arctangent(slope: number): number {
  if (slope === 1) return 0.125;
  // Half the angle, for which the series ends sooner.
  const small = slope / (1 + Math.sqrt(1 + slope * slope));
  let sum = 0;
  for (let power = 41; power > 0; power -= 2) sum = 1 / power - sum * small * small;
  return (2 * small * sum) / TURN;
}

function direction(dx: number, dy: number): number {
  if (dx === 0 && dy === 0) return 0.25;
  const across = Math.abs(dx);
  const up = Math.abs(dy);
  const acute = up <= across ? arctangent(up / across) : 0.25 - arctangent(across / up);
  const upper = dx < 0 ? 0.5 - acute : acute;
  return dy > 0 ? (1 - upper) % 1 : upper;
}

export const NUMBER_API: readonly ApiEntry[] = [
  {
    name: 'time',
    forms: ['function time(): number'],
    doc: 'Seconds of play since the level started.',
    example: 'if (time() > 30) die()',
    run: ({ scene }) => scene.world.tick / TICKS_PER_SECOND,
  },
  {
    name: 'rnd',
    forms: ['function rnd(limit?: number): number', 'function rnd<Item>(list: readonly Item[]): Item'],
    doc: "A number from 0 up to, but not including, the limit (1 by default), or one item of a list. Every run gives the same ones; so does the language's own `random`.",
    example: [
      'spawn(rnd(["walker", "spiker"] as const), rnd(200), 0)',
      'spawn(rnd({"walker", "spiker"}), rnd(200), 0)',
    ],
    run: ({ scene }, [limit = 1]) => nextRandom(scene.world) * Number(limit),
  },
  {
    name: 'srand',
    forms: ['function srand(seed: number): void'],
    doc: 'Starts `rnd` on the sequence of this seed.',
    example: 'srand(7)',
    run({ scene }, [seed]) {
      scene.world.seed = whole(Number(seed) * 0x10000);
    },
  },
  {
    name: 'flr',
    forms: ['function flr(value: number): number'],
    doc: 'Rounds down.',
    example: 'printh(flr(hero.x / 16))',
  },
  {
    name: 'mid',
    forms: ['function mid(a: number, b: number, c: number): number'],
    doc: 'The middle one of three numbers, which keeps a value between two others.',
    example: 'hero.vx = mid(-100, hero.vx, 100)',
    run(_context, [first = 0, second = 0, third = 0]) {
      const a = Number(first);
      const b = Number(second);
      return Math.max(Math.min(a, b), Math.min(Math.max(a, b), Number(third)));
    },
  },
  {
    name: 'sin',
    forms: ['function sin(turns: number): number'],
    doc: 'The sine of an angle in turns, inverted to suit a screen: `sin(0.25)` is -1.',
    example: 'spr("coin", 120, 100 + 8 * sin(time()))',
    run: (_context, args) => 0 - sine(Number(args[0] ?? 0)),
  },
  {
    name: 'cos',
    forms: ['function cos(turns: number): number'],
    doc: 'The cosine of an angle in turns: `cos(0.5)` is -1.',
    example: 'pset(128 + 20 * cos(time()), 120 + 20 * sin(time()))',
    run: (_context, args) => cosine(Number(args[0] ?? 0)),
  },
  {
    name: 'atan2',
    forms: ['function atan2(dx: number, dy: number): number'],
    doc: 'The angle of a step, in turns from 0 to 1, that `cos` and `sin` turn back into it: `atan2(0, -1)` is 0.25.',
    example: 'printh(atan2(hero.vx, hero.vy))',
    run: (_context, [dx = 0, dy = 0]) => direction(Number(dx), Number(dy)),
  },
];
