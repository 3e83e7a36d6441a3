import type { Buttons } from '../model/inputs';
import { BroadPhase } from './broad-phase';
import { moveCamera } from './camera';
import { countDownHolds } from './channels';
import { updateCrumbling } from './crumbling';
import { noteDefeats } from './defeats';
import { readDialogue } from './dialogue';
import { compiledTypeOf, sweepRemoved } from './entities';
import { arrive } from './hero/arrive';
import { die, secondsLeft } from './hero/outcome';
import { moveHero } from './hero/move';
import { touchTiles } from './hero/touch-tiles';
import { moveDown } from './movement';
import { DT, RULES } from './rules';
import type { CompiledType, Scene } from './scene';
import { wakeAndSleep } from './sleep';
import { bottomOf, isGhost, type Entity, type Hero } from './world';

// These two are filled anew in each tick. They are kept only to spare the allocations.
const meetings = new BroadPhase<Entity>();
/** The compiled type of each entity in `world.awake`, by its index there. */
const awakeTypes: CompiledType[] = [];
const NO_PLATFORMS: readonly Entity[] = [];

/** Advances a level by a sixtieth of a second. `scene.events` then holds what happened. */
export function tick(scene: Scene, buttons: Buttons): void {
  const { world } = scene;
  if (scene.events.length > 0) scene.events = [];
  if (world.dialogue && world.outcome === 'died') world.dialogue = undefined;
  if (world.dialogue) return readDialogue(scene, world.dialogue, buttons);
  world.tick++;
  if (world.outcome === 'won') slideDownPole(scene);
  if (world.outcome !== 'running') return;
  world.message = '';
  updateCrumbling(scene);

  // Platforms move first, so that their riders can follow. What spawns during the tick first acts in the next.
  const acting = world.awake.length;
  movePlatforms(scene, acting);
  if (scene.compiled.hasHero) updateHero(scene, world.hero.overrides?.isLocked ? 0 : buttons);
  else world.hero.buttons = buttons;
  moveAndMeet(scene, acting);
  noteDefeats(scene);
  countDownHolds(scene);
  sweepRemoved(scene);

  if (scene.compiled.hasHero && world.hero.y > scene.compiled.height) die(scene, 'pit');
  if (secondsLeft(scene) === 0) die(scene, 'time');
  if (!world.hero.transit) moveCamera(scene);
  wakeAndSleep(scene);
}

function slideDownPole(scene: Scene): void {
  const { hero } = scene.world;
  if (scene.compiled.hasHero && !hero.riding) hero.grounded = moveDown(scene, hero, RULES.poleSlideSpeed * DT);
}

function movePlatforms(scene: Scene, acting: number): void {
  // After a restore, the last tick's platforms are of another world. A platform that falls must not land on those.
  scene.platforms.rebuild(NO_PLATFORMS);
  let platforms: Entity[] | undefined;
  let compiledType: CompiledType | undefined;
  for (let index = 0; index < acting; index++) {
    const entity = scene.world.awake[index]!;
    // In a crowd, most are of the same type as the one before, which spares looking it up.
    if (compiledType?.type.name !== entity.type) compiledType = compiledTypeOf(scene, entity);
    awakeTypes[index] = compiledType;
    if (!compiledType.isPlatform) continue;
    updateEntity(scene, entity, compiledType);
    if (!entity.gone && entity.state !== 'hidden' && !isGhost(entity)) (platforms ??= []).push(entity);
  }
  if (platforms) scene.platforms.rebuild(platforms);
}

function moveAndMeet(scene: Scene, acting: number): void {
  meetings.clear(acting);
  for (let index = 0; index < acting; index++) {
    const entity = scene.world.awake[index]!;
    const compiledType = awakeTypes[index]!;
    if (!compiledType.isPlatform) updateEntity(scene, entity, compiledType);
    if (entity.gone || entity.state === 'hidden') continue;
    if (compiledType.meet.length > 0) meetings.add(entity);
    touchHero(scene, entity, compiledType);
  }
  if (!meetings.mayHavePairs()) return;
  meetings.forEachPair((a, b) => {
    if (a.gone || b.gone || isGhost(a) || isGhost(b)) return;
    // The second one's hooks run even if the first has knocked it out, so two sliding shells fall together.
    for (const hook of compiledTypeOf(scene, a).meet) hook(scene, a, b);
    for (const hook of compiledTypeOf(scene, b).meet) hook(scene, b, a);
  });
}

function updateEntity(scene: Scene, entity: Entity, compiledType: CompiledType): void {
  if (entity.gone) return;
  entity.previousX = entity.x;
  entity.previousBottom = entity.y + entity.height;
  entity.age++;
  const { update } = compiledType;
  for (let index = 0; index < update.length; index++) update[index]!(scene, entity);
}

function updateHero(scene: Scene, buttons: Buttons): void {
  const { world } = scene;
  const { hero } = world;
  const pressed = buttons & ~hero.buttons;
  hero.buttons = buttons;
  hero.spentButtons &= buttons;
  hero.previousX = hero.x;
  hero.previousBottom = bottomOf(hero);
  if (hero.safe > 0) hero.safe--;
  if (hero.star > 0) hero.star--;
  if (!hero.transit) {
    moveHero(scene, buttons, pressed);
    touchTiles(scene);
  } else if (world.tick >= hero.transit.endTick) {
    const { target } = hero.transit;
    if (target.level === scene.compiled.level.id) arrive(scene, target.entity);
    else world.exit = target;
  }
}

/** The same as `overlaps`. That is called with objects of many classes, which makes it several times slower. */
function isOverlapping(hero: Hero, { x, y, width, height }: Entity): boolean {
  return hero.x < x + width && x < hero.x + hero.width && hero.y < y + height && y < hero.y + hero.height;
}

function canTouch({ compiled, world: { hero, outcome } }: Scene, entity: Entity): boolean {
  return !hero.transit && outcome === 'running' && compiled.hasHero && !isGhost(hero) && !isGhost(entity);
}

function touchHero(scene: Scene, entity: Entity, compiledType: CompiledType): void {
  const { hero } = scene.world;
  const wasTouching = entity.touching;
  entity.touching = isOverlapping(hero, entity) && canTouch(scene, entity);
  if (!entity.touching) return;
  if (!wasTouching) scene.events.push({ kind: 'touch', entity });
  if (scene.world.tick >= entity.ignoresHeroUntil) compiledType.touch.some((touch) => touch(scene, entity));
}
