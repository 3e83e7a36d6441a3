import { SAMPLE_RATE, scoreOfSong, scoreOfSound, type Score } from '../audio/score';
import { CHANNELS, findSong, findSound, type Soundtrack } from '../model/sound';
import { TICKS_PER_SECOND } from '../model/tuning';
import type { Cue, PlayingSound } from '../runtime/music';
import type { Playback } from './playback';
import type { Frame } from './protocol';
import type { Speakers } from './speakers';

const TICK_SAMPLES = SAMPLE_RATE / TICKS_PER_SECOND;
/** A frame can hold several ticks. What began in one of them is played from its first note. */
const FRESH_TICKS = 8;

/** Makes the speakers follow a running game. */
export class GameSound {
  /** The song and the loops, by what they are and when they began. */
  private readonly lasting = new Map<string, Playback>();
  /** By the sound's id, or by the channel that a script chose. The oldest comes first. */
  private readonly effects = new Map<number | string, Playback>();
  private fadingOut: Playback | undefined;

  constructor(
    private readonly speakers: Pick<Speakers, 'play'>,
    private readonly soundtrack: () => Soundtrack,
  ) {}

  follow({ music, cues, ticks, attempt }: Pick<Frame, 'music' | 'cues' | 'ticks' | 'attempt'>): void {
    const wanted = new Map<string, () => Playback | undefined>();
    const fade = (music.fade ?? 0) / 1000;
    const want = (kind: string, { id, since }: PlayingSound, score: (id: number) => Score | undefined): void => {
      const missed = ticks - since > FRESH_TICKS ? ticks - since : 0;
      wanted.set(`${kind} ${id} ${attempt} ${since}`, () => {
        const playback = this.speakers.play(() => score(id), missed * TICK_SAMPLES);
        const elapsed = missed / TICKS_PER_SECOND;
        if (kind === 'song' && elapsed < fade) playback?.fade(elapsed / fade, 1, fade - elapsed);
        return playback;
      });
    };
    if (music.song) want('song', music.song, (id) => this.songScore(id));
    for (const loop of music.loops) want('loop', loop, (id) => this.soundScore(id, 'looping'));
    for (const key of this.lasting.keys()) {
      if (wanted.has(key)) continue;
      if (fade > 0 && key.startsWith('song')) this.fadeOut(key, fade);
      else stop(this.lasting, key);
    }
    for (const [key, start] of wanted) {
      const playback = this.lasting.get(key) ?? start();
      if (playback) this.lasting.set(key, playback);
    }
    const lastOfEach = cues.filter((each, index) => !cues.includes(each, index + 1));
    for (const cue of lastOfEach.slice(-CHANNELS)) this.cue(cue);
    for (const id of this.effects.keys()) if (this.effects.size + music.loops.length > CHANNELS) stop(this.effects, id);
  }

  /** Stops everything. The next call of `follow` resumes the music at that frame's place in it. */
  silence(): void {
    for (const key of this.lasting.keys()) stop(this.lasting, key);
    this.fadingOut?.stop();
    this.cue('stop');
  }

  private fadeOut(key: string, seconds: number): void {
    this.fadingOut?.stop();
    this.fadingOut = this.lasting.get(key);
    this.fadingOut?.fade(undefined, 0, seconds);
    this.lasting.delete(key);
  }

  private cue(cue: Cue): void {
    const key = typeof cue === 'object' ? `channel ${cue.channel}` : cue;
    const id = typeof cue === 'object' ? cue.id : cue;
    for (const [each, { isOver }] of this.effects)
      if (isOver || each === key || cue === 'stop') stop(this.effects, each);
    if (typeof id !== 'number') return;
    const playback = this.speakers.play(() => this.soundScore(id, 'once'));
    if (playback) this.effects.set(key, playback);
  }

  private songScore(id: number): Score | undefined {
    const song = findSong(this.soundtrack(), id);
    return song && scoreOfSong(this.soundtrack(), song);
  }

  private soundScore(id: number, mode: 'once' | 'looping'): Score | undefined {
    const sound = findSound(this.soundtrack(), id);
    return sound && scoreOfSound(sound, mode);
  }
}

function stop<Key>(playbacks: Map<Key, Playback>, key: Key): void {
  playbacks.get(key)?.stop();
  playbacks.delete(key);
}
