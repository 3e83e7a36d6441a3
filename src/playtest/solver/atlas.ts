import { arrive, createHero } from '../../engine/hero/arrive';
import { openLevel } from '../../engine/open-level';
import type { Scene } from '../../engine/scene';
import { createStage } from '../../engine/stage';
import { bottomOf, copyWorld, type Hero } from '../../engine/world';
import type { Link } from '../../model/fields';
import { CELL } from '../../model/geometry';
import { linksOf } from '../../model/links';
import type { Project } from '../../model/project';
import type { Work } from '../work';
import { Chart, entitiesOf, has } from './chart';
import { isScripted } from './errands';
import { COSTS, Guide, type Quest } from './guide';
import { linkedLevels } from './linked-levels';
import type { WinRule } from './wins';

/** The cost of a goal in another level that counts, so that the level's own is preferred. */
const FOREIGN_GOAL = 2000;
const MOST_PASSES = 6;

export interface GoalGuide {
  readonly guide: Guide;
  /** Whether it knows a way that needs nothing to change. */
  readonly isOpen: boolean;
}

function heroAt(scene: Scene, entity: string | undefined): Hero {
  const world = { ...copyWorld(scene.world), hero: createHero('small') };
  arrive({ ...scene, world }, entity);
  return world.hero;
}

function nameOf({ level, entity }: Link, isBig: boolean): string {
  return `${isBig} ${level} ${entity}`;
}

/** Plans guides, and knows what lies behind the doors to other levels. */
export class Atlas {
  /** The cost of winning from where a link leads. */
  private readonly beyond = new Map<string, number>();

  constructor(
    private readonly project: Project,
    private readonly rule: WinRule,
  ) {}

  /** Each level's costs depend on the others', so this goes round until they settle. */
  *lookBehindDoors(): Work<void> {
    const { project } = this;
    const levels = linkedLevels(project, this.rule.home).reverse();
    if (levels.length === 1) return;
    const links = levels.flatMap(({ id, entities }) =>
      entities.flatMap((entity) => linksOf(project, entity)).filter(({ level }) => level !== id),
    );
    for (let pass = 0, isSettled = false; pass < MOST_PASSES && !isSettled; pass++) {
      isSettled = true;
      for (const level of levels) {
        const ways = links.filter((link) => link.level === level.id);
        if (ways.length === 0) continue;
        const scene = openLevel(createStage(project, level));
        const chart = new Chart(scene);
        for (const isBig of [false, true]) {
          const guide = yield* Guide.plan(chart, this.questForGoal(scene, chart, isBig));
          for (const link of ways) {
            const cost = guide.costFrom(chart.cellOfFeet(heroAt(scene, link.entity)), chart.leap.jump);
            if (cost >= (this.beyond.get(nameOf(link, isBig)) ?? Infinity)) continue;
            this.beyond.set(nameOf(link, isBig), cost);
            isSettled = false;
          }
        }
      }
    }
  }

  /** If no way is known from where the hero is, it leads to where the way is shut. */
  *guideToGoal(scene: Scene): Work<GoalGuide> {
    const { hero } = scene.world;
    const chart = new Chart(scene);
    const quest = this.questForGoal(scene, chart, hero.form !== 'small');
    const guide = yield* Guide.plan(chart, quest);
    const isOpen = guide.costFrom(chart.cellOfFeet(hero), chart.leap.jump) < Infinity;
    if (isOpen) return { guide, isOpen };
    const targets = new Map(quest.targets);
    for (const [cell] of this.doorsOf(scene, chart).exits) if (!targets.has(cell)) targets.set(cell, 2 * FOREIGN_GOAL);
    const bends = isScripted(scene) ? 'walls' : 'jumps';
    return { guide: yield* Guide.plan(chart, { ...quest, targets, bends }), isOpen };
  }

  *guideTo(scene: Scene, cellsIn: (chart: Chart) => number[]): Work<Guide> {
    const chart = new Chart(scene);
    return yield* Guide.plan(chart, {
      targets: new Map(cellsIn(chart).map((cell) => [cell, 0])),
      doors: this.doorsOf(scene, chart).doors,
      breaksBricks: scene.world.hero.form !== 'small',
      bends: 'nothing',
    });
  }

  private questForGoal(scene: Scene, chart: Chart, isBig: boolean): Quest {
    const { doors, exits } = this.doorsOf(scene, chart);
    const targets = new Map<number, number>();
    for (const [cell, link] of exits) {
      const cost = this.beyond.get(nameOf(link, isBig));
      if (cost !== undefined) targets.set(cell, cost + COSTS.door);
    }
    const goals = entitiesOf(scene).filter((entity) => has(scene, entity, 'goal'));
    for (const goal of this.rule.aimsAtGoalOf(scene.stage.level) ? goals : []) {
      const y = goal.y <= 0 ? goal.y - 8 * CELL : goal.y;
      for (const cell of chart.cellsIn({ x: goal.x, y, width: goal.width, height: bottomOf(goal) - y }))
        targets.set(cell, scene.stage.level.id === this.rule.home.id ? 0 : FOREIGN_GOAL);
    }
    return { targets, doors, breaksBricks: isBig, bends: 'nothing' };
  }

  private doorsOf(scene: Scene, chart: Chart): { doors: Quest['doors']; exits: [number, Link][] } {
    const doors = new Map<number, number[]>();
    const exits: [number, Link][] = [];
    for (const door of entitiesOf(scene)) {
      const link = door.fields.target as Link | null | undefined;
      if (!link || !has(scene, door, 'door')) continue;
      const cells = chart.cellsIn({ x: door.x, y: bottomOf(door) - 1, width: door.width, height: 1 });
      if (link.level === scene.stage.level.id) {
        const arrival = chart.cellOfFeet(heroAt(scene, link.entity));
        doors.set(arrival, [...(doors.get(arrival) ?? []), ...cells]);
      } else {
        for (const cell of cells) exits.push([cell, link]);
      }
    }
    return { doors, exits };
  }
}
