import type { Scene } from '../engine/scene';
import type { Project } from '../model/project';
import { drawEnding } from '../render/ending';
import { drawMap } from '../render/map';
import { drawCard, drawGameOver, drawTitle } from '../render/screens';
import type { Surface } from '../render/surface';
import { ENDING } from '../model/world';
import type { Flow } from './flow-state';

/** Whatever a whole game shows when no level is in play. */
export function drawScreen(surface: Surface, project: Project, flow: Flow, scene: Scene): void {
  const { phase, phaseTicks: tick, progress, playTicks, level, walk, next } = flow;
  switch (phase) {
    case 'title':
      return drawTitle(surface, scene, tick, flow.menu?.choice);
    case 'card':
      return drawCard(surface, scene, tick);
    case 'gameOver':
      return drawGameOver(surface, scene, tick);
    case 'ending':
      return drawEnding(surface, scene, { progress, playTicks }, tick);
    case 'map':
      return drawMap(surface, project, {
        tick,
        level,
        progress,
        bestTimes: flow.records.bestTimes,
        form: scene.world.hero.form,
        lives: scene.world.lives,
        walk: walk && { from: walk.from, part: (flow.ticks - walk.since) / walk.ticks },
        opening: next && next !== ENDING ? progress.paths.findLast(({ to }) => to === next.level) : undefined,
      });
  }
}
