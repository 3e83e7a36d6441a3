import type { Scene } from '../../engine/scene';
import { entityTypesOf } from '../../model/entity-types';
import type { Link } from '../../model/fields';
import type { Level, Project } from '../../model/project';
import { canWin } from '../../model/world';
import type { Game } from '../../runtime/game';
import { linkedLevels } from './linked-levels';

/** The one thing that a search is for, in place of any win. */
export interface Objective {
  readonly isDone: (game: Game) => boolean;
  /** The placement to head for, by ids. Without it, the search heads for the level's goals. */
  readonly aim: Required<Link> | undefined;
}

/** Says which wins solve a level, since doors can take the hero to the goals of others. */
export class WinRule {
  private constructor(
    readonly home: Level,
    /** A level without a goal of its own, such as a hub, is solved by a win anywhere. */
    readonly acceptsAnyWin: boolean,
    /** The ids of the levels that its doors lead to only by way of another ordinary level. */
    private readonly others: ReadonlySet<string> = new Set(),
    private readonly hasArrived?: (scene: Scene) => boolean,
    readonly objective?: Objective,
  ) {}

  static of(project: Project, level: Level): WinRule {
    const hasGoal = level.entities.some(({ type }) => canWin(entityTypesOf(project).get(type)));
    const own = linkedLevels(project, level, ({ bonus }) => bonus);
    const others = linkedLevels(project, level).filter((each) => !own.includes(each));
    return new WinRule(level, !hasGoal, new Set(others.map(({ id }) => id)));
  }

  /** For finding out where else the hero can win, when he cannot win the level itself. */
  static anyWin(level: Level): WinRule {
    return new WinRule(level, true);
  }

  /** For a part of a play through the whole game. */
  static forObjective(level: Level, objective: Objective): WinRule {
    return new WinRule(level, false, undefined, undefined, objective);
  }

  /** For a search that may also end short of a win, in a state that passes a test. */
  orWhere(hasArrived: (scene: Scene) => boolean): WinRule {
    return new WinRule(this.home, this.acceptsAnyWin, this.others, hasArrived);
  }

  /** Whether the search should head for that level's goal. Only `isSolvedBy` knows how the hero really came there. */
  aimsAtGoalOf(level: Level): boolean {
    return this.acceptsAnyWin || level.id === this.home.id || (level.bonus && !this.others.has(level.id));
  }

  /** A win in a bonus level finishes the level that led there, and counts if that is this one. */
  isSolvedBy(game: Game): boolean {
    if (game.failure) return false;
    if (this.objective) return this.objective.isDone(game);
    if (game.outcome !== 'won') return game.outcome === 'running' && this.hasArrived?.(game.scene) === true;
    return this.acceptsAnyWin || game.scene.compiled.level.id === this.home.id || game.levelToFinish === this.home.id;
  }

  /** The name of the level in which the game has been won, if that is another one. */
  otherLevelWon(game: Game): string | undefined {
    const { level } = game.scene.compiled;
    return game.outcome === 'won' && level.id !== this.home.id ? level.name : undefined;
  }
}
