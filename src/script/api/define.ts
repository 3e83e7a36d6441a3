import { applyEdit } from '../../engine/live-edit';
import { compileLevel } from '../../engine/compile-level';
import { compiledTypeOf } from '../../engine/entities';
import { isInView } from '../../engine/sleep';
import type { Entity } from '../../engine/world';
import { BUILT_IN_TYPES } from '../../model/entity-types';
import { VERSION_2 } from '../../model/file/migrations';
import { OTHER_OWNERS } from '../../model/poses';
import { messageOf } from '../../model/refusal';
import { withType } from '../definitions';
import type { Value } from '../sandbox';
import { textOf, type ApiEntry, type ApiContext } from './api';
import { declaredType } from './declared-type';

const MAX_TYPES = 256;
/** How far off the screen an entity is still asked to draw itself, in px. */
const DRAWING_MARGIN = 128;

export const DEFINITION_TYPES = `
type FieldValue = number | boolean | string;
/** A default, a list of choices, or a default with what the inspector shows of it. */
type FieldGiven = FieldValue | readonly string[] | { default: FieldValue; label?: string; description?: string; min?: number; max?: number; step?: number; unit?: string; choices?: readonly string[] } | { kind: "link" | "channel"; default?: string; label?: string; description?: string };
type Link = { level: string; entity?: string } | null;
type Held<Given> = Given extends { kind: "link" } ? Link : Given extends { default: infer Value } ? Held<Value> : Given extends number ? number : Given extends boolean ? boolean : string;
/** It can also keep any data of the script's own. */
type Own<Fields> = Omit<EntityBase<string>, keyof Fields & ("sprite" | "visible" | "solid")> & { -readonly [Name in keyof Fields]: Held<Fields[Name]> } & Record<string, any>;
interface Definition<Fields> {
  sprite?: SpriteRef;
  /** In px. The sprite's by default. */ size?: number | [number, number];
  /** In px, centred on the bottom of its size. */ hitbox?: number | [number, number];
  /** Shown in the palette. */ description?: string;
  /** Set for each entity in the inspector. */ fields?: Fields;
  traits?: TraitName[];
  /** With the trait health: other values for some fields, from the hit that leaves so many hit points. */ phases?: { at: number; fields: Record<string, FieldValue> }[];
  /** Once for each entity. */ init?(entity: Own<Fields>): void;
  /** 60 times a second while it is awake. */ update?(entity: Own<Fields>): void;
  /** Every frame while it is near the screen, in the level's positions, and in place of its sprite. */ draw?(entity: Own<Fields>): void;
  /** The hero began to overlap it, and not by a stomp. */ touch?(entity: Own<Fields>): void;
  /** The hero landed on it, and bounced off. */ stomp?(entity: Own<Fields>): void;
  /** A blow has hurt or defeated it. */ hit?(entity: Own<Fields>): void;
}`;

function define(context: ApiContext, name: Value, given: Value, hooks: readonly string[]): void {
  const { scene, declared } = context;
  const { project, level } = scene.compiled;
  if (!declared) throw new Error('It belongs at the top of a script, or in _init.');
  if (typeof name !== 'string' || name === '') throw new Error('A type needs a name.');
  const isOwn = project.entityTypes.some((type) => type.name === name && type.definedBy === undefined);
  // A type that has been built in since version 1 gives way, as a stored game's script may have taken its name.
  const isReserved = BUILT_IN_TYPES.some((type) => type.name === name) && !VERSION_2.newTypes.includes(name);
  if (isOwn || isReserved) throw new Error('There is a type of that name already.');
  if (Object.hasOwn(OTHER_OWNERS, name)) throw new Error('The game keeps that name for sprites of its own.');
  if (declared.size >= MAX_TYPES) throw new Error(`Scripts may define at most ${MAX_TYPES} types.`);
  const owner = context.where().script === 'level' ? level.id : 'project';
  const type = declaredType(project, name, given as Record<string, unknown>, hooks, owner);
  declared.set(name, type);
  const widened = withType(project, type);
  if (widened === project) return;
  context.resetEntityLookup();
  applyEdit(scene, compileLevel(widened, level));
}

export const DEFINE_API: readonly ApiEntry[] = [
  {
    name: 'define',
    forms: [
      'function define<Fields extends Record<string, FieldGiven>>(name: string, definition: Definition<Fields>): void',
    ],
    doc: 'Declares an entity type. It appears in the palette, with its fields in the inspector.',
    example: [
      `define("bat", {
  sprite: "butterfly",
  traits: ["stompable", "enemy"],
  fields: { reach: 24 },
  init(bat) { bat.top = bat.y; },
  update(bat) { bat.y = bat.top + bat.reach * sin(time() / 2); },
})`,
      `define("bat", {
  sprite = "butterfly",
  traits = {"stompable", "enemy"},
  fields = {reach = 24},
  init = function(bat) bat.top = bat.y end,
  update = function(bat) bat.y = bat.top + bat.reach * sin(time() / 2) end,
})`,
    ],
    cost: 1000,
    // The prelude keeps the hooks, and passes on their names.
    run(context, [name, given, hooks]) {
      try {
        define(context, name, given, hooks as string[]);
      } catch (error) {
        throw new Error(`define("${textOf(name)}"): ${messageOf(error)}`, { cause: error });
      }
    },
  },
  {
    name: '__drawn',
    run({ scene }) {
      const isShown = (entity: Entity): boolean =>
        !entity.gone && entity.state !== 'hidden' && entity.overrides?.visible !== false;
      return scene.world.awake
        .filter((entity) => compiledTypeOf(scene, entity).type.definedBy && isShown(entity))
        .filter((entity) => isInView(scene, entity, DRAWING_MARGIN))
        .map(({ id }) => id);
    },
  },
  {
    name: '__acting',
    // Nothing if they are the same as before, since a new list every tick is garbage that every snapshot would hold.
    run({ scene: { world, compiled }, state }) {
      const awake = world.outcome === 'running' ? world.awake : [];
      const ids = awake
        .filter(({ type, gone }) => !gone && compiled.types.get(type)!.type.definedBy)
        .map(({ id }) => id);
      const isSame = ids.length === state.acting.length && ids.every((id, index) => id === state.acting[index]);
      return isSame ? undefined : (state.acting = ids);
    },
  },
];
