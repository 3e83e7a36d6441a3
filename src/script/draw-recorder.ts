import type { Scene } from '../engine/scene';
import { areaOf, type Box, type Point } from '../model/geometry';
import type { Sprite } from '../model/project';
import { noteRead } from '../model/reads';
import { LARGEST_SCREEN, screenOf } from '../model/screen';
import { EMPTY_LAYER, drawUnderScript, type ScriptLayer } from '../render/game-picture';
import { NO_SWAPS, drawCalls, hasCall, type DrawCall, type Swaps } from '../render/script-drawing';
import { screenSurface, type Surface } from '../render/surface';
import { Overrun } from './sandbox';

const MAX_CALLS = 100_000;
/** Copied pixels count as a call for each this many, which bounds a frame's memory too. */
const BYTES_A_CALL = 256;

/** The clip that leaves any screen free. */
export const WHOLE_SCREEN: Box = areaOf(screenOf({ screen: LARGEST_SCREEN }));

/** PICO-8's draw state, which lasts from frame to frame. Its parts are replaced, never changed in place. */
export interface DrawState {
  /** Subtracted from all drawing positions. */
  origin: Point;
  clip: Box;
  /** The latest that was given. */
  colour: number | undefined;
  swaps: Swaps;
  display: Swaps;
  /** Where `print` and `line` go on without a position. */
  cursor: Point | undefined;
  lineEnd: Point | undefined;
}

export interface DrawingSnapshot {
  readonly pen: Readonly<DrawState>;
  /** Kept so that a restored game can be shown before its next frame. */
  readonly drawing: readonly DrawCall[];
  readonly repainted: ScriptLayer['repainted'];
}

export const BLANK_DRAWING: DrawingSnapshot = {
  pen: {
    origin: { x: 0, y: 0 },
    clip: WHOLE_SCREEN,
    colour: undefined,
    swaps: NO_SWAPS,
    display: NO_SWAPS,
    cursor: undefined,
    lineEnd: undefined,
  },
  drawing: EMPTY_LAYER.calls,
  repainted: EMPTY_LAYER.repainted,
};

/** What a script has drawn in this frame, kept as calls until someone wants the pixels. */
export class DrawRecorder {
  pen: DrawState = { ...BLANK_DRAWING.pen };
  private calls: DrawCall[] = [];
  private repainted = new Map<Sprite, Sprite>();
  /** Whether a snapshot or a picture holds these, so that they must be copied before a change. */
  private areCallsShared = false;
  private isRepaintedShared = false;
  /** Repainted frames that nothing else holds. */
  private readonly ownFrames = new Set<Uint8Array>();
  private callsSpent = 0;
  private screen: Surface | undefined;
  /** How many of the calls `screen` shows; undefined while it lacks even the level. */
  private composed: number | undefined;

  get layer(): ScriptLayer {
    const { drawing, repainted, pen } = this.snapshot();
    return { calls: drawing, repainted, display: pen.display };
  }

  snapshot(): DrawingSnapshot {
    this.share();
    return { pen: { ...this.pen }, drawing: this.calls, repainted: this.repainted };
  }

  restore({ pen, drawing, repainted }: DrawingSnapshot): void {
    this.pen = { ...pen };
    this.calls = drawing as DrawCall[];
    this.repainted = repainted as Map<Sprite, Sprite>;
    this.share();
  }

  /** Call before the script runs. The level has changed since, so the pixels must be composed again. */
  beginRun(): void {
    this.callsSpent = 0;
    this.composed = undefined;
    if (this.ownFrames.size > 0) this.ownFrames.clear();
  }

  beginFrame(): void {
    this.calls = this.pen.clip === WHOLE_SCREEN ? [] : [['clip', this.pen.clip]];
    this.areCallsShared = false;
    this.composed = this.pen.cursor = undefined;
  }

  draw(call: DrawCall): void {
    this.spend(call[0] === 'write' ? call[2].length : 0);
    if (this.areCallsShared) this.calls = [...this.calls];
    this.areCallsShared = false;
    this.calls.push(call);
  }

  /** The sprite as the script has left it. */
  look(sprite: Sprite): Sprite {
    return (this.repainted.size > 0 && this.repainted.get(sprite)) || sprite;
  }

  drawSprite(sprite: Sprite, x: number, y: number, flips: number, frame: number): void {
    const shown = this.look(sprite);
    // Later changes must not reach what has been drawn already.
    if (shown !== sprite) this.ownFrames.delete(shown.frames[frame]!);
    this.draw(['spr', shown, x, y, flips, frame, this.pen.swaps]);
  }

  /** A frame's pixels, safe to change. */
  repaint(sprite: Sprite, frame: number): Uint8Array {
    const shown = this.look(sprite);
    if (this.ownFrames.has(shown.frames[frame]!)) return shown.frames[frame]!;
    const pixels = shown.frames[frame]!.slice();
    this.spend(pixels.length);
    if (this.isRepaintedShared) this.repainted = new Map(this.repainted);
    this.isRepaintedShared = false;
    this.repainted.set(sprite, { ...shown, frames: shown.frames.with(frame, pixels) });
    this.ownFrames.add(pixels);
    return pixels;
  }

  /** The level as it was at the frame's first reading, and all that was drawn so far. The HUD is no part of it. */
  pixels(scene: Scene): Uint8Array {
    noteRead('pixels');
    const screen = screenSurface(scene.compiled.project, this.screen);
    this.screen = screen;
    if (this.composed === undefined) {
      screen.clip = areaOf(screen);
      if (!hasCall(this.calls, 'cls')) drawUnderScript(screen, scene, this.layer);
    }
    drawCalls(screen, this.calls, this.composed);
    this.composed = this.calls.length;
    return screen.pixels;
  }

  private share(): void {
    this.areCallsShared = this.isRepaintedShared = true;
    if (this.ownFrames.size > 0) this.ownFrames.clear();
  }

  private spend(bytes: number): void {
    if ((this.callsSpent += 1 + bytes / BYTES_A_CALL) <= MAX_CALLS) return;
    throw new Overrun({
      message: 'The script drew more than 100,000 things in one frame and was stopped. Is there an endless loop?',
    });
  }
}
