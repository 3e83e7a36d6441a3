import { SAMPLE_RATE, placeAfter, type Score } from '../audio/score';
import { Synthesiser } from '../audio/synthesiser';
import { RAMP } from '../audio/voice';

const PIECE = SAMPLE_RATE / 10;
/** In seconds. Enough to play through a busy moment of the page, and soon enough to hear an edit. */
const AHEAD = 0.5;
/** For the audio thread to learn of a piece before it is due. */
const LEAD = 0.02;
const FADE = 0.01;
const REFILL_MS = 50;

/** A score on its way to the speakers. Only the next moments are ever synthesised, so its length costs nothing. */
export class Playback {
  isOver = false;
  private readonly fader: GainNode;
  private readonly synthesiser: Synthesiser;
  private readonly timer = setInterval(() => this.refill(), REFILL_MS);
  /** Times are in samples of the context's clock, so that pieces meet exactly. */
  private pieces: { readonly node: AudioBufferSourceNode; readonly time: number; readonly place: number }[] = [];
  private nextTime = 0;

  /** `score` is asked for each piece, so that edits are heard. Without one, the playback stops. */
  constructor(
    private readonly output: AudioNode,
    private readonly score: () => Score | undefined,
    from = 0,
  ) {
    this.fader = new GainNode(output.context);
    this.fader.connect(output);
    this.synthesiser = new Synthesiser(from);
    this.refill();
  }

  /** Where in the score the listener is. */
  get place(): number | undefined {
    const now = this.output.context.currentTime * SAMPLE_RATE;
    const piece = this.pieces.findLast(({ time }) => time <= now) ?? this.pieces[0];
    const score = this.score();
    return piece && score && placeAfter(score, piece.place + Math.max(0, now - piece.time));
  }

  /** Changes its loudness evenly, from one part of the full to another. A fade to 0 ends it. */
  fade(from: number | undefined, to: number, seconds: number): void {
    const { gain, context } = this.fader;
    const start = from ?? gain.value;
    gain.cancelScheduledValues(context.currentTime).setValueAtTime(start, context.currentTime);
    gain.linearRampToValueAtTime(to, context.currentTime + seconds);
    if (to === 0) setTimeout(() => this.stop(), 1000 * seconds);
  }

  stop(): void {
    if (this.isOver) return;
    this.isOver = true;
    clearInterval(this.timer);
    const { currentTime, state } = this.output.context;
    // It is gone by the time that anything started now is heard.
    const end = currentTime + LEAD;
    const { gain } = this.fader;
    const loudness = gain.value;
    gain
      .cancelScheduledValues(end - FADE)
      .setValueAtTime(loudness, end - FADE)
      .linearRampToValueAtTime(0, end);
    for (const { node } of this.pieces.splice(0)) node.stop(end);
    // Where the clock stands still, as it does without a device, the fade would never end.
    setTimeout(() => this.fader.disconnect(), state === 'running' ? 1000 * AHEAD : 0);
  }

  private refill(): void {
    const { synthesiser, fader } = this;
    const { context } = fader;
    const score = this.score();
    if (!score) return this.stop();
    const now = Math.ceil(context.currentTime * SAMPLE_RATE);
    this.pieces = this.pieces.filter(({ time }) => time + PIECE > now);
    if (this.nextTime <= now) this.nextTime = now + LEAD * SAMPLE_RATE;
    // The last note fades after the score's end.
    while (this.nextTime < now + AHEAD * SAMPLE_RATE && placeAfter(score, synthesiser.place) < score.length + RAMP) {
      const place = placeAfter(score, synthesiser.place);
      const buffer = new AudioBuffer({ length: PIECE, sampleRate: SAMPLE_RATE });
      buffer.copyToChannel(synthesiser.next(score, PIECE), 0);
      const node = new AudioBufferSourceNode(context, { buffer });
      node.connect(fader);
      node.start(this.nextTime / SAMPLE_RATE);
      this.pieces.push({ node, time: this.nextTime, place });
      this.nextTime += PIECE;
    }
    if (this.pieces.length === 0) this.stop();
  }
}
