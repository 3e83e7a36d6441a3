import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withOwnEnemy } from '../../engine/testing/own-enemy';
import { runs } from '../../engine/testing/random-play';
import { singleLevel } from '../../formats/export/single-level';
import {
  addType,
  completedTraits,
  copyOfType,
  traitsWithout,
  updateType,
  withFieldDefault,
  withPose,
  withTraits,
  withoutPhase,
} from '../../model/edits/types';
import { TRAIT_NAMES } from '../../model/entity-type';
import { BUILT_IN_TYPES, entityTypesOf } from '../../model/entity-types';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { findSprite } from '../../model/lookup';
import { poseSprite, posesOf } from '../../model/poses';
import type { Project } from '../../model/project';
import { mixFault } from '../../model/trait-mixes';
import { UseIndex } from '../../model/uses';
import { Editor } from '../editor';
import { TypeArena } from '../type-arena';
import { renameChannel } from './channels';
import { answerRenameOffer } from './relabel';
import { changeType, deleteType, nameType } from './types';

const typeOf = (project: Project, name: string) => entityTypesOf(project).get(name)!;
const reopened = (project: Project) => readProject(writeProject(project));

/** A placed `foe` that fires the type `bolt`, which has a sprite from the Poses dialog and is named by a script. */
function withShooter(): Project {
  const base = withOwnEnemy('@.x.b\n#####', {
    traits: ['health', 'walks', 'aims'],
    legend: { x: ['foe', { speed: 70 }], b: ['bolt'] },
    phases: [{ at: 1, fields: { speed: 90, shot: 'bolt' } }],
    settings: { script: 'spawn("bolt", 0, 0)' },
  });
  const bolt = { ...typeOf(base, 'pellet'), name: 'bolt', group: 'Enemies' };
  const foe = withFieldDefault(typeOf(base, 'foe'), 'shot', 'bolt');
  return { ...base, entityTypes: [foe, bolt], poses: { 'bolt.idle': findSprite(base, 'star')!.id } };
}

test('a new name reaches placed ones, poses, scripts and the types that fire it, in one undo step', () => {
  const project = withShooter();
  const editor = new Editor(project);
  editor.set({ entityType: 'bolt' });
  nameType(editor, 'bolt', 'arrow');
  answerRenameOffer(editor, 'updateScripts');
  const renamed = reopened(editor.state.project);
  expect(writeProject(renamed)).toBe(writeProject(project).replaceAll(/\bbolt\b/g, 'arrow'));
  expect(editor.state.entityType).toBe('arrow');
  editor.undo();
  expect(editor.state.project).toBe(project);
});

test.each(['', 'foe', 'walker', 'hero-small', 'a.b', 'constructor', 'nothing'])('the name "%s" is refused', (name) => {
  const project = withShooter();
  const editor = new Editor(project);
  nameType(editor, 'bolt', name);
  expect(editor.state.project).toBe(project);
});

test('a deleted type takes its placed ones along, and a type that fired it goes back to the default', () => {
  const project = withShooter();
  const users = new UseIndex(project, 'type').usersOf('bolt');
  expect([...new Set(users.map(({ kind }) => kind))]).toEqual(['entity', 'type', 'script']);
  const editor = new Editor(project);
  deleteType(editor, 'bolt');
  const { entityTypes, levels, poses } = reopened(editor.state.project);
  expect([levels[0]!.entities.map(({ type }) => type), poses]).toEqual([['start', 'foe'], {}]);
  expect(entityTypes).toMatchObject([
    { fields: { shot: { default: 'pellet' } }, phases: [{ fields: { shot: 'pellet' } }] },
  ]);
  expect(JSON.stringify(editor.state)).toContain('A script still names the deleted type');
});

