import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FLIP_X } from '../cell';
import { getCell } from '../grid';
import { readProject } from './read';
import { writeProject } from './write';

/** Once a version is released, its file stands for what people have saved, and must not be made to fit new code. */
const DIGESTS = ['1b1ed28e2c28dae2'];

const frozen = (name: string) =>
  readFileSync(new URL(`frozen/${name}`, import.meta.url), 'utf8').replaceAll('\r\n', '\n');

interface Shape {
  properties?: Record<string, Shape>;
  items?: Shape;
  additionalProperties?: Shape;
  oneOf?: Shape[];
}

/** The keys of a JSON Schema that none of the values has. */
function unused({ properties = {}, items, additionalProperties, oneOf = [] }: Shape, values: object[]): string[] {
  const within = (key: string) => values.flatMap((value) => (key in value ? [value[key as never]] : []));
  const inner = items ?? additionalProperties;
  return [
    ...Object.entries(properties).flatMap(([key, shape]) =>
      within(key).length === 0 ? [key] : unused(shape, within(key)).map((rest) => `${key}.${rest}`),
    ),
    ...((inner?.properties ?? inner?.oneOf) ? unused(inner, values.flatMap(Object.values) as object[]) : []),
    ...oneOf.flatMap((shape) => unused(shape, values)),
  ];
}

test.each(DIGESTS.map((digest, index) => ({ digest, version: index + 1 })))(
  'the frozen file of version $version uses every key of its format, and loses none of them when it is saved again',
  ({ digest, version }) => {
    const text = frozen(`version-${version}.json`);
    expect(createHash('sha256').update(text).digest('hex').slice(0, 16)).toBe(digest);
    const { schema } = JSON.parse(frozen(`version-${version}-format.json`)) as { schema: Shape };
    const { version: _, ...file } = JSON.parse(text) as Record<string, unknown>;
    // A level's physics has the same keys as the project's.
    expect(unused(schema, [JSON.parse(text) as object]).filter((key) => !key.startsWith('levels.physics.'))).toEqual(
      [],
    );
    expect(JSON.parse(writeProject(readProject(text)))).toMatchObject(file);
  },
);

test('version 1 still means what it meant', () => {
  const project = readProject(frozen('version-1.json'));
  const { levels, sprites } = project;
  const ground = levels[0]!.layers[1]!.cells;
  expect([getCell(ground, 2, 1), getCell(ground, 1, 2), getCell(ground, 3, 1)]).toEqual([5, 1 | FLIP_X, 0]);
  expect(sprites.map(({ frames }) => frames.map((frame) => frame.join('')))).toEqual([
    ['300233', '032033'],
    ['2'],
    ['100211', '012011'],
  ]);
  expect(project).toMatchObject({
    title: 'Frozen ❄',
    script: '-- For every level\ngreeting = "hello"',
    // What the file leaves out has the defaults of its time.
    levels: [
      { hero: true, bonus: false, replays: [{ outcome: 'running' }, { outcome: 'won', coins: 0 }] },
      { hero: false, camera: 'follow', timeLimit: 0, layers: [{ visible: true, parallax: 1 }] },
    ],
    sprites: [{ fps: 2.5 }, { fps: 8, flags: 1 }, { holds: [1, 3], flags: 0 }],
    sounds: [{ speed: 3 }, { speed: 16, loop: [1, 3] }],
    madeWith: { tool: 'an unknown key, which is kept' },
  });
});
