import { cancelDeath, cancelHurt } from '../../engine/hero/outcome';
import type { GameEvent, Scene } from '../../engine/scene';
import { ABILITY_EVENTS, ABILITY_NAMES } from '../../model/abilities';
import type { Value } from '../sandbox';
import { hitPointsOf } from './actions';
import type { ApiEntry } from './api';

/** What a handler is given for each event, in TypeScript. */
export const SCRIPT_EVENTS: Readonly<Record<string, { readonly doc: string; readonly type: string }>> = {
  bump: { doc: "The hero's head hit the cell at x, y.", type: '{ x: number; y: number; entity?: Entity }' },
  stomp: { doc: 'The hero landed on an enemy.', type: '{ entity: Entity }' },
  collect: {
    doc: 'The hero took an item. x and y are the cell, for a coin tile.',
    type: '{ item: "coin" | "grow" | "fire" | "star" | "life" | "ability" | "crystal" | "key" | "gem"; entity?: Entity; x?: number; y?: number }',
  },
  crumble: { doc: 'The tile at x, y crumbled.', type: '{ x: number; y: number }' },
  channel: { doc: 'A mechanism turned a channel on or off.', type: '{ channel: string }' },
  unlock: { doc: 'The hero opened a lock.', type: '{ entity: Entity }' },
  touch: { doc: 'The hero began to overlap an entity.', type: '{ entity: Entity }' },
  enter: { doc: 'The hero entered a region.', type: '{ entity: Entity }' },
  leave: { doc: 'The hero left a region.', type: '{ entity: Entity }' },
  ...Object.fromEntries(ABILITY_NAMES.map((name) => [name, { doc: `${ABILITY_EVENTS[name]}.`, type: '{}' }])),
  hit: {
    doc: 'A blow hurt an enemy. With no hit points left, it is defeated.',
    type: '{ entity: Entity; cause: "stomp" | "shot" | "dash" | "pound" | "bump" | "star" | "script"; hitPoints: number }',
  },
  hurt: {
    doc: 'The hero was hit, and lived. `cancel()` gives him back his form.',
    type: '{ cause: "enemy" | "hazard" | "script"; entity?: Entity; cancel(): void }',
  },
  die: {
    doc: 'The hero died. `cancel()` lets him live on, safe for a moment as after a hit.',
    type: '{ cause: "enemy" | "hazard" | "pit" | "time" | "crushed" | "script"; entity?: Entity; cancel(): void }',
  },
  win: { doc: 'The level was won.', type: '{ entity?: Entity }' },
  update: { doc: 'Every tick, just before `_update`. Any number of handlers add up.', type: '{}' },
  draw: { doc: 'Every frame, just after `_draw`. Any number of handlers add up.', type: '{}' },
};

const NAMES = Object.keys(SCRIPT_EVENTS);

/** For scripts, any event that stands for a blow is also a `hit`. */
function hitOf(scene: Scene, { entity, blow }: GameEvent): Value[] {
  if (!blow) return [];
  return [{ kind: 'hit', id: entity!.id, hook: 'hit', facts: { cause: blow, hitPoints: hitPointsOf(scene, entity) } }];
}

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
    run({ scene, pendingEvents }) {
      const stomped = new Set(pendingEvents.filter(({ kind }) => kind === 'stomp').map(({ entity }) => entity));
      return pendingEvents.flatMap((event) => {
        const { kind, entity, cell, detail } = event;
        if (kind === 'hit' || !NAMES.includes(kind)) return hitOf(scene, event);
        const heard = {
          kind,
          id: entity?.id,
          // A stomp begins with a touch, which a type's own `touch` would take for a hit.
          hook: kind === 'stomp' || (kind === 'touch' && !stomped.has(entity)) ? kind : undefined,
          facts: { ...cell, [kind === 'collect' ? 'item' : kind === 'channel' ? kind : 'cause']: detail },
        };
        return [heard, ...hitOf(scene, event)];
      });
    },
  },
  {
    name: '__cancel',
    // The engine has finished its tick before any handler runs, so this undoes what happened.
    run({ scene }, [kind]) {
      // A player who gives up must always be able to.
      const index = scene.events.findLastIndex((event) => event.kind === kind && event.detail !== 'retry');
      if (index < 0) return;
      // It is replaced and not removed, since the host counts which events the scripts have heard.
      scene.events[index] = { kind: 'cancelled' };
      if (kind === 'die') cancelDeath(scene);
      else cancelHurt(scene);
    },
  },
];
