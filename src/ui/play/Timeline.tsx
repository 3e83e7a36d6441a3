import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { TICKS_PER_SECOND } from '../../model/tuning';
import type { Player } from '../../player/player';
import type { Frame } from '../../player/protocol';
import type { Mark } from '../../playtest/attempt';
import { describeTime } from '../../playtest/wording';
import { useApp } from '../app/context';
import { keepDrawn } from '../canvas/live-canvas';
import { INK } from '../canvas/marks';
import { whenChanged } from '../canvas/redraw-sources';
import { pulseOf } from './pulse';

/** Half the playhead's width, in CSS pixels. The slider's own thumb stops this far from each end too. */
const INSET = 5;
const UNPLAYED = '#3a3e52';
const MARK_COLOURS: Record<Mark['kind'], string> = {
  coin: '#f5e663',
  pickup: INK.link,
  hurt: INK.danger,
  death: INK.danger,
  win: INK.good,
};

function drawMark(context: CanvasRenderingContext2D, kind: Mark['kind'], x: number): void {
  context.fillStyle = context.strokeStyle = MARK_COLOURS[kind];
  context.lineWidth = 1.75;
  context.beginPath();
  if (kind === 'death') {
    for (const side of [-3, 3]) {
      context.moveTo(x - side, 1);
      context.lineTo(x + side, 7);
    }
    return context.stroke();
  }
  if (kind === 'win')
    for (const [dx, y] of [
      [-4, 1],
      [4, 1],
      [0, 8],
    ] as const)
      context.lineTo(x + dx, y);
  else context.arc(x, 5, kind === 'coin' ? 1.5 : 2.5, 0, 2 * Math.PI);
  context.fill();
}

/** A bar for each attempt, with its marks above it. */
function drawTimeline(context: CanvasRenderingContext2D, frame: Frame | undefined): void {
  const { attempts = [], position = 0, length = 0 } = frame ?? {};
  const width = context.canvas.width / devicePixelRatio;
  const xAt = (place: number): number => INSET + (place / Math.max(length, 1)) * (width - 2 * INSET);
  const head = xAt(position);
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, width, context.canvas.height);
  context.fillStyle = UNPLAYED;
  context.fillRect(INSET, 11, width - 2 * INSET, 5);
  context.fillStyle = INK.accent;
  context.fillRect(INSET, 11, head - INSET, 5);

  const drawn = new Set<string>();
  let offset = 0;
  for (const { ticks, marks } of attempts) {
    if (offset > 0) context.clearRect(Math.round(xAt(offset)) - 1, 11, 2, 5);
    for (const { kind, tick } of marks) {
      const x = Math.round(xAt(offset + tick));
      if (!drawn.has(kind + x)) drawMark(context, kind, x);
      drawn.add(kind + x);
    }
    offset += ticks + 1;
  }
  context.fillStyle = length > 0 ? INK.light : UNPLAYED;
  context.beginPath();
  context.arc(head, 13.5, INSET, 0, 2 * Math.PI);
  context.fill();
}

function attachTimeline(canvas: HTMLCanvasElement, slider: HTMLInputElement, player: Player): () => void {
  return keepDrawn(canvas, {
    sources: [whenChanged(player.store, pulseOf)],
    draw(context) {
      const { frame } = player.state;
      drawTimeline(context, frame);
      if (!frame) return;
      slider.max = String(frame.length);
      // Under the pointer, the thumb is ahead of the game.
      if (!slider.matches(':active')) slider.value = String(frame.position);
      slider.ariaValueText = `Try ${frame.attempt}, ${describeTime(frame.ticks, 2)}`;
    },
  });
}

/** The end of the attempt before the playhead, or of the one after it. */
function nextEnd({ attempts, position, length }: Frame, direction: number): number {
  let offset = -1;
  const ends = attempts.map(({ ticks }) => (offset += ticks + 1));
  return direction < 0 ? (ends.findLast((end) => end < position) ?? 0) : (ends.find((end) => end > position) ?? length);
}

function pressKey(player: Player, event: KeyboardEvent): void {
  const { frame } = player.state;
  const ticks = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
  const tries = { PageUp: -1, PageDown: 1 }[event.key];
  if (!frame || !(ticks ?? tries)) return;
  event.preventDefault();
  if (tries) player.seek(nextEnd(frame, tries));
  else if (ticks! < 0 || frame.hasFuture) player.step(ticks! * (event.shiftKey ? TICKS_PER_SECOND : 1));
}

/** The browser's own slider takes the pointer and the keys, unseen, over a canvas. */
export function Timeline(): ReactNode {
  const { player, panes } = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => attachTimeline(canvas.current!, slider.current!, player), [player]);
  return (
    <div className="timeline">
      <canvas ref={canvas} aria-hidden />
      <input
        ref={slider}
        type="range"
        aria-label="Timeline"
        title="Timeline: drag to scrub. Arrow keys step a tick, or with Shift a second; Page Up and Page Down go to the end of a try"
        onInput={({ currentTarget }) => player.seek(currentTarget.valueAsNumber)}
        onKeyDown={(event) => pressKey(player, event)}
        // So that the next arrow key takes over.
        onPointerUp={() => panes.game?.focus()}
      />
    </div>
  );
}
