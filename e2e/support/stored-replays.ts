import { readFileSync } from 'node:fs';
import { groundSample } from '../../src/engine/testing/ground';
import { sketchProject, type Legend } from '../../src/engine/testing/sketch';
import { writeLink } from '../../src/formats/link';
import { ABILITY_NAMES } from '../../src/model/abilities';
import { readProject } from '../../src/model/file/read';
import { ALL_BUTTONS, formatInputs } from '../../src/model/inputs';
import type { Project } from '../../src/model/project';
import { nextRandom } from '../../src/model/random';
import { TUNING_PRESETS } from '../../src/model/tuning';
import { startOf } from '../../src/playtest/replays';
import { Game } from '../../src/runtime/game';
import { play } from '../../src/runtime/testing/play';

/** Every ability, with the precise feel and a hitbox of another size, under buttons that change at random. */
function abilitySample(): Project {
  const generator = { seed: 1 };
  const holds = Array.from({ length: 300 }, () => ({
    buttons: Math.floor(nextRandom(generator) * (ALL_BUTTONS + 1)),
    ticks: 5,
  }));
  const inputs = formatInputs(holds);
  const replays = [{ name: 'At random', outcome: 'running', coins: 0, ticks: 0, inputs, trace: '' } as const];
  const picture = `${'#.........#\n'.repeat(9)}#..*...*..#\n#...@A....#\n#BB?BBBBBB#\n#.........#\n###########`;
  const physics = { ...TUNING_PRESETS.Precise, heroWidth: 11, jumpCut: 0.6, fallGravity: 1.3, turnRound: 1.7 };
  const abilities = ABILITY_NAMES.filter((name) => name !== 'glide');
  const legend: Legend = { '*': ['crystal'], A: ['ability', { gives: 'glide' }] };
  return sketchProject(picture, legend, { physics, abilities, replays });
}

/** With the replays of its first level only. Each other level would show the same arithmetic again. */
function storedSample(name: string) {
  const project = readProject(readFileSync(`levels/${name}`, 'utf8'));
  const levels = project.levels.map((each, index) => (index === 0 ? each : { ...each, replays: [] }));
  return { name, project: { ...project, levels, replays: undefined } };
}

/** Samples with every ability, every kind of ground and both script languages, each as a fragment that opens it in the editor, with the hashes that its replays end on in Node. */
export function samplesInNode() {
  const stored = [storedSample('meadow.json'), storedSample('console.json')];
  return Promise.all(
    [{ name: 'abilities', project: abilitySample() }, { name: 'ground', project: groundSample() }, ...stored].map(
      async ({ name, project }) => {
        const game = await Game.create(project);
        const hashes = project.levels.flatMap(({ id, replays }) =>
          replays.map((replay) => {
            game.restart(startOf(id, replay));
            play(game, replay.inputs);
            return game.hash();
          }),
        );
        return { name, fragment: new URL(await writeLink(project, 'http://127.0.0.1')).hash, hashes };
      },
    ),
  );
}

/** Runs in the editor's page, in any browser: opens each replay on the timeline, goes to its end, and gives the hash. */
export async function hashesInPage(): Promise<string[]> {
  const until = async <Found>(find: () => Found) => {
    while (!find()) await new Promise(requestAnimationFrame);
    return find() as NonNullable<Found>;
  };
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const { dataset } = await until(() => all('canvas[data-ticks]')[0]);
  const tab = all('[role=tab]').find(({ title }) => title === 'Replays')!;
  tab.click();
  await until(() => all('.replay-main')[0]);
  const hashes = [];
  // The list puts the level that is shown first, so each replay is found again by its text.
  for (const name of all('.replay-name').map(({ textContent }) => textContent)) {
    all('.replay-name')
      .find(({ textContent }) => textContent === name)!
      .click();
    await until(() => dataset.ticks === '0' && Number(dataset.length) > Number(dataset.position));
    all('[aria-label=Timeline]')[0]!.dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown', bubbles: true }));
    await until(() => dataset.ticks !== '0');
    hashes.push(dataset.hash!);
  }
  return hashes;
}
