import { channelIn, setChannel } from '../engine/channels';
import { compileLevel } from '../engine/compile-level';
import { entitiesOf, compiledTypeOf, sweepRemoved } from '../engine/entities';
import { openLevel } from '../engine/open-level';
import type { CompiledLevel, Scene } from '../engine/scene';
import { tick } from '../engine/tick';
import { strike } from '../engine/traits/health';
import { centreX, type Entity } from '../engine/world';
import { ABILITY_NAMES } from '../model/abilities';
import { editCells, emptyLevel } from '../model/edits/levels';
import type { EntityType } from '../model/entity-type';
import { placementBox } from '../model/entity-types';
import { CELL } from '../model/geometry';
import { LEFT, RIGHT, type Buttons } from '../model/inputs';
import { nextNumber } from '../model/numbering';
import type { Placement, Project, Sprite } from '../model/project';
import { nearestColour } from '../model/rgb';

/** In cells. It is one screen. */
const WIDTH = 16;
const HEIGHT = 10;
const FLOOR = HEIGHT - 2;
export const ARENA_SCREEN = [WIDTH * CELL, HEIGHT * CELL] as const;

/** How many ticks after a defeat, a death or a win it starts again. */
const AFTERMATH_TICKS = 90;
/** In px. The stand-in turns this far from each side, and waits there for some ticks. */
const STROLL = { margin: 40, ticks: 120 };

/** The project may have no solid tile, so the arena brings its own. */
function floorSprite(project: Project): Sprite {
  const face = nearestColour(project.palette, [110, 115, 140]);
  const seam = nearestColour(project.palette, [60, 62, 84]);
  const isSeam = (at: number): boolean => at % CELL === CELL - 1 || at >= CELL * (CELL - 1);
  const frame = Uint8Array.from({ length: CELL * CELL }, (_, at) => (isSeam(at) ? seam : face));
  const id = nextNumber(project, 'sprites');
  return { id, name: '\0floor', group: '', flags: 1, width: CELL, height: CELL, fps: 0, frames: [frame] };
}

function placementOf(type: EntityType): Placement {
  const { width, height } = placementBox(type, { x: 0, y: 0, fields: {} });
  const isAloft = (['slams', 'hovers', 'pursues', 'marches'] as const).some((trait) => type.traits.includes(trait));
  const bottom = isAloft ? Math.max(height + CELL, 4 * CELL) : FLOOR * CELL;
  const x = 10 * CELL - Math.floor(width / CELL / 2) * CELL;
  return { id: 'subject', type: type.name, name: '', x, y: bottom - height, fields: {} };
}

function compileArena(project: Project, type: EntityType, sky: number): CompiledLevel {
  const floor = floorSprite(project);
  const ground = editCells(emptyLevel('arena', 'Arena', WIDTH, HEIGHT, sky), 1, (cells) => {
    for (let x = 0; x < WIDTH; x++) for (let y = FLOOR; y < HEIGHT; y++) cells.set(x, y, floor.id);
  });
  const start = { id: 'start', type: 'start', name: '', x: 2 * CELL, y: (FLOOR - 1) * CELL, fields: {} };
  const level = { ...ground, abilities: ABILITY_NAMES, entities: [start, placementOf(type)] };
  const flags = project.flags.with(0, { ...project.flags[0]!, behaviour: 'solid' });
  const sprites = [...project.sprites, floor];
  return compileLevel({ ...project, screen: ARENA_SCREEN, flags, sprites, levels: [level] }, level);
}

/**
 * One entity of a type in an empty room of the real engine, for the type editor's preview. The designer can play the
 * hero there, with every ability. Until then a stand-in, whom nothing touches, strolls about to be chased and shot at.
 */
export class TypeArena {
  scene!: Scene;
  private readonly compiled: CompiledLevel;
  private isPlayed = false;
  private ticksSinceEnd = 0;
  private stroll = { direction: RIGHT, from: STROLL.ticks };

  constructor(project: Project, type: EntityType, sky: number) {
    this.compiled = compileArena(project, type, sky);
    this.restart();
  }

  /** Undefined once it is gone. */
  get subject(): Entity | undefined {
    return entitiesOf(this.scene).find(({ source }) => source === 'subject');
  }

  restart(isPlayed = this.isPlayed): void {
    this.isPlayed = isPlayed;
    this.scene = openLevel(this.compiled, { form: isPlayed ? 'fire' : 'small' });
    if (!isPlayed) this.scene.world.hero.overrides = { solid: false };
    // Nothing here could turn on a channel that it waits for.
    const { subject } = this;
    if (subject) setChannel(this.scene, channelIn(this.scene, subject, 'waitsFor'), true);
    this.ticksSinceEnd = 0;
    this.stroll = { direction: RIGHT, from: STROLL.ticks };
  }

  /** `buttons` are the designer's, and count only while the hero is played. */
  step(buttons: Buttons): void {
    tick(this.scene, this.isPlayed ? buttons : this.strollButtons());
    const hasEnded = !this.subject || this.scene.world.outcome !== 'running';
    if (hasEnded && ++this.ticksSinceEnd >= AFTERMATH_TICKS) this.restart();
  }

  hit(): void {
    const { subject, scene } = this;
    if (subject && compiledTypeOf(scene, subject).isEnemy) strike(scene, subject, 'script', 1);
    sweepRemoved(scene);
  }

  private strollButtons(): Buttons {
    const { hero, tick: now } = this.scene.world;
    const { direction, from } = this.stroll;
    const room = direction === RIGHT ? this.compiled.width - centreX(hero) : centreX(hero);
    if (room < STROLL.margin) this.stroll = { direction: direction === RIGHT ? LEFT : RIGHT, from: now + STROLL.ticks };
    return now >= from ? direction : 0;
  }
}
