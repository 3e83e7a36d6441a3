// Draws the contact sheet of docs/invaders.md: `npx tsx scripts/invader-sheet.ts docs/invaders.png [SIZE]`.
import { encode } from 'fast-png';
import { writeFileSync } from 'node:fs';
import { generateInvader } from '../src/generate/invader';
import { DEFAULT_RECIPE, seedsFrom } from '../src/generate/invader/recipe';
import { toRgb } from '../src/model/rgb';

const SIDE = 8;
const SCALE = 4;
const MARGIN = 3;

const [output = 'docs/invaders.png', side = DEFAULT_RECIPE.size] = process.argv.slice(2);
const size = Number(side);
const cell = size + 2 * MARGIN;
const width = SIDE * cell * SCALE;
const invaders = seedsFrom('1', SIDE * SIDE).map((seed) => generateInvader({ ...DEFAULT_RECIPE, seed, size }));
const data = new Uint8Array(width * width).map((_, at) => {
  const x = Math.floor((at % width) / SCALE);
  const y = Math.floor(at / width / SCALE);
  const index = Math.floor(y / cell) * SIDE + Math.floor(x / cell);
  const column = (x % cell) - MARGIN;
  const row = (y % cell) - MARGIN;
  const ink = column >= 0 && column < size && invaders[index]!.frames[0].pixels[row * size + column];
  return ink ? 2 * index + ink : 0;
});
const palette = ['#101118', ...invaders.flatMap((invader) => invader.palette.slice(1))].map((hex) => [...toRgb(hex)]);
writeFileSync(output, encode({ width, height: width, data, channels: 1, depth: 8, palette }));
