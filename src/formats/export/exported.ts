export type Content = string | Uint8Array;

export interface Exported {
  readonly content: Content;
  /** Files that belong beside it, by name. */
  readonly companions?: Readonly<Record<string, Content>>;
  /** What was changed or left out, a sentence each. */
  readonly report?: readonly string[];
}
