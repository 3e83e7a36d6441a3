import { createStore } from 'zustand/vanilla';
import { SAMPLE_RATE, barAt, scoreOfSong, scoreOfSound, soundLength, type Score } from '../../audio/score';
import { currentSong, currentSound, moveFocus, patternIndex } from '../../editor/sound-focus';
import type { Recipe, SoundStarter } from '../../generate/sound';
import { memoize } from '../../model/memo';
import { CHANNELS, EFFECTS, findSong, findSound, type Note } from '../../model/sound';
import type { Playback } from '../../player/playback';
import type { App } from '../app/app';

/** What a new note is made of. */
export type Pen = Omit<Note, 'pitch'>;

export interface PreviewState {
  readonly pen: Pen;
  /** The pitch of the piano's first key. */
  readonly lowestKey: number;
  readonly muted: readonly number[];
  readonly soloed: readonly number[];
  readonly repeatsPattern: boolean;
  readonly follows: boolean;
  readonly playing: { readonly kind: 'sound' | 'song'; readonly id: number } | null;
  /** The latest starter, and what it was seeded with. */
  readonly starter: SoundStarter | null;
  readonly seed: number;
  /** What each seed has made, by a starter or a mutation, so that typing it brings that back. */
  readonly made: ReadonlyMap<number, { readonly starter: SoundStarter | null; readonly recipe: Recipe }>;
}

/** When any of these changes, another sound is being edited, and the pen takes after it. */
const OPEN_SOUND_KEYS = ['tab', 'soundId', 'songId', 'channel'] as const;
const SINGLE_NOTE_SPEED = 20;
const FOLLOW_MS = 20;
/** A longer sound is not played again after each change. */
const LONGEST_REPLAYED = 2 * SAMPLE_RATE;

export function isAudible({ muted, soloed }: PreviewState, channel: number): boolean {
  return soloed.length > 0 ? soloed.includes(channel) : !muted.includes(channel);
}

