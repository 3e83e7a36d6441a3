import { expect, test } from 'vitest';
import { projectIn } from '../testing/run';
import { luaHints } from './hints';

const project = projectIn('lua', 'define("bat", {})\nfunction open_gate() end', '@R\n##', {
  R: ['region', {}, 'ambush'],
});
const hints = (before: string) => luaHints(project, project.levels[0]!, before);

test.each([
  ['spr("', 'walker-flat', 'ambush'],
  ['mset(f(1, 2), ",", "br', 'brick', 'Ground'],
  ["mget(1,\n2, '", 'Ground', 'brick'],
  ['spawn("', 'bat', 'brick'],
  ['x = find("', 'ambush', 'walker'],
  ['sfx("', 'jump', 'stroll'],
  ['music("', 'stroll', 'jump'],
  ['warp("', 'Sketch', 'ambush'],
  ['on("', 'stomp', 'bat'],
  ['define("a", {sprite = "', 'brick', 'bat'],
  ['define("a", {traits = {"walks", "', 'enemy', 'brick'],
  ['hero.', 'coins', 'alive'],
  ['physics.gr', 'gravity', 'x'],
  ['walker.', 'turnsAtLedges', 'coins'],
  ['x = "a" .. op', 'open_gate', 'coins'],
  ['fore', 'foreach', '__log'],
])('after %j comes %s, and not %s', (before, wanted, unwanted) => {
  const labels = hints(before).map(({ label }) => label);
  expect([labels.includes(wanted), labels.includes(unwanted)]).toEqual([true, false]);
});

test('nothing is offered in a comment, a number or plain text', () => {
  expect(["-- it's sp", 'x = 1.', 'print("'].flatMap(hints)).toEqual([]);
});

test('a name comes with its forms and an example in Lua', () => {
  const { detail, doc } = hints('').find(({ label }) => label === 'spawn')!;
  expect(detail).toBe('spawn(type, x, y, fields?)');
  expect(doc).toContain('{winged = true}');
});
