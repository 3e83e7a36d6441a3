import { say } from '../../engine/dialogue';
import { toTicks } from '../../engine/rules';
import { addEffect, shakeScreen } from '../../engine/scene';
import { clamp } from '../../model/geometry';
import { inksOf } from '../../render/colours';
import { finite, spriteId, textOf, whole, type ApiEntry } from './api';

const MAX_SHAKE = 16;
const MAX_SPARKS = 64;
/** In the units of `spend`, for each letter that has to be laid out. */
const WORK_A_LETTER = 5;

export const EFFECT_API: readonly ApiEntry[] = [
  {
    name: 'shake',
    forms: ['function shake(pixels?: number, seconds?: number): void'],
    doc: 'Shakes the level on the screen, by 3 px for 0.3 s unless told, and by at most 16 px for about a second. Play is not changed.',
    example: 'shake(4, 0.5)',
    cost: 20,
    run({ scene }, [pixels = 3, seconds = 0.3]) {
      shakeScreen(scene, clamp(finite('pixels', pixels), 0, MAX_SHAKE), toTicks(finite('seconds', seconds)));
    },
  },
  {
    name: 'burst',
    forms: ['function burst(x: number, y: number, colour?: number, count?: number): void'],
    doc: 'Throws out sparks from a point of the level: 12 unless told, and at most 64.',
    example: 'burst(hero.x, hero.y, 20)',
    cost: 20,
    run({ scene }, [x, y, colour, count = 12]) {
      const ink = colour === undefined ? inksOf(scene.compiled.project.palette).light : whole(colour) & 255;
      addEffect(scene, 'burst', finite('x', x), finite('y', y), String(ink), clamp(whole(count), 0, MAX_SPARKS));
    },
  },
  {
    name: 'say',
    forms: ['function say(text: string | string[], portrait?: SpriteRef, name?: string): void'],
    doc: 'Opens a dialogue, or adds to the one that is open. Each text of a list, and each blank line, begins a page. The level and the scripts wait until it has been read.',
    example: 'if (btnp("up")) say("Mind the gap.", "walker", "Beetle")',
    cost: 100,
    run(context, [given = '', portrait, name]) {
      const text = [given].flat().map(textOf).join('\n\n');
      context.spend(text.length * WORK_A_LETTER);
      say(context.scene, text, {
        ...(portrait !== undefined && { sprite: spriteId(context, portrait) }),
        ...(name !== undefined && { name: textOf(name) }),
      });
    },
  },
];
