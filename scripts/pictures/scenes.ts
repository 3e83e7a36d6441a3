// The ways through the editor that pass every pane, and the stops on them at which the manual has a picture.
import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { expect, type Designer } from '../../e2e/support/designer';
import { KEY_AND_BOSS, PRECISION_ROOM, followTutorial } from '../../e2e/support/tutorials';
import { editCells, updateLevel } from '../../src/model/edits/levels';
import { writeProject } from '../../src/model/file/write';
import { findSprite, groundLayerIndex } from '../../src/model/lookup';
import { mergeVersions } from '../../src/model/merge';
import type { Project } from '../../src/model/project';
import { newProject } from '../../src/starter/new-project';
import { filmCanyon, openCanyon } from './film';

export interface Screen {
  readonly width: number;
  readonly height: number;
}

export const LAPTOP: Screen = { width: 1366, height: 768 };
export const MONITOR: Screen = { width: 1920, height: 1080 };
/** As in the browser tests. No palette is folded at this height. */
const TESTS: Screen = { width: 1440, height: 900 };

/** With `picture`, the manual gets one: of a part of the window, or else of all of it. */
export type Stop = (name: string, picture?: { of?: Locator }) => Promise<void>;

export interface Scene {
  /** The size at which its pictures are taken. */
  readonly screen: Screen;
  readonly isSurveyed?: boolean;
  visit(designer: Designer, stop: Stop): Promise<void>;
}

function pane({ page }: Designer, name: string): { of: Locator } {
  return { of: page.locator(`[data-pane="${name}"]`) };
}

function dialog({ page }: Designer): { of: Locator } {
  return { of: page.getByRole('dialog').last() };
}

async function unfold(designer: Designer, name: string): Promise<void> {
  const title = designer.region(name).locator('.section-title');
  if ((await title.getAttribute('aria-expanded')) === 'false') await title.click();
}

