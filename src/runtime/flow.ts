import type { Opening } from '../engine/open-level';
import type { Scene } from '../engine/scene';
import type { World } from '../engine/world';
import { DOWN, JUMP, LEAVE, LEFT, RIGHT, UP, type Buttons } from '../model/inputs';
import { findLevel } from '../model/lookup';
import { movesOnMap, openLevels, walkBetween } from '../model/map-walk';
import { NO_PROGRESS } from '../model/progress';
import type { Project } from '../model/project';
import { ENDING, canWin, destinationOf, firstLevel } from '../model/world';
import type { TitleChoice } from '../render/screens';
import type { Flow, Place, Records, SavedGame } from './flow-state';
import { mechanismsAfterDeath, withPath } from './lasting';
import { fittedTo, savedGameOf } from './saved-game';

export type { Place };

/** What changes in the flow, and the level to open, if any. With a `phase`, that phase begins. */
export interface Transition {
  readonly changes: Partial<Flow>;
  readonly open?: Place & Opening;
  /** The place comes from a save, and so perhaps from a build whose level had ground there. */
  readonly isFromSave?: boolean;
}

const CARD_TICKS = 90;
const DEATH_TICKS = 100;
const QUICK_DEATH_TICKS = 20;
const CLEAR_TICKS = 150;
/** So that a jump meant for the level does not dismiss the screen after it. */
const UNSKIPPABLE_TICKS = 45;
const UNSKIPPABLE_MAP_TICKS = 15;

const OTHER_CHOICE: Record<TitleChoice, TitleChoice> = {
  continue: 'new',
  new: 'continue',
  keep: 'erase',
  erase: 'keep',
};

export function carriedOver({ coins, score, lives, hero }: World): Opening {
  return { coins, score, lives, form: hero.form, gained: hero.gained };
}

/** The hero comes to a level from outside it. */
function entering(place: Place, brought: Opening, changes: Partial<Flow> = {}): Transition {
  return {
    changes: { phase: 'card', level: place.level, respawn: place, levelTicks: 0, ...changes },
    open: { ...brought, ...place },
  };
}

function fromScratch(project: Project, changes: Partial<Flow>): Transition {
  const fresh = { progress: NO_PROGRESS, playTicks: 0, menu: undefined, wantsNewGame: false };
  return entering({ level: firstLevel(project).id }, {}, { ...fresh, ...changes });
}

/** Best times are the player's, and outlast even this. */
function newGame(project: Project, { records }: Flow): Transition {
  return fromScratch(project, { phase: project.mapScreen ? 'map' : 'card', records: { ...records, numbers: [] } });
}

export function continuing(project: Project, saved: SavedGame): Transition {
  const { level, respawn, progress, playTicks, levelTicks, ...brought } = fittedTo(project, saved);
  const phase = respawn ? 'card' : 'map';
  const changes = { phase, level, progress, playTicks, levelTicks, menu: undefined } as const;
  return { ...entering(respawn ?? { level }, brought, changes), isFromSave: true };
}

function onTitle(project: Project, flow: Flow, pressed: Buttons): Transition | undefined {
  const { menu } = flow;
  if (!menu) return pressed & JUMP ? { changes: { phase: project.mapScreen ? 'map' : 'card' } } : undefined;
  const choosing = (choice: TitleChoice): Transition => ({ changes: { menu: { ...menu, choice } } });
  // A direction comes first, so that mashing both at once confirms nothing.
  if (pressed & (LEFT | RIGHT | UP | DOWN)) return choosing(OTHER_CHOICE[menu.choice]);
  if (!(pressed & JUMP)) return undefined;
  if (menu.choice === 'continue') return continuing(project, menu.game);
  if (menu.choice === 'erase') return newGame(project, flow);
  return choosing(menu.choice === 'new' ? 'keep' : 'continue');
}

function onMap(project: Project, flow: Flow, world: World, pressed: Buttons): Transition | undefined {
  const { walk, level, progress, ticks } = flow;
  if (walk) return ticks - walk.since >= walk.ticks ? { changes: { walk: undefined } } : undefined;
  if (!pressed && flow.phaseTicks > 1) return undefined;
  // An edit, or a script's warp to a bonus level, may have left him where the map has no level.
  const open = openLevels(project, progress);
  if (!open.includes(level)) return { changes: { level: open.at(-1)! } };
  if (pressed & JUMP)
    return flow.phaseTicks >= UNSKIPPABLE_MAP_TICKS ? entering({ level }, carriedOver(world)) : undefined;
  const [, to] = [...movesOnMap(project, progress, level)].find(([button]) => button & pressed) ?? [];
  return to === undefined ? undefined : { changes: { level: to, walk: walkBetween(project, level, to, ticks) } };
}

