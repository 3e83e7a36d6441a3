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

async function processorMsOf(work: () => Promise<unknown>): Promise<number> {
  const began = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000;
}

/** The level's report takes most of the time, and could hide the rest. So the time until the verdicts is given too. */
async function workAfterCell(checked: CheckedProject, column: number): Promise<{ verdicts: number; all: number }> {
  const edited = withCell(checked.project, column);
  const verdicts = await processorMsOf(() => checked.edit(edited).check('none'));
  return { verdicts, all: verdicts + (await processorMsOf(() => checked.check('shown'))) };
}

export async function measureBackground(): Promise<Row[]> {
  const small = new CheckedProject(scriptedGame(1), Infinity);
  const large = new CheckedProject(scriptedGame(LEVELS), Infinity);
  await small.check('shown');
  await large.check('shown');
  const inSmall: Awaited<ReturnType<typeof workAfterCell>>[] = [];
  const inLarge: typeof inSmall = [];
  for (let column = 0; column < EDITS; column++) {
    inSmall.push(await workAfterCell(small, column));
    inLarge.push(await workAfterCell(large, column));
  }
  const game = `A scripted game of ${LEVELS} levels`;
  const rowOf = (part: 'verdicts' | 'all', name: string): Row => {
    const baseline = { name: 'one level', figure: median(inSmall.map((work) => work[part])) };
    const figure = median(inLarge.map((work) => work[part]));
    return { name: `${game}: ${name}`, figure, unit: 'ms', baseline, target: 1.5 * baseline.figure };
  };
  const jobs = await large.edit(withPixel(large.project)).check('shown');
  return [
    rowOf('verdicts', 'processor time from one painted cell to the verdicts'),
    rowOf('all', "the same, with the level's report"),
    { name: `${game}: jobs after one changed pixel`, figure: jobs.length, unit: '', target: 0 },
  ];
}
