import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FLIP_DIAGONAL, FLIP_Y } from '../model/cell';
import { CELL } from '../model/geometry';
import type { Fields, Level } from '../model/project';
import { Game } from '../runtime/game';
import { awake, feet, play, playUntil, told, watch } from '../runtime/testing/play';
import { spawnStanding } from './entities';
import { sinkIntoSlope } from './floor';
import { GROUND_TILES, groundProject, mirroredTiles, type GroundTiles } from './testing/ground';
import { runs } from './testing/random-play';
import type { Legend } from './testing/sketch';
import { kick } from './traits/shell';
import { bottomOf, type Body } from './world';

function begin(picture: string, tiles: GroundTiles = {}, legend: Legend = {}, settings: Partial<Level> = {}) {
  return Game.create(groundProject(picture, tiles, legend, settings));
}

const TRAVELLERS = ['right', 'left'].flatMap((way) => [
  { who: 'the hero walks', way, buttons: way, speed: 0 },
  { who: 'the hero runs', way, buttons: `${way}+run`, speed: 0 },
  { who: 'a walker walks', way, buttons: '-', speed: 30 },
  { who: 'a walker runs', way, buttons: '-', speed: 200 },
]);

describe.each(TRAVELLERS)('$who $way', ({ way, buttons, speed }) => {
  /** The picture is drawn for one who sets off to the right from the `@`. Readings are as if he did. */
  async function setOff(picture: string, tiles: GroundTiles = {}, legend: Legend = {}, fields: Fields = {}) {
    const rows = picture.trim().split(/\s+/);
    const isMirrored = way === 'left';
    const all = { ...GROUND_TILES, ...tiles };
    const drawn = rows.map((row) => (isMirrored ? [...row].reverse().join('') : row)).join('\n');
    const walker: Legend = speed ? { '@': ['walker', { facing: way, speed, alwaysAwake: true, ...fields }] } : {};
    const game = await begin(drawn, isMirrored ? mirroredTiles(all) : all, { ...legend, ...walker }, { hero: !speed });
    const body: Body = speed ? awake(game, 'walker')[0]! : game.world.hero;
    const front = () => (isMirrored ? rows[0]!.length * CELL - body.x : body.x + body.width);
    const step = () => play(game, buttons);
    step();
    /** Goes on until the front is past a column, and checks that he is on the ground and moving on in every tick. */
    const walkTo = (column: number) => {
      while (front() < column * CELL) {
        const before = { front: front(), feet: bottomOf(body), stride: Math.abs(body.vx) / 60 };
        step();
        expect(body.grounded, `on the ground at ${front()}`).toBe(true);
        expect(front() - before.front).toBeCloseTo(before.stride, 6);
        expect(Math.abs(bottomOf(body) - before.feet)).toBeLessThanOrEqual(before.stride + 1e-6);
        expect(Math.abs(body.vx)).toBeGreaterThan(0);
      }
    };
    return { game, body, front, step, walkTo };
  }

  test.each([
    ['flat to slope and back', '........../##N......\n.@......./####N.....\n####################'],
    ['gentle to steep and back', '.........../#N......\n.@.......ab###cd....\n####################'],
    ['steep to gentle and back', '..........ab#cd.....\n.@......./#####N....\n####################'],
    ['a peak', '........../N........\n.@......./##N.abcd..\n####################'],
    ['a V', '.@..................\n#########N/##cdab###\n####################'],
  ])('%s: on the ground in every tick, with no stop, step or hop', async (_, picture) => {
    const { body, walkTo } = await setOff(picture);
    const start = bottomOf(body);
    walkTo(19.5);
    expect(bottomOf(body)).toBe(start);
  });

  test('over one-way slopes too', async () => {
    const oneWay = (key: string) => ({ ...GROUND_TILES[key], behaviours: ['oneWay'] as const });
    const { body, walkTo } = await setOff('.@...../==N....\n###############', { '/': oneWay('/'), N: oneWay('N') });
    walkTo(9);
    expect(bottomOf(body)).toBe(0);
    walkTo(14);
  });

  test.each([
    ['a one-way tile', '======'],
    ['a ladder', 'HHHHHH'],
    ['a lift', 'L.....'],
  ])('a slope that ends at %s leads on to it', async (_, end) => {
    const still: Fields = { width: way === 'left' ? 1 : 6, path: [] };
    const onward = way === 'left' ? end.replace('L.....', 'LLLLLL') : end;
    for (const picture of [`.@..../${onward}\n#######......`, `.@...........\n######N......\n#######${onward}`]) {
      const { walkTo } = await setOff(picture, {}, { L: ['lift', still] });
      walkTo(12);
    }
  });

  test('a slope that ends at a pit lets go without a catch', async () => {
    for (const picture of ['.@..../.........\n#######.........', '.@..............\n######N.........']) {
      const { body, front, step, walkTo } = await setOff(`${picture}\n${'.'.repeat(16)}`);
      walkTo(7.5);
      for (let ticks = 0; ticks < 60 && body.grounded; ticks++) step();
      const before = front();
      step();
      expect([body.grounded, body.vy > 0, front() > before]).toEqual([false, true, true]);
    }
  });

  test('a slope under a low ceiling stops him, and does not push him back', async () => {
    const low = await setOff('...~~~~.\n.@..ab##\n########', { '~': { shape: { box: [0, 0, 16, 12] } } });
    let furthest = 0;
    for (let ticks = 0; ticks < 200; ticks++) {
      low.step();
      // A walker turns round there.
      if (!speed) expect(low.front()).toBeGreaterThanOrEqual(furthest);
      furthest = Math.max(furthest, low.front());
      expect(low.body.grounded).toBe(true);
      expect(low.body.y).toBeGreaterThanOrEqual(12 - 1e-6);
    }
    expect(furthest).toBeCloseTo(4 * CELL + 2 * (20 - low.body.height), 6);
  });

  test.each(['N', 'c', 'd', '_'])('the tall side of "%s" is a wall', async (tile) => {
    const { body, front, step } = await setOff(`.@...${tile}...\n#########`);
    const fronts = Array.from({ length: 150 }, () => (step(), front()));
    expect(Math.max(...fronts)).toBeCloseTo(5 * CELL, 6);
    expect(bottomOf(body)).toBe(CELL);
  });

  test('downhill at more than his own width a tick, he is still on the ground', async () => {
    const rows = Array.from({ length: 12 }, (_, y) => `${'#'.repeat(6 + y)}N`.padEnd(24, '.'));
    const picture = ['.@'.padEnd(24, '.'), ...rows, '#'.repeat(24)].join('\n');
    const { game, body, front, step } = await setOff(picture, {}, {}, { speed: 1200 });
    while (front() < 20 * CELL) {
      game.world.hero.vx = way === 'left' ? -1200 : 1200;
      step();
      expect(body.grounded).toBe(true);
    }
    expect(bottomOf(body)).toBe(13 * CELL);
  });

  // Only a walker turns at ledges.
  if (speed)
    test('a slope is no ledge, but its end is', async () => {
      const picture = '....../N........\n.@.../##cd.ab...\n#############...';
      const { body, front, step, walkTo } = await setOff(picture, {}, {}, { turnsAtLedges: true });
      walkTo(13);
      for (let ticks = 0; ticks < 100; ticks++) step();
      expect([body.grounded, front() < 13 * CELL]).toEqual([true, true]);
    });
});

