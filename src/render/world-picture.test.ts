import { describe, expect, test } from 'vitest';
import { sketchProject, type Legend } from '../engine/testing/sketch';
import { editCells, updateLayer } from '../model/edits/levels';
import { BUILT_IN_TYPES } from '../model/entity-types';
import type { Layer } from '../model/project';
import { Game } from '../runtime/game';
import { begin, play, playUntil, watch } from '../runtime/testing/play';
import { inksOf } from './colours';
import { drawLevel } from './level-picture';
import { createSurface } from './surface';
import { drawText, textWidth } from './text';
import type { DebugView } from './world-picture';

function screenOf(game: Game, debug: DebugView = {}) {
  const surface = createSurface();
  game.draw(surface, debug);
  return surface.pixels;
}

/** How many pixels hiding a part of the picture changes. */
function pixelsOf(game: Game, part: NonNullable<DebugView['hidden']>[number]) {
  const without = screenOf(game, { hidden: [part] });
  return screenOf(game).filter((colour, index) => colour !== without[index]).length;
}

/** Whether the screen holds this text anywhere, in this ink and with nothing else of that ink among it. */
function showsText(game: Game, text: string, ink: 'light' | 'gold' | 'red' = 'light', scale = 1) {
  const screen = screenOf(game);
  const colour = inksOf(game.project.palette)[ink];
  const wanted = createSurface((textWidth(text) - 1) * scale, 8 * scale);
  drawText(wanted, text, 0, 0, 1, scale);
  const offsets = [...wanted.pixels.keys()].map(
    (index) => Math.floor(index / wanted.width) * 256 + (index % wanted.width),
  );
  return screen.some((_, at) =>
    offsets.every((offset, index) => (screen[at + offset] === colour) === (wanted.pixels[index] === 1)),
  );
}

describe('layers', () => {
  const MARK = 200;

  /** A long road, with a one-pixel tile in column 3 of a layer. Gives the columns of the screen that show it. */
  async function columnsShowingMark(index: number, settings: Partial<Layer>) {
    const project = sketchProject(`.\n.\n@\n${'#'.repeat(64)}`, {}, { camera: 'auto', scrollSpeed: 60 });
    const dot = {
      id: 4000,
      name: 'dot',
      group: '',
      flags: 0,
      width: 1,
      height: 1,
      fps: 0,
      frames: [Uint8Array.of(MARK)],
    };
    const level = updateLayer(
      editCells(project.levels[0]!, index, (cells) => cells.set(3, 0, dot.id)),
      index,
      settings,
    );
    const game = await Game.create({ ...project, sprites: [...project.sprites, dot], levels: [level] });
    play(game, '-*40');
    return [...screenOf(game).entries()].filter(([, colour]) => colour === MARK).map(([at]) => at % 256);
  }

  test.each([
    [0, {}, [8]],
    [0, { parallax: 0.5 }, [28]],
    [0, { parallax: 0 }, [48]],
    [0, { parallax: 0.5, repeat: 5 }, [28, 108, 188]],
    [2, { parallax: 2, repeat: 6 }, [64, 160]],
    [1, { parallax: 0.5, repeat: 5 }, [8]],
    [0, { visible: false }, []],
  ])('after 40 px of scrolling, layer %d with %j shows the tile at %j', async (index, settings, columns) => {
    expect(await columnsShowingMark(index, settings)).toEqual(columns);
  });

  test('the foreground covers the hero, and the background does not', async () => {
    const seenWith = async (index: number) => {
      const project = sketchProject('.\n.@\n###');
      const level = editCells(project.levels[0]!, index, (cells) =>
        cells.set(1, 1, project.sprites.find(({ name }) => name === 'meadow-fill')!.id),
      );
      return pixelsOf(await Game.create({ ...project, levels: [level] }), 'entities');
    };
    expect(await seenWith(2)).toBeLessThan((await seenWith(0)) / 3);
  });

  test('a tile with frames animates', async () => {
    const game = await begin('@.o\n###');
    const pictures = watch(game, '-*60', () =>
      screenOf(game, { hidden: ['entities'] })
        .subarray(208 * 256)
        .join(),
    );
    expect(new Set(pictures).size).toBeGreaterThan(2);
  });

  test('a bumped brick jumps, and settles', async () => {
    const game = await begin('B\n.\n@\n#');
    const tiles = () =>
      screenOf(game, { hidden: ['entities'] }).findIndex(
        (colour, at) => at > 100 * 256 && colour !== game.scene.compiled.level.sky,
      ) >> 8;
    playUntil(game, 'jump', 'bump');
    expect(watch(game, '-*10', tiles)).toEqual([174, 173, 172, 171, 171, 171, 172, 173, 174, 176]);
  });
});

