import { lengthOfPage } from '../engine/dialogue';
import { compiledTypeOf } from '../engine/entities';
import type { Scene } from '../engine/scene';
import { isListening } from '../engine/traits/talks';
import { centreX, type Dialogue, type Speaker } from '../engine/world';
import { DIALOGUE_PADDING, DIALOGUE_PITCH, PORTRAIT_SIDE, dialogueBox } from '../model/dialogue';
import { grown, type Box } from '../model/geometry';
import { findSprite } from '../model/lookup';
import { poseSprite, posesOf } from '../model/poses';
import type { Project, Sprite } from '../model/project';
import { lettersOf } from '../model/text-layout';
import { inksOf, type Inks } from './colours';
import { fillBox, frameAt, outlineBox, type Surface } from './surface';
import { drawText, textWidth, wrapText } from './text';

const NAME_HEIGHT = 13;

function drawFrame(surface: Surface, inks: Inks, box: Box): void {
  fillBox(surface, grown(box, -1, 0), inks.dark);
  fillBox(surface, grown(box, 0, -1), inks.dark);
  outlineBox(surface, grown(box, -1, -1), inks.light);
  // Rounds the corners.
  for (const x of [box.x + 1, box.x + box.width - 2]) {
    for (const y of [box.y + 1, box.y + box.height - 2]) fillBox(surface, { x, y, width: 1, height: 1 }, inks.dark);
  }
}

/** A type without a portrait shows its own sprite. */
function portraitOf(project: Project, { type, sprite }: Speaker): Sprite | undefined {
  if (sprite !== undefined) return findSprite(project, sprite);
  return type === undefined ? undefined : poseSprite(posesOf(project), type, 'portrait');
}

/** A small sprite is enlarged to fill the square, and a large one shows its top. */
function drawPortrait(surface: Surface, sprite: Sprite, square: Box, tick: number, backdrop: number): void {
  const scale = Math.max(1, Math.floor((PORTRAIT_SIDE * 1.5) / sprite.width));
  const left = (PORTRAIT_SIDE - sprite.width * scale) >> 1;
  const pixels = sprite.frames[frameAt(sprite, tick)]!;
  const blankRows = Math.floor(Math.max(0, sprite.frames[0]!.findIndex(Boolean)) / sprite.width);
  const top = Math.max(-blankRows * scale, PORTRAIT_SIDE - sprite.height * scale);
  for (let y = 0; y < PORTRAIT_SIDE; y++) {
    for (let x = 0; x < PORTRAIT_SIDE; x++) {
      const column = Math.floor((x - left) / scale);
      const isInside = column >= 0 && column < sprite.width;
      const ink = isInside ? pixels[Math.floor((y - top) / scale) * sprite.width + column] : 0;
      fillBox(surface, { x: square.x + x, y: square.y + y, width: 1, height: 1 }, ink || backdrop);
    }
  }
}

/**
 * The first page of a dialogue, in a box whose top is at `y`. Where the portrait has no room in the box, it goes on the
 * side that faces the middle of the screen.
 */
export function drawPage(surface: Surface, project: Project, dialogue: Dialogue, heroForm: string, y: number): void {
  const page = dialogue.pages[0]!;
  const speaker: Speaker = page.isHero ? { type: `hero-${heroForm}` } : page.speaker;
  const inks = inksOf(project.palette);
  const layout = dialogueBox(surface, speaker.type !== undefined || speaker.sprite !== undefined);
  const box = { x: (surface.width - layout.width) >> 1, y, width: layout.width, height: layout.height };
  const isLow = y > surface.height / 3;
  const portrait = portraitOf(project, speaker);
  drawFrame(surface, inks, box);

  const inset = layout.holdsPortrait ? DIALOGUE_PADDING : 2;
  const outsideY = isLow ? y - PORTRAIT_SIDE - 1 : y + box.height + 1;
  const square = {
    x: page.isHero ? box.x + box.width - inset - PORTRAIT_SIDE : box.x + inset,
    y: layout.holdsPortrait ? y + ((box.height - PORTRAIT_SIDE) >> 1) : outsideY,
    width: PORTRAIT_SIDE,
    height: PORTRAIT_SIDE,
  };
  if (portrait && !layout.holdsPortrait) drawFrame(surface, inks, grown(square, 2, 2));
  if (portrait) drawPortrait(surface, portrait, square, dialogue.ticks, inks.shade);

  const isBesidePortrait = !page.isHero && (layout.holdsPortrait || portrait !== undefined);
  const textX =
    box.x + DIALOGUE_PADDING + (layout.holdsPortrait && !page.isHero ? PORTRAIT_SIDE + DIALOGUE_PADDING : 0);
  if (speaker.name) {
    const x = isBesidePortrait && !layout.holdsPortrait ? box.x + PORTRAIT_SIDE + 3 : box.x + 4;
    const name = wrapText(speaker.name, Math.floor((box.x + box.width - x - 10) / textWidth('M')), 1).join();
    const top = isLow ? y - NAME_HEIGHT + 1 : y + box.height - 3;
    drawFrame(surface, inks, { x, y: top, width: textWidth(name) + 9, height: NAME_HEIGHT + 2 });
    drawText(surface, name, x + 5, top + 4, inks.gold);
  }

  let left = dialogue.typed;
  page.lines.forEach((line, index) => {
    const letters = lettersOf(line).slice(0, left);
    drawText(surface, letters.join(''), textX, y + DIALOGUE_PADDING + 1 + index * DIALOGUE_PITCH, inks.light);
    left -= letters.length;
  });
  if (dialogue.typed < lengthOfPage(page)) return;
  const arrowX = (page.isHero && layout.holdsPortrait ? square.x : box.x + box.width) - 10;
  drawText(surface, '▼', arrowX, y + box.height - 9 - ((dialogue.ticks >> 4) & 1), inks.gold);
}

/** An arrow over whoever the hero could talk to. */
function drawInvitations(surface: Surface, scene: Scene): void {
  const { camera, hero, awake, tick } = scene.world;
  const inks = inksOf(scene.compiled.project.palette);
  for (const entity of awake) {
    if (!entity.touching || !compiledTypeOf(scene, entity).type.traits.includes('talks')) continue;
    if (!isListening(scene, entity)) continue;
    const x = Math.round(centreX(entity)) - Math.round(camera.x) - 6;
    const y = Math.round(Math.min(entity.y, hero.y)) - Math.round(camera.y) - 20 - ((tick >> 4) & 1);
    drawFrame(surface, inks, { x, y, width: 13, height: 15 });
    drawText(surface, '↑', x + 4, y + 4, inks.gold);
  }
}

/** Such a screen shows a dialogue in place of the HUD. */
export function isTooLowForHud({ height }: Surface): boolean {
  return height < 200;
}

/** The open dialogue, on the side of the screen where the hero is not. */
export function drawDialogue(surface: Surface, scene: Scene): void {
  const { dialogue, hero, camera } = scene.world;
  if (!dialogue) return drawInvitations(surface, scene);
  const { height } = dialogueBox(surface, false);
  const isSmall = isTooLowForHud(surface);
  const low = surface.height - height - (isSmall ? 2 : 8);
  const isHeroLow = scene.compiled.hasHero && hero.y - camera.y > surface.height / 2 - 16;
  drawPage(surface, scene.compiled.project, dialogue, hero.form, isHeroLow ? (isSmall ? 2 : 46) : low);
}
