import { decompressFrames, parseGIF } from 'gifuct-js';
import { expect, test } from 'vitest';
import { sketchProject } from '../../engine/testing/sketch';
import { finish } from '../../playtest/work';
import { screenSurface } from '../../render/surface';
import { Game } from '../../runtime/game';
import { play } from '../../runtime/testing/play';
import { filmReplay } from './gif';

test("a GIF's frames hold only what changed, and add up to the game's pictures", async () => {
  const game = await Game.create(sketchProject('@.o.......\n##########'));
  const replay = { name: 'Hop', outcome: 'running', coins: 0, ticks: 0, inputs: 'right+jump*18', trace: '' } as const;
  const frames = decompressFrames(parseGIF(finish(filmReplay(game, 'sketch', replay)).buffer), false);
  const screen = screenSurface(game.project);
  const shown = new Uint8Array(screen.pixels.length);
  game.restart({ level: 'sketch' });
  expect(frames).toHaveLength(7);
  for (const [number, { pixels, transparentIndex, disposalType }] of frames.entries()) {
    pixels.forEach((index, at) => {
      if (index !== transparentIndex) shown[at] = index;
    });
    game.draw(screen);
    expect([disposalType, shown.every((index, at) => index === screen.pixels[at])]).toEqual([1, true]);
    if (number > 0) expect(pixels.filter((index) => index !== transparentIndex).length).toBeLessThan(1000);
    play(game, 'right+jump*3');
  }
});