describe('entities', () => {
  const seen = async (entry: Legend[string]) => {
    const game = await begin('@...x...\n########', { x: entry });
    const empty = await begin('@.......\n########');
    return pixelsOf(game, 'entities') > pixelsOf(empty, 'entities');
  };

  test.each(BUILT_IN_TYPES.map(({ name }) => name))('a %s is seen unless it is a marker or hides', async (name) => {
    expect(await seen([name])).toBe(!['start', 'pipe', 'region', 'room', 'trap', 'snapper'].includes(name));
  });

  test('a hidden block is not seen, and a disguised one looks like a brick', async () => {
    expect(await seen(['prize', { hidden: true }])).toBe(false);
    const disguised = await begin('@.?\n###', { '?': ['prize', { disguised: true }] });
    expect(screenOf(disguised)).toEqual(screenOf(await begin('@.B\n###')));
  });

  test('hitboxes are outlined on request', async () => {
    const game = await begin('@..w\n####');
    expect(screenOf(game, { hitboxes: true })[210 * 256 + 49]).toBe(inksOf(game.project.palette).red);
  });

  test('the hero blinks while he is safe', async () => {
    const game = await begin('@\n#');
    game.world.hero.safe = 8;
    const isSeen = watch(game, '-*12', () => Number(pixelsOf(game, 'entities') > 0));
    expect(isSeen.join('')).toBe('100110011111');
  });

  test('he sinks into a pipe for as long as the way in takes', async () => {
    const game = await begin('@.\nP.\n##', { P: ['pipe', { target: { level: 'sketch' } }] });
    playUntil(game, 'down', 'door');
    const pixelsSeenAfter = (inputs: string) => {
      play(game, inputs);
      return pixelsOf(game, 'entities');
    };
    const early = pixelsSeenAfter('-*4');
    const late = pixelsSeenAfter('-*10');
    const last = pixelsSeenAfter('-*9');
    expect([early > late, late > 30, last < 10]).toEqual([true, true, true]);
  });

  test("a level's picture agrees with the game's", async () => {
    const game = await begin(`${'.\n'.repeat(13)}.@.wk?BH=o^.G...\n${'#'.repeat(16)}`);
    expect(drawLevel(game.project, game.scene.compiled.level).pixels).toEqual(screenOf(game, { hidden: ['hud'] }));
  });
});

describe('words on the screen', () => {
  test('the HUD shows score, coins, level, lives and time, which turns red near its end', async () => {
    const game = await begin('@oo.\n####', {}, { name: 'Dry gulch crossing', timeLimit: 32 });
    play(game, 'right*60');
    expect(['000400', '×02', 'DRY GULCH  ', '♥3', '31'].filter((text) => !showsText(game, text))).toEqual([]);
    expect(showsText(game, '30', 'red')).toBe(false);
    play(game, '-*60');
    expect(showsText(game, '30', 'red')).toBe(true);
  });

  test('a counter whose word is a dash is left out of the HUD and the ending', async () => {
    const project = { ...sketchProject('@oo.G\n#####'), words: { SCORE: '-', LEVEL: '-' } };
    const game = await Game.create(project);
    play(game, 'right*40');
    expect(['000400', 'SKETCH', '×02'].map((text) => showsText(game, text))).toEqual([false, false, true]);
    game.restart('whole');
    play(game, '-*60 jump right*900');
    expect([game.phase, showsText(game, String(game.world.score))]).toEqual(['ending', false]);
    expect(showsText(game, 'COINS', 'gold')).toBe(true);
  });

  test.each([
    [{}, true],
    [{ SCORE: '-' }, false],
  ])('with the words %j, points float up from the goal: %s', async (words, isShown) => {
    const game = await Game.create({ ...sketchProject('@.G\n###'), words });
    while (game.outcome === 'running') play(game, 'right');
    const points = game.world.effects.find(({ kind }) => kind === 'text')!.subject;
    play(game, '-*5');
    expect(showsText(game, points)).toBe(isShown);
  });

  test('a sign is shown only while he is by it', async () => {
    const game = await begin('@.S\n###', { S: ['sign', { text: 'Go east' }] });
    expect(showsText(game, 'Go east')).toBe(false);
    play(game, 'right*60');
    expect(showsText(game, 'Go east')).toBe(true);
  });

  test('title, card, level clear, ending and game over each show their text', async () => {
    const game = await Game.create({ ...sketchProject('^@G\n###'), title: 'Dust', ending: 'Home.', lives: 1 }, 'whole');
    expect(showsText(game, 'DUST', 'gold', 3) && showsText(game, 'PRESS JUMP')).toBe(true);
    play(game, 'jump');
    expect(showsText(game, 'SKETCH', 'gold', 2) && showsText(game, '× 1')).toBe(true);
    const card = game.snapshot();
    playUntil(game, 'right', 'win');
    expect(showsText(game, 'LEVEL CLEAR!', 'gold', 2)).toBe(true);
    play(game, '-*150');
    expect(showsText(game, 'Home.') && showsText(game, 'SCORE', 'gold') && showsText(game, '250')).toBe(true);
    game.restore(card);
    play(game, 'left*250');
    expect(showsText(game, 'GAME OVER', 'red', 3)).toBe(true);
  });
});
