import { sketchLevel, sketchProject } from '../src/engine/testing/sketch';
import { findSprite } from '../src/model/lookup';
import type { Project } from '../src/model/project';
import { painted } from '../src/model/testing/small-project';
import { CheckedProject } from '../src/ui/playtest/testing/checked-project';
import { median, type Row } from './report';

const LEVELS = 60;
const EDITS = 9;
const SCRIPT = 'let ticks = 0; function _update() { ticks++ }';
const LEVEL =
  `${'.'.repeat(60)}\n`.repeat(4) +
  `.@${'.......o.....w..'.repeat(3)}.........G\n${'#########...'.repeat(4)}############`;

function scriptedGame(count: number): Project {
  const levels = Array.from({ length: count }, (_, index) => {
    const replay = { name: 'Run', outcome: 'died', coins: 0, ticks: 0, inputs: 'right*200', trace: '' } as const;
    return sketchLevel(LEVEL, {}, { id: `level-${index}`, name: `Level ${index}`, replays: [replay] });
  });
  return { ...sketchProject(LEVEL), script: SCRIPT, levels };
}

function withCell(project: Project, column: number): Project {
  return painted(project, 'level-0', column, 0, findSprite(project, 'block')!.id);
}

function withPixel(project: Project): Project {
  const [first] = project.sprites;
  const frames = first!.frames.map((pixels) => pixels.with(0, pixels[0] === 1 ? 2 : 1));
  return { ...project, sprites: project.sprites.with(0, { ...first!, frames }) };
}

/** All that follows an edit while the Report pane is closed: marking what is stale, and checking that again. */
async function workAfter(checked: CheckedProject, edited: Project): Promise<{ ms: number; jobs: number }> {
  const began = process.cpuUsage();
  const jobs = await checked.edit(edited).check('shown');
  const { user, system } = process.cpuUsage(began);
  return { ms: (user + system) / 1000, jobs: jobs.length };
}

export async function measureBackground(): Promise<Row[]> {
  const small = new CheckedProject(scriptedGame(1), Infinity);
  const large = new CheckedProject(scriptedGame(LEVELS), Infinity);
  await small.check('shown');
  await large.check('shown');
  const smallMs: number[] = [];
  const largeMs: number[] = [];
  for (let column = 0; column < EDITS; column++) {
    smallMs.push((await workAfter(small, withCell(small.project, column))).ms);
    largeMs.push((await workAfter(large, withCell(large.project, column))).ms);
  }
  const baseline = { name: 'one level', figure: median(smallMs) };
  const name = `A scripted game of ${LEVELS} levels`;
  const pixel = await workAfter(large, withPixel(large.project));
  return [
    {
      name: `${name}: processor time after one painted cell`,
      figure: median(largeMs),
      unit: 'ms',
      baseline,
      target: 1.5 * baseline.figure,
    },
    { name: `${name}: jobs after one changed pixel`, figure: pixel.jobs, unit: '', target: 0 },
  ];
}
