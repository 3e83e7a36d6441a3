import { describe, expect, it } from 'vitest';
import { DRAWINGS, PALETTE, SKIES } from '.';
import { STARTER_MATERIALS } from '../../model/materials';

/** The last sprite of each group in version 1. */
const RELEASED = [
  [39, 'sun'],
  [56, 'pipe-narrow'],
  [81, 'waterfall'],
  [106, 'fern'],
  [134, 'lava'],
  [153, 'fire-climb'],
  [164, 'fireball'],
  [187, 'sparkle'],
] as const;

const named = (pattern: RegExp) => DRAWINGS.filter(({ name }) => pattern.test(name));

describe('the starter art', () => {
  it('has distinct colours and names', () => {
    expect(new Set(PALETTE).size).toBe(PALETTE.length);
    for (const colour of PALETTE) expect(colour).toMatch(/^#[0-9a-f]{6}$/);
    expect(new Set(DRAWINGS.map(({ name }) => name)).size).toBe(DRAWINGS.length);
  });

  it('has frames of the stated size, in the palette, and none empty', () => {
    for (const { name, width, height, frames } of DRAWINGS) {
      expect(Math.max(width, height), name).toBeLessThanOrEqual(64);
      expect(frames.length, name).toBeGreaterThan(0);
      for (const frame of frames) {
        expect(frame.length, name).toBe(width * height);
        expect(Math.max(...frame), name).toBeGreaterThan(0);
        expect(Math.max(...frame), name).toBeLessThan(PALETTE.length);
      }
    }
  });

  it.each(Object.keys(SKIES))('has twelve solid pieces of %s', (theme) => {
    const pieces = named(new RegExp(`^${theme}-(top|fill|bottom|thin)(-edge|-narrow)?$`));
    expect(pieces.map(({ behaviours }) => behaviours)).toEqual(Array(12).fill(['solid']));
  });

  it('lets no sky through a fill', () => {
    const fills = named(/-fill$/);
    expect(fills.length).toBeGreaterThanOrEqual(4);
    for (const { name, frames } of fills) expect(frames[0], name).not.toContain(0);
  });

  it('sizes tiles in whole cells', () => {
    const tiles = DRAWINGS.filter(({ group }) => !['Hero', 'Cast', 'Things'].includes(group));
    expect(tiles.filter(({ width, height }) => width % 16 || height % 16).map(({ name }) => name)).toEqual([]);
  });

  it('stands the hero and the walking enemies on their bottom row', () => {
    const standers = named(/^((hero|big|fire)-(idle|run|skid|crouch)|walker|shellback|shell|spiker)$/);
    expect(standers).toHaveLength(16);
    for (const { name, width, frames } of standers) {
      for (const frame of frames) expect(frame.slice(-width).some(Boolean), name).toBe(true);
    }
  });
});

it('keeps the numbers that its first sprites were released with', () => {
  const names = RELEASED.map(([, name]) => name);
  expect(RELEASED.map(([id]) => DRAWINGS[id - 1]!.name)).toEqual(names);
});

it('has an animated tile for each starter material, and no other material', () => {
  const tiles = DRAWINGS.filter(({ material }) => material);
  expect(new Set(tiles.map(({ material }) => material))).toEqual(new Set(STARTER_MATERIALS.map(({ name }) => name)));
  expect(tiles.filter(({ frames }) => new Set(frames.map(String)).size < 2).map(({ name }) => name)).toEqual([]);
});

it('has every move for every form of the hero', () => {
  expect(named(/^(hero|big|fire)-(air-jump|wall-slide|dash|glide|pound|swim)$/)).toHaveLength(18);
});
