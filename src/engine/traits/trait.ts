import type { Hooks } from '../scene';
import type { Analysis } from './analysis';
import type { SearchKeyed } from './state';

/**
 * The code of one thing that an entity can do. Its fields, and the traits that it needs or excludes, are declared in
 * `model/traits.ts`, where the editor and the file reader can see them.
 */
export interface Trait extends Hooks {
  /** What it remembers for each entity. It must keep nothing anywhere else, or rewinding would miss it. */
  readonly state?: SearchKeyed;
  /** What the solver may assume of it. `'unknown'` is always safe. The compiler cannot check any other answer. */
  readonly analysis: Analysis;
}