test('a level that is exported alone keeps the type that its enemy fires', () => {
  const project = withShooter();
  const [level] = project.levels;
  const alone = { ...level!, script: '', entities: level!.entities.filter(({ type }) => type !== 'bolt') };
  const { entityTypes } = singleLevel({ ...project, levels: [alone] }, alone).project;
  expect(entityTypes.map(({ name }) => name)).toEqual(['foe', 'bolt']);
});

test("a removed trait takes its fields out of the type's phases and the placed ones", () => {
  const editor = new Editor(withShooter());
  changeType(editor, 'foe', (type) => withTraits(type, traitsWithout(type.traits, 'walks')));
  const { entityTypes, levels } = reopened(editor.state.project);
  expect([entityTypes[0]!.phases, levels[0]!.entities[1]!.fields]).toEqual([[{ at: 1, fields: { shot: 'bolt' } }], {}]);
});

test('a renamed channel is renamed in phases too', () => {
  const phases = [{ at: 1, fields: { turnsOn: 'red' } }];
  const editor = new Editor(withOwnEnemy('@x', { traits: ['health'], phases }));
  renameChannel(editor, 'red', 'vault');
  expect(editor.state.project.entityTypes[0]!.phases).toEqual([{ at: 1, fields: { turnsOn: 'vault' } }]);
});

test('a trait that is added does something at once', () => {
  const { entityTypes } = withOwnEnemy('@', { traits: ['stompable'] });
  expect(withTraits(entityTypes[0]!, ['stompable', 'hops']).fields.winged!.default).toBe(true);
});

test('the sprite of a later phase moves up with it', () => {
  const phases = [2, 1].map((at) => ({ at, fields: {} }));
  const base = withOwnEnemy('@', { traits: ['health'], phases });
  const project = withoutPhase(withPose(base, 'foe', 'phase3', findSprite(base, 'star')), 'foe', 0);
  expect(typeOf(project, 'foe')).toMatchObject({ phases: [{ at: 1 }] });
  expect(typeOf(project, 'foe').sprites).toEqual({ idle: 'walker', phase2: 'star' });
});

test('a copy of any built-in type looks the same, is saved, and runs in the preview', () => {
  let project = withOwnEnemy('@', { traits: [] });
  for (const type of BUILT_IN_TYPES) project = addType(project, copyOfType(project, type, `my ${type.name}`));
  project = reopened(project);
  for (const { name } of BUILT_IN_TYPES) {
    expect(poseSprite(posesOf(project), `my ${name}`), name).toBe(poseSprite(posesOf(project), name));
    const arena = new TypeArena(project, typeOf(project, `my ${name}`), 0);
    for (let tick = 0; tick < 30; tick++) arena.step(0);
  }
});

test('after any traits are added and removed, the project can be read again, and the type can be fought', () => {
  const base = withShooter();
  const steps = fc.noBias(fc.array(fc.constantFrom(...TRAIT_NAMES), { minLength: 12, maxLength: 12 }));
  const property = fc.property(steps, (toggled) => {
    let project = base;
    for (const trait of toggled) {
      const { traits } = typeOf(project, 'foe');
      const wanted = traits.includes(trait) ? traitsWithout(traits, trait) : completedTraits([...traits, trait]);
      if (!mixFault(wanted)) project = updateType(project, 'foe', (type) => withTraits(type, wanted));
    }
    const small = {
      ...project,
      sprites: [findSprite(project, 'star')!],
      terrains: [],
      levels: [{ ...project.levels[0]!, layers: project.levels[0]!.layers.slice(0, 1) }],
    };
    expect(reopened(small).entityTypes).toEqual(project.entityTypes);
    const arena = new TypeArena(project, typeOf(project, 'foe'), 0);
    for (let tick = 1; tick <= 300; tick++) {
      arena.step(0);
      if (tick % 70 === 0) arena.hit();
      const bodies = [arena.scene.world.hero, ...arena.scene.world.awake];
      if (!bodies.every(({ x, y }) => Number.isFinite(x + y))) throw new Error(`A body is nowhere in tick ${tick}.`);
    }
  });
  fc.assert(property, runs(4));
});
