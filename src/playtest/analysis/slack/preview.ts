import { boxBetween, CELL, grown, overlaps, type Box } from '../../../model/geometry';
import { eachTick, parseInputs } from '../../../model/inputs';
import { findLevel } from '../../../model/lookup';
import type { Project } from '../../../model/project';
import { Game } from '../../../runtime/game';
import { finish } from '../../work';
import type { Ledge } from '../ledges';
import type { Jump, LevelReport } from '../report';
import { Runner } from '../runner';
import { Landing } from './landing';
import { jumpOf } from './measure';
import { TakeOff, earliestTick } from './take-off';
import { Trail } from './trail';

/** In px around a jump's window and landing. An edit further off leaves its slack as it is. */
const REACH = { across: 4 * CELL, upright: 8 * CELL };
/** In cells. A ledge that has moved further than this is taken to be gone. */
const FURTHEST_MOVE = 5;

/**
 * Measures the jumps of a known route again while the level is being edited. It plays only the jumps near the edit, each
 * from the state in which the route comes to it, so it takes as long in any size of level and can follow a drag.
 */
export class SlackPreview {
  private constructor(
    private readonly runner: Runner,
    private readonly trail: Trail,
    private readonly jumps: readonly Jump[],
    private readonly edited: Game,
  ) {}

  /** The report must be of this very project. */
  static async create(
    project: Project,
    level: string,
    report: Pick<LevelReport, 'inputs' | 'jumps'>,
  ): Promise<SlackPreview> {
    const runner = new Runner(await Game.create(project, { level }), findLevel(project, level)!);
    const trail = finish(Trail.record(runner, runner.start, [...eachTick(parseInputs(report.inputs))]));
    return new SlackPreview(runner, trail, report.jumps, await Game.create(project, { level }));
  }

  /**
   * The report's jumps, with those near the area of all edits since measured in the project as it is now. One that can
   * no longer be made has a slack of 0. Jumps that the edits have made necessary take a new report.
   */
  async after(project: Project, area: Box, onTick?: () => void): Promise<Jump[]> {
    const jumps: Jump[] = [];
    for (const jump of this.jumps) {
      const span = grown(boxBetween(jump.window.from, jump.landing), REACH.across, REACH.upright);
      const isNear = jump.inLevel === undefined && overlaps(span, area);
      jumps.push(...(isNear ? await this.measure(jump, project, onTick) : [jump]));
    }
    return jumps;
  }

  /** Gives none if he can now do without it. */
  private async measure(jump: Jump, project: Project, onTick?: () => void): Promise<Jump[]> {
    const { trail, edited } = this;
    const press = trail.presses.find(({ tick, kind }) => tick === jump.tick && kind === jump.kind);
    const level = findLevel(project, this.runner.level.id);
    if (!press || !level) return [];
    const landing = new Landing(this.runner, trail, press);
    trail.goTo(Math.max(0, earliestTick(trail, press) - 1));
    // The state is brought into the edited level as a running game's is.
    await edited.edit(this.runner.game.project);
    edited.restore(this.runner.game.snapshot());
    await edited.edit(project);
    const runner = new Runner(edited, level, onTick);
    const { compiled } = edited.scene;
    landing.moveTo(runner, (stay, end): Ledge => {
      if (stay.ledge < 0) return stay.ledge;
      // Of a ledge that has been cut in two, the jump needs the part at its own end.
      const atEnd = runner.ledges.near(compiled, trail.samples[stay[end]]!, 1);
      // The middle of a stay is the least likely part to have been painted away.
      return atEnd || runner.ledges.near(compiled, trail.samples[(stay.first + stay.last) >> 1]!, FURTHEST_MOVE);
    });
    const takeOff = new TakeOff(runner, trail, press, landing);
    if (finish(takeOff.isNeedless('rough'))) return [];
    return [jumpOf(runner, trail, takeOff, finish(takeOff.findWindow('exact', undefined, false)))];
  }
}
