// The README's film: the trail and the slack follow a platform as it is dragged, and a new well is found to be a trap.
import { writeFileSync } from 'node:fs';
import { expect, type Designer, type Place } from '../../e2e/support/designer';
import { editCells, updateLevel } from '../../src/model/edits/levels';
import { CELL } from '../../src/model/geometry';
import { findSprite } from '../../src/model/lookup';
import { animatedGif, type Frame } from './encode';

const CANYON = `
--------------------------------
--------------------------------
--------------------------------
--------------------------------
--------------------------------
--------------------------------
------------------------------F-
----------------------XXXXXXXXXX
----------------------XXXXXXXXXX
-------------###------XXXXXXXXXX
-M--------------------XXXXXXXXXX
XXXXXXX---------------XXXXXXXXXX
XXXXXXX---------------XXXXXXXXXX
XXXXXXX---------------XXXXXXXXXX
XXXXXXX---------------XXXXXXXXXX`;

const SCENERY: readonly (readonly [string, ...Place])[] = [
  ['sun', 2, 3],
  ['cloud', 7, 3],
  ['cloud-small', 15, 1],
  ['cloud', 24, 2],
  ['tree', 2, 10],
  ['flowers', 0, 10],
  ['tuft', 6, 10],
  ['bush', 27, 6],
];

/** A screenshot has no pointer in it, so the page draws one. */
const SHOW_POINTER = `{
  const pointer = document.body.appendChild(document.createElement('div'));
  pointer.style.cssText = 'position: fixed; z-index: 99; pointer-events: none; left: -50px';
  pointer.innerHTML = '<svg width="16" height="24"><path d="M1 1v18l5-4 3 7 3-1-3-7h6z" fill="#fff" stroke="#000"/></svg>';
  const follow = ({ x, y }) => Object.assign(pointer.style, { left: x + 'px', top: y + 'px' });
  addEventListener('pointermove', follow, true);
}`;

/** Opens a small level, with the solver's route paused at its start and the Report tab open. */
export async function openCanyon(designer: Designer): Promise<void> {
  const { page } = designer;
  await designer.visitWithoutSample();
  await designer.pickFile('Canyon.txt', CANYON);
  await designer.opened('Canyon.json');
  const bare = await designer.download();
  const project = updateLevel(bare, bare.levels[0]!.id, (level) => ({
    ...editCells(level, 0, (cells) => {
      for (const [name, x, y] of SCENERY) cells.set(x, y, findSprite(bare, name)!.id);
    }),
    // A text level's goal goes on through the ground.
    entities: level.entities.map((each) => (each.type === 'goal' ? { ...each, y: CELL, fields: { height: 6 } } : each)),
  }));
  await designer.open(project, 'my-game.json');
  await designer.choose('Play', 'Solve');
  await designer.choose('Replays', 'Watch');
  await expect(designer.canvas('Play')).toHaveAttribute('data-outcome', 'won');
  await page.keyboard.down('q');
  await expect(designer.canvas('Play')).toHaveAttribute('data-ticks', '0');
  await page.keyboard.up('q');
  await designer.tab('Report');
  await designer.canvas('Level').focus();
  await page.keyboard.press('Control+0');
  await page.keyboard.press('+');
  await expect(designer.region('Report')).toContainText('No trap was found.');
}

export async function filmCanyon(designer: Designer): Promise<void> {
  const { page } = designer;
  const frames: Frame[] = [];
  const film = async (ms: number): Promise<void> => void frames.push({ png: await page.screenshot(), ms });
  const filmDrag = async (places: readonly Place[], ms: number): Promise<void> => {
    await designer.hover(places[0]!);
    await page.mouse.down();
    for (const place of places) {
      await designer.hover(place);
      // The trail and the slack come from workers, which have no sign that they are done.
      await page.waitForTimeout(400);
      await film(ms);
    }
    await page.mouse.up();
  };
  await page.evaluate(SHOW_POINTER);

  await film(800);
  for (let frame = 0; frame < 30; frame++) {
    for (let tick = 0; tick < 6; tick++) await page.keyboard.press('.');
    await film(100);
  }

  await designer.choose('Level', 'Select');
  await designer.drag([13, 9], [15, 9]);
  await filmDrag(
    [14, 15, 16, 17, 18, 17, 16, 15, 14].map((x) => [x, 9]),
    550,
  );
  await page.keyboard.press('Escape');

  await designer.choose('Level', 'Eraser');
  await filmDrag(
    [7, 8, 9, 10, 11, 12, 13].map((y) => [25, y]),
    130,
  );
  await expect(designer.region('Report')).toContainText('1 trap.');
  await film(3000);
  writeFileSync('docs/pictures/trail-and-report.gif', animatedGif(frames));
}
