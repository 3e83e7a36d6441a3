import { FORMS } from '../../engine/world';
import { entityTypesOf } from '../../model/entity-types';
import type { Field } from '../../model/fields';
import { BUTTON_NAMES } from '../../model/inputs';
import type { Level, Project } from '../../model/project';
import { API } from '.';

function union(names: Iterable<string>): string {
  return [...new Set(names)].map((name) => JSON.stringify(name)).join(' | ') || 'never';
}

function comment(text: string): string {
  return `/** ${text.replaceAll('*/', '* /')} */`;
}

function fieldType(field: Field): string {
  if (field.kind === 'choice') return union(field.choices);
  if (field.kind === 'path') return '[number, number][]';
  if (field.kind === 'link') return '{ level: string; entity?: string } | null';
  return field.kind === 'text' ? 'string' : field.kind;
}

function entityFields(project: Project): string {
  const types = [...entityTypesOf(project).values()].map((type) => {
    const fields = Object.entries(type.fields).map(
      ([name, field]) => `${comment(field.description ?? field.label)} ${JSON.stringify(name)}: ${fieldType(field)};`,
    );
    return `${comment(type.description)} ${JSON.stringify(type.name)}: {\n${fields.join('\n')}\n};`;
  });
  return `interface EntityFields {\n${types.join('\n')}\n}`;
}

export const SHAPES = `
interface Body {
  /** The left of its hitbox, in px. */ x: number;
  /** The top of its hitbox, in px. y grows downwards. */ y: number;
  /** In px/s. */ vx: number;
  /** In px/s. Negative is up. */ vy: number;
  readonly width: number;
  readonly height: number;
  facing: "left" | "right";
  /** Whether it stands on something. */ readonly grounded: boolean;
}
interface Hero extends Body { form: ${union(FORMS)}; coins: number; score: number; lives: number }
interface EntityBase<Type> extends Body {
  readonly type: Type;
  readonly name: string;
  /** "active", or a state of its type such as "shell", "sliding" or "spent". */ readonly state: string;
  /** False once it has left the game. */ readonly alive: boolean;
  /** Takes it out of the game. */ remove(): void;
}
type EntityType = keyof EntityFields;
type Entity<Type extends EntityType = EntityType> = Type extends EntityType ? EntityBase<Type> & Omit<EntityFields[Type], keyof Body> : never;
interface GameEvents {
  /** The hero's head hit the cell at x, y. */ bump: { x: number; y: number; entity?: Entity };
  stomp: { entity: Entity };
  /** x and y are the cell, for a coin tile. */ collect: { item: "coin" | "grow" | "fire" | "star" | "life"; entity?: Entity; x?: number; y?: number };
  /** The hero began to overlap an entity. */ touch: { entity: Entity };
  /** The hero entered a region. */ enter: { entity: Entity };
  /** The hero left a region. */ leave: { entity: Entity };
  /** The hero was hit, and lived. */ hurt: { cause: "enemy" | "hazard"; entity?: Entity };
  die: { cause: "enemy" | "hazard" | "pit" | "time" | "crushed" | "script"; entity?: Entity };
  win: { entity?: Entity };
}`;

/** The TypeScript declarations that a level's scripts are checked against, with this project's names in them. */
export function scriptDeclarations(project: Project, level: Level): string {
  // A script may declare a loop function itself, or only assign to it.
  const declaresItself = (name: string): boolean =>
    new RegExp(`\\b(function|const|let|var)\\s+${name}\\b`).test(`${project.script}\n${level.script}`);
  const entries = API.filter(({ name }) => !name.startsWith('_') || !declaresItself(name));
  // `string & {}` allows any name, but keeps the known ones for completion.
  const reference = (name: string, names: Iterable<string>): string =>
    `type ${name} = number | ${union(names)} | (string & {});`;
  return [
    reference(
      'SpriteRef',
      project.sprites.map(({ name }) => name),
    ),
    reference(
      'LayerRef',
      level.layers.map(({ name }) => name),
    ),
    reference('FlagRef', project.flags.map(({ name }) => name).filter(Boolean)),
    `type ButtonRef = number | ${union(BUTTON_NAMES)};`,
    entityFields(project),
    SHAPES,
    ...entries.flatMap(({ forms = [], doc = '' }) => forms.map((form) => `${comment(doc)}\ndeclare ${form};`)),
  ].join('\n');
}
