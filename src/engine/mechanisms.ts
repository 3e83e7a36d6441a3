/** A channel that a plate keeps on for so many more ticks. */
export interface Hold {
  readonly channel: string;
  readonly ticks: number;
}

/**
 * What the hero has done to keys, locks and channels. It goes with him through doors, and a lost life takes it back to
 * what it was at the checkpoint. Replaced, never changed in place, because snapshots share it.
 */
export interface Mechanisms {
  /** The channels that stay on until something turns them off, in alphabetical order. */
  readonly on: readonly string[];
  readonly holds: readonly Hold[];
  /** The channel of each key that he carries, in alphabetical order. */
  readonly keys: readonly string[];
  /** The keys that he has taken and the locks that he has opened, by `placementKey`. A level opens without them. */
  readonly used: readonly string[];
}

export const NO_MECHANISMS: Mechanisms = { on: [], holds: [], keys: [], used: [] };

/** A placement's id is unique only within its level. */
export function placementKey(level: string, placement: string): string {
  return `${level}/${placement}`;
}

export function isOn({ on, holds }: Mechanisms, channel: string): boolean {
  return on.includes(channel) || holds.some((hold) => hold.channel === channel);
}
