import { pagesOf, type Page } from '../model/dialogue';
import { JUMP, type Buttons } from '../model/inputs';
import { lettersOf } from '../model/text-layout';
import type { Scene } from './scene';
import type { Dialogue, Speaker } from './world';

/** Ticks for which jump is held before the pages turn by themselves, and the ticks that each is then shown. */
const SKIP_AFTER = 40;
const SKIP_EVERY = 4;
/** In letters. One is typed in each tick. */
const SOUND_EVERY = 4;
/** However much a script says at once. */
const MAX_PAGES = 500;

export function lengthOfPage({ lines }: Page): number {
  return lettersOf(lines.join('')).length;
}

/** Opens a dialogue, or adds to the one that is open. The world waits until its last page has been read. */
export function say({ world, compiled }: Scene, text: string, speaker: Speaker = {}): void {
  const hasPortrait = speaker.type !== undefined || speaker.sprite !== undefined;
  const added = pagesOf(text, compiled.screen, hasPortrait).map((page) => ({ ...page, speaker }));
  if (added.length === 0) return;
  const open = world.dialogue ?? { pages: [], ticks: 0, typed: 0, heldTicks: 0 };
  world.dialogue = { ...open, pages: [...open.pages, ...added].slice(0, MAX_PAGES) };
}

function turnPage(dialogue: Dialogue): Dialogue | undefined {
  return dialogue.pages.length > 1 ? { ...dialogue, pages: dialogue.pages.slice(1), typed: 0 } : undefined;
}

/** One tick of a dialogue, in place of the level's. Jump shows the rest of the page, and then the next. */
export function readDialogue(scene: Scene, before: Dialogue, buttons: Buttons): void {
  const { world } = scene;
  const { hero } = world;
  const isPressed = (buttons & ~hero.buttons & JUMP) !== 0;
  // The hero hears of the buttons, so that the press which closes the last page is no jump.
  hero.buttons = buttons;
  hero.spentButtons &= buttons;
  // A jump that was already held when the dialogue opened does not skip it.
  const isHeld = isPressed || (before.heldTicks > 0 && (buttons & JUMP) !== 0);
  const heldTicks = isHeld ? before.heldTicks + 1 : 0;
  const dialogue = { ...before, ticks: before.ticks + 1, heldTicks };
  const length = lengthOfPage(dialogue.pages[0]!);
  const goesOn = isPressed || (heldTicks >= SKIP_AFTER && heldTicks % SKIP_EVERY === 0);
  if (dialogue.typed >= length) {
    world.dialogue = goesOn ? turnPage(dialogue) : dialogue;
    return;
  }
  if (dialogue.typed % SOUND_EVERY === 0) scene.events.push({ kind: 'talk' });
  world.dialogue = { ...dialogue, typed: goesOn ? length : dialogue.typed + 1 };
}
