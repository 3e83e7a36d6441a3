import { expect, test } from 'vitest';
import { sketchProject } from '../engine/testing/sketch';
import { readProject } from '../model/file/read';
import { writeProject } from '../model/file/write';
import { overlaps } from '../model/geometry';
import { CAMERA_MODES, LANGUAGES, type Level, type Project } from '../model/project';
import { SCREEN_PRESETS, type ScreenSize } from '../model/screen';
import { screenSurface } from '../render/surface';
import { Game } from './game';
import { awake, play, watch } from './testing/play';

const SIZES: ScreenSize[] = [...SCREEN_PRESETS.map(([, size]) => size), [333, 131]];
const FIELD = `${'.\n'.repeat(30)}.@${'.'.repeat(36)}w${'.'.repeat(60)}\n${'#'.repeat(99)}`;

const sized = (screen: ScreenSize, settings: Partial<Level> = {}): Project => ({
  ...sketchProject(FIELD, { w: ['walker', { speed: 0 }] }, settings),
  screen,
});

test.each(CAMERA_MODES)('on every screen, a %s camera shows the hero and nothing beyond the level', async (camera) => {
  for (const screen of SIZES) {
    const game = await Game.create(sized(screen, { camera }));
    const view = () => ({ ...game.world.camera, width: screen[0], height: screen[1] });
    const isShown = watch(game, 'right*60 right+jump*30 right*120 -*40', () => overlaps(view(), game.world.hero));
    // Between two screens he is out of sight for a moment.
    expect(camera === 'screens' ? isShown.slice(-1) : isShown, String(screen)).not.toContain(false);
    expect(view().y + screen[1], String(screen)).toBeLessThanOrEqual(32 * 16);
  }
});

test('what a wide screen shows is awake', async () => {
  const walkersAwake = async (screen: ScreenSize) => awake(await Game.create(sized(screen)), 'walker').length;
  expect([await walkersAwake([256, 240]), await walkersAwake([640, 360])]).toEqual([0, 1]);
});

test.each(LANGUAGES)(
  'a %s script knows the screen, and its memory and drawing reach its last pixel',
  async (language) => {
    const body =
      'cls(1); pset(view.width - 1, view.height - 1, 7); printh(peek(0x6000 + view.width * view.height - 1));';
    const rest = 'poke(0x6000 + view.width, 9); printh(pget(0, 1)); printh(peek(0x6000 + view.width * view.height));';
    const script = language === 'lua' ? `function _draw() ${body} ${rest} end` : `function _draw() { ${body} ${rest} }`;
    const game = await Game.create({ ...sized([256, 240]), language, script });
    for (const screen of [[640, 360] as const, [128, 128] as const]) {
      await game.edit({ ...game.project, screen });
      game.takeLog();
      play(game, '-*2');
      const surface = screenSurface(game.project);
      game.draw(surface, { hidden: ['hud'] });
      expect(game.takeLog().slice(-3)).toEqual(['7', '9', '0']);
      expect([surface.pixels.at(-1), surface.pixels[screen[0]]]).toEqual([7, 9]);
    }
  },
);

test('a screen outside the limits is refused', () => {
  const text = writeProject(sized([320, 180]));
  expect(readProject(text).screen).toEqual([320, 180]);
  expect(() => readProject(text.replace('[320, 180]', '[641, 180]'))).toThrow(/screen\[0\]: Too big/);
});