test('a hero who walks over any joined ground is grounded in every tick', async () => {
  const stretch = fc.record({ rise: fc.integer({ min: -CELL, max: CELL }), isOneWay: fc.boolean() });
  const hold = fc.tuple(fc.constantFrom('right', 'right+run', 'right+run', 'left+run', '-'), fc.nat(60));
  const ground = fc.array(stretch, { minLength: 30, maxLength: 30 });
  const acceleration = fc.constantFrom(400, 5000);
  const property = fc.asyncProperty(
    ground,
    fc.array(hold, { minLength: 9 }),
    acceleration,
    async (all, holds, push) => {
      const rows = Array.from({ length: 64 }, () => Array<string>(all.length + 1).fill('.'));
      const tiles: GroundTiles = {};
      rows[31]![0] = '@';
      rows[32]![0] = '#';
      let height = 32 * CELL;
      all.forEach(({ rise, isOneWay }, index) => {
        const base = rise > 0 ? Math.floor(height / CELL) * CELL : (Math.ceil(height / CELL) - 1) * CELL;
        const end = Math.max(base, Math.min(base + CELL, height + rise));
        const key = String.fromCharCode(0x100 + index);
        tiles[key] = { behaviours: [isOneWay ? 'oneWay' : 'solid'], shape: { slope: [height - base, end - base] } };
        rows[63 - base / CELL]![index + 1] = key;
        height = end;
      });
      const physics = { acceleration: push, runDrag: 0.00002 };
      const game = await begin(rows.map((row) => row.join('')).join('\n'), tiles, {}, { physics });
      const inputs = holds.map(([buttons, ticks]) => `${buttons}*${ticks + 1}`).join(' ');
      expect(watch(game, `${inputs} right+run*300`, () => game.world.hero.grounded)).not.toContain(false);
      expect(game.world.hero.x).toBeGreaterThan(all.length * CELL);
    },
  );
  await fc.assert(property, runs(40));
});