/** Plays what is being edited, and holds the sound editors' settings, which are no part of the project. */
export class SoundPreview {
  readonly store = createStore<PreviewState>(() => ({
    pen: { waveform: 3, volume: 5, effect: 0 },
    lowestKey: 24,
    muted: [],
    soloed: [],
    repeatsPattern: false,
    follows: true,
    playing: null,
    starter: null,
    seed: 0,
    made: new Map(),
  }));
  private playback: Playback | undefined;
  private notePlayback: Playback | undefined;
  private followTimer: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly app: App) {
    app.player.store.subscribe(({ isRunning }) => isRunning && this.stop());
    this.store.subscribe(({ playing }, before) => {
      if (playing === before.playing) return;
      clearInterval(this.followTimer);
      if (playing) this.followTimer = setInterval(() => this.followPlayback(), FOLLOW_MS);
    });
    app.editor.store.subscribe((state, before) => {
      if (state.openCount !== before.openCount) this.stop();
      if (
        state.openCount !== before.openCount ||
        OPEN_SOUND_KEYS.some((key) => state.soundFocus[key] !== before.soundFocus[key])
      )
        this.matchPen();
    });
    this.matchPen();
  }

  get state(): PreviewState {
    return this.store.getState();
  }

  /** Where the listener is, in samples of the sound or the song. */
  get place(): number | undefined {
    return this.playback?.place;
  }

  /** Stops, or plays the open sound, or the open song from the chosen pattern. */
  toggle(): void {
    const { state } = this.app.editor;
    const sound = currentSound(state);
    const song = currentSong(state);
    if (this.state.playing) this.stop();
    else if (state.soundFocus.tab !== 'music' && sound) this.playSound(sound.id, 'looping');
    else if (state.soundFocus.tab === 'music' && song) this.playSong(song.id, patternIndex(state));
  }

  playSound(id: number, mode: 'once' | 'looping'): void {
    this.play('sound', id, 0, () => {
      const sound = findSound(this.app.editor.state.project, id);
      return sound && scoreOfSound(sound, mode);
    });
  }

  playSong(id: number, pattern: number): void {
    this.play('song', id, this.songScore(id)?.bars[pattern]?.start ?? 0, () => this.songScore(id));
  }

  /** Plays a short sound again after a change, or else the changed note. What is playing already includes the change. */
  playChange(): void {
    const { state } = this.app.editor;
    const sound = currentSound(state);
    if (sound && state.soundFocus.tab === 'effects' && soundLength(sound) <= LONGEST_REPLAYED)
      this.playSound(sound.id, 'once');
    else if (sound && !this.state.playing) this.playNote(sound.notes[state.soundFocus.step]);
  }

  /** Plays one note, without any arpeggio, since that needs the notes around it. */
  playNote(note: Note | undefined): void {
    this.notePlayback?.stop();
    const score =
      note &&
      scoreOfSound({
        id: 0,
        name: '',
        speed: SINGLE_NOTE_SPEED,
        notes: [{ ...note, effect: !EFFECTS[note.effect]!.endsWith('arpeggio') ? note.effect : 0 }],
      });
    this.notePlayback = score && this.app.player.speakers.play(() => score);
  }

  stop(): void {
    this.playback?.stop();
    this.notePlayback?.stop();
    this.playback = this.notePlayback = undefined;
    if (this.state.playing) this.store.setState({ playing: null });
  }

  /** Notices the end of playback, and shows the pattern that is being heard. */
  private followPlayback(): void {
    const { editor } = this.app;
    const { playing, follows, repeatsPattern } = this.state;
    if (this.playback?.isOver) return this.stop();
    if (playing?.kind !== 'song' || !follows || repeatsPattern || editor.state.openEdit) return;
    const pattern = this.heardPattern;
    if (pattern >= 0 && pattern !== patternIndex(editor.state)) moveFocus(editor, { pattern });
  }

  /** The index of the open song's pattern that is being heard, or -1. */
  get heardPattern(): number {
    const { playing } = this.state;
    const score =
      playing?.kind === 'song' && playing.id === currentSong(this.app.editor.state)?.id && this.songScore(playing.id);
    const bar = score && barAt(score, this.place ?? Infinity);
    return score && bar ? score.bars.indexOf(bar) : -1;
  }

  /** After the choice of pattern or the settings have changed, a playing song goes on from the chosen pattern. */
  playFromChosenPattern(): void {
    const { state } = this.app.editor;
    const song = currentSong(state);
    if (song && this.state.playing?.kind === 'song') this.playSong(song.id, patternIndex(state));
  }

  /** The pen takes the waveform and volume of the sound's first note, so that new notes match. */
  private matchPen(): void {
    const first = currentSound(this.app.editor.state)?.notes.find(({ volume }) => volume);
    if (first) this.store.setState({ pen: { waveform: first.waveform, volume: first.volume, effect: 0 } });
  }

  private play(kind: 'sound' | 'song', id: number, from: number, score: () => Score | undefined): void {
    const { player } = this.app;
    player.setRunning(false);
    this.stop();
    this.playback = player.speakers.play(score, from);
    if (this.playback) this.store.setState({ playing: { kind, id } });
  }

  private songScore(id: number): Score | undefined {
    const { state } = this.app.editor;
    const song = findSong(state.project, id);
    if (!song) return undefined;
    const whole = scoreOfSong(state.project, song);
    if (state.soundFocus.tab !== 'music') return whole;
    // Channels are muted after the score is made, so that a muted channel still decides its pattern's length.
    const heard = Array.from({ length: CHANNELS }, (_, channel) => isAudible(this.state, channel));
    const bars = whole.bars.map((bar) => ({
      ...bar,
      sounds: bar.sounds.map((sound, at) => (heard[at] ? sound : undefined)),
    }));
    const repeated = this.state.repeatsPattern && bars[patternIndex(state)];
    return repeated
      ? { bars, length: repeated.start + repeated.length, loopStart: repeated.start }
      : { ...whole, bars };
  }
}

export const previewOf = memoize((app: App) => new SoundPreview(app));
