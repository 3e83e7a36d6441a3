import { JUMP, LEFT, RIGHT, RUN, eachTick, parseInputs, type Buttons } from '../../../model/inputs';
import type { Project } from '../../../model/project';
import { Game, type Snapshot } from '../../../runtime/game';

// The report's checker. It shares no code with the solver or the analysis: it tries every way of steering and jumping
// from every state, until no state is new.

const MOVES = [RIGHT | RUN | JUMP, RIGHT | RUN, JUMP, 0, LEFT | RUN | JUMP, LEFT | RUN];

export function ticksOf(inputs: string): Buttons[] {
  return [...eachTick(parseInputs(inputs))];
}

export async function gameAfter(project: Project, inputs: readonly Buttons[]) {
  const game = await Game.create(project);
  for (const buttons of inputs) game.step(buttons);
  return game;
}

function nameOfState({ world: { hero, camera, mechanisms }, scene }: Game, grain: number) {
  const view = scene.compiled.level.camera === 'follow' ? 0 : camera.x >> 5;
  const motion = [hero.x / grain, hero.y / grain, hero.vx / (6 * grain), hero.vy / (20 * grain), hero.thrust / grain];
  return [...motion.map(Math.round), hero.buttons & JUMP, hero.coyote > 0, view, mechanisms.on, mechanisms.used].join();
}

/** `judge` is called after every tick, and says whether that state is what is looked for, or not worth going on from. */
export function searchAll(game: Game, ticksAMove: number, grain: number, judge: () => 'found' | 'dropped' | undefined) {
  const seen = new Set<string>();
  const stack: Snapshot[] = [game.snapshot()];
  for (let state = stack.pop(); state; state = stack.pop()) {
    // Of states that are alike the first is kept, so the longest jump comes first, and is the first to be gone on from.
    const next: Snapshot[] = [];
    for (const buttons of MOVES) {
      game.restore(state);
      let judgement;
      for (let tick = 0; tick < ticksAMove && !judgement; tick++) {
        game.step(buttons);
        judgement = judge() ?? (game.outcome === 'running' ? undefined : 'dropped');
      }
      if (judgement === 'found') return true;
      const name = nameOfState(game, grain);
      if (judgement || seen.has(name)) continue;
      seen.add(name);
      next.push(game.snapshot());
    }
    stack.push(...next.reverse());
  }
  return false;
}

export function canWin(game: Game) {
  return searchAll(game, 7, 12, () => (game.outcome === 'won' ? 'found' : undefined));
}

/** How many successive ticks around `tick` would do for a jump, after which he must come down where `hasArrived`, above `lowest`. */
export async function countTakeOffs(
  project: Project,
  route: readonly Buttons[],
  tick: number,
  lowest: number,
  hasArrived: (game: Game) => boolean,
) {
  const game = await Game.create(project);
  const start = game.snapshot();
  const works = (at: number) => {
    game.restore(start);
    for (let before = 0; before < at; before++) game.step(route[Math.min(before, tick - 1)]!);
    // The buttons of the tick of the press are a part of the steering.
    const approach = game.snapshot();
    return MOVES.filter((buttons) => buttons & JUMP).some((buttons) => {
      game.restore(approach);
      const hasJumped = () => game.events.some(({ kind }) => kind === 'jump');
      // A press waits for the ground for some ticks.
      for (let held = 0; held < game.scene.compiled.tuning.jumpBuffer && !hasJumped(); held++) game.step(buttons);
      if (!hasJumped()) return false;
      const judge = () => {
        if (game.outcome === 'won') return 'found';
        if (game.world.hero.y > lowest) return 'dropped';
        if (game.world.hero.grounded || hasJumped()) return hasArrived(game) ? 'found' : 'dropped';
      };
      // Under a roof, the very tick at which he lets go matters, which the search is too coarse for.
      const inAir = game.snapshot();
      for (let held = 0; held < 24; held++) {
        game.restore(inAir);
        let judgement;
        for (let flown = 0; !judgement; flown++) {
          game.step(flown < held ? buttons : buttons & ~JUMP);
          judgement = judge();
        }
        if (judgement === 'found') return true;
      }
      game.restore(inAir);
      return searchAll(game, 6, 6, judge);
    });
  };
  let count = 1;
  for (let at = tick + 1; count < 60 && works(at); at++) count++;
  for (let at = tick - 1; count < 60 && at >= 0 && works(at); at--) count++;
  return count;
}
