import { encodePng } from '../formats/export/png';
import type { Project } from '../model/project';
import { createSurface, screenSurface } from '../render/surface';
import { failureOf, startGame, type LevelFailure } from './games';
import type { JobContext } from './job';

/** itch.io asks for 630x500 px, which is this at twice the size. */
const SCREEN = [315, 250] as const;
const SCALE = 2;
/** By then a title has faded in. */
const TICKS = 50;

/** The game's title screen as a PNG, laid out for a store's cover picture. */
export async function cover(
  { project }: { project: Project },
  { onTick }: JobContext,
): Promise<{ png: Uint8Array; failure: LevelFailure | undefined }> {
  const game = await startGame({ ...project, screen: SCREEN }, 'whole');
  for (let tick = 0; tick < TICKS; tick++) {
    onTick();
    game.step(0);
  }
  const screen = screenSurface(game.project);
  game.draw(screen);
  const large = createSurface(screen.width * SCALE, screen.height * SCALE);
  large.pixels.forEach((_, at) => {
    const x = Math.floor((at % large.width) / SCALE);
    const y = Math.floor(at / large.width / SCALE);
    large.pixels[at] = screen.pixels[y * screen.width + x]!;
  });
  return { png: encodePng(large, project.palette, false), failure: failureOf(game) };
}
