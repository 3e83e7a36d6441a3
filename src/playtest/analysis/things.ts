import { cellKey } from '../../engine/overlay';
import type { CompiledLevel, GameEvent, Scene } from '../../engine/scene';
import { COIN, behavioursAt, forEachActiveCell, paintedTiles } from '../../engine/tiles';
import { ABILITIES, ABILITY_NAMES } from '../../model/abilities';
import type { EntityType } from '../../model/entity-type';
import { placementBox, withDefaults } from '../../model/entity-types';
import { CELL, type Box, type Point } from '../../model/geometry';
import type { Placement } from '../../model/project';
import type { Missed, SkippableKind } from './report';

/** Something in a level that a play may get or use, or leave out. */
export interface Thing {
  readonly kind: SkippableKind | Missed['kind'] | 'lock';
  readonly name: string;
  readonly box: Box;
  /** The id of its placement, unless it is a tile. */
  readonly id?: string;
  /** Whether it stays where it is, and is got only by touching it or bumping the cell under it. */
  readonly isFixed: boolean;
}

/** An enemy without a boss's health bar is one all the same, if it has this many and is the only one of its type. */
const BOSS_HIT_POINTS = 3;

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Whether a coin or gem that is near the hero is yet to be got. */
export function isStillThere(scene: Scene, { id, box }: Thing): boolean {
  if (id === undefined) return (behavioursAt(scene, box.x / CELL, box.y / CELL) & COIN) !== 0;
  return scene.world.awake.some(({ source, state }) => source === id && state !== 'spent');
}

function describe(
  type: EntityType,
  placement: Placement,
  isOnlyOne: boolean,
): Pick<Thing, 'kind' | 'name'> | undefined {
  const { traits } = type;
  const fields = withDefaults(type, placement.fields);
  const named = (kind: Thing['kind'], usual: string): Pick<Thing, 'kind' | 'name'> => ({
    kind,
    name: placement.name ? `the ${kind} "${placement.name}"` : `the ${usual}`,
  });
  const channel = typeof fields.channel === 'string' ? `${fields.channel} ` : '';
  if (traits.includes('key')) return named('key', `${channel}key`);
  if (traits.includes('lock')) return named('lock', `${channel}lock`);
  if (traits.includes('switch')) return named('switch', `${channel}switch`);
  if (traits.includes('plate')) return named('switch', `${channel}plate`);
  if (traits.includes('room')) return named('room', 'room');
  if (traits.includes('gem')) return named('gem', 'gem');
  const isBoss =
    fields.healthBar === 'boss' || (isOnlyOne && Number(fields.hitPoints ?? BOSS_HIT_POINTS) >= BOSS_HIT_POINTS);
  if (traits.includes('health') && isBoss) return named('boss', type.name);
  if (traits.includes('grants')) {
    const ability = ABILITY_NAMES.find((name) => name === fields.gives);
    return ability && named('ability', ABILITIES[ability].label.toLowerCase());
  }
  const isCoin = traits.includes('pickup')
    ? fields.gives === 'coin'
    : traits.includes('prize') && fields.contents === 'coin';
  return isCoin ? named('coin', 'coin') : undefined;
}

/** The things of one level, and which of them each tick of a play has used. */
export class Things {
  readonly all: readonly Thing[];
  /** By a placement's id, or the key of a coin's cell. */
  private readonly bySource = new Map<string | number, Thing>();
  private readonly rooms: readonly Thing[];

  constructor(private readonly compiled: CompiledLevel) {
    const counts = new Map<string, number>();
    for (const { type } of compiled.level.entities) counts.set(type, (counts.get(type) ?? 0) + 1);
    for (const placement of compiled.level.entities) {
      const type = compiled.types.get(placement.type)?.type;
      const described = type && describe(type, placement, counts.get(placement.type) === 1);
      if (!described) continue;
      const isFixed = type.traits.length === 1;
      this.bySource.set(placement.id, { ...described, box: placementBox(type, placement), id: placement.id, isFixed });
    }
    forEachActiveCell(paintedTiles(compiled), (x, y, behaviours) => {
      const box = { x: x * CELL, y: y * CELL, width: CELL, height: CELL };
      if (behaviours & COIN) this.bySource.set(cellKey(x, y), { kind: 'coin', name: 'the coin', box, isFixed: true });
    });
    this.all = [...this.bySource.values()];
    this.rooms = this.all.filter(({ kind }) => kind === 'room');
  }

  /** Adds those that the latest tick has used, and the room that he is in. */
  note({ compiled, world, events }: Scene, used: Set<Thing>): void {
    if (compiled.level.id !== this.compiled.level.id) return;
    for (const event of events) {
      const thing = this.usedBy(event);
      if (thing) used.add(thing);
    }
    const area = world.room?.area;
    if (!area) return;
    for (const room of this.rooms) {
      const { x, y, width, height } = room.box;
      if (x === area.x && y === area.y && width === area.width && height === area.height) used.add(room);
    }
  }

  private usedBy({ kind, entity, cell }: GameEvent): Thing | undefined {
    if (entity?.gone && kind !== 'collect' && this.bySource.get(entity.source)?.kind === 'boss')
      return this.bySource.get(entity.source);
    if (kind !== 'collect' && kind !== 'switch' && kind !== 'unlock') return undefined;
    return entity ? this.bySource.get(entity.source) : cell && this.bySource.get(cellKey(cell.x, cell.y));
  }
}
