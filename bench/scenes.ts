import { groundProject } from '../src/engine/testing/ground';
import { sketchProject, type Legend } from '../src/engine/testing/sketch';
import { emptyLayer } from '../src/model/edits/levels';
import { editGrid } from '../src/model/grid';
import type { Layer, Project } from '../src/model/project';
import { nextRandom } from '../src/model/random';
import { screenInCells, type ScreenSize } from '../src/model/screen';
import { starterTile } from '../src/starter/starter-art';

const VARIANTS = '12345678';

function picture(width: number, height: number, characterAt: (x: number, y: number) => string): string {
  const row = (y: number): string => Array.from({ length: width }, (_, x) => characterAt(x, y)).join('');
  return Array.from({ length: height }, (_, y) => row(y)).join('\n');
}

function mixedWalkers(): Legend {
  return Object.fromEntries(
    [...VARIANTS].map((key, index) => [
      key,
      ['walker', { alwaysAwake: true, facing: index % 2 ? 'left' : 'right', speed: 23 + 3 * index }],
    ]),
  );
}

/** Floors of 100 walkers, two cells apart at mixed speeds and facings, with the hero safe on the roof. */
export function crowd(walkers: number): Project {
  const random = { seed: 1 };
  const floors = picture(200, 2 + (walkers / 100) * 3, (x, y) => {
    if (y === 0) return x === 0 ? '@' : '.';
    if (y % 3 === 1) return '#';
    return y % 3 === 0 && x % 2 === 0 ? VARIANTS[Math.floor(nextRandom(random) * VARIANTS.length)]! : '.';
  });
  return sketchProject(floors, mixedWalkers());
}

/** The same crowd and floors, on steep and gentle hills, with slopes in three cells of every four. */
export function crowdOnHills(walkers: number): Project {
  const random = { seed: 1 };
  const floors = picture(200, 2 + (walkers / 100) * 3, (x, y) => {
    if (y === 0) return x === 0 ? '@' : '.';
    if (y % 3 === 1) return '#';
    if (y % 3 === 0) return './Nab#cd'[x % 8]!;
    return y % 3 === 2 && x % 2 === 0 ? VARIANTS[Math.floor(nextRandom(random) * VARIANTS.length)]! : '.';
  });
  return groundProject(floors, {}, mixedWalkers());
}

/** 200x16 cells with 40 entities, bricks, coins and walls: what a solver would be given. */
export function ordinaryLevel(script = ''): Project {
  const level = picture(200, 16, (x, y) => {
    if (y >= 14) return '#';
    if (y === 13)
      return x === 2 ? '@' : x === 198 ? 'G' : x < 10 ? '.' : x % 25 === 0 ? '#' : x % 7 ? '.' : 'wk'[x % 2]!;
    if (y === 10) return x % 12 === 0 && x > 12 ? '?' : x % 12 < 3 ? 'B' : '.';
    return y === 9 && x % 12 < 3 ? 'o' : '.';
  });
  return sketchProject(level, {}, { script });
}

/** Two full parallax layers, a full ground layer, a foreground, 60 entities in view and a sign being read. */
export function busyScreen(screen: ScreenSize): Project {
  const { width, height: rows } = screenInCells({ screen });
  const columns = 2 * width;
  const legend: Legend = {
    ':': 'ladder',
    s: ['sign', { text: 'A sign with a few lines of text. '.repeat(3) }],
    c: ['coin'],
  };
  const level = picture(columns, rows, (x, y) => {
    if (y === 13) return x === 2 ? 's' : '.';
    if (y % 3 === 2) return x % 4 ? '#' : 'B';
    return y % 3 === 1 ? 'wkyc?'[x % 5]! : 'o';
  });
  const project = sketchProject(level, legend, { timeLimit: 300 });
  const filled = (name: string, parallax: number, tile: string, every = 1): Layer => {
    const layer = emptyLayer(name, columns, rows);
    const cells = editGrid(layer.cells, (draft) => {
      for (let cell = 0; cell < columns * rows; cell += every)
        draft.set(cell % columns, Math.floor(cell / columns), starterTile(tile));
    });
    return { ...layer, parallax, repeat: 16, cells };
  };
  const [first] = project.levels;
  const layers = [
    filled('Far', 0.25, 'cavern-fill'),
    filled('Near', 0.5, 'ladder'),
    filled('Back', 1, 'meadow-fill'),
    first!.layers[1]!,
    filled('Front', 1.5, 'spikes', 3),
  ];
  return { ...project, screen, levels: [{ ...first!, layers }] };
}
