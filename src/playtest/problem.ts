import { CELL } from '../model/geometry';
import type { Level, Placement } from '../model/project';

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

export function entityProblem(level: Level, entity: Placement, severity: Problem['severity'], fault: string): Problem {
  const name = entity.name && ` "${entity.name}"`;
  const cell = `${Math.floor(entity.x / CELL)}, ${Math.floor(entity.y / CELL)}`;
  return { severity, message: `The ${entity.type}${name} at ${cell} ${fault}.`, level: level.id, entity: entity.id };
}