async function closeDialog({ page }: Designer): Promise<void> {
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Only the manual's pictures need them. */
async function waitForVerdicts(designer: Designer, count: number): Promise<void> {
  if (designer.page.viewportSize()!.width !== LAPTOP.width) return;
  const solved = designer.region('Levels').getByText('solved');
  await solved.nth(count - 1).waitFor({ state: 'attached', timeout: 60_000 });
}

async function openSample(designer: Designer, name: string): Promise<void> {
  await designer.visitWithoutSample();
  await designer.pickFile(name, readFileSync(`levels/${name}`));
  await designer.opened(name);
}

function withRow(project: Project, tile: string, from: number, to: number): Project {
  return updateLevel(project, project.levels[0]!.id, (level) =>
    editCells(level, groundLayerIndex(level), (cells) => {
      for (let x = from; x <= to; x++) cells.set(x, 9, findSprite(project, tile)!.id);
    }),
  );
}

async function visitEditors(designer: Designer, stop: Stop): Promise<void> {
  await designer.visit();
  await waitForVerdicts(designer, 4);
  await stop('window', {});
  await designer.tab('Layer');
  await unfold(designer, 'Layers');
  await unfold(designer, 'Entities');
  await designer.choose('Entities', 'lift');
  await stop('layers');
  await designer.click([8, 7]);
  await stop('entity', {});
  await designer.page.keyboard.press('Control+z');
  await unfold(designer, 'Tiles');
  await designer.choose('Tiles', 'brick');
  await designer.tab('Sprite');
  await designer.tab('Game');
  await stop('sprite', {});
  await designer.tab('Sound');
  await designer.tab('Physics');
  await stop('sound', pane(designer, 'work'));
  await designer.tab('Music');
  await stop('music', pane(designer, 'work'));
  await designer.tab('Events');
  await designer.tab('History');
  await stop('events');
}

async function visitDialogs(designer: Designer, stop: Stop): Promise<void> {
  await openSample(designer, 'isles.json');
  await designer.tab('World');
  await waitForVerdicts(designer, 7);
  await stop('world', {});
  await designer.menu('Game', 'Edit types…');
  await dialog(designer).of.locator('select', { hasText: 'Crab King' }).first().selectOption({ label: 'Crab King' });
  await stop('types', dialog(designer));
  await closeDialog(designer);
  await designer.menu('Game', 'Generate an invader…');
  await stop('invaders');
  await closeDialog(designer);
  await designer.menu('File', 'Share or export…');
  await expect(dialog(designer).of.getByRole('button', { name: /^Download/ })).toBeEnabled();
  await stop('share', dialog(designer));
  await closeDialog(designer);
  await designer.menu('File', 'Projects…');
  await stop('projects', dialog(designer));
  await closeDialog(designer);
  await designer.menu('File', 'Checkpoints…');
  await stop('checkpoints');
  await closeDialog(designer);
  const chooser = designer.page.waitForEvent('filechooser');
  await designer.menu('File', 'Import…');
  await (await chooser).setFiles('levels/meadow.json');
  await dialog(designer).of.locator('canvas').first().waitFor();
  await stop('import', dialog(designer));
}

async function visitBottomPane(designer: Designer, stop: Stop): Promise<void> {
  const { page } = designer;
  await openCanyon(designer);
  await designer.tab('Replays');
  await designer.choose('Replays', 'Keep route');
  await page.getByRole('dialog').getByRole('button', { name: 'Keep', exact: true }).click();
  await designer.region('Replays').getByRole('img', { name: 'passes' }).waitFor();
  await stop('trail', {});
  await designer.tab('Report');
  await designer.choose('Level', 'Eraser');
  await designer.drag([25, 7], [25, 13]);
  await expect(designer.region('Report')).toContainText('1 trap.');
  await stop('report', { of: page.locator('[data-panel]#middle') });
  await designer.tab('Problems');
  await stop('problems');
  await designer.tab('Script');
  await designer.writeScript("on('stomp', () => {\n  sfx('coin');\n  hero.lives += 1;\n});\n");
  await stop('script', pane(designer, 'bottom'));
  await designer.tab('Console');
  await stop('console');

  const base = newProject();
  const theirs = withRow(base, 'ice', 7, 11);
  await designer.open(mergeVersions(base, withRow(base, 'brick', 4, 8), theirs), 'merged.json');
  await designer.tab('Conflicts');
  await stop('conflicts', {});
  const chooser = page.waitForEvent('filechooser');
  await designer.menu('File', 'Compare with a file…');
  const buffer = Buffer.from(writeProject(base));
  await (await chooser).setFiles({ name: 'monday.json', mimeType: 'application/json', buffer });
  await designer.region('Comparison').waitFor();
  await stop('compare');
}

export const SCENES: Readonly<Record<string, Scene>> = {
  editors: { screen: LAPTOP, isSurveyed: true, visit: visitEditors },
  dialogs: { screen: LAPTOP, isSurveyed: true, visit: visitDialogs },
  bottom: { screen: LAPTOP, isSurveyed: true, visit: visitBottomPane },
  film: {
    screen: LAPTOP,
    async visit(designer) {
      await openCanyon(designer);
      await filmCanyon(designer);
    },
  },
  precision: {
    screen: TESTS,
    async visit(designer, stop) {
      await designer.visitWithoutSample();
      await followTutorial(designer, PRECISION_ROOM, {
        async 'Make it tighter'() {
          await expect(designer.region('Report')).toContainText(/Solved in.*The dash at/s);
          await designer.tab('Physics');
          await stop('precision-room', {});
          await stop('physics', pane(designer, 'inspector'));
        },
      });
    },
  },
  boss: {
    screen: TESTS,
    async visit(designer, stop) {
      await designer.visitWithoutSample();
      await followTutorial(designer, KEY_AND_BOSS, {
        async 'Add a puzzle'() {
          await stop('key-and-boss', pane(designer, 'work'));
        },
      });
    },
  },
};
