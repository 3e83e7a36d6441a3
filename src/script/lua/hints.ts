import { entityTypesOf } from '../../model/entity-types';
import type { Level, Project } from '../../model/project';
import { publicApi } from '../api';
import { exampleOf, type ApiEntry, type Property } from '../api/api';
import { ENTITY_PROPERTIES } from '../api/bodies';
import { withoutLinks } from '../api/declarations';
import { namesOf } from '../api/names';
import { parametersOf, signaturesOf } from '../api/signatures';

/** Something that could be written at a point of a Lua script, and what it means. */
export interface Hint {
  readonly label: string;
  readonly kind: 'function' | 'value' | 'property' | 'name' | 'keyword';
  readonly detail?: string;
  /** In Markdown. */
  readonly doc?: string;
}

/** A call that is still open, and which of its arguments is being written. */
export interface OpenCall {
  readonly entry: ApiEntry;
  readonly argument: number;
}

const KEYWORDS =
  'and break do else elseif end false for function if in local nil not or repeat return then true until while pairs ipairs math string table'.split(
    ' ',
  );
const CLOSED_TEXT = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|--.*\n/g;
/** How far back an open call is looked for, in characters. */
const LOOK_BACK = 2000;
const API = publicApi('lua');

function entryHint(entry: ApiEntry): Hint {
  return {
    label: entry.name,
    kind: entry.forms![0]!.startsWith('const') ? 'value' : 'function',
    detail: signaturesOf(entry).join('\n'),
    doc: `${withoutLinks(entry.doc!)}\n\n\`\`\`lua\n${exampleOf(entry, 'lua')}\n\`\`\``,
  };
}

function propertyHints(properties: Readonly<Record<string, Property<never>>>): Hint[] {
  return Object.entries(properties).map(([label, { type, doc }]) => ({
    label,
    kind: 'property',
    detail: `${label}: ${type}`,
    doc,
  }));
}

function memberHints(project: Project, owner: string): Hint[] {
  const properties = API.find(({ name }) => name === owner)?.properties;
  if (properties) return propertyHints(properties);
  if (KEYWORDS.includes(owner)) return [];
  // Any other value may be an entity, and one named after a type is likely to be of it.
  const types = entityTypesOf(project);
  const likely = types.has(owner) ? [types.get(owner)!] : [...types.values()].filter(({ definedBy }) => definedBy);
  const fields = likely
    .flatMap(({ fields }) => Object.entries(fields))
    .filter(([name]) => !(name in ENTITY_PROPERTIES));
  const own = [...new Map(fields)].map(([label, field]): Hint => ({
    label,
    kind: 'property',
    doc: field.description ?? field.label,
  }));
  return [...propertyHints(ENTITY_PROPERTIES), ...own];
}

/** The text without its comments and finished strings. */
function bare(before: string): string {
  return before.slice(-LOOK_BACK).replace(CLOSED_TEXT, ' ');
}

export function openCall(before: string): OpenCall | undefined {
  const text = bare(before).replace(/["'][^\n]*$/, '');
  let argument = 0;
  for (let at = text.length - 1, depth = 0; at >= 0; at--) {
    if (')]}'.includes(text[at]!)) depth++;
    else if (text[at] === ',' && depth === 0) argument++;
    else if ('([{'.includes(text[at]!) && depth-- === 0) {
      const name = text[at] === '(' ? /(?<![\w.:])(\w+)\s*$/.exec(text.slice(0, at))?.[1] : undefined;
      const entry = API.find((each) => each.name === name);
      return entry && { entry, argument };
    }
  }
  return undefined;
}

/** The text of a string that is still open. */
export function openString(before: string): string | undefined {
  return /^(?:(?!--)[^"'])*["'](.*)$/.exec(bare(before.slice(before.lastIndexOf('\n') + 1)))?.[1];
}

function nameTypes(before: string): string[] {
  const text = bare(before);
  if (/\bsprite\s*=\s*["'][^\n]*$/.test(text)) return ['SpriteRef'];
  if (/\btraits\s*=\s*\{[^}]*$/.test(text)) return ['TraitName'];
  if (/\.type\s*[=~!]=\s*["'][^\n]*$/.test(text)) return ['EntityType'];
  const call = openCall(before);
  return call?.entry.forms!.flatMap((form) => parametersOf(form)[call.argument]?.type ?? []) ?? [];
}

/** What could be written after a text, in a level's scripts. */
export function luaHints(project: Project, level: Level, before: string): Hint[] {
  if (openString(before) !== undefined) {
    const names = namesOf(project, level);
    return [...new Set(nameTypes(before).flatMap((type) => names[type] ?? []))].map((label) => ({
      label,
      kind: 'name',
    }));
  }
  const line = bare(before.slice(before.lastIndexOf('\n') + 1));
  if (line.includes('--') || /(?<![\w.])\d[\w.]*$/.test(line)) return [];
  const [, owner, mark] = /(\w*)(?<!\.)([.:])\w*$/.exec(line) ?? [];
  if (mark === ':')
    return [{ label: 'remove', kind: 'function', detail: 'entity:remove()', doc: 'Takes an entity out of the game.' }];
  if (mark) return memberHints(project, owner!);
  const taken = new Set([...KEYWORDS, ...API.map(({ name }) => name)]);
  const declared = `${project.script}\n${level.script}`.matchAll(
    /\b(?:function|local|for)\s+([A-Za-z_]\w*)|^\s*([A-Za-z_]\w*)\s*=[^=]/gm,
  );
  const own = new Set([...declared].map((found) => (found[1] ?? found[2])!).filter((name) => !taken.has(name)));
  return [
    ...API.map(entryHint),
    ...[...own].map((label): Hint => ({ label, kind: 'value' })),
    ...KEYWORDS.map((label): Hint => ({ label, kind: 'keyword' })),
  ];
}
