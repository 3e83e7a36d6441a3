import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TRAIT_NAMES, type TraitName } from '../../model/entity-type';
import { grown, type Box } from '../../model/geometry';
import { ALL_BUTTONS, eachTick } from '../../model/inputs';
import type { Fields, Project } from '../../model/project';
import { TRAITS, type TraitDeclaration } from '../../model/traits';
import { Game } from '../../runtime/game';
import { TRAIT_CODE } from '.';
import { entitiesOf } from '../entities';
import { DT } from '../rules';
import { listSleepers } from '../sleepers';
import { runs } from '../testing/random-play';
import { randomFields, typeWith, withNeeds } from '../testing/random-types';
import { sketchProject } from '../testing/sketch';
import { bottomOf, type Entity, type World } from '../world';
import type { Motion, Promises } from './analysis';

// The solver's proof believes what each trait promises. This plays every trait, and looks for a broken promise.

/** The hero can walk into the low one, land on it, and bump or stand on the high one. Walls and bricks are close by. */
const ROOM = `
  #.......#
  #.......#
  #.x.B.#.#
  #.......#
  #..@..x##
  #########`;

function room(traits: readonly TraitName[], fields: Fields): Project {
  return { ...sketchProject(ROOM, { x: ['subject', fields] }), entityTypes: [typeWith('subject', traits)] };
}

const inputs = fc
  .array(fc.noBias(fc.record({ buttons: fc.nat(ALL_BUTTONS), ticks: fc.integer({ min: 1, max: 30 }) })), {
    minLength: 25,
    maxLength: 25,
  })
  .map((holds) => [...eachTick(holds)]);

function isWithin(box: Box, area: Box) {
  const { x, y, width, height } = grown(area, 0.001, 0.001);
  return box.x >= x && box.y >= y && box.x + box.width <= x + width && bottomOf(box) <= y + height;
}

function allowsStep(motions: readonly Motion[], from: Entity, to: Entity): boolean {
  const sideways = Math.abs(to.x - from.x) - 0.001;
  const rise = from.y - to.y - 0.001;
  return motions.some((motion) => {
    if (motion === 'anywhere') return true;
    if (motion === 'none') return to.x === from.x && to.y === from.y;
    switch (motion.kind) {
      case 'level':
        return to.y === from.y;
      case 'drops':
        return to.x === from.x && to.y >= to.homeY;
      case 'onGround':
        return sideways <= motion.speed(from) * DT && rise <= motion.hopSpeed(from) * DT;
      case 'onTrack':
        return isWithin(to, motion.area(from)) && Math.max(sideways, Math.abs(rise)) <= motion.speed(from) * DT + 0.01;
    }
  });
}

/** What the entities did in one tick, beyond their promises. */
function brokenPromises(promises: readonly Promises[], before: World, game: Game): string[] {
  const { world } = game;
  const now = entitiesOf(game.scene);
  const subjects = [...before.awake, ...listSleepers(before.asleep)].filter(({ type }) => type === 'subject');
  const faults: string[] = [];
  for (const was of subjects) {
    const is = now.find(({ id }) => id === was.id);
    if (!is && !promises.some(({ mayVanish }) => mayVanish)) faults.push('it vanished');
    if (
      is &&
      !allowsStep(
        promises.map(({ motion }) => motion),
        was,
        is,
      )
    )
      faults.push('it moved');
  }
  const promised = subjects.flatMap((was) =>
    promises.flatMap(({ spawns }) => (spawns === 'nothing' ? [] : spawns(was))),
  );
  for (const made of now.filter(({ id, type }) => id >= before.nextId && type !== 'fireball')) {
    const isPromised = promised.some(
      ({ type, highestFeet = -Infinity }) => type === made.type && bottomOf(made) >= highestFeet,
    );
    if (!isPromised) faults.push(`it made a ${made.type}`);
  }
  const hasBrokenBrick = game.events.some(({ kind }) => kind === 'break');
  if (world.cells !== before.cells && !hasBrokenBrick) faults.push('a tile changed');
  if (world.flags !== before.flags) faults.push('a flag changed');
  if (world.blocks.entries.size > 0 && promises.every(({ terrain }) => terrain === 'unchanged'))
    faults.push('it filled a cell');
  return faults;
}

const KNOWN_TRAITS = TRAIT_NAMES.filter((name) =>
  withNeeds([name]).every((each) => TRAIT_CODE[each].analysis !== 'unknown'),
);

test.each(KNOWN_TRAITS.filter((name) => name !== 'start'))('%s keeps its promises', async (name) => {
  const traits = withNeeds([name]);
  const promises = traits.map((trait) => TRAIT_CODE[trait].analysis as Promises);
  const leavesHeroAlone = promises.every(
    ({ help, terrain, spawns }) => help === 'none' && terrain === 'unchanged' && spawns === 'nothing',
  );
  const property = fc.asyncProperty(randomFields(typeWith('subject', traits)), inputs, async (fields, ticks) => {
    const game = await Game.create(room(traits, fields));
    const withoutTraits = await Game.create(room([], {}));
    const { compiled } = game.scene;
    for (const buttons of ticks) {
      const before = game.snapshot().world;
      game.step(buttons);
      withoutTraits.step(buttons);
      if (game.outcome === 'died') break;
      const faults = brokenPromises(promises, before, game);
      if (game.scene.compiled !== compiled) faults.push('the rules changed');
      const isHeroAsWithout = JSON.stringify(game.world.hero) === JSON.stringify(withoutTraits.world.hero);
      if (leavesHeroAlone && (!isHeroAsWithout || game.outcome === 'won')) faults.push('it helped the hero');
      if (faults.length > 0) throw new Error(`In tick ${game.ticks}, ${faults.join(', and ')}.`);
    }
  });
  await fc.assert(property, { ...runs(8), endOnFailure: true });
});

test.each(TRAIT_NAMES)('%s is declared to answer a touch if, and only if, it has that hook', (name) => {
  expect((TRAITS[name] as TraitDeclaration).touches !== undefined).toBe(TRAIT_CODE[name].touch !== undefined);
});
