import { describe, expect, test } from 'vitest';
import { sketchProject } from '../engine/testing/sketch';
import { centreX } from '../engine/world';
import { resizeLevel } from '../model/edits/structure';
import { eachTick, parseInputs } from '../model/inputs';
import type { Level, Project } from '../model/project';
import { PlaySession } from '../playtest/session';
import { RETRY } from '../model/inputs';
import { Game } from './game';
import { feet, play, playUntil, watch } from './testing/play';

/** Rooms are given in cells, as left, top, width and height. The screen is 8 cells a side. */
function withRooms(picture: string, rooms: number[][], settings: Partial<Level> = {}): Project {
  const project = sketchProject(picture, { w: ['walker', { speed: 0 }], '%': 'crumbling' }, settings);
  const level = project.levels[0]!;
  const placed = rooms.map(([x, y, width, height], index) => {
    return { id: `room ${index}`, type: 'room', name: '', x: x! * 16, y: y! * 16, fields: { width, height } };
  });
  const levels = [{ ...level, entities: [...level.entities, ...placed] }];
  return { ...project, screen: [128, 128], lives: 0, quickRestart: true, levels };
}

const SKY = '.\n'.repeat(6);
const hall = (row: string, floor = '#'.repeat(row.length)) => `${SKY}${row}\n${floor}`;
const SIDE_BY_SIDE = [
  [0, 0, 8, 8],
  [8, 0, 12, 8],
];

async function started(project: Project) {
  const game = await Game.create(project, 'whole');
  playUntil(game, 'jump', () => game.phase === 'playing');
  return game;
}

/** Gives the cell in which he starts again. */
function restartAfter(game: Game, buttons: string) {
  playUntil(game, buttons, 'die');
  playUntil(game, '-', () => game.outcome === 'running');
  return [Math.floor(centreX(game.world.hero) / 16), feet(game) / 16 - 1];
}

describe('the camera', () => {
  test('stays in a room, slides to the next, and follows him within a large one', async () => {
    const game = await Game.create(withRooms(hall('.@......................'), SIDE_BY_SIDE));
    const path = watch(game, 'right*400', () => ({ hero: centreX(game.world.hero), camera: game.world.camera.x }));
    const cameraBetween = (from: number, to: number) =>
      path.filter(({ hero }) => hero >= from && hero < to).map(({ camera }) => camera);
    expect(new Set(cameraBetween(0, 128))).toEqual(new Set([0]));
    expect(new Set(cameraBetween(300, 320))).toEqual(new Set([192]));
    const steps = path.slice(1).map(({ camera }, tick) => camera - path[tick]!.camera);
    expect([Math.min(...steps), Math.max(...steps)]).toEqual([0, 6]);
    // Past the last room it is free again.
    expect(path.at(-1)!.camera).toBe(24 * 16 - 128);
  });

  test('shows a small room in its middle, and stays through a jump out of its top', async () => {
    const game = await Game.create(withRooms(`${SKY}${hall('.......@........')}${'\n#'.repeat(6)}`, [[5, 11, 6, 3]]));
    const views = watch(game, 'jump*30 -*60', () => `${game.world.camera.x} ${game.world.camera.y}`);
    expect(new Set(views)).toEqual(new Set([`${5 * 16 - 16} ${11 * 16 - 40}`]));
  });

  test.each(['forward', 'auto'] as const)('a %s camera does not shut him into a room', async (camera) => {
    const game = await Game.create(withRooms(hall('.@................G.'), SIDE_BY_SIDE, { camera }));
    playUntil(game, 'right', 'win');
    expect(game.outcome).toBe('won');
  });
});

