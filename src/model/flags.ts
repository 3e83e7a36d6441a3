/** What a tile can do. A project binds each of its eight flags to one of these, or to none. */
export const BEHAVIOURS = ['solid', 'oneWay', 'hazard', 'breakable', 'ladder', 'coin', 'ice'] as const;
export type Behaviour = (typeof BEHAVIOURS)[number];

/** One of the 8 bits of every sprite's flag byte. */
export interface Flag {
  readonly name: string;
  readonly behaviour: Behaviour | null;
}

export const BEHAVIOUR_TEXTS: Record<Behaviour, { name: string; description: string }> = {
  solid: { name: 'solid', description: 'Blocks from every side' },
  oneWay: { name: 'one-way', description: 'Holds from above only; down and jump drops through' },
  hazard: { name: 'hazard', description: 'Hurts the hero' },
  breakable: { name: 'breakable', description: 'A solid tile bumps from below, and breaks for a big hero' },
  ladder: { name: 'ladder', description: 'Can be climbed, and its top holds' },
  coin: { name: 'coin', description: 'Collected on touch' },
  ice: { name: 'ice', description: 'Slippery underfoot' },
};

export const DEFAULT_FLAGS: readonly Flag[] = [
  ...BEHAVIOURS.slice(0, 6).map((behaviour) => ({ name: BEHAVIOUR_TEXTS[behaviour].name, behaviour })),
  { name: '', behaviour: null },
  { name: '', behaviour: null },
];

/** The bits of a flag byte that are bound to any of these behaviours. */
export function flagByte(flags: readonly Flag[], behaviours: readonly Behaviour[]): number {
  return flags.reduce(
    (byte, { behaviour }, bit) => (behaviour && behaviours.includes(behaviour) ? byte | (1 << bit) : byte),
    0,
  );
}
