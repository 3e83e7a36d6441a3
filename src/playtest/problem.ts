export interface Problem {
  /** An error keeps the level from being played as it was meant. */
  readonly severity: 'error' | 'warning';
  readonly message: string;
  /** The ids of where it is. */
  readonly level: string;
  readonly entity?: string;
  readonly script?: 'project' | 'level';
  readonly line?: number;
}
