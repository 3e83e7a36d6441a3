import { describe, expect, test } from 'vitest';
import { typeWith } from '../../../engine/testing/random-types';
import { sketchLevel, sketchProject, type Legend } from '../../../engine/testing/sketch';
import type { TraitName } from '../../../model/entity-type';
import { BUILT_IN_TYPES } from '../../../model/entity-types';
import type { Level, Project } from '../../../model/project';
import { starterTile } from '../../../starter/starter-art';
import { gap, prove, searchWithoutProof, solveWithin, wall } from '../testing/trials';

const SEALED = '.......###\n.......#G#\n.@.....###\n##########';
const reasonFor = (project: Project) => (prove(project) as { reason?: string } | undefined)?.reason;

describe('levels made impossible', () => {
  test.each([
    ['a sealed goal', SEALED, 'sealed off', { x: 136, y: 24 }],
    ['a 25-cell gap', gap(25), 'past any possible jump', { x: 312, y: 16 }],
    ['a 14-cell gap', gap(14), 'past any possible jump', { x: 312, y: 16 }],
    ['a 9-cell wall', wall(9), 'past any possible jump', { x: 312, y: 144 }],
    [
      'a 25-cell gap with enemies about',
      gap(25).replace('@....', '@.w.k').replace('..G', 'w.G'),
      'past any',
      { x: 312, y: 16 },
    ],
    ['bricks, and nothing to grow by', SEALED.replace('.@.....###', '.@.....#B#'), 'sealed off', { x: 136, y: 24 }],
    ['no goal', '.@..\n####', 'no goal, no script and no way out', { x: 24, y: 8 }],
  ])('%s is unreachable', async (_, picture, reason, at) => {
    const solution = await solveWithin(sketchProject(picture), 20_000);
    expect(solution).toMatchObject({ verdict: 'unreachable', reason: expect.stringContaining(reason) as string, at });
  });

  test.each([SEALED, gap(12), gap(14), wall(9)])('the search alone does not win number %# either', async (picture) => {
    expect((await searchWithoutProof(sketchProject(picture), 5000)).hasWon).toBe(false);
  });

  test('doors that lead to no goal', () => {
    const home = sketchProject('...\n@.d\n###', { d: ['door', { target: { level: 'den' } }] });
    const den = sketchLevel(SEALED, {}, { id: 'den' });
    expect(reasonFor({ ...home, levels: [...home.levels, den] })).toContain('its doors lead to none');
    expect(reasonFor({ ...home, levels: [...home.levels, { ...den, script: 'win()' }] })).toBeUndefined();
  });
});

describe('nothing is claimed', () => {
  const inGap = (thing: string) => gap(25).replace(/#\.{13}/, `#${'.'.repeat(7)}${thing}.....`);
  const cases: [string, string, Legend?, Partial<Level>?][] = [
    [
      'with a checkpoint that reaches up out of the room',
      '.@.....\n####.##\n#..#.##\n#cG#.##\n####.##',
      { c: ['checkpoint'] },
    ],
    ['with a script', SEALED, {}, { script: ';' }],
    [
      'with a door into the room',
      SEALED.replace('.@..', '.@.d'),
      { d: ['door', { target: { level: 'sketch', entity: 'G:8,1' } }] },
    ],
    [
      'with bricks and a power',
      '.......###\n...p...#G#\n.......#B#\n.@........\n##########',
      { p: ['prize', { contents: 'power' }] },
    ],
    ['with a lift', inGap('L'), { L: ['lift', { path: [[200, 0]] }] }],
    ['with a strong spring', inGap('s'), { s: ['spring', { power: 2000 }] }],
    ['with a cannon', gap(25).replace('..G', 'c.G'), { c: ['cannon'] }],
    ['with a ladder', wall(9).replaceAll('.#', 'H#')],
    ['with hidden blocks', gap(14).replace(/#\.{8}/, '#.......h'), { h: ['prize', { hidden: true }] }],
    ['on the moon', gap(25), {}, { physics: { gravity: 100 } }],
    ['without drag', gap(25), {}, { physics: { runDrag: 0 } }],
    ['with a long coyote time', gap(14), {}, { physics: { coyoteTime: 30 } }],
    ['when the way is over the top of the level', '.#.\n@#G\n###'],
  ];
  test.each(cases.map(([name, ...rest]) => ({ name, rest })))('$name', ({ rest: [picture, legend, settings] }) => {
    expect(prove(sketchProject(picture, legend, settings))).toBeUndefined();
  });

  test.each(['stompable', 'shell', 'sturdy'] as const)("with a type of the project's own that is %s", async (trait) => {
    const walker = BUILT_IN_TYPES.find(({ name }) => name === 'walker')!;
    const project = {
      ...sketchProject(gap(14).replace(/#\.{8}/, '#.......s'), { s: ['stone'] }),
      entityTypes: [{ ...walker, name: 'stone', traits: [trait] }],
    };
    expect((await searchWithoutProof(project, 5000)).hasWon).toBe(true);
    expect(prove(project)).toBeUndefined();
  });

  test.each<[string, TraitName[]]>([
    ['a wall that can be taken', ['block', 'pickup']],
    ['a goal that moves', ['goal', 'flies']],
    ['a mix of traits from an older file, which is refused today', ['sign', 'hops']],
  ])('with %s', (_, traits) => {
    const picture = traits.includes('block') ? SEALED.replace('.#G#', '.xG#') : SEALED.replace('.@..', '.@.x');
    const having = (own: TraitName[]) => ({
      ...sketchProject(picture, { x: ['own'] }),
      entityTypes: [typeWith('own', own)],
    });
    expect(reasonFor(having(['block']))).toContain('sealed off');
    expect(prove(having(traits))).toBeUndefined();
  });

  test('when the start is lifted out of the ground, into the room', async () => {
    const project = sketchProject('####\n#.G#\n####\n####');
    const start = { id: 'start', type: 'start', x: 16, y: 48, name: '', fields: {} };
    const levels = project.levels.map((level) => ({ ...level, entities: [...level.entities, start] }));
    expect((await solveWithin({ ...project, levels }, 1000)).verdict).toBe('solved');
    expect(prove({ ...project, levels })).toBeUndefined();
  });

  test('when the walls are solid coins', async () => {
    const project = sketchProject('######\n@.o.G#\n######');
    const sprites = project.sprites.map((each) =>
      each.id === starterTile('coin') ? { ...each, flags: each.flags | 1 } : each,
    );
    expect((await solveWithin({ ...project, sprites }, 1000)).verdict).toBe('solved');
    expect(prove({ ...project, sprites })).toBeUndefined();
  });
});