describe('a lost life starts again', () => {
  test('at the start in the first room, and where he came in in the next', async () => {
    const game = await started(withRooms(hall('^..@..........^.....'), SIDE_BY_SIDE));
    expect(restartAfter(game, 'left')).toEqual([3, 6]);
    expect(restartAfter(game, 'right')).toEqual([8, 6]);
    expect(game.world.camera.x).toBe(128);
    expect(restartAfter(game, 'right')).toEqual([8, 6]);
    expect(restartAfter(game, 'left')).toEqual([7, 6]);
  });

  test('where he left the last room, if he never found his feet in this one', async () => {
    const game = await started(withRooms(hall('.@..................', '#######.............'), SIDE_BY_SIDE));
    playUntil(game, 'right+run', () => !game.world.hero.grounded);
    expect(restartAfter(game, 'right+run+jump')[0]).toBeGreaterThanOrEqual(6);
    play(game, '-*120');
    expect([game.outcome, game.world.hero.grounded]).toEqual(['running', true]);
  });

  test('where he came out, once he has left all rooms', async () => {
    const game = await started(withRooms(hall('.@............^.....'), [[0, 0, 8, 8]]));
    expect(restartAfter(game, 'right')).toEqual([8, 6]);
  });

  test('not on a block that crumbles', async () => {
    const project = withRooms(hall('.@............^.....', '########%%##########'), SIDE_BY_SIDE);
    expect(restartAfter(await started(project), 'right')[0]).toBe(10);
  });

  test('not on top of an enemy that he had got rid of', async () => {
    const game = await started(withRooms(hall('.@......w.......^...'), SIDE_BY_SIDE));
    game.world.hero.star = 150;
    expect(restartAfter(game, 'right')[0]).toBeOneOf([10, 11]);
  });

  test('on the same ground after columns were added to the left', async () => {
    const project = withRooms(hall('...@......=...^.....'), SIDE_BY_SIDE);
    const game = await started(project);
    playUntil(game, 'right', () => game.world.hero.x > 150);
    const grown = resizeLevel(project, project.levels[0]!, { left: 4, right: 0, top: 0, bottom: 0 }, []);
    await game.edit({ ...project, levels: [grown] });
    expect(restartAfter(game, 'right')).toEqual([12, 6]);
  });

  test('there in a test of one level too, until it is won', async () => {
    const session = await PlaySession.create(withRooms(hall('.@............^...G.'), SIDE_BY_SIDE), {
      level: 'sketch',
    });
    const hold = (inputs: string) => session.play([...eachTick(parseInputs(inputs))]);
    while (session.attempts.length === 1) hold('right');
    expect(Math.floor(centreX(session.game.world.hero) / 16)).toBe(8);
    while (session.game.world.hero.x < 185) hold('right');
    hold('right+jump*30 right*200 jump');
    expect(session.attempt.start).toEqual({ level: 'sketch' });
  });
});

describe('death rules', () => {
  const PIT = hall('.@......', '###.....');

  test('with no limit of lives and a quick restart, a death costs a third of a second and the music plays on', async () => {
    const project = withRooms(PIT, []);
    const game = await started({ ...project, levels: [{ ...project.levels[0]!, song: project.songs[0]!.id }] });
    play(game, '-');
    const { song } = game.music;
    for (let death = 0; death < 5; death++) {
      playUntil(game, 'right', 'die');
      expect(playUntil(game, 'jump', () => game.outcome === 'running')).toBe(20);
      expect(game.phase).toBe('playing');
      // The jump that was held as he died is not a jump in the new life.
      expect(play(game, 'jump*3')).toEqual([]);
    }
    expect(song).toBeDefined();
    expect(game.music.song).toBe(song);
  });

  test('a quick restart still counts lives, and no limit still has its card', async () => {
    const counted = await started({ ...withRooms(PIT, []), lives: 2 });
    restartAfter(counted, 'right');
    playUntil(counted, 'right', () => counted.phase !== 'playing');
    expect(counted.phase).toBe('gameOver');
    const slow = await started({ ...withRooms(PIT, []), quickRestart: undefined });
    restartAfter(slow, 'right');
    expect(slow.phase).toBe('card');
  });

  test('Retry gives up the life', async () => {
    const game = await started({ ...withRooms(PIT, []), lives: 3 });
    play(game, 'right*10');
    game.step(RETRY);
    playUntil(game, '-', () => game.outcome === 'running');
    expect([game.world.hero.x, game.world.lives]).toEqual([17, 2]);
  });
});
