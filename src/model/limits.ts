import { Refusal } from './refusal';

const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  fileBytes: 64 * MEGABYTE,
  scriptBytes: MEGABYTE,
  levels: 256,
  levelSide: 4096,
  levelCells: 1_048_576,
  layers: 16,
  entities: 20_000,
  replays: 256,
  sprites: 4096,
  spriteSide: 64,
  frames: 256,
  hold: 255,
  variantPixels: 32 * MEGABYTE,
  colours: 256,
  pathPoints: 256,
  stamps: 1024,
  terrains: 255,
  materials: 255,
  sounds: 1024,
  songs: 256,
  patterns: 256,
} as const;

export type Limit = keyof typeof LIMITS;

const RULES: Record<Limit, string> = {
  fileBytes: 'A file may be at most 64 MB',
  scriptBytes: 'A script may be at most 1 MB',
  levels: 'A project may have at most 256 levels',
  levelSide: 'A level may be at most 4,096 cells a side',
  levelCells: 'A level may have at most 1,048,576 cells',
  layers: 'A level may have at most 16 layers',
  entities: 'A level may have at most 20,000 entities',
  replays: 'A level may have at most 256 replays',
  sprites: 'A project may have at most 4,096 sprites',
  spriteSide: 'A sprite may be at most 64 pixels a side',
  frames: 'A sprite may have at most 256 frames',
  hold: 'A frame may last at most 255 beats',
  variantPixels: 'Variants may have at most 33,554,432 pixels in all',
  colours: 'A palette may have at most 256 colours',
  stamps: 'A project may have at most 1,024 stamps',
  terrains: 'A project may have at most 255 terrains',
  materials: 'A project may have at most 255 materials',
  sounds: 'A project may have at most 1,024 sounds',
  songs: 'A project may have at most 256 songs',
  patterns: 'A song may have at most 256 patterns',
  pathPoints: 'A path may have at most 256 points',
};

export function limitMessage(limit: Limit, amount: number): string {
  const unit = limit.endsWith('Bytes') ? ' bytes' : '';
  return `${RULES[limit]}, not ${amount.toLocaleString('en')}${unit}.`;
}

export function checkLimit(limit: Limit, amount: number): void {
  if (amount > LIMITS[limit]) throw new Refusal(limitMessage(limit, amount));
}

export function checkLevelSize(width: number, height: number): void {
  checkLimit('levelSide', Math.max(width, height));
  checkLimit('levelCells', width * height);
}

export function utf8Length(text: string): number {
  return new TextEncoder().encode(text).length;
}
