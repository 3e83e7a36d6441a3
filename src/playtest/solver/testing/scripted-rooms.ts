import { sketchProject } from '../../../engine/testing/sketch';
import type { Project } from '../../../model/project';

/** A dash of eight ways on run, once until he lands, and a wall jump. The engine knows of neither. */
const MOVES = `
let hasDash = true, dashTicks = 0, dashX = 0, dashY = 0, pushTicks = 0, push = 0, wasRunning = false, wasJumping = false;
const isWallAt = (x: number) => fget(mget(flr(x / 16), flr((hero.y + 8) / 16)), 'solid');
function _update60() {
  const dashes = btn('run') && !wasRunning;
  const jumps = btn('jump') && !wasJumping;
  wasRunning = btn('run');
  wasJumping = btn('jump');
  if (hero.grounded && dashTicks === 0) hasDash = true;
  if (dashes && hasDash) {
    hasDash = false;
    dashTicks = 10;
    dashX = +btn('right') - +btn('left');
    dashY = +btn('down') - +btn('up');
  }
  if (dashTicks > 0) {
    const speed = (--dashTicks > 0 ? 400 : 160) * (dashX && dashY ? 0.7 : 1);
    hero.vx = dashX * speed;
    hero.vy = dashY * speed;
  } else if (jumps && !hero.grounded) {
    const side = isWallAt(hero.x + hero.width + 2) ? 1 : isWallAt(hero.x - 2) ? -1 : 0;
    if (side) [hero.vy, pushTicks, push] = [-330, 9, -170 * side];
  }
  if (pushTicks-- > 0) hero.vx = push;
}`;

const PHYSICS = { acceleration: 2000, deceleration: 2400, runDrag: 0.002, jumpThrust: 10, jumpRunBonus: 0 };

/** Each is too much for a plain jump. */
export const SCRIPTED_ROOMS = {
  'a gap': `${'.\n'.repeat(6)}.@.............G.\n####.........####`,
  'a high ledge': `........G...\n.......===..\n${'.\n'.repeat(5)}.@..........\n############`,
  'a shaft': `.\n..........G.\n${'#####...####\n'.repeat(10)}.@......####\n############`,
};

export function scriptedRoom(picture: string, script = MOVES): Project {
  return { ...sketchProject(picture, {}, { physics: PHYSICS }), script };
}
