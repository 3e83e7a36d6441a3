import { expect, test } from 'vitest';
import { publicApi } from '.';
import { sketchProject } from '../../engine/testing/sketch';
import { BUILT_IN_TYPES } from '../../model/entity-types';
import { logOf } from '../testing/run';
import { typeErrors } from '../testing/type-check';

const withScript = (script: string) => sketchProject('@\n#', {}, { script });

test.each([
  'function _init() {} function _update() {} function _draw() { cls(); print("Hi", 1, 2); spr("coin", 0, 0, true) }',
  '_update60 = () => { if (btnp("jump") && btn() > 0) _draw = undefined }',
  'const _draw = () => rect(view.x, view.y, level.width, flr(rnd(3) + time()))',
  'fset("brick", "solid", !fget("brick", 0)); mset(1, 2, mget(1, 1, "Ground") + fget(3))',
  'const lift = spawn("lift", 0, 0, { path: [[1, 2]], name: "up" }); lift.speed *= 2; lift.loops = lift.alive',
  'for (const each of entities()) if (each.type === "prize") each.contents = "star"; else each.remove()',
  'on("collect", ({ item, x }) => console.log(item === "coin", x)); on("enter", ({ entity }) => entity.name)',
  'hero.form = "fire"; find("gate")?.remove()',
])('%s is accepted', (script) => {
  expect(typeErrors(withScript(script))).toEqual([]);
});

test.each([
  ['spawn("dragon", 0, 0)', '"dragon"'],
  ['spawn("walker", 0, 0, { speed: "fast" })', 'number'],
  ['entities("walker")[0].contents', 'contents'],
  ['hero.form = "huge"', '"huge"'],
  ['hero.width = 3', 'read-only'],
  ['on("stomp", ({ cause }) => cause)', 'cause'],
  ['on("sneeze", () => {})', '"sneeze"'],
  ['btn("fire")', '"fire"'],
  ['find("gate").remove()', 'undefined'],
  ['document.title', 'document'],
])('%s is underlined', (script, word) => {
  expect(typeErrors(withScript(script))).toEqual([expect.stringContaining(word)]);
});

test("a project's own types are known, and its names and texts stay text", () => {
  const odd = 'a "b" */ \\ \n`';
  const walker = BUILT_IN_TYPES.find(({ name }) => name === 'walker')!;
  const project = withScript(`spawn(${JSON.stringify(odd)}, 0, 0).speed++`);
  const sprites = project.sprites.with(0, { ...project.sprites[0]!, name: odd });
  expect(typeErrors({ ...project, sprites, entityTypes: [{ ...walker, name: odd, description: odd }] })).toEqual([]);
});

test('every declared name is there at run time', async () => {
  const names = publicApi('typescript')
    .filter(({ name }) => !name.startsWith('_'))
    .map(({ name }) => name);
  expect(await logOf(`printh(${JSON.stringify(names)}.filter((name) => !(name in globalThis)))`)).toEqual(['[]']);
});
