import type { Scene } from '../engine/scene';
import { memoize } from '../model/memo';
import type { Sprite } from '../model/project';
import { drawDialogue, isTooLowForHud } from './dialogue';
import { drawHud } from './hud';
import { NO_SWAPS, drawCalls, hasCall, type DrawCall, type Swaps } from './script-drawing';
import { withClip, type Surface } from './surface';
import { drawWorld, type DebugView } from './world-picture';

/** What a script adds to the picture. */
export interface ScriptLayer {
  readonly calls: readonly DrawCall[];
  /** Recolours the whole finished picture. */
  readonly display: Swaps;
  /** The script's repainted copy of each sprite, keyed by the original. An edit makes a new key, so it drops the copy. */
  readonly repainted: ReadonlyMap<Sprite, Sprite>;
}

export const EMPTY_LAYER: ScriptLayer = { calls: [], display: NO_SWAPS, repainted: new Map() };

const repaint = memoize((sprites: readonly Sprite[]) =>
  memoize((repainted: ScriptLayer['repainted']) => sprites.map((sprite) => repainted.get(sprite) ?? sprite)),
);

/** The level, with the sprites as the script has left them. */
export function drawUnderScript(surface: Surface, scene: Scene, { repainted }: ScriptLayer, debug?: DebugView): void {
  if (repainted.size === 0) return drawWorld(surface, scene, debug);
  const { project } = scene.compiled;
  const sprites = repaint(project.sprites)(repainted);
  drawWorld(surface, { ...scene, compiled: { ...scene.compiled, project: { ...project, sprites } } }, debug);
}

/** A level in play: the world, the script's drawing, the HUD, and any dialogue. */
export function drawGame(surface: Surface, scene: Scene, layer: ScriptLayer, debug: DebugView): void {
  const { calls, display } = debug.hidden?.includes('script') ? EMPTY_LAYER : layer;
  if (!hasCall(calls, 'cls')) drawUnderScript(surface, scene, layer, debug);
  withClip(surface, surface.clip, () => drawCalls(surface, calls));
  const isHudCovered = scene.world.dialogue !== undefined && isTooLowForHud(surface);
  if (scene.compiled.hasHud && !isHudCovered && !debug.hidden?.includes('hud')) drawHud(surface, scene);
  drawDialogue(surface, scene);
  if (display === NO_SWAPS && !hasCall(calls, 'write', 'fill')) return;
  // A script can write any byte to the screen. Those past the palette wrap round, so that a glitch is not just black.
  const colours = scene.compiled.project.palette.length;
  const shown = Uint8Array.from(display, (_, byte) => (display[byte % colours]! & 255) % colours);
  const { pixels } = surface;
  for (let at = 0; at < pixels.length; at++) pixels[at] = shown[pixels[at]!]!;
}
