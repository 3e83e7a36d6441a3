import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { describe, expect, test } from 'vitest';
import { sketchProject, type Legend } from '../engine/testing/sketch';
import type { EntityType } from '../model/entity-type';
import { BUILT_IN_TYPES } from '../model/entity-types';
import type { Field } from '../model/fields';
import { TRAITS, type TraitDeclaration } from '../model/traits';
import { TUNING } from '../model/tuning';
import { createSurface } from '../render/surface';
import { API_GROUPS } from '../script/api';
import { exampleOf, type Property } from '../script/api/api';
import { ENTITY_PROPERTIES } from '../script/api/bodies';
import { SCRIPT_EVENTS } from '../script/api/events';
import { signaturesOf } from '../script/api/signatures';
import { typeErrors } from '../script/testing/type-check';
import { Game } from './game';
import { awake, feet, play, told, watch } from './testing/play';

const pathOf = (page: string) => fileURLToPath(new URL(`../../docs/${page}`, import.meta.url));
const code = (text: unknown) => `\`${String(text)}\``;

function table(headings: string[], rows: unknown[][]) {
  const line = (cells: unknown[]) => `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

function tuningTable() {
  const rows = Object.entries(TUNING).map(([name, entry]) => [
    code(name),
    entry.default,
    `${entry.min} to ${entry.max}`,
    entry.unit,
    entry.description,
  ]);
  return table(['Name', 'Default', 'Range', 'Unit', 'Meaning'], rows);
}

function valuesOf(field: Field) {
  if (field.kind === 'number') return `${field.min} to ${field.max} ${field.unit ?? ''}`;
  if (field.kind === 'choice') return field.choices.join(', ');
  return {
    boolean: 'true, false',
    text: 'text',
    channel: 'a channel',
    path: '`[x, y]` offsets in px',
    link: '`{level, entity?}`, by ids',
  }[field.kind];
}

function typeSection({ name, description, hitbox, traits, fields }: EntityType) {
  const size = [fields.width ? code('width') : hitbox[0], fields.height ? code('height') : hitbox[1]].join(' × ');
  const rows = Object.entries(fields).map(([key, field]) => [
    code(key),
    code(JSON.stringify(field.default)),
    valuesOf(field),
    field.description ?? field.label,
  ]);
  const fieldTable = rows.length > 0 ? table(['Field', 'Default', 'Values', 'Meaning'], rows) : '';
  return `### ${name}\n\n${description}\n\nHitbox: ${size}. Traits: ${traits.join(', ')}.\n\n${fieldTable}`;
}

function traitTable() {
  const rows = Object.entries<TraitDeclaration>(TRAITS).map(
    ([name, { description, fields, needs, decides, affects }]) => [
      code(name),
      description,
      Object.entries(fields)
        .map(([key, field]) => code(`${key}: ${JSON.stringify(field.default)}`))
        .join(', '),
      needs ? code(needs) : '',
      decides?.join(', ') ?? '',
      affects?.join(', ') ?? '',
    ],
  );
  return table(['Trait', 'Does', 'Fields, with their defaults', 'Needs', 'Decides', 'Affects'], rows);
}

function entityReference() {
  const groups = [...new Set(BUILT_IN_TYPES.flatMap(({ group }) => group ?? [])), undefined];
  return groups
    .flatMap((group) => [
      `## ${group ?? 'Made by the game'}`,
      ...BUILT_IN_TYPES.filter((type) => type.group === group).map(typeSection),
    ])
    .concat('## Traits', traitTable())
    .join('\n\n');
}

function propertyTable(heading: string, properties: Readonly<Record<string, Property<never>>>) {
  const rows = Object.entries(properties).map(([name, { type, doc, set }]) => [
    code(name),
    code(type),
    set ? 'yes' : '',
    doc,
  ]);
  return table([heading, 'Type', 'Can be set', 'Meaning'], rows);
}

function apiReference() {
  const groups = Object.entries(API_GROUPS).map(([group, entries]) => {
    const items = entries.flatMap((entry) => {
      if (!entry.forms) return [];
      const signatures = signaturesOf(entry).map(code).join(' or ');
      const example = exampleOf(entry, 'lua')!;
      const sample = typeof entry.example === 'string' && !example.includes('\n') ? ` Example: ${code(example)}` : '';
      const members =
        entry.properties && entry.name !== 'physics' ? `\n\n${propertyTable(entry.name, entry.properties)}` : '';
      return `- ${signatures}\n\n${`${entry.doc}${sample}${members}`.replace(/^/gm, '  ')}`;
    });
    return `### ${group}\n\n${items.join('\n\n')}`;
  });
  const events = Object.entries(SCRIPT_EVENTS).map(([name, { doc, type }]) => [code(name), doc, code(type)]);
  return [
    ...groups,
    `### What every entity has\n\n${propertyTable('Property', ENTITY_PROPERTIES)}`,
    `### What a handler is given\n\n${table(['Event', 'When', 'Facts'], events)}`,
  ].join('\n\n');
}

// `npx vitest run -u src/runtime/manual.test.ts` rewrites these parts.
test.each([
  ['mechanics.md', tuningTable],
  ['entities.md', entityReference],
  ['scripting.md', apiReference],
])('the generated part of %s is up to date', async (page, generate) => {
  const path = pathOf(page);
  const [, before, after] = /^(.*<!-- generated [^\n]*\n).*(<!-- end -->.*)$/s.exec(readFileSync(path, 'utf8'))!;
  const options = { ...(await resolveConfig(path)), filepath: path };
  await expect(await format(`${before}\n${generate()}\n\n${after}`, options)).toMatchFileSnapshot(path);
});

describe("the manual's example of", () => {
  async function example(heading: string, picture: string, legend: Legend = {}) {
    const [, script] = /```ts\n(.*?)```/s.exec(
      readFileSync(pathOf('scripting.md'), 'utf8').split(`### ${heading}`)[1]!,
    )!;
    const project = sketchProject(picture, legend, { script });
    expect(typeErrors(project)).toEqual([]);
    return Game.create(project);
  }

  test.each([
    ['@.ooBG', 'running'],
    ['@oooBG', 'won'],
  ])('a wall leaves %s %s', async (row, outcome) => {
    const game = await example('A wall', `${row}\n######`);
    play(game, 'right*120');
    expect(game.outcome).toBe(outcome);
  });

  test('an ambush springs once', async () => {
    const game = await example('An ambush', '@R..........\n############', {
      R: ['region', { width: 1, height: 1 }, 'ambush'],
    });
    expect(told(play(game, 'right*15 left*30 right*30'))).toEqual(['enter']);
    expect(awake(game, 'walker')).toHaveLength(2);
  });

  test('a double jump adds height, once', async () => {
    const game = await example('A double jump', '@\n#');
    expect(16 - Math.min(...watch(game, 'jump*120', () => feet(game)))).toBeCloseTo(119, -1);
    expect(game.world.hero.grounded).toBe(true);
  });

  test('a label is drawn over the hero', async () => {
    const game = await example('A label', '..@..\n#####');
    const labelled = createSurface();
    const plain = createSurface();
    game.draw(labelled);
    game.draw(plain, { hidden: ['script'] });
    expect(labelled.pixels.findIndex((colour, at) => colour !== plain.pixels[at]) >> 8).toBe(208 - 16);
  });
});
