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
const MAX_TICKS = 5 * 60 * TICKS_PER_SECOND;

/** The game's picture as a replay plays, pixel for pixel, in a loop. It yields before every tick. */
export function* filmReplay(game: Game, level: string, replay: Replay): Generator<void, Uint8Array<ArrayBuffer>, void> {
  const holds = parseInputs(replay.inputs);
  const length = lengthOf(holds);
  if (length > MAX_TICKS) throw new Refusal(`A GIF may last at most five minutes, not ${describeTime(length)}.`);
  // A script may draw with an index that the palette lacks, which the screen shows as black.
  const palette = Array.from({ length: 256 }, (_, index) => toRgb(game.project.palette[index] ?? '#000000'));
  const encoder = GIFEncoder();
  const screen = screenSurface(game.project);
  const addFrame = (delay: number): void => {
    game.draw(screen);
    // The first frame's palette is the whole file's.
    const options = game.ticks === 0 ? { delay, palette } : { delay };
    encoder.writeFrame(screen.pixels, screen.width, screen.height, options);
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
