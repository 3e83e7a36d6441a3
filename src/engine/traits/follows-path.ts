import { boundsOf, type Box, type Point } from '../../model/geometry';
import { memoize } from '../../model/memo';
import type { Fields } from '../../model/project';
import { isWaiting } from '../channels';
import { DT } from '../rules';
import type { Entity } from '../world';
import { fieldsOf } from './fields';
import { TraitState } from './state';
import type { Trait } from './trait';

const FIELDS = fieldsOf('followsPath');
/** px along the round trip. The search goes by the position that follows from it. */
const STATE = new TraitState('followsPath', { distance: 0 }, () => 0);

/** A straight part of the way, as offsets from the entity's place. */
interface Leg {
  readonly from: Point;
  readonly to: Point;
  readonly length: number;
}

interface RoundTrip {
  /** Each point once, and the first one again if the path loops. */
  readonly stops: readonly Point[];
  /** They end where they began. */
  readonly legs: readonly Leg[];
  readonly length: number;
  readonly bounds: Box;
}

function legBetween(from: Point, to: Point): Leg {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return { from, to, length: Math.sqrt(dx * dx + dy * dy) };
}

const roundTripOf = memoize((fields: Fields): RoundTrip => {
  const home = { x: 0, y: 0 };
  const loops = FIELDS.loops({ fields });
  const wayOut = [home, ...FIELDS.path({ fields }).map(([x, y]) => ({ x, y }))];
  const wayBack = loops ? [home] : wayOut.slice(0, -1).reverse();
  const points = [...wayOut, ...wayBack];
  const legs = points.slice(1).map((to, index) => legBetween(points[index]!, to));
  return {
    stops: loops ? points : wayOut,
    legs,
    length: legs.reduce((sum, { length }) => sum + length, 0),
    bounds: boundsOf(wayOut.map((point) => ({ ...point, width: 0, height: 0 }))),
  };
});

function stopsOf({ fields, homeX, homeY }: Entity): Point[] {
  return roundTripOf(fields).stops.map(({ x, y }) => ({ x: homeX + x, y: homeY + y }));
}

function areaOfPath({ fields, homeX, homeY, width, height }: Entity): Box {
  const { bounds } = roundTripOf(fields);
  return { x: homeX + bounds.x, y: homeY + bounds.y, width: bounds.width + width, height: bounds.height + height };
}

export const followsPath: Trait = {
  state: STATE,
  update(scene, entity) {
    const trip = roundTripOf(entity.fields);
    if (trip.length === 0 || isWaiting(scene, entity)) return;
    const distance = (STATE.of(entity).distance + FIELDS.speed(entity) * DT) % trip.length;
    STATE.set(entity, { distance });
    let alongLeg = distance;
    for (const { from, to, length } of trip.legs) {
      if (alongLeg < length) {
        entity.x = entity.homeX + from.x + ((to.x - from.x) * alongLeg) / length;
        entity.y = entity.homeY + from.y + ((to.y - from.y) * alongLeg) / length;
        if (FIELDS.facesAhead(entity)) entity.facing = Math.sign(to.x - from.x) || entity.facing;
        return;
      }
      alongLeg -= length;
    }
  },
  // Otherwise it could fall asleep at the far end, and never come back for the hero.
  wakeArea: areaOfPath,
  analysis: {
    help: 'none',
    motion: { kind: 'onTrack', speed: FIELDS.speed, stops: stopsOf, area: areaOfPath },
    terrain: 'unchanged',
    spawns: 'nothing',
    mayVanish: false,
  },
};
