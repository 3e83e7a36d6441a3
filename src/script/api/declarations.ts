import { entityTypesOf } from '../../model/entity-types';
import type { Field } from '../../model/fields';
import type { Level, Project } from '../../model/project';
import { API, publicApi } from '.';
import { exampleOf, union, type Property } from './api';
import { ENTITY_PROPERTIES } from './bodies';
import { DEFINITION_TYPES } from './define';
import { SCRIPT_EVENTS } from './events';
import { namesOf, typedDefinitions } from './names';

function comment(text: string): string {
  return `/** ${text.replaceAll('*/', '* /')} */`;
}

/** A link to another page of the manual leads nowhere from the pane. */
export function withoutLinks(doc: string): string {
  return doc.replace(/\[(.*?)\]\(.*?\)/g, '$1');
}

function fieldType(field: Field): string {
  if (field.kind === 'choice') return union(field.choices);
  if (field.kind === 'path') return '[number, number][]';
  if (field.kind === 'link') return 'Link';
  return field.kind === 'text' || field.kind === 'channel' ? 'string' : field.kind;
}

function entityFields(project: Project, level: Level): string {
  const known = entityTypesOf(project);
  const types = [...known.values()].map((type) => {
    const fields = Object.entries(type.fields).map(
      ([name, field]) => `${comment(field.description ?? field.label)} ${JSON.stringify(name)}: ${fieldType(field)};`,
    );
    const ownData = type.definedBy === undefined ? '' : '[key: string]: any;';
    return `${comment(type.description)} ${JSON.stringify(type.name)}: {\n${fields.join('\n')}\n${ownData}};`;
  });
  const awaited = [...new Set(typedDefinitions(project, level))].filter((name) => !known.has(name));
  const loose = awaited.map((name) => `${JSON.stringify(name)}: Record<string, any>;`);
  return `interface EntityFields {\n${[...types, ...loose].join('\n')}\n}`;
}

function shape(name: string, properties: Readonly<Record<string, Property<never>>>, more = ''): string {
  const members = Object.entries(properties).map(
    ([key, { type, doc, set }]) => `${comment(doc)} ${set ? '' : 'readonly '}${key}: ${type};`,
  );
  return `interface ${name} {\n${members.join('\n')}\n${more}}`;
}

const SHAPES = [
  ...API.flatMap(({ forms, properties }) => (properties ? shape(forms![0]!.split(': ')[1]!, properties) : [])),
  shape('EntityBase<Type>', ENTITY_PROPERTIES, '/** Takes it out of the game. */ remove(): void;'),
  `type Entity<Type extends EntityType = EntityType> = Type extends EntityType ? EntityBase<Type> & Omit<EntityFields[Type], keyof EntityBase<Type>> : never;`,
  'type Body = Hero | Pick<EntityBase<string>, "x" | "y" | "alive">;',
  `interface GameEvents {`,
  ...Object.entries(SCRIPT_EVENTS).map(([name, { doc, type }]) => `${comment(doc)} ${name}: ${type};`),
  '}',
  DEFINITION_TYPES,
].join('\n');

/** What a type allows besides the project's names. `string & {}` allows any name, but keeps the known ones for completion. */
function othersFor(type: string): string {
  if (type === 'ButtonRef') return ' | number';
  if (type.endsWith('Ref')) return ' | number | (string & {})';
  return type === 'EntityName' ? ' | (string & {})' : '';
}

/** The TypeScript declarations that a level's scripts are checked against, with this project's names in them. */
export function scriptDeclarations(project: Project, level: Level): string {
  // A script may declare a loop function itself, or only assign to it. It may also take a name such as `line` for its own.
  const scripts = `${project.script}\n${level.script}`;
  const declaresItself = (name: string): boolean =>
    new RegExp(`${name.startsWith('_') ? '\\b' : '^'}(function|const|let|var)\\s+${name}\\b`, 'm').test(scripts);
  const entries = publicApi('typescript').filter(({ name }) => !declaresItself(name));
  return [
    ...Object.entries(namesOf(project, level)).map(
      ([type, names]) => `type ${type} = ${union(names)}${othersFor(type)};`,
    ),
    entityFields(project, level),
    SHAPES,
    ...entries.flatMap((entry) => {
      const doc = comment(`${withoutLinks(entry.doc!)}\n\n\`\`\`ts\n${exampleOf(entry, 'typescript')}\n\`\`\`\n`);
      return entry.forms!.map((form) => `${doc}\ndeclare ${form};`);
    }),
  ].join('\n');
}
