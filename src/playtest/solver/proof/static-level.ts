import { arrivalPlacement, feetAt } from '../../../engine/hero/arrive';
import { widthOfHero } from '../../../engine/hero/stance';
import { LENDERS, isMedium } from '../../../engine/materials';
import { openLevel } from '../../../engine/open-level';
import { DT, EPSILON } from '../../../engine/rules';
import type { Scene, CompiledLevel } from '../../../engine/scene';
import { compileLevel } from '../../../engine/compile-level';
import { formOf } from '../../../engine/tile-forms';
import {
  ONE_WAY,
  SOLID,
  behavioursAt,
  firstCell,
  forEachActiveCell,
  lastCell,
  paintedTiles,
} from '../../../engine/tiles';
import { cellOfBlock, isHiddenBlock } from '../../../engine/traits/block';
import { bottomOf, type Entity } from '../../../engine/world';
import type { Link } from '../../../model/fields';
import { CELL, clamp, type Box } from '../../../model/geometry';
import type { Level, Project } from '../../../model/project';
import { behavioursWhere, hasUnknownRules, type TileEffects } from '../assumptions';
import { cellsBetween } from '../cells';
import { launchSpeedsOf, targetsOf, trackOf } from '../profile';
import { CARRYING, CLIMBABLE, FLOOR, OBSTACLE, WALL } from './cell-marks';
import { boundEnemies, type EnemyBounds } from './enemy-bounds';
import { GroundBounds } from './ground-bounds';
import { Hazards } from './hazards';
import { HIGHEST_FOOTING, JumpBounds, possibleReaches, tallestHero } from './jump-bounds';
import { LevelEntities } from './level-entities';

/** What the hero might come by, in a level or behind its doors. */
export interface Powers {
  readonly canBeBig: boolean;
  /** Whether anything lets him survive a hit. */
  readonly canBeProtected: boolean;
}

function behavioursThat(isWanted: (effects: TileEffects) => boolean): number {
  return behavioursWhere((effects) => effects !== 'unknown' && isWanted(effects));
}

const BLOCKING = behavioursThat(({ blocks }) => blocks);
const HOLDING = behavioursThat(({ holds }) => holds);
const CLIMBING = behavioursThat(({ isClimbable }) => isClimbable);
const HURTING = behavioursThat(({ hurts }) => hurts === true);
const REMOVED_BY_SMALL_HERO = behavioursThat(({ removedBy }) => removedBy === 'anyHero');
const REMOVED_BY_BIG_HERO = behavioursThat(({ removedBy }) => removedBy !== 'nobody');

/** Something other than a tile from which the hero can take off: a spring, or all the area that a platform moves in. */
export interface Pad {
  readonly box: Box;
  /** A spring's speed, in px/s. Without one, he jumps. */
  readonly launchSpeed?: number;
}

export interface Door {
  readonly box: Box;
  readonly target: Link;
}

/**
 * What is certain about a level, however it is played. A cell is an index into `cells`, which has an extra row at the
 * top and the bottom. Those stand for all that is above and below the level.
 */
export class StaticLevel {
  readonly compiled: CompiledLevel;
  /** The level as it opens. */
  readonly scene: Scene;
  readonly width: number;
  readonly cells: Uint8Array;
  readonly goals: readonly Box[];
  readonly doors: readonly Door[];
  readonly checkpoints: readonly Entity[];
  readonly pads: readonly Pad[];
  /** The most px that a platform, a shape or a material moves a body in a tick. */
  readonly platformStep: number;
  /** The greatest upward speed that anything but a jump can give the hero, in px/s. */
  readonly fastestLaunch: number;
  /** The hero's greatest height, in px. */
  readonly tallest: number;
  /** The columns with a corner that a head could slide past. */
  readonly cornerColumns: readonly number[];
  readonly jumpBounds: JumpBounds;
  readonly enemyBounds: EnemyBounds | undefined;
  /** The most px that the hero's x changes in a tick, and so from how far off he can cross a goal. */
  readonly longestStep: number;
  /** False if anything in the level can do what the proof has not been told about. Nothing else here holds then. */
  readonly isUnderstood: boolean;
  /** False if his speed has no limit, or if he might find something to take off from anywhere. */
  readonly limitsJumps: boolean;

