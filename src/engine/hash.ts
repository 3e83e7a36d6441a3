import { seedFromText } from '../model/random';
import type { Mechanisms } from './mechanisms';
import { listSleepers } from './sleepers';
import type { Entity, World } from './world';

const float = new DataView(new ArrayBuffer(8));

export function mixWord(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

export function mixNumber(hash: number, value: number): number {
  // Adding 0 makes -0 equal 0. JavaScript engines differ in the bits of NaN, so it gets one pattern.
  if (Number.isNaN(value)) return mixWord(hash, -1);
  float.setFloat64(0, value + 0);
  return mixWord(mixWord(hash, float.getInt32(0)), float.getInt32(4));
}

/** A sum, because the order in which keys were added is not part of the state. */
function hashEntries(entries: Iterable<readonly [unknown, unknown]>): number {
  let sum = 0;
  for (const [key, value] of entries) {
    if (value !== undefined) sum = (sum + mixData(mixData(1, key), value)) | 0;
  }
  return sum;
}

/** Takes in any plain data, so that state which is added to the game is hashed without a change here. */
function mixData(hash: number, data: unknown): number {
  if (typeof data === 'string') return mixWord(hash, seedFromText(data));
  if (typeof data !== 'object' || data === null) return mixNumber(hash, Number(data));
  if (Array.isArray(data)) return data.reduce<number>(mixData, mixWord(hash, data.length));
  if (ArrayBuffer.isView(data)) return (data as Uint8Array).reduce(mixNumber, hash);
  if (data instanceof Map) return mixWord(hash, hashEntries(data));
  // An overlay's `shared` and `rows` only make it quicker.
  if ('shared' in data && 'entries' in data) return mixData(hash, data.entries);
  return mixWord(hash, hashEntries(Object.entries(data)));
}

/** An imported level gets new placement ids each time that it is read, so they are left out. */
function withoutSource({ source, ...state }: Entity): object {
  return state;
}

function withoutIds(mechanisms: Mechanisms): object {
  return { ...mechanisms, used: mechanisms.used.length };
}

/**
 * Eight hex digits of the state of play, and of `more`. Effects and `wakeArea` change nothing, and are left out. The
 * checkpoint is an id, so the caller gives its place in `more`.
 */
export function hashWorld({ effects, wakeArea, checkpoint, awake, asleep, ...rest }: World, more: unknown): string {
  const { mechanisms, savedMechanisms, room } = rest;
  const state = {
    ...rest,
    mechanisms: withoutIds(mechanisms),
    savedMechanisms: withoutIds(savedMechanisms),
    room: room && { ...room, mechanisms: withoutIds(room.mechanisms) },
  };
  const hash = mixData(0, [state, awake.map(withoutSource), listSleepers(asleep).map(withoutSource), more]);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
