import { CELL } from '../../model/geometry';
import { cosine } from '../../model/sine';
import { numberField } from '../entities';
import { moveX, moveY } from '../movement';
import { DT } from '../rules';
import type { Trait } from './trait';

const BOB_TICKS = 90;

/** Flies to and fro around where it was placed, bobbing above that height. It turns at walls. */
export const hovers: Trait = {
  update(scene, entity) {
    const reach = numberField(entity, 'reach', 3) * CELL;
    if ((entity.x - entity.homeX) * entity.facing >= reach) entity.facing *= -1;
    entity.vx = entity.facing * numberField(entity, 'speed', 30);
    if (moveX(scene, entity, entity.vx * DT)) entity.facing *= -1;
    const rise = (numberField(entity, 'bob', 12) * (1 - cosine(entity.timer / BOB_TICKS))) / 2;
    moveY(scene, entity, entity.homeY - rise - entity.y);
  },
};
