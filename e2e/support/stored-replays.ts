import { readFileSync, readdirSync } from 'node:fs';
import { writeLink } from '../../src/formats/link';
import { readProject } from '../../src/model/file/read';
import { startOf } from '../../src/playtest/replays';
import { Game } from '../../src/runtime/game';
import { play } from '../../src/runtime/testing/play';

/** Each sample, as a fragment that opens it in the editor, with the hashes that its replays end on in Node. */
export function samplesInNode() {
  return Promise.all(
    readdirSync('levels').map(async (name) => {
      const project = readProject(readFileSync(`levels/${name}`, 'utf8'));
      const game = await Game.create(project);
      const hashes = project.levels.flatMap(({ id, replays }) =>
        replays.map((replay) => {
          game.restart(startOf(id, replay));
          play(game, replay.inputs);
          return game.hash();
        }),
      );
      return { name, fragment: new URL(await writeLink(project, 'http://127.0.0.1')).hash, hashes };
    }),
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
