import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openFile } from '../formats';
import { readProject } from '../model/file/read';
import { writeProject } from '../model/file/write';
import { poseSprite, posesOf } from '../model/poses';
import type { Project } from '../model/project';
import { findSound } from '../model/sound';
import { missingAbilityAssets, withAbilityAssets } from './ability-assets';
import { newProject } from './new-project';

const FROZEN = new URL('../model/file/frozen/version-1-games/meadow.png', import.meta.url);
const old = openFile('meadow.png', Uint8Array.from(readFileSync(FROZEN))).project;
const shown = (project: Project, owner: string, pose: string) => poseSprite(posesOf(project), owner, pose)?.name;

test('a game from before abilities shows older sprites for them, until it is given the starter ones', () => {
  const poses = (project: Project) => [shown(project, 'hero-big', 'pound'), shown(project, 'crystal', 'idle')];
  expect(poses(old)).toEqual(['big-crouch', 'sparkle']);
  const given = readProject(writeProject(withAbilityAssets(old)));
  expect(poses(given)).toEqual(['big-pound', 'crystal']);
  expect(findSound(given, given.eventSounds.dash!)?.name).toBe('dash');
  expect(given.sprites.slice(0, old.sprites.length).map(({ id }) => id)).toEqual(old.sprites.map(({ id }) => id));
  expect([missingAbilityAssets(given), missingAbilityAssets(newProject())]).toEqual([undefined, undefined]);
});

test('a form that has been drawn anew is not given the starter poses', () => {
  const given = withAbilityAssets({ ...old, poses: { 'hero-small.idle': old.sprites[0]!.id } });
  expect([shown(given, 'hero-small', 'dash'), shown(given, 'hero-big', 'dash')]).toEqual(['hero-jump', 'big-dash']);
});
