import { bottomOf, centreX, type Entity } from '../engine/world';
import { FLIP_X } from '../model/cell';
import type { EntityType } from '../model/entity-type';
import { entityTypesOf, placementHitbox, withDefaults } from '../model/entity-types';
import { footOf, heroFootOf } from '../model/foot-point';
import { CELL } from '../model/geometry';
import { poseSprite, posesOf, type PoseTable } from '../model/poses';
import type { FootPoint, Placement, Project, Sprite } from '../model/project';
import type { drawWired } from './mechanisms';
import { frameAt } from './surface';
import type { Pen } from './tile-layer';

/** The parts of an entity that decide how it looks. */
export type Figure = Pick<Entity, 'x' | 'y' | 'width' | 'height' | 'facing' | 'state' | 'fields'>;

/** Draws a sprite with its foot point at a place. Sprites face right. */
export function drawStanding(
  pen: Pen,
  sprite: Sprite | undefined,
  x: number,
  bottom: number,
  tick: number,
  flips = 0,
  foot?: FootPoint,
): void {
  if (!sprite) return;
  const [footX, footY] = foot ?? footOf(sprite);
  const left = x - (flips & FLIP_X ? sprite.width - footX : footX);
  pen(sprite, frameAt(sprite, tick), Math.round(left), Math.round(bottom - footY), flips);
}

/** Whether the type has no sprite but its palette icon. Such a type is a marker, and the game does not draw it. */
export function isUnseen(type: EntityType): boolean {
  return Object.keys(type.sprites).every((pose) => pose === 'icon');
}

function drawPole(pen: Pen, poses: PoseTable, type: EntityType, figure: Figure, tick: number): void {
  const x = centreX(figure);
  const flag = poseSprite(poses, type.name, 'flag');
  if (flag) pen(flag, frameAt(flag, tick), Math.round(x) + 2, Math.round(figure.y) + CELL / 2, 0);
  for (let top = 0; top < figure.height; top += CELL) {
    const pose = top === 0 ? 'top' : 'pole';
    drawStanding(pen, poseSprite(poses, type.name, pose), x, figure.y + top + CELL, tick);
  }
}

function poseOf({ state, fields }: Figure): string {
  return state === 'active' && fields.disguised === true ? 'brick' : state;
}

/** `chosen` is shown in place of the sprite of its pose. */
export function drawFigure(
  pen: Pen,
  poses: PoseTable,
  type: EntityType,
  figure: Figure,
  tick: number,
  chosen?: Sprite,
): void {
  if (type.sprites.pole !== undefined && !chosen) return drawPole(pen, poses, type, figure, tick);
  const sprite = chosen ?? poseSprite(poses, type.name, poseOf(figure));
  if (!sprite) return;
  if (type.traits.includes('platform')) {
    for (let left = 0; left < figure.width; left += sprite.width) {
      pen(sprite, frameAt(sprite, tick), Math.round(figure.x) + left, Math.round(figure.y), 0);
    }
    return;
  }
  const flips = figure.facing < 0 ? FLIP_X : 0;
  const x = centreX(figure);
  const bottom = bottomOf(figure);
  if (figure.fields.winged === true)
    drawStanding(pen, poses.get(type.name)?.get('wing'), x - 5 * figure.facing, bottom - 6, tick, flips);
  const foot = type.traits.includes('start') ? heroFootOf(poses, 'hero-small', sprite) : undefined;
  drawStanding(pen, sprite, x, bottom, tick, flips, foot);
}

/** Draws an entity as it was placed, before any play. The painter's first picture does without `wire`, and so without channels. */
export function drawPlacement(
  pen: Pen,
  project: Project,
  placement: Omit<Placement, 'id' | 'name'>,
  tick: number,
  wire?: typeof drawWired,
): void {
  const type = entityTypesOf(project).get(placement.type);
  if (!type) return;
  const fields = withDefaults(type, placement.fields);
  const facing = fields.facing === 'left' ? -1 : 1;
  const figure: Figure = { ...placementHitbox(type, placement), facing, state: 'active', fields };
  const drawPlain = (plainPen: Pen): void => drawFigure(plainPen, posesOf(project), type, figure, tick);
  if (wire) wire(pen, { project, type, figure, tick }, drawPlain);
  else drawPlain(pen);
}
