import { ABILITY_EVENTS } from './abilities';
import { memoize } from './memo';
import { Refusal } from './refusal';

// The model is PICO-8's, without its custom instruments and filters. Waveforms and effects keep its numbers.

export const WAVEFORMS = ['triangle', 'tilted saw', 'saw', 'square', 'pulse', 'organ', 'noise', 'phaser'] as const;
export const EFFECTS = [
  'none',
  'slide',
  'vibrato',
  'drop',
  'fade in',
  'fade out',
  'fast arpeggio',
  'slow arpeggio',
] as const;

export const MAX_NOTES = 32;
export const MAX_PITCH = 63;
export const MAX_VOLUME = 7;
export const MAX_SPEED = 255;
export const CHANNELS = 4;

export interface Note {
  /** Semitones above C2. 33 is A4, at 440 Hz. */
  readonly pitch: number;
  /** An index of `WAVEFORMS`. */
  readonly waveform: number;
  /** At 0 it is a rest, whose pitch still counts for a slide or an arpeggio beside it. */
  readonly volume: number;
  /** An index of `EFFECTS`. */
  readonly effect: number;
}

export const REST: Note = { pitch: 0, waveform: 0, volume: 0, effect: 0 };

export interface Sound {
  /** From 0. Scripts may give it to `sfx`. */
  readonly id: number;
  /** See `identity.ts`. */
  readonly uid?: string;
  readonly name: string;
  /** How long each note lasts, in steps of 183/22050 s: a greater number is slower. */
  readonly speed: number;
  /** On reaching the note `end`, play goes back to `start`. `start < end <= notes.length`. */
  readonly loop?: readonly [start: number, end: number];
  /** 1 to 32. Rests at the end count towards its length. */
  readonly notes: readonly Note[];
}

/** For each of the four channels, a sound's id or null. */
export type Pattern = readonly (number | null)[];

/**
 * A run of PICO-8's patterns is one song, whose id is the number of the first: it ends at "stop" or "loop back", and
 * in that case `loop` is where "loop start" lies.
 */
export interface Song {
  /** From 0. Scripts may give it to `music`. */
  readonly id: number;
  /** See `identity.ts`. */
  readonly uid?: string;
  readonly name: string;
  /** The index of the pattern that follows the last. Without it, the song ends there. */
  readonly loop?: number;
  /** At least one. */
  readonly patterns: readonly Pattern[];
}

/** What can be given a sound, and when it happens. */
export const SOUND_EVENTS = {
  jump: 'The hero jumps',
  ...ABILITY_EVENTS,
  stomp: 'He lands on an enemy',
  coin: 'He takes a coin',
  bump: 'His head hits a block',
  break: 'A block breaks',
  grow: 'He grows',
  fire: 'He gains fire',
  star: 'He takes a star',
  life: 'He gains a life',
  ability: 'He gains an ability',
  crystal: 'A crystal refills his dash',
  key: 'He takes a key',
  gem: 'He takes a gem',
  unlock: 'A lock opens',
  switch: 'A switch or a plate is pressed',
  gate: 'A gate in view opens or shuts',
  talk: 'Dialogue types out',
  throw: 'He throws a fireball',
  kick: 'He kicks a shell',
  hit: 'An enemy loses a hit point',
  slam: 'An enemy drops on the ground',
  knockOut: 'An enemy is felled',
  shoot: 'A cannon shoots',
  spring: 'A spring or a trampoline launches him',
  splash: 'Something goes into water, or out of it',
  swim: 'He swims a stroke',
  crumble: 'A block crumbles',
  checkpoint: 'A checkpoint is lit',
  door: 'A door or pipe is used',
  hurt: 'He is hit, and lives',
  die: 'He dies',
  win: 'The level is won',
  start: 'A level is announced',
  gameOver: 'The last life is lost',
} as const;

export type SoundEvent = keyof typeof SOUND_EVENTS;
export const SOUND_EVENT_NAMES = Object.keys(SOUND_EVENTS) as SoundEvent[];

/** Sound ids. An event that is left out is silent. */
export type EventSounds = Readonly<Partial<Record<SoundEvent, number>>>;

/** The part of a project that can be heard. */
export interface Soundtrack {
  readonly sounds: readonly Sound[];
  readonly songs: readonly Song[];
  readonly eventSounds: EventSounds;
}

export const NO_SOUNDTRACK: Soundtrack = { sounds: [], songs: [], eventSounds: {} };

export interface Numbered {
  readonly id: number;
  readonly name: string;
}

const indexOf = memoize(
  (items: readonly Numbered[]) =>
    new Map<number | string, Numbered>(items.flatMap((item) => [[item.id, item] as const, [item.name, item] as const])),
);

/** A text of digits is tried as an id first, since the events of `sfx` and `music` carry ids and names alike as text. */
function find<Item extends Numbered>(items: readonly Item[], which: number | string): Item | undefined {
  const index = indexOf(items);
  return ((/^\d+$/.test(String(which)) ? index.get(Number(which)) : undefined) ?? index.get(which)) as Item | undefined;
}

export function findSound({ sounds }: Pick<Soundtrack, 'sounds'>, idOrName: number | string): Sound | undefined {
  return find(sounds, idOrName);
}

export function findSong({ songs }: Pick<Soundtrack, 'songs'>, idOrName: number | string): Song | undefined {
  return find(songs, idOrName);
}

/** A sound or song as a person names it: by its name in any letter case, or by its id. */
export function chooseNumbered<Item extends Numbered>(items: readonly Item[], kind: string, text: string): Item {
  const wanted = text.trim();
  const found = find(items, wanted) ?? items.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  if (found) return found;
  const choices = items.length ? `The ${kind}s are: ${items.map(({ name }) => name).join(', ')}.` : 'It has none.';
  throw new Refusal(`The project has no ${kind} "${wanted}". ${choices}`);
}
