import { describe, expect, it } from 'vitest';
import { DRAWINGS, PALETTE, SKIES } from '.';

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