function afterDeath(project: Project, flow: Flow, world: World): Transition {
  const isLimited = project.lives > 0;
  if (isLimited && world.lives <= 1) return { changes: { phase: 'gameOver' } };
  const lives = isLimited ? world.lives - 1 : world.lives;
  // This may be in a bonus level, so the level that a win finishes stays as it is.
  const respawn = findLevel(project, flow.respawn.level) ? flow.respawn : { level: firstLevel(project).id };
  return {
    changes: { phase: project.quickRestart ? 'playing' : 'card', respawn },
    open: { ...carriedOver(world), lives, form: 'small', mechanisms: mechanismsAfterDeath(project, world), ...respawn },
  };
}

function inLevel(project: Project, flow: Flow, world: World, pressed: Buttons): Transition | undefined {
  const { next } = flow;
  const waited = world.tick - world.endTick;
  if (flow.wantsNewGame) return newGame(project, flow);
  if (world.outcome === 'running')
    return pressed & LEAVE && project.mapScreen ? { changes: { phase: 'map' } } : undefined;
  const deathTicks = project.quickRestart ? QUICK_DEATH_TICKS : DEATH_TICKS;
  if (world.outcome === 'died') return waited >= deathTicks ? afterDeath(project, flow, world) : undefined;
  if (!next || waited < CLEAR_TICKS) return undefined;
  if (next === ENDING) return { changes: { phase: 'ending' } };
  if (project.mapScreen) return { changes: { phase: 'map' } };
  return entering({ level: next.level, at: next.entity }, carriedOver(world));
}

/** In a whole game, what comes next: the title, perhaps the map, a card and a level for each life, and the game's end. */
export function nextTransition(project: Project, flow: Flow, world: World, pressed: Buttons): Transition | undefined {
  switch (flow.phase) {
    case 'title':
      return onTitle(project, flow, pressed);
    case 'map':
      return onMap(project, flow, world, pressed);
    case 'card':
      return flow.phaseTicks >= CARD_TICKS ? { changes: { phase: 'playing' } } : undefined;
    case 'playing':
      return inLevel(project, flow, world, pressed);
    case 'gameOver':
    case 'ending': {
      if (!(pressed & JUMP) || flow.phaseTicks < UNSKIPPABLE_TICKS) return undefined;
      const game = savedGameOf(project, flow, world);
      return fromScratch(project, { phase: 'title', menu: game && { game, choice: 'continue' } });
    }
  }
}

function withBestTime(records: Records, level: string, ticks: number): Records {
  const { bestTimes } = records;
  if (bestTimes.some((best) => best.level === level && best.ticks <= ticks)) return records;
  return { ...records, bestTimes: [...bestTimes.filter((best) => best.level !== level), { level, ticks }] };
}

/** Notes a win in the tick that it happens, so that it is saved even if the player leaves before the next screen. */
export function noteWin(flow: Flow, { compiled, events }: Scene): void {
  const { level, progress } = flow;
  const winner = events.find(({ kind }) => kind === 'win')?.entity;
  const isExit = winner && canWin(compiled.types.get(winner.type)?.type);
  const next = destinationOf(compiled.project, level, isExit ? winner.fields : undefined);
  const won = progress.won.includes(level) ? progress : { ...progress, won: [...progress.won, level] };
  flow.next = next;
  flow.progress = next === ENDING ? won : withPath(won, level, next.level);
  flow.records = withBestTime(flow.records, level, flow.levelTicks);
}

/** Notes that a door has taken the hero to another level, and gives what he brings there. */
export function throughDoor(project: Project, flow: Flow, world: World): Place & Opening {
  const place = { level: world.exit!.level, at: world.exit!.entity };
  const level = findLevel(project, place.level);
  const isNewStart = level && !level.bonus && place.level !== flow.level;
  if (isNewStart) {
    flow.progress = withPath(flow.progress, flow.level, place.level);
    flow.level = place.level;
    flow.respawn = place;
    flow.levelTicks = 0;
  }
  const { mechanisms } = world;
  return {
    ...carriedOver(world),
    mechanisms,
    savedMechanisms: isNewStart ? mechanisms : world.savedMechanisms,
    ...place,
  };
}
