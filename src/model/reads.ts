/**
 * What some runs of a game have read of its project, beyond the settings that every run reads. A result stands for as long
 * as none of that changes: see `playtest/affected.ts`.
 */
export interface Reads {
  /** The ids of the levels that were entered or looked into, whether they exist or not. */
  readonly levels: readonly string[];
  /** A script has read the pixels of a sprite or of the screen. */
  readonly pixels: boolean;
  /** A script has looked for a level by its name or number. */
  readonly levelList: boolean;
}

let noted: { levels: Set<string>; pixels: boolean; levelList: boolean } | undefined;

export function noteLevelRead(id: string): void {
  noted?.levels.add(id);
}

export function noteRead(part: 'pixels' | 'levelList'): void {
  if (noted) noted[part] = true;
}

/** Notes what all the games of this thread read during the work, whoever makes them. So only one work may run at a time. */
export async function withReads<Value>(work: () => Promise<Value>): Promise<{ value: Value; reads: Reads }> {
  const own = { levels: new Set<string>(), pixels: false, levelList: false };
  noted = own;
  try {
    const value = await work();
    return { value, reads: { ...own, levels: [...own.levels] } };
  } finally {
    noted = undefined;
  }
}
