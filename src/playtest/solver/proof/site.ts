import { kindOf, numberField } from '../../../engine/entities';
import { arrivalPlacement, feetAt } from '../../../engine/hero/arrive';
import { openLevel } from '../../../engine/open-level';
import { DT, RULES } from '../../../engine/rules';
import type { Scene } from '../../../engine/scene';
import { createStage, type Stage } from '../../../engine/stage';
import { BREAKABLE, COIN, LADDER, ONE_WAY, SOLID, firstCell, lastCell } from '../../../engine/tiles';
import { cellOfBlock } from '../../../engine/traits/block';
import { launchSpeedOf } from '../../../engine/traits/spring';
import { bottomOf, type Entity } from '../../../engine/world';
import { spriteOf } from '../../../model/cell';
import type { TraitName } from '../../../model/entity-type';
import { BUILT_IN_TYPES } from '../../../model/entity-types';
import { CELL, clamp, type Box } from '../../../model/geometry';
import { forEachTile } from '../../../model/grid';
import type { Level, Project } from '../../../model/project';
import { entitiesOf, has } from '../chart';
import { isScripted } from '../errands';
import { Envelope, HIGHEST_FOOTING } from './envelope';
import { roam, type Roaming } from './roaming';

/** Solid for good. */
export const WALL = 1;
/** Solid at some time. */
const OBSTACLE = 2;
/** Can be stood on at some time. */
export const FLOOR = 4;
export const RUNGS = 8;

/** A proof relies on what the built-in types with these traits do, and on their being placed and not made in play. */
const SHAPING: readonly TraitName[] = ['goal', 'door', 'platform', 'spring', 'block', 'prize', 'fires'];
const BUILT_IN_TRAITS = new Set(BUILT_IN_TYPES.map(({ traits }) => traits.join()));
const SHOT_TRAITS = BUILT_IN_TYPES.find(({ name }) => name === 'shot')!.traits.join();

function bounces(traits: readonly TraitName[]): boolean {
  return traits.includes('stompable') || traits.includes('shell') || traits.includes('sturdy');
}

/** Something other than a tile from which the hero can take off. */
export interface Pad {
  readonly box: Box;
  /** A spring's speed. */
  readonly launch?: number;
}

/** What is certain about a level, however it is played. Its top and bottom rows stand for all that is above and below. */
export class Site {
  readonly stage: Stage;
  readonly width: number;
  readonly cells: Uint8Array;
  readonly goals: readonly Entity[];
  readonly doors: readonly Entity[];
  readonly pads: readonly Pad[];
  readonly envelope: Envelope;
  readonly roaming: Roaming;
  /** The most px that a platform moves in a tick. */
  readonly carried: number;
  /** False if a script or a type of the project's own could do anything. */
  readonly isPredictable: boolean;
  /** False if speed has no limit, or an enemy of the project's own type could be a stepping stone anywhere. */
  readonly limitsJumps: boolean;
  /** px to the side from which a goal could be touched. */
  readonly sweep: number;

  constructor(project: Project, level: Level, canGrow: boolean) {
    const scene = openLevel((this.stage = createStage(project, level)));
    const entities = entitiesOf(scene);
    const those = (trait: TraitName): Entity[] => entities.filter((entity) => has(scene, entity, trait));
    this.width = level.width;
    this.cells = new Uint8Array(level.width * (level.height + 2));
    this.markTiles(canGrow);
    for (const block of those('block')) {
      const { x, y } = cellOfBlock(block);
      if (x < 0 || y < 0 || x >= level.width || y >= level.height) continue;
      this.cells[this.cellAt(x, y)]! |= OBSTACLE | FLOOR | (block.fields.hidden === true ? 0 : WALL);
    }
    this.goals = those('goal');
    this.doors = those('door');
    const springs = those('spring').map((box) => ({ box, launch: Math.abs(launchSpeedOf(box)) }));
    const platforms = those('platform').map((entity) => ({ box: kindOf(scene, entity).range[0]?.(entity) ?? entity }));
    this.pads = [...springs, ...platforms];

    const liftSpeeds = those('platform').map((lift) =>
      has(scene, lift, 'followsPath') ? numberField(lift, 'speed', 40) : 0,
    );
    const carried = liftSpeeds.reduce((most, speed) => Math.max(most, speed), 0) * DT;
    this.carried = carried;
    this.envelope = new Envelope(this.stage, carried, this.countCornerRows());
    const floorBelow = (column: number, y: number): number => this.floorBelow(column, y);
    this.roaming = roam(scene, entities, { floorBelow, lifts: platforms.map(({ box }) => box), carried });
    this.sweep = this.envelope.sweep(
      springs.reduce((most, { launch }) => Math.max(most, launch), this.stage.tuning.stompBounce),
    );

    const placed = [...new Set(entities.map((entity) => kindOf(scene, entity).type.traits))];
    const made = traitsMadeInPlay(scene, entities);
    const shapes = (traits: readonly TraitName[]): boolean => traits.some((trait) => SHAPING.includes(trait));
    this.isPredictable =
      !isScripted(scene) &&
      !made.some(shapes) &&
      placed.every((traits) => !shapes(traits) || BUILT_IN_TRAITS.has(traits.join())) &&
      liftSpeeds.every((speed) => speed >= 0);
    this.limitsJumps =
      this.envelope.isBounded &&
      placed.every((traits) => !bounces(traits) || BUILT_IN_TRAITS.has(traits.join())) &&
      made.every((traits) => !bounces(traits) || traits.join() === SHOT_TRAITS) &&
      !entities.some(({ fields }) => fields.contents === 'shot') &&
      level.entities.every(({ y }) => y > -HIGHEST_FOOTING) &&
      this.roaming.tops.every((y) => y > -HIGHEST_FOOTING) &&
      this.pads.every(({ box }) => box.y > -HIGHEST_FOOTING);
  }

