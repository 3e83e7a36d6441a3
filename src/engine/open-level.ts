import type { AbilitySet } from '../model/abilities';
import type { Level, Placement } from '../model/project';
import { addPlacements } from './entities';
import { arrive, createHero, type Arrival } from './hero/arrive';
import { NO_MECHANISMS, placementKey, type Mechanisms } from './mechanisms';
import { emptyOverlay } from './overlay';
import { Platforms } from './platforms';
import type { Scene, CompiledLevel } from './scene';
import { wakeAndSleep } from './sleep';
import { toSleepers } from './sleepers';
import type { Form, Tally, World } from './world';

/** Where the hero comes into a level, and what he brings along. */
export interface Opening extends Partial<Tally> {
  readonly at?: Arrival;
  readonly form?: Form;
  readonly gained?: AbilitySet;
  readonly gems?: number;
  readonly mechanisms?: Mechanisms;
  /** If a lost life starts again elsewhere than here. */
  readonly savedMechanisms?: Mechanisms;
}

function withoutUsed({ id: level, entities }: Level, { used }: Mechanisms): readonly Placement[] {
  return used.length === 0 ? entities : entities.filter(({ id }) => !used.includes(placementKey(level, id)));
}

/** A level at its tick 0. */
export function openLevel(compiled: CompiledLevel, opening: Opening = {}): Scene {
  const { at, form = 'small', coins = 0, score = 0, lives = compiled.project.lives } = opening;
  const { gems = 0, mechanisms = NO_MECHANISMS, savedMechanisms = mechanisms } = opening;
  const world: World = {
    tick: 0,
    seed: 0,
    outcome: 'running',
    endTick: 0,
    coins,
    score,
    lives,
    gems,
    hero: createHero(form, opening.gained),
    camera: { x: 0, y: 0, lead: 0, isSliding: false },
    room: undefined,
    awake: [],
    asleep: toSleepers([]),
    wakeArea: null,
    nextId: 1,
    cells: emptyOverlay(),
    flags: emptyOverlay(),
    blocks: emptyOverlay(),
    crumbling: [],
    effects: [],
    message: '',
    dialogue: undefined,
    // So that an edit which moves the ground carries the place where he came into his room along.
    checkpoint: compiled.rooms.length > 0 && typeof at === 'object' ? at : undefined,
    mechanisms,
    savedMechanisms,
    exit: null,
  };
  const scene: Scene = { compiled, world, events: [], platforms: new Platforms(), needsSweep: false };
  addPlacements(scene, withoutUsed(compiled.level, mechanisms));
  arrive(scene, at);
  wakeAndSleep(scene);
  return scene;
}
