import { ABILITY_EVENTS, ABILITY_NAMES } from '../../model/abilities';
import type { ApiEntry } from './api';

/** What a handler is given for each event, in TypeScript. */
export const SCRIPT_EVENTS: Readonly<Record<string, { readonly doc: string; readonly type: string }>> = {
  bump: { doc: "The hero's head hit the cell at x, y.", type: '{ x: number; y: number; entity?: Entity }' },
  stomp: { doc: 'The hero landed on an enemy.', type: '{ entity: Entity }' },
  collect: {
    doc: 'The hero took an item. x and y are the cell, for a coin tile.',
    type: '{ item: "coin" | "grow" | "fire" | "star" | "life" | "ability" | "crystal"; entity?: Entity; x?: number; y?: number }',
  },
  crumble: { doc: 'The tile at x, y crumbled.', type: '{ x: number; y: number }' },
  touch: { doc: 'The hero began to overlap an entity.', type: '{ entity: Entity }' },
  enter: { doc: 'The hero entered a region.', type: '{ entity: Entity }' },
  leave: { doc: 'The hero left a region.', type: '{ entity: Entity }' },
  ...Object.fromEntries(ABILITY_NAMES.map((name) => [name, { doc: `${ABILITY_EVENTS[name]}.`, type: '{}' }])),
  hurt: { doc: 'The hero was hit, and lived.', type: '{ cause: "enemy" | "hazard"; entity?: Entity }' },
  die: {
    doc: 'The hero died.',
    type: '{ cause: "enemy" | "hazard" | "pit" | "time" | "crushed" | "script"; entity?: Entity }',
  },
  win: { doc: 'The level was won.', type: '{ entity?: Entity }' },
  update: { doc: 'Every tick, just before `_update`. Any number of handlers add up.', type: '{}' },
  draw: { doc: 'Every frame, just after `_draw`. Any number of handlers add up.', type: '{}' },
};

const NAMES = Object.keys(SCRIPT_EVENTS);

export const EVENT_API: readonly ApiEntry[] = [
  {
    name: 'on',
    forms: ['function on<Name extends EventName>(event: Name, handler: (event: GameEvents[Name]) => void): void'],
    doc: `Calls a handler whenever something happens: ${NAMES.map((name) => `\`${name}\``).join(', ')}.`,
    example: [
      'on("stomp", (event) => printh(event.entity.type))',
      'on("stomp", function(event) printh(event.entity.type) end)',
    ],
    // Only checks the name. The handler stays in the VM.
    run(_context, [name]) {
      if (typeof name !== 'string' || !NAMES.includes(name))
        throw new Error(`There is no event ${JSON.stringify(name)}. There are: ${NAMES.join(', ')}.`);
    },
  },
  {
    name: '__events',
    run({ pendingEvents }) {
      const heard = pendingEvents.filter(({ kind }) => NAMES.includes(kind));
      const stomped = new Set(heard.filter(({ kind }) => kind === 'stomp').map(({ entity }) => entity));
      return heard.map(({ kind, entity, cell, detail }) => ({
        kind,
        id: entity?.id,
        // A stomp begins with a touch, which a type's own `touch` would take for a hit.
        hook: kind === 'stomp' || (kind === 'touch' && !stomped.has(entity)) ? kind : undefined,
        facts: { ...cell, [kind === 'collect' ? 'item' : 'cause']: detail },
      }));
    },
  },
];