  cellAt(column: number, row: number): number {
    return (clamp(row, -1, this.stage.level.height) + 1) * this.width + clamp(column, 0, this.width - 1);
  }

  /** Those that a hero who overlaps the box could be in. */
  cellsIn({ x, y, width, height }: Box): number[] {
    const [first, last] = [
      this.cellAt(firstCell(x), firstCell(y)),
      this.cellAt(lastCell(x + width), lastCell(y + height)),
    ];
    const columns = (last % this.width) - (first % this.width);
    const cells: number[] = [];
    for (let start = first; start <= last; start += this.width)
      for (let cell = start; cell <= start + columns; cell++) cells.push(cell);
    return cells;
  }

  /** All the places where the hero could arrive at a placement, or the start: he is lifted out of whatever is solid then. */
  arrival(id: string | undefined): Box {
    const feet = feetAt(this.stage, arrivalPlacement(this.stage, id));
    const x = clamp(feet.x - RULES.heroWidth / 2, 0, this.stage.width - RULES.heroWidth);
    const liftedOutOf = (kind: number): Box => {
      const hero = { x, y: feet.y - RULES.smallHeight, width: RULES.heroWidth, height: RULES.smallHeight };
      while (this.cellsIn(hero).some((cell) => this.cells[cell]! & kind))
        hero.y = lastCell(bottomOf(hero)) * CELL - hero.height;
      return hero;
    };
    const highest = liftedOutOf(OBSTACLE);
    const soles = { ...highest, y: bottomOf(highest) - 0.01, height: 0.01 };
    const isSunk = bottomOf(highest) % CELL !== 0 && this.cellsIn(soles).some((cell) => this.cells[cell]! & FLOOR);
    if (isSunk) highest.y = lastCell(bottomOf(highest)) * CELL - highest.height;
    return { ...highest, height: bottomOf(liftedOutOf(WALL)) - highest.y };
  }

  private countCornerRows(): number {
    const { cells, width } = this;
    const rows = new Set<number>();
    for (let cell = width; cell < cells.length - width; cell++) {
      const isOverhang = cells[cell]! & OBSTACLE && !(cells[cell + width]! & WALL);
      if (isOverhang && !(cells[cell - 1]! & cells[cell + 1]! & WALL)) rows.add(Math.floor(cell / width));
    }
    return rows.size;
  }

  private floorBelow(column: number, y: number): number {
    for (let row = Math.max(0, Math.ceil(y / CELL)); row < this.stage.level.height; row++)
      if (this.cells[this.cellAt(column, row)]! & FLOOR) return row * CELL;
    return Infinity;
  }

  private markTiles(canGrow: boolean): void {
    const { colliders, behaviours, flags } = this.stage;
    // A coin is collected and a brick breaks, solid or not, but each only on its own layer.
    const passing = COIN | (canGrow ? BREAKABLE : 0);
    for (const { cells } of colliders) {
      forEachTile(cells, (tile, x, y) => {
        const bits = behaviours[flags[spriteOf(tile)]!]!;
        const solidity = bits & SOLID ? OBSTACLE | (bits & passing ? 0 : WALL) : 0;
        this.cells[this.cellAt(x, y)]! |=
          solidity | (bits & (SOLID | ONE_WAY | LADDER) ? FLOOR : 0) | (bits & LADDER ? RUNGS : 0);
      });
    }
  }
}

function traitsMadeInPlay(scene: Scene, entities: readonly Entity[]): (readonly TraitName[])[] {
  const names = entities.flatMap((entity) => {
    const { contents } = entity.fields;
    if (has(scene, entity, 'prize')) return contents === 'power' ? ['grow', 'fire'] : [String(contents)];
    return has(scene, entity, 'fires') ? ['shot'] : [];
  });
  return [...new Set([...names, 'fireball'])].map((name) => scene.stage.kinds.get(name)?.type.traits ?? []);
}

/** Whether anything placed in a level could make the hero big. */
export function offersGrowth(project: Project, level: Level): boolean {
  const scene = openLevel(createStage(project, level));
  const isStandard = project.entityTypes.length === 0;
  return entitiesOf(scene).some((entity) => {
    const { gives, contents } = entity.fields;
    if (!isStandard) return has(scene, entity, 'pickup') || has(scene, entity, 'prize') || has(scene, entity, 'fires');
    return [gives, contents].some((gift) => gift === 'grow' || gift === 'fire' || gift === 'power');
  });
}
