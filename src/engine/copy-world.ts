import type { Entity, Hero, World } from './world';

// These copies are spelt out, with their keys in the order in which the originals are made. A spread is several
// times slower, and gives objects of another shape, which slow down every tick that follows.

export function copyWorld(world: World): World {
  world.cells.shared = world.flags.shared = world.blocks.shared = true;
  return {
    tick: world.tick,
    seed: world.seed,
    outcome: world.outcome,
    endTick: world.endTick,
    coins: world.coins,
    score: world.score,
    lives: world.lives,
    gems: world.gems,
    hero: copyHero(world.hero),
    camera: { x: world.camera.x, y: world.camera.y, lead: world.camera.lead, isSliding: world.camera.isSliding },
    room: world.room,
    awake: copyEntities(world.awake),
    asleep: world.asleep,
    wakeArea: world.wakeArea,
    nextId: world.nextId,
    cells: world.cells,
    flags: world.flags,
    blocks: world.blocks,
    crumbling: world.crumbling,
    effects: world.effects,
    message: world.message,
    dialogue: world.dialogue,
    checkpoint: world.checkpoint,
    mechanisms: world.mechanisms,
    savedMechanisms: world.savedMechanisms,
    exit: world.exit,
  };
}

/** Once it is compiled, `map` gives another kind of array than before, and the tick would be compiled again for that. */
function copyEntities(entities: readonly Entity[]): Entity[] {
  const copies: Entity[] = [];
  for (const entity of entities) copies.push(copyEntity(entity));
  return copies;
}

function copyHero(hero: Hero): Hero {
  return {
    x: hero.x,
    y: hero.y,
    width: hero.width,
    height: hero.height,
    vx: hero.vx,
    vy: hero.vy,
    previousX: hero.previousX,
    previousBottom: hero.previousBottom,
    facing: hero.facing,
    grounded: hero.grounded,
    riding: hero.riding,
    overrides: hero.overrides,
    form: hero.form,
    crouching: hero.crouching,
    climbing: hero.climbing,
    swimming: hero.swimming,
    buttons: hero.buttons,
    spentButtons: hero.spentButtons,
    jumpBuffer: hero.jumpBuffer,
    thrust: hero.thrust,
    jumping: hero.jumping,
    jumpPower: hero.jumpPower,
    jumpBoost: hero.jumpBoost,
    coyote: hero.coyote,
    safe: hero.safe,
    star: hero.star,
    distance: hero.distance,
    transit: hero.transit,
    gained: hero.gained,
    abilityStates: hero.abilityStates,
  };
}

export function copyEntity(entity: Entity): Entity {
  return {
    x: entity.x,
    y: entity.y,
    width: entity.width,
    height: entity.height,
    vx: entity.vx,
    vy: entity.vy,
    previousX: entity.previousX,
    previousBottom: entity.previousBottom,
    facing: entity.facing,
    grounded: entity.grounded,
    riding: entity.riding,
    overrides: entity.overrides,
    id: entity.id,
    type: entity.type,
    name: entity.name,
    source: entity.source,
    fields: entity.fields,
    homeX: entity.homeX,
    homeY: entity.homeY,
    state: entity.state,
    age: entity.age,
    traitStates: entity.traitStates,
    ignoresHeroUntil: entity.ignoresHeroUntil,
    touching: entity.touching,
    gone: entity.gone,
  };
}

const IN_MOTION = { x: 0.5, y: 0.5, vx: 0.5, vy: 0.5, previousX: 0.5, previousBottom: 0.5 };

// When a key that has only held whole numbers is first given a fraction, V8 throws away all the code that it has compiled
// for such objects. That came late in a search, as a cannon first fired. These two copies settle the matter at the start.
// They are kept, or their hidden classes would be collected with them.
Object.assign(copyWorld, {
  firstEntity: copyEntity(IN_MOTION as Entity),
  firstHero: copyHero({ ...IN_MOTION, distance: 0.5 } as Hero),
});
