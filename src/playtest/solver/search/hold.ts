// How long a move of the search lasts.
import { RULES } from '../../../engine/rules';
import type { Buttons } from '../../../model/inputs';
import { heroWithoutScripts, movesAlike } from './script-effects';
import type { SituationTracker } from './situations';
import type { StateCache } from './state-cache';

/** No move is cut shorter than this many ticks. */
const MIN_MOVE_TICKS = 3;
/** A press that has not made a script move him within so many of its updates is taken to do nothing. */
const UPDATES_TO_TAKE_EFFECT = 2;

/** Holds buttons, but stops where the hero lands or leaves a ledge, to choose again there. Gives the ticks played. */
export function hold(cache: StateCache, situations: SituationTracker, buttons: Buttons, maxTicks: number): number {
  const { game } = cache;
  const wasGrounded = game.world.hero.grounded;
  const wasTalking = game.world.dialogue !== undefined;
  for (let ticks = 1; ; ticks++) {
    cache.step(buttons);
    const { scene } = game;
    const { hero, outcome } = scene.world;
    if (scene.events.length > 0) situations.noteEvents(scene);
    if (outcome !== 'running' || game.failure) return ticks;
    // Holding jump skips a dialogue. That is one move, which begins as the dialogue opens and ends as it closes.
    const { dialogue } = scene.world;
    if (wasTalking && dialogue?.heldTicks) continue;
    if (wasTalking || dialogue) return ticks;
    if (hero.transit) {
      // There is nothing to choose on the way through a door, so the move lasts until he is out.
      if (ticks > maxTicks + RULES.doorTicks) return ticks;
      continue;
    }
    const hasLandedOrFallen = hero.grounded !== wasGrounded && hero.vy >= 0;
    if (ticks >= maxTicks || (hasLandedOrFallen && ticks >= MIN_MOVE_TICKS)) return ticks;
  }
}

interface Press {
  readonly buttons: Buttons;
  readonly moveTicks: number;
  readonly ticksAnUpdate: number;
  readonly mustMoveHim: boolean;
}

/** Holds buttons for up to twice a move's length while a script steers him. Undefined if it had to, and did not. */
export function holdWhileSteered(
  cache: StateCache,
  situations: SituationTracker,
  { buttons, moveTicks, ticksAnUpdate, mustMoveHim }: Press,
): { ticks: number; wasSteered: boolean } | undefined {
  const { game } = cache;
  let ticks = 0;
  let steeredAt = 0;
  while (ticks < (ticks - steeredAt < ticksAnUpdate ? 2 : 1) * moveTicks) {
    if (mustMoveHim && steeredAt === 0 && ticks >= UPDATES_TO_TAKE_EFFECT * ticksAnUpdate) return undefined;
    const unscripted = heroWithoutScripts(game.scene, buttons);
    cache.step(buttons);
    ticks++;
    if (game.events.length > 0) situations.noteEvents(game.scene);
    if (game.outcome !== 'running' || game.failure) break;
    if (!movesAlike(unscripted, game.world.hero)) steeredAt = ticks;
  }
  return { ticks, wasSteered: steeredAt > 0 };
}
