import type { Path } from '../../model/fields';
import type { Box } from '../../model/geometry';
import { memoize } from '../../model/memo';
import type { Fields } from '../../model/project';
import { numberField } from '../entities';
import { DT } from '../rules';
import type { Trait } from './trait';

interface Leg {
  readonly from: readonly [number, number];
  readonly to: readonly [number, number];
  readonly length: number;
}

/** The whole round trip, which ends where it began. */
const routeOf = memoize((fields: Fields): { legs: Leg[]; length: number; bounds: Box } => {
  const out: Path = [[0, 0], ...(Array.isArray(fields.path) ? (fields.path as Path) : [])];
  const points = [...out, ...(fields.loops === true ? out.slice(0, 1) : out.slice(0, -1).reverse())];
  const legs = points.slice(1).map((to, index) => {
    const from = points[index]!;
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    return { from, to, length: Math.sqrt(dx * dx + dy * dy) };
  });
  const [xs, ys] = [out.map(([x]) => x), out.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return {
    legs,
    length: legs.reduce((sum, { length }) => sum + length, 0),
    bounds: { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y },
  };
});

export const followsPath: Trait = {
  update(_scene, entity) {
    const route = routeOf(entity.fields);
    if (route.length === 0) return;
    entity.progress = (entity.progress + numberField(entity, 'speed', 40) * DT) % route.length;
    let along = entity.progress;
    for (const { from, to, length } of route.legs) {
      if (along < length) {
        entity.x = entity.homeX + from[0] + ((to[0] - from[0]) * along) / length;
        entity.y = entity.homeY + from[1] + ((to[1] - from[1]) * along) / length;
        return;
      }
      along -= length;
    }
  },
  // Otherwise it could doze off at the far end, and never come back for the hero.
  range({ fields, homeX, homeY, width, height }) {
    const { bounds } = routeOf(fields);
    return { x: homeX + bounds.x, y: homeY + bounds.y, width: bounds.width + width, height: bounds.height + height };
  },
};