  constructor(project: Project, level: Level, { canBeBig, canBeProtected }: Powers) {
    this.compiled = compileLevel(project, level);
    const scene = openLevel(this.compiled);
    this.scene = scene;
    this.tallest = canBeBig ? tallestHero(this.compiled.tuning) : this.compiled.tuning.smallHeight;
    const entities = new LevelEntities(scene);
    const knownReaches = possibleReaches(this.compiled);
    const reaches = knownReaches ?? [];
    this.isUnderstood = knownReaches !== undefined && !hasUnknownRules(this.compiled) && entities.areUnderstood;

    this.width = level.width;
    this.cells = new Uint8Array(level.width * (level.height + 2));
    const ground = new GroundBounds(this.compiled);
    const hazards = new Hazards(this.compiled);
    this.markTiles(canBeBig || reaches.some(({ breaksBricks }) => breaksBricks), ground, hazards);
    for (const block of entities.placedWhere(({ fillsCell }) => fillsCell)) {
      this.markBlock(block, entities.profileOf(block).mayVanish);
    }
    for (const barrier of entities.placedWhere(({ isBarrier }) => isBarrier)) {
      for (const cell of this.cellsIn(barrier)) this.cells[cell]! |= OBSTACLE | FLOOR;
    }

    this.goals = entities.placedWhere(({ wins }) => wins);
    this.doors = entities.placed.flatMap((box) => targetsOf(scene, box).map((target) => ({ box, target })));
    this.checkpoints = entities.placedWhere(({ restarts }) => restarts);
    const springs = entities.placed.flatMap((box) =>
      launchSpeedsOf(scene, box).map((speed) => ({ box, launchSpeed: Math.abs(speed) })),
    );
    const platforms = entities.placedWhere(({ carries }) => carries);
    const platformAreas = platforms.map((platform) => trackOf(scene, platform)?.area(platform) ?? platform);
    this.pads = [...springs, ...platformAreas.map((box) => ({ box }))];
    this.platformStep = fastestTrackSpeed(scene, platforms) * DT + ground.step;

    const corners = this.findCorners();
    const cornerRows = new Set(corners.map((cell) => Math.floor(cell / this.width))).size;
    this.cornerColumns = [...new Set(corners.map((cell) => cell % this.width))];
    this.jumpBounds = new JumpBounds(ground.levelAtBest, this.platformStep, cornerRows, reaches);
    if (this.jumpBounds.jumpsOffWalls) this.markBesideWalls();
    this.fastestLaunch = springs.reduce(
      (most, { launchSpeed }) => Math.max(most, launchSpeed),
      Math.max(this.compiled.tuning.stompBounce, ground.launchSpeed, this.jumpBounds.fastestCoast),
    );
    this.longestStep = this.jumpBounds.longestStep(this.fastestLaunch);
    if (!canBeProtected) hazards.mark(this.cells, { sideways: this.longestStep, down: this.jumpBounds.longestFall });
    this.enemyBounds = boundEnemies(this.compiled, entities, {
      floorBelow: (column, y) => this.floorBelow(column, y),
      platformAreas: [...platformAreas, ...ground.ledges],
      platformStep: this.platformStep,
      launchSpeed: ground.launchSpeed,
    });

    const isLowEnough = (y: number): boolean => y > -HIGHEST_FOOTING;
    this.limitsJumps =
      this.jumpBounds.isBounded &&
      !(entities.canRefillAbilities && reaches.length > 0) &&
      this.enemyBounds !== undefined &&
      this.enemyBounds.tops.every(isLowEnough) &&
      level.entities.every(({ y }) => isLowEnough(y)) &&
      this.pads.every(({ box }) => isLowEnough(box.y));
  }

  cellAt(column: number, row: number): number {
    return (clamp(row, -1, this.compiled.level.height) + 1) * this.width + clamp(column, 0, this.width - 1);
  }

  cellsIn({ x, y, width, height }: Box): number[] {
    const first = this.cellAt(firstCell(x), firstCell(y));
    const last = this.cellAt(lastCell(x + width), lastCell(y + height));
    return cellsBetween(first, last, this.width);
  }

