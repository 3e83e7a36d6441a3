import { NO_CHANNEL } from './channels';
import type { EntityType } from './entity-type';
import { entityTypesOf, placementBox, withDefaults } from './entity-types';
import { contains } from './geometry';
import { memoize } from './memo';
import type { Level, Placement, Project } from './project';

type Types = ReadonlyMap<string, EntityType>;

/** A room or region that turns a channel on when the enemies that were placed in it are beaten. */
export interface Clearing {
  readonly area: Placement;
  readonly channel: string;
  /** Their placements' ids. */
  readonly enemies: ReadonlySet<string>;
}

/** The channel that a placement's defeat, or the hero's coming into it, turns on. */
function turnedOnBy(types: Types, { type, fields }: Placement): string {
  const field = types.get(type)?.fields.turnsOn;
  if (field?.kind !== 'channel') return NO_CHANNEL;
  return typeof fields.turnsOn === 'string' ? fields.turnsOn : field.default;
}

function isEnemy(types: Types, { type }: Placement): boolean {
  return types.get(type)?.traits.includes('enemy') ?? false;
}

function waitsToBeCleared(types: Types, { type: name, fields }: Placement): boolean {
  const type = types.get(name)!;
  return (
    type.traits.includes('room') || (type.traits.includes('region') && withDefaults(type, fields).when === 'cleared')
  );
}

const defeatsTable = memoize((entities: Level['entities']) =>
  memoize((types: Types) => {
    const wired = entities.filter((placement) => turnedOnBy(types, placement) !== NO_CHANNEL);
    const clearings = wired
      .filter((area) => waitsToBeCleared(types, area))
      .map((area): Clearing => {
        const bounds = placementBox(types.get(area.type), area);
        const inside = entities.filter((placement) => {
          const { x, y, width, height } = placementBox(types.get(placement.type), placement);
          return isEnemy(types, placement) && contains(bounds, { x: x + width / 2, y: y + height / 2 });
        });
        return { area, channel: turnedOnBy(types, area), enemies: new Set(inside.map(({ id }) => id)) };
      });
    return { clearings, defeatsMatter: clearings.length > 0 || wired.some((placement) => isEnemy(types, placement)) };
  }),
);

/** The rooms of a level that are to be cleared, and whether the defeat of any enemy there can turn a channel on. */
export function defeatsOf(project: Project, level: Level): { clearings: readonly Clearing[]; defeatsMatter: boolean } {
  return defeatsTable(level.entities)(entityTypesOf(project));
}
