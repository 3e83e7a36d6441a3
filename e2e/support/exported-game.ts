import { expect, test, type Page } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { writeProject } from '../../src/model/file/write';
import { BUTTON_NAMES, eachTick, parseInputs } from '../../src/model/inputs';
import type { Project } from '../../src/model/project';
import { DEFAULT_KEYS } from '../../src/player/controls';
import { coyote } from './command-line';

export function exportPage(project: Project, name = 'Mon jeu é.html', ...options: string[]) {
  const source = test.info().outputPath('game.json');
  const output = test.info().outputPath(name);
  writeFileSync(source, writeProject(project));
  expect(coyote('export', source, '-o', output, ...options)).toMatchObject({ status: 0, stderr: '' });
  return { path: output, url: pathToFileURL(output).href };
}

interface ManualFrames {
  runFrame(): void;
}

/** Plays a stand-alone game on the keyboard. The page gets a frame only when it is given one, so every key is on time. */
export class ExportedGame {
  private constructor(readonly page: Page) {}

  static async open(page: Page, url: string): Promise<ExportedGame> {
    await page.addInitScript(() => {
      let waiting: FrameRequestCallback[] = [];
      let now = 0;
      window.requestAnimationFrame = (callback) => waiting.push(callback);
      (window as unknown as ManualFrames).runFrame = () => {
        const due = waiting;
        waiting = [];
        now += 1000 / 60;
        for (const callback of due) callback(now);
      };
    });
    await page.goto(url);
    const game = new ExportedGame(page);
    await expect(game.screen).toHaveAttribute('data-phase');
    return game;
  }

  get screen() {
    return this.page.getByRole('application');
  }

  /** Takes inputs in the notation of replays. */
  play(inputs: string) {
    const keys = [...eachTick(parseInputs(inputs))].map((buttons) =>
      BUTTON_NAMES.filter((_, bit) => buttons & (1 << bit)).map((name) => DEFAULT_KEYS[name][0]!),
    );
    return this.page.evaluate(async (ticks) => {
      const canvas = document.querySelector('canvas')!;
      const first = Number(canvas.dataset.ticks);
      const untilTick = (tick: number) =>
        new Promise<void>((resolve) => {
          const observer = new MutationObserver(() => {
            if (Number(canvas.dataset.ticks) < tick) return;
            observer.disconnect();
            resolve();
          });
          observer.observe(canvas, { attributeFilter: ['data-ticks'] });
        });
      const send = (type: string, codes: string[] = []) =>
        codes.forEach((code) => canvas.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true })));
      for (const [index, codes] of ticks.entries()) {
        send('keydown', codes);
        (window as unknown as ManualFrames).runFrame();
        send('keyup', codes);
        // The player drops ticks once eight are waiting.
        if (index % 8 === 7 || index === ticks.length - 1) await untilTick(first + index + 1);
      }
    }, keys);
  }

  /** From the title, through the first level's card. */
  async start() {
    await this.play('jump -*90');
    await expect(this.screen).toHaveAttribute('data-phase', 'playing');
  }
}
