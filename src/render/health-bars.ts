import { compiledTypeOf } from '../engine/entities';
import type { Scene } from '../engine/scene';
import { isInView } from '../engine/sleep';
import { fullHitPoints, guardLeft, healthBarOf, hitPointsLeft, hitsTaken, isRecovering } from '../engine/traits/health';
import { bottomOf, centreX, type Entity } from '../engine/world';
import type { Box, Point } from '../model/geometry';
import { inksOf, type Inks } from './colours';
import { fillBox, outlineBox, type Surface } from './surface';
import { LINE_PITCH, drawLabel, textWidth } from './text';

/** In px. */
const BOSS_BAR = { width: 97, height: 7, margin: 8 };
const SMALL_BAR = { minWidth: 13, height: 4, lift: 8 };
const MAX_BOSS_BARS = 3;
/** Narrower than this many px, the hit points are not drawn apart. */
const MIN_SEGMENT = 4;

/** The hit point that was just lost blinks. */
function drawBar(surface: Surface, inks: Inks, entity: Entity, box: Box): void {
  const full = fullHitPoints(entity);
  const left = hitPointsLeft(entity);
  const edgeOf = (points: number): number => Math.round(((box.width - 1) * points) / full);
  const gap = (box.width - 1) / full >= MIN_SEGMENT ? 1 : 0;
  const shown = isRecovering(entity) && entity.age & 4 ? left + 1 : left;
  fillBox(surface, box, inks.dark);
  for (let point = 0; point < shown; point++) {
    const width = Math.min(edgeOf(point + 1) - gap, box.width - 2) - edgeOf(point);
    const segment = { x: box.x + 1 + edgeOf(point), y: box.y + 1, width, height: box.height - 2 };
    fillBox(surface, segment, point < left ? inks.red : inks.light);
  }
}

function drawBossBar(surface: Surface, inks: Inks, boss: Entity, row: number): void {
  const { width, height, margin } = BOSS_BAR;
  const x = (surface.width - width) >> 1;
  const y = surface.height - margin - height - row * (height + LINE_PITCH + 5);
  outlineBox(surface, { x: x - 1, y: y - 1, width: width + 2, height: height + 2 }, inks.light);
  drawBar(surface, inks, boss, { x, y, width, height });
  const name = (boss.name || boss.type).toUpperCase();
  drawLabel(surface, inks, name, (surface.width - textWidth(name)) >> 1, y - LINE_PITCH - 1);
}

/** In px, but for the ticks at its end in which it blinks. */
const GUARD = { overhang: 3, lift: 14, height: 10, blinks: 32 };

/** An arch over a boss that stomps only bounce off. It has a dark edge, so that it shows against any sky. */
function drawGuard(surface: Surface, inks: Inks, scene: Scene, boss: Entity, view: Point): void {
  const left = guardLeft(boss);
  if (left === 0 || (left < GUARD.blinks && left & 4)) return;
  const [width, height] = compiledTypeOf(scene, boss).type.size;
  const reach = Math.round(width / 2) + GUARD.overhang;
  const middle = Math.round(centreX(boss)) - view.x;
  const top = Math.round(bottomOf(boss)) - height - GUARD.lift - view.y;
  for (let offset = -reach; offset <= reach; offset++) {
    const x = middle + offset;
    const y = top + Math.round((GUARD.height * offset * offset) / (reach * reach));
    fillBox(surface, { x, y: y - 1, width: 1, height: 4 }, inks.dark);
    fillBox(surface, { x, y, width: 1, height: 2 }, inks.gold);
  }
}

/** Small bars over the enemies that have been hurt, and for each boss in view its guard and a named bar at the bottom. */
export function drawHealthBars(surface: Surface, scene: Scene, view: Point): void {
  const inks = inksOf(scene.compiled.project.palette);
  let bosses = 0;
  for (const entity of scene.world.awake) {
    if (!compiledTypeOf(scene, entity).hasHealth || !isInView(scene, entity, 0)) continue;
    const kind = healthBarOf(entity);
    const isSeen = entity.state !== 'hidden' && entity.overrides?.visible !== false;
    if (isSeen) drawGuard(surface, inks, scene, entity, view);
    if (kind === 'boss' && bosses < MAX_BOSS_BARS) {
      drawBossBar(surface, inks, entity, bosses++);
    } else if (kind !== 'none' && isSeen && hitsTaken(entity) > 0) {
      const width = Math.max(SMALL_BAR.minWidth, Math.round(entity.width));
      const x = Math.round(centreX(entity) - width / 2) - view.x;
      const y = Math.round(entity.y) - SMALL_BAR.lift - view.y;
      drawBar(surface, inks, entity, { x, y, width, height: SMALL_BAR.height });
    }
  }
}