describe('on a slope', () => {
  const HILL = '.......\n..../##\n.@./###\n#######';

  test('standing still, he does not creep', async () => {
    const game = await begin(HILL);
    play(game, 'right*45 -*40');
    const { x, y } = game.world.hero;
    expect(feet(game)).toBeLessThan(3 * CELL - 4);
    play(game, '-*200');
    expect(game.world.hero).toMatchObject({ x, y, grounded: true });
  });

  test('he is drawn with the middle of his feet on it', async () => {
    const game = await begin(HILL);
    expect(sinkIntoSlope(game.scene, game.world.hero)).toBe(0);
    play(game, 'right*45');
    expect(sinkIntoSlope(game.scene, game.world.hero)).toBeCloseTo(7);
  });

  test('jumping uphill into it, and landing on it at top speed, he stays above it', async () => {
    const rows = Array.from({ length: 20 }, (_, y) => `${'.'.repeat(29 - y)}/${'#'.repeat(y)}`);
    const picture = `${rows.join('\n').replace(/\.(?=.{28}$)/, '@')}\n${'#'.repeat(30)}`;
    const surface = ({ x, width }: Body) => Math.min(20 * CELL, 30 * CELL - x - width);
    const game = await begin(picture);
    const { hero } = game.world;
    const gaps = watch(
      game,
      'right+run*70 right+run+jump*30 right+run right+run+jump*40',
      () => surface(hero) - feet(game),
    );
    expect(Math.min(...gaps)).toBeCloseTo(0, 6);
    expect(hero.vx).toBeGreaterThan(170);
    Object.assign(hero, { x: 200, y: 0, vy: 600, vx: 179, grounded: false });
    playUntil(game, 'right+run', () => hero.grounded);
    expect(feet(game)).toBeCloseTo(surface(hero), 6);
  });

  test.each(['shellback', 'grow', 'fireball'])('a %s follows the ground over a hill', async (type) => {
    const game = await begin('..../N......\n@../##cd....\n############');
    const entity = spawnStanding(game.scene, type, 40, 2 * CELL, { facing: 'right' });
    if (type === 'shellback') kick(entity, 1);
    play(game, '-');
    while (entity.x < 9 * CELL) {
      play(game, '-');
      expect([entity.gone, entity.facing, entity.grounded || type === 'fireball']).toEqual([false, 1, true]);
    }
  });

  test('walking down into an enemy is no stomp, but landing on it is', async () => {
    const picture = '@......\n#N.....\n##N....\n###N.w.\n#######';
    expect(told(play(await begin(picture), '-*60 right*60'))).toEqual(['die:enemy']);
    const game = await begin(picture);
    play(game, '-*90');
    Object.assign(game.world.hero, { x: awake(game, 'walker')[0]!.x - 6, y: -20 });
    expect(told(play(game, '-*25'))).toEqual(['stomp']);
  });

  test('whatever is placed in it stands on it', async () => {
    const project = groundProject('@....w.\n.......\n.../b##\n#######');
    const level = project.levels[0]!;
    const entities = level.entities.map((placed) => ({ ...placed, x: placed.type === 'start' ? 48 : 64, y: 32 }));
    const game = await Game.create({ ...project, levels: [{ ...level, entities }] });
    expect([feet(game), game.world.hero.grounded]).toEqual([33, true]);
    expect(bottomOf(awake(game, 'walker')[0]!)).toBeLessThan(34);
  });
});

