import { describe, expect, test } from 'vitest';
import { sketchProject } from '../../engine/testing/sketch';
import { openConflicts } from '../../model/conflicts';
import { addEntities } from '../../model/edits/entities';
import { editCells, updateLevel } from '../../model/edits/levels';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { seededIds } from '../../model/ids';
import { findSprite } from '../../model/lookup';
import type { Project } from '../../model/project';
import { mergeVersions } from '../../model/merge';
import { writeCartridge } from '../cartridge';
import { exportTiledWorld } from '../export/tiled';
import { writeLink } from '../link';
import type { Meanings } from '../meanings';
import { MAP_TMX, TILED, behaviours, open } from '../testing/fixtures';
import { addImport, asNewProject, earlierImport, updateImport } from '.';

const newId = seededIds('reimport');
const openMap = (map: string, meanings?: Meanings) => open({ ...TILED, 'maps/cave.tmx': map }, { meanings });
const MEANINGS = { objects: { Script: 'leave out' } };
const first = openMap(MAP_TMX, MEANINGS);
const caveOf = ({ levels }: Project) => levels.at(-1)!;

async function update(project: Project, map: string, meanings: Meanings = MEANINGS) {
  const saved = readProject(writeProject(project));
  return (await updateImport(saved, 'cave', openMap(map, meanings), meanings, newId)).project;
}

/** A tile painted at the top right, a spring, a script, and a sprite renamed. */
function edited(project: Project): Project {
  const ground = findSprite(project, 'tiles-0')!;
  const spring = { id: 'mine', type: 'spring', x: 0, y: 0, name: '', fields: {} };
  const sprites = project.sprites.map((sprite) => (sprite === ground ? { ...sprite, name: 'rock' } : sprite));
  return updateLevel({ ...project, sprites }, caveOf(project).id, (level) => ({
    ...addEntities(
      editCells(level, 1, (cells) => cells.set(5, 0, ground.id)),
      [spring],
    ),
    script: '// mine',
  }));
}

describe.each([
  ['a new project', () => asNewProject(first, MEANINGS)],
  ['another project', async () => (await addImport(sketchProject('@.\n##'), first, MEANINGS, newId)).project],
])('in %s', (_, begin) => {
  test('the same files change nothing, and are known with their corrections', async () => {
    const project = edited(await begin());
    expect(earlierImport(project, first)).toEqual({ name: 'cave', meanings: MEANINGS, isAlike: true });
    expect(writeProject({ ...(await update(project, MAP_TMX)), imports: undefined })).toBe(
      writeProject({ ...project, imports: undefined }),
    );
  });

  test('changed files update their level, again and again, and what was added here stays', async () => {
    const before = edited(await begin());
    const moved = MAP_TMX.replace('0,0,0,0,0,0,\n1,1,1,2,1,1', '1,0,0,0,0,0,\n1,1,1,1,1,1').replace(
      '"Exit" x="80"',
      '"Exit" x="64"',
    );
    const after = await update(await update(before, moved), moved.replace(/<object id="2".*/, ''));
    const cave = caveOf(after);
    expect(behaviours(after, cave)).toEqual(['.....#', '#.....', '######']);
    expect(cave.entities.map(({ type, x }) => `${type} ${x}`).sort()).toEqual(['goal 64', 'spring 0', 'start 16']);
    expect([after.levels.length, cave.id, cave.script, openConflicts(after)]).toEqual([
      before.levels.length,
      caveOf(before).id,
      '// mine',
      [],
    ]);
    expect(findSprite(after, 'rock')).toBeDefined();
  });

  test('another correction reaches the cells that were painted here too', async () => {
    const after = await update(edited(await begin()), MAP_TMX, { ...MEANINGS, tiles: { 'tiles-0': 'one-way' } });
    expect(behaviours(after, caveOf(after))).toEqual(['.....=', '......', '===^==']);
  });

  test('a cell that both changed is a conflict, and shows the designer’s', async () => {
    const after = await update(
      edited(await begin()),
      MAP_TMX.replace('0,0,0,0,0,0,\n0,0,0,0,0,0,\n1', '0,0,0,0,0,2,\n0,0,0,0,0,0,\n1'),
    );
    expect([behaviours(after, caveOf(after))[0], openConflicts(after).length]).toEqual(['.....#', 1]);
  });
});

test('another map of the same name is not taken for a new version, and a damaged record for none', async () => {
  const project = await asNewProject(first, MEANINGS);
  const other = openMap(MAP_TMX.replace('0,0,0,0,0,0,\n1,1,1,2,1,1', '1,1,1,1,0,0,\n0,0,0,0,0,1'));
  expect(earlierImport(project, other)?.isAlike).toBe(false);
  expect(earlierImport({ imports: { cave: { meanings: {}, base: 'AAAA' } } }, first)).toBeUndefined();
});

test('a cartridge, a link and a Tiled world leave the remembered import behind, and merging them back keeps it', async () => {
  const project = await asNewProject(first, MEANINGS);
  const { content, companions } = exportTiledWorld(project, 'a.world');
  const shared = [
    open({ 'a.png': await writeCartridge(project, new Uint8ClampedArray(256 * 240 * 4)) }),
    open({ 'a.txt': await writeLink(project, 'https://example.org/') }),
    open({ 'a.world': content, ...companions }),
  ];
  expect(shared.map((copy) => copy.project.imports)).toEqual([undefined, undefined, undefined]);
  const merged = mergeVersions(project, project, { ...shared[0]!.project, title: 'Theirs' });
  expect([merged.title, Object.keys(merged.imports!)]).toEqual(['Theirs', ['cave']]);
});