  /**
   * A box around all the places where the hero could arrive at a placement, or at the start. He is lifted out of
   * whatever is solid at that moment, so the highest place is above every obstacle, and the lowest only above the walls.
   */
  arrivalArea(placement: string | undefined): Box {
    const feet = feetAt(this.compiled, arrivalPlacement(this.compiled, placement));
    const width = widthOfHero(this.compiled);
    const height = this.compiled.tuning.smallHeight;
    const x = clamp(feet.x - width / 2, 0, this.compiled.width - width);
    const touches = (box: Box, kind: number): boolean => this.cellsIn(box).some((cell) => this.cells[cell]! & kind);
    const topOfRowOfFeet = (hero: Box): number => lastCell(bottomOf(hero)) * CELL;
    const liftedOutOf = (kind: number): Box => {
      const hero = { x, y: feet.y - height, width, height };
      while (touches(hero, kind)) hero.y = topOfRowOfFeet(hero) - hero.height;
      return hero;
    };
    const lowest = liftedOutOf(WALL);
    const highest = liftedOutOf(OBSTACLE);
    // Between two rows, he is also lifted out of a floor that is not solid.
    const soles = { ...highest, y: topOfRowOfFeet(highest), height: CELL };
    const isBetweenRows = bottomOf(highest) < bottomOf(soles) - EPSILON;
    if (isBetweenRows && touches(soles, FLOOR)) highest.y = soles.y - highest.height;
    return { ...highest, height: bottomOf(lowest) - highest.y };
  }

  /** The cells with a corner that a head could slide past. */
  private findCorners(): number[] {
    const { cells, width } = this;
    const corners: number[] = [];
    for (let cell = width; cell < cells.length - width; cell++) {
      const isOverhang = cells[cell]! & OBSTACLE && !(cells[cell + width]! & WALL);
      const isWalledOnBothSides = cells[cell - 1]! & cells[cell + 1]! & WALL;
      if (isOverhang && !isWalledOnBothSides) corners.push(cell);
    }
    return corners;
  }

  private floorBelow(column: number, y: number): number {
    for (let row = Math.max(0, Math.ceil(y / CELL)); row < this.compiled.level.height; row++) {
      if (this.cells[this.cellAt(column, row)]! & FLOOR) return row * CELL;
    }
    return Infinity;
  }

  private markTiles(breaksBricks: boolean, ground: GroundBounds, hazards: Hazards): void {
    const tiles = paintedTiles(this.compiled);
    const removable = breaksBricks ? REMOVED_BY_BIG_HERO : REMOVED_BY_SMALL_HERO;
    const markCarrying = (x: number, y: number): void => {
      this.cells[this.cellAt(x, y)]! |= CARRYING;
      ground.noteCarryingCell(x, y);
    };
    forEachActiveCell(tiles, (x, y) => {
      let marks = 0;
      // Each layer's tile is removed by itself, so a cell is a wall if any one of them is solid for good.
      behavioursAt(tiles, x, y, (tile, behaviours) => {
        const form = formOf(this.compiled.tileForms, tile);
        const holds = (behaviours & HOLDING) !== 0;
        const stays = form.material.crumbleTime === 0 && !(behaviours & removable);
        const isWall = form.fillsCell && stays;
        if (behaviours & HURTING && stays) hazards.noteTile(this.cellAt(x, y), form, (behaviours & BLOCKING) !== 0);
        ground.noteTile(form, holds);
        if (behaviours & BLOCKING) marks |= isWall ? OBSTACLE | WALL : OBSTACLE;
        if (holds) marks |= FLOOR;
        if (holds && !form.fillsCell) markCarrying(x, y);
        if (holds && form.material.bounce > 0) markCarrying(x, y - 1);
        if (!(behaviours & (SOLID | ONE_WAY)) && isMedium(form.material)) {
          markCarrying(x, y);
          for (const lender of LENDERS) markCarrying(x - lender.x, y - lender.y);
        }
        if (behaviours & CLIMBING) marks |= CLIMBABLE;
      });
      this.cells[this.cellAt(x, y)]! |= marks;
    });
  }

  /** With a wall jump he can take off from anywhere beside a wall, as he can from a ladder. */
  private markBesideWalls(): void {
    const { cells, width } = this;
    cells.forEach((marks, cell) => {
      if (!(marks & OBSTACLE)) return;
      // A wall may fill only a part of its own cell.
      cells[cell]! |= CLIMBABLE;
      if (cell % width > 0) cells[cell - 1]! |= CLIMBABLE;
      if (cell % width < width - 1) cells[cell + 1]! |= CLIMBABLE;
    });
  }

  private markBlock(block: Entity, mayVanish: boolean): void {
    const { x, y } = cellOfBlock(block);
    if (x < 0 || y < 0 || x >= this.width || y >= this.compiled.level.height) return;
    const isAlwaysThere = !mayVanish && !isHiddenBlock(block);
    this.cells[this.cellAt(x, y)]! |= OBSTACLE | FLOOR | (isAlwaysThere ? WALL : 0);
  }
}

/** In px/s. */
function fastestTrackSpeed(scene: Scene, platforms: readonly Entity[]): number {
  return platforms.reduce((most, platform) => Math.max(most, trackOf(scene, platform)?.speed(platform) ?? 0), 0);
}
