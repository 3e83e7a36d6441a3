// The build reads this file too, so it imports nothing.

/** An exported page carries a player with the VM of its scripts' language, or with none. */
export const PLAYER_KINDS = ['plain', 'typescript', 'lua'] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

/** Within the built site. */
export function playerPath(kind: PlayerKind): string {
  return `players/${kind}.js`;
}
