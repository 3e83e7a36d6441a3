import { GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import { eachTick, lengthOf, parseInputs } from '../../model/inputs';
import { Refusal } from '../../model/refusal';
import { WHOLE_GAME, type Replay } from '../../model/replay';
import { toRgb } from '../../model/rgb';
import { TICKS_PER_SECOND } from '../../model/tuning';
import { startOf } from '../../playtest/replays';
import { describeTime } from '../../playtest/wording';
import { screenSurface } from '../../render/surface';
import type { Game } from '../../runtime/game';

/** A GIF counts in hundredths of a second, and three ticks are exactly five. */
const FRAME_TICKS = 3;
const FRAME_MS = (FRAME_TICKS * 1000) / TICKS_PER_SECOND;
/** A win or a death is shown for this long. */
const AFTERMATH_TICKS = 60;
const PAUSE_MS = 500;
/** GIF's disposal method that leaves a frame in place, to show through the next. */
const KEEP_FRAME = 1;
const MAX_TICKS = 5 * 60 * TICKS_PER_SECOND;

/**
 * A frame in which whatever is as in the frame before is transparent, which packs far smaller. Undefined if the rest
 * uses all 256 indices, and so leaves none to stand for that.
 */
function changesFrom(before: Uint8Array, pixels: Uint8Array): { pixels: Uint8Array; clear: number } | undefined {
  const isUsed = new Uint8Array(256);
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== before[at]) isUsed[pixels[at]!] = 1;
  const clear = isUsed.indexOf(0);
  return clear < 0 ? undefined : { pixels: pixels.map((index, at) => (index === before[at] ? clear : index)), clear };
}

/** The game's picture as a replay plays, pixel for pixel, in a loop. It yields before every tick. */
export function* filmReplay(game: Game, level: string, replay: Replay): Generator<void, Uint8Array<ArrayBuffer>, void> {
  const holds = parseInputs(replay.inputs);
  const length = lengthOf(holds);
  if (length > MAX_TICKS) throw new Refusal(`A GIF may last at most five minutes, not ${describeTime(length)}.`);
  // A script may draw with an index that the palette lacks, which the screen shows as black.
  const palette = Array.from({ length: 256 }, (_, index) => toRgb(game.project.palette[index] ?? '#000000'));
  const encoder = GIFEncoder();
  const screen = screenSurface(game.project);
  let before: Uint8Array | undefined;
  const addFrame = (delay: number): void => {
    game.draw(screen);
    const changes = before && changesFrom(before, screen.pixels);
    encoder.writeFrame(changes?.pixels ?? screen.pixels, screen.width, screen.height, {
      delay,
      dispose: KEEP_FRAME,
      // The first frame's palette is the whole file's.
      ...(!before && { palette }),
      ...(changes && { transparent: true, transparentIndex: changes.clear }),
    });
    before = screen.pixels.slice();
  };

  game.restart(startOf(level, replay));
  const inputs = eachTick(holds);
  let lastTick = length;
  while (game.ticks < lastTick) {
    yield;
    if (game.ticks % FRAME_TICKS === 0) addFrame(FRAME_MS);
    const wasRunning = game.outcome === 'running';
    game.step((inputs.next().value as number | undefined) ?? 0);
    game.takeLog();
    // A whole game goes on after a win or a death.
    if (level !== WHOLE_GAME && wasRunning && game.outcome !== 'running') lastTick = game.ticks + AFTERMATH_TICKS;
  }
  addFrame(PAUSE_MS);
  encoder.finish();
  return encoder.bytes();
}