describe('other shapes', () => {
  test('a sloped ceiling stops his head on its line, and he keeps his speed along it', async () => {
    const game = await begin('q#####\n.q####\n..q###\n......\n.@....\n######');
    const { hero } = game.world;
    const gaps = watch(game, 'right+jump*30', () => hero.y - Math.min(hero.x + hero.width, 3 * CELL));
    expect(Math.min(...gaps)).toBeCloseTo(0, 6);
    expect(hero.vx).toBeGreaterThan(70);
  });

  test('he slides off a leaning wall, and cannot walk up it', async () => {
    const game = await begin('..@#\n...#\n..J#\n####');
    playUntil(game, '-', () => game.world.hero.grounded);
    play(game, 'right*60');
    expect([game.world.hero.x + game.world.hero.width, feet(game)]).toEqual([expect.closeTo(40), 3 * CELL]);
  });

  test('a half block holds at its own top, and flipped, stops his head at its own underside', async () => {
    const game = await begin('.-.\n...\n.@.\n._.\n###', { '-': { ...GROUND_TILES._, flips: FLIP_Y } });
    play(game, '-*20');
    expect(feet(game)).toBe(3.5 * CELL);
    expect(Math.min(...watch(game, 'jump*30', () => game.world.hero.y))).toBe(8);
  });

  test('a hidden block does not appear around a hero who hits a shape from within its cell', async () => {
    const project = groundProject('.-.\n...\n.@.\n###', { '-': { ...GROUND_TILES._, flips: FLIP_Y } });
    const level = project.levels[0]!;
    const block = { id: 'block', type: 'prize', name: '', x: CELL, y: 0, fields: { hidden: true } };
    const game = await Game.create({ ...project, levels: [{ ...level, entities: [...level.entities, block] }] });
    Object.assign(game.world.hero, { y: 10, vy: -200, grounded: false });
    expect(told(play(game, '-'))).toEqual(['bump']);
    expect(awake(game, 'prize')[0]!.fields.hidden).toBe(true);
  });

  test('he jumps up through a one-way box, stands on it, and drops through it', async () => {
    const game = await begin('...\n._.\n.@.\n###', { _: { ...GROUND_TILES._, behaviours: ['oneWay'] } });
    play(game, 'jump*20 -*60');
    expect(feet(game)).toBe(1.5 * CELL);
    play(game, 'down+jump -*30');
    expect(feet(game)).toBe(3 * CELL);
  });

  test('a script can lay a slope, and make it solid', async () => {
    const script = 'function _init() { mset(3, 0, 3047); fset(3047, 0, true); }';
    const game = await begin('@...###\n#######', { '/': { ...GROUND_TILES['/'], behaviours: [] } }, {}, { script });
    play(game, 'right*80');
    expect([game.failure, feet(game)]).toEqual([undefined, 0]);
  });

  test('so can the console, in a level with no script, and the slope outlasts an edit', async () => {
    const project = groundProject('@...###\n#######');
    const game = await Game.create(project);
    await game.evaluate('mset(3, 0, 3047)');
    await game.edit({ ...project, title: 'Another' });
    play(game, 'right*80');
    expect(feet(game)).toBe(0);
  });
});

describe('a hazard', () => {
  test('hurts only within its shape', async () => {
    const game = await begin('.@.\n...\n.A.\n###', {}, {}, { physics: { maxFallSpeed: 60 } });
    playUntil(game, '-', 'die');
    expect(feet(game) - 2.5 * CELL).toBeGreaterThan(3);
    expect(feet(game) - 2.5 * CELL).toBeLessThanOrEqual(4);
  });

  test('hurts one who walks into it, however thin it is', async () => {
    for (const top of [8, 15]) {
      const thin: GroundTiles = { A: { ...GROUND_TILES.A, shape: { box: [0, top, 16, 16 - top], hurtsFrom: 'top' } } };
      expect(told(play(await begin('@.A..\n#####', thin), 'right*60'))).toEqual(['die:hazard']);
    }
  });

  test('with one side spares him from behind, and hurts when he comes back', async () => {
    const game = await begin('...\n...\n.A.\n.@.\n###');
    play(game, 'jump*25');
    expect([game.outcome, feet(game) < 2 * CELL]).toEqual(['running', true]);
    expect(told(play(game, '-*40'))).toEqual(['die:hazard']);
  });

  test('turns its side with its cell', async () => {
    const pointsLeft: GroundTiles = { A: { ...GROUND_TILES.A, flips: FLIP_DIAGONAL } };
    expect(told(play(await begin('@.A..\n#####', pointsLeft), 'right*60'))).toEqual(['die:hazard']);
    expect(told(play(await begin('..A.@\n#####', pointsLeft), 'left*80'))).toEqual([]);
  });

  test('that is solid hurts only at that face', async () => {
    const spiked: GroundTiles = { S: { behaviours: ['solid', 'hazard'], shape: { hurtsFrom: 'top' } } };
    const game = await begin('.....\n@.SSS\n#####', spiked);
    expect(told(play(game, 'right*60'))).toEqual([]);
    expect(told(play(game, 'right+jump*10 right*40'))).toEqual(['jump', 'die:hazard']);
  });
});
