import { cutToHeroIfLost } from '../../engine/camera';
import { relocate, setOverrides } from '../../engine/entities';
import { FORMS, type Body, type Entity, type Overrides } from '../../engine/world';
import { clamp } from '../../model/geometry';
import type { Value } from '../sandbox';
import { finite, spriteId, union, whole, type ApiContext, type Property } from './api';

const MAX_SPEED = 10_000;
const MAX_TALLY = 1e9;

const LEFT = { type: 'number', doc: 'The left of its hitbox, in px.' };
const TOP = { type: 'number', doc: 'The top of its hitbox, in px. y grows downwards.' };

const MOTION: Record<string, Property<Body>> = {
  vx: {
    type: 'number',
    doc: 'In px/s.',
    get: ({ vx }) => vx,
    set: (body, value) => (body.vx = finite('vx', value, MAX_SPEED)),
  },
  vy: {
    type: 'number',
    doc: 'In px/s. Negative is up.',
    get: ({ vy }) => vy,
    set: (body, value) => (body.vy = finite('vy', value, MAX_SPEED)),
  },
  width: { type: 'number', doc: 'Of its hitbox, in px.', get: ({ width }) => width },
  height: { type: 'number', doc: 'Of its hitbox, in px.', get: ({ height }) => height },
  facing: {
    type: '"left" | "right"',
    doc: 'Which way it looks.',
    get: ({ facing }) => (facing < 0 ? 'left' : 'right'),
    set(body, value) {
      if (value !== 'left' && value !== 'right') throw new Error('facing must be "left" or "right".');
      body.facing = value === 'left' ? -1 : 1;
    },
  },
  grounded: { type: 'boolean', doc: 'Whether it stands on something.', get: ({ grounded }) => grounded },
};

function spriteLabel(context: ApiContext, value: Value): Overrides['sprite'] {
  if (value === undefined || value === null) return undefined;
  if (typeof value !== 'string' && typeof value !== 'number')
    throw new Error("sprite must be a sprite's name or number.");
  // This throws if no sprite has that name.
  spriteId(context, value);
  return value;
}

function overrideProperties<Owner extends Body>(
  change: (context: ApiContext, owner: Owner, changes: Overrides) => void,
): Record<string, Property<Owner>> {
  const flag = (name: 'visible' | 'solid', doc: string): Property<Owner> => ({
    type: 'boolean',
    doc,
    get: ({ overrides }) => overrides?.[name] ?? true,
    set: (owner, value, context) => change(context, owner, { [name]: Boolean(value) }),
  });
  return {
    sprite: {
      type: 'SpriteRef | undefined',
      doc: 'Once set, the sprite that it shows in place of its poses.',
      get: ({ overrides }) => overrides?.sprite,
      set: (owner, value, context) => change(context, owner, { sprite: spriteLabel(context, value) }),
    },
    visible: flag('visible', 'While false, it is not drawn, and acts as ever.'),
    solid: flag(
      'solid',
      'While false, it touches, hurts, carries and blocks nothing, and nothing touches it. Tiles still hold it.',
    ),
  };
}

const ENTITY_OVERRIDES = overrideProperties<Entity>(({ scene }, entity, changes) =>
  setOverrides(scene, entity, changes),
);
const HERO_OVERRIDES = overrideProperties<Body>((_context, hero, changes) => {
  hero.overrides = { ...hero.overrides, ...changes };
});

/** Whether every entity has a property of this name that hides a field. A type's own `sprite`, `visible` or `solid` wins. */
export function hidesField(name: string): boolean {
  return Object.hasOwn(ENTITY_PROPERTIES, name) && !Object.hasOwn(ENTITY_OVERRIDES, name);
}

export const ENTITY_PROPERTIES: Readonly<Record<string, Property<Entity>>> = {
  type: { type: 'Type', doc: "Its type's name.", get: ({ type }) => type },
  name: { type: 'string', doc: 'The name by which `find` knows it.', get: ({ name }) => name },
  x: {
    ...LEFT,
    get: ({ x }) => x,
    set: (entity, value, { scene }) => relocate(scene, entity, finite('x', value), entity.y),
  },
  y: {
    ...TOP,
    get: ({ y }) => y,
    set: (entity, value, { scene }) => relocate(scene, entity, entity.x, finite('y', value)),
  },
  ...MOTION,
  ...ENTITY_OVERRIDES,
  alive: { type: 'boolean', doc: 'False once it has left the game.', get: ({ gone }) => !gone },
  state: {
    type: 'string',
    doc: '"active", or a state of its type such as "shell", "sliding" or "spent".',
    get: ({ state }) => state,
  },
};

function ofHero({ get, set, ...rest }: Property<Body>): Property {
  return {
    ...rest,
    get: ({ scene }) => get(scene.world.hero),
    set: set && ((context, value) => set(context.scene.world.hero, value, context)),
  };
}

function tally(name: 'coins' | 'score' | 'lives'): Property {
  return {
    type: 'number',
    doc: 'As in the HUD.',
    get: ({ scene }) => scene.world[name],
    set: ({ scene }, value) => (scene.world[name] = Math.max(0, whole(finite(name, value, MAX_TALLY)))),
  };
}

export const HERO_PROPERTIES: Readonly<Record<string, Property>> = {
  x: {
    ...LEFT,
    get: ({ scene }) => scene.world.hero.x,
    set({ scene }, value) {
      scene.world.hero.x = clamp(finite('x', value), 0, scene.compiled.width - scene.world.hero.width);
      if (scene.compiled.hasHero) cutToHeroIfLost(scene);
    },
  },
  y: {
    ...TOP,
    get: ({ scene }) => scene.world.hero.y,
    set: ({ scene }, value) => (scene.world.hero.y = finite('y', value)),
  },
  ...Object.fromEntries(
    Object.entries({ ...MOTION, ...HERO_OVERRIDES }).map(([name, property]) => [name, ofHero(property)]),
  ),
  form: {
    type: union(FORMS),
    doc: 'A hit takes him down one form.',
    get: ({ scene }) => scene.world.hero.form,
    set({ scene }, value) {
      const form = FORMS.find((each) => each === value);
      if (!form) throw new Error(`form must be one of: ${FORMS.join(', ')}.`);
      scene.world.hero.form = form;
    },
  },
  coins: tally('coins'),
  score: tally('score'),
  lives: tally('lives'),
};
