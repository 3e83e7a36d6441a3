import { useEffect, useRef, type ReactNode } from 'react';
import { SAMPLE_RATE, scoreOfSound } from '../../audio/score';
import { Synthesiser } from '../../audio/synthesiser';
import { VOICE_PEAK } from '../../audio/voice';
import { currentSound } from '../../editor/sound-focus';
import type { Sound } from '../../model/sound';
import { useApp } from '../app/context';
import { keepDrawn } from '../canvas/live-canvas';
import { whenChanged } from '../canvas/redraw-sources';

/** Enough for a whole cycle of the lowest pitch. A long sound is sampled, so that drawing it costs no more. */
const MOST_SAMPLES_A_COLUMN = 800;

function drawWaveform(context: CanvasRenderingContext2D, sound: Sound | undefined): void {
  const { width, height } = context.canvas;
  context.clearRect(0, 0, width, height);
  if (!sound) return;
  const score = scoreOfSound(sound);
  const synthesiser = new Synthesiser();
  const scale = (0.46 * height) / VOICE_PEAK;
  let last = 0;
  context.fillStyle = '#ffb238';
  for (let x = 0; x < width; x++) {
    const [from, to] = [x, x + 1].map((edge) => Math.floor((score.length * edge) / width)) as [number, number];
    synthesiser.place = from;
    const samples = synthesiser.next(score, Math.min(to - from, MOST_SAMPLES_A_COLUMN));
    const low = Math.min(last, ...samples);
    const high = Math.max(last, ...samples);
    last = samples.at(-1) ?? last;
    context.fillRect(x, height / 2 - high * scale, 1, Math.max(1, (high - low) * scale));
  }
}

/** The whole sound once through. */
export function Waveform({ sound }: { sound: Sound }): ReactNode {
  const { editor } = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    return keepDrawn(canvas.current!, {
      sources: [whenChanged(editor.store, currentSound)],
      draw: (context) => drawWaveform(context, currentSound(editor.state)),
    });
  }, [editor]);
  return (
    <div className="waveform">
      <div className="stage">
        <canvas ref={canvas} role="img" aria-label="Waveform" />
      </div>
      <span className="quiet">{(scoreOfSound(sound).length / SAMPLE_RATE).toFixed(2)} s</span>
    </div>
  );
}
