import { Option } from 'commander';
import { lengthOf, parseInputs } from '../../model/inputs';
import { chooseLevel } from '../../model/lookup';
import type { Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import type { Replay } from '../../model/replay';
import { describeFailure } from '../../script/sandbox';
import { STUCK, unlessStuck, withJobs } from '../jobs';
import { percent } from '../progress';
import type { Exporter } from './exporter';

interface Options {
  readonly level?: string;
  readonly replay?: string;
}

/** Finds a replay by its name, in any letter case. If there is only one, no name is needed. */
function chooseReplay(project: Project, { level: chosen, replay: wanted }: Options): { level: string; replay: Replay } {
  const levels = chosen === undefined ? project.levels : [chooseLevel(project, chosen)];
  const all = levels.flatMap(({ id, name, replays }) =>
    replays.map((replay) => ({ level: id, levelName: name, replay })),
  );
  if (all.length === 0) throw new Refusal('There are no replays. Keep one in the editor, or with coyote solve --save.');
  const named = (normalise: (name: string) => string): typeof all =>
    all.filter(({ replay }) => normalise(replay.name) === normalise(wanted?.trim() ?? replay.name));
  const exact = named((name) => name);
  const found = exact.length > 0 ? exact : named((name) => name.toLowerCase());
  if (found.length === 1) return found[0]!;
  const candidates = found.length > 0 ? found : all;
  const choices = candidates.map(({ replay, levelName }) => `"${replay.name}" in ${levelName}`).join(', ');
  if (found.length === 0) throw new Refusal(`There is no replay "${wanted}". The replays are: ${choices}.`);
  const option = wanted === undefined ? '--replay' : '--level';
  throw new Refusal(`Say which replay, with ${option}: ${choices}.`);
}

export const gifExporter: Exporter<Options> = {
  extension: '.gif',
  options: () => [new Option('--replay <name>', 'for .gif: the replay to film')],
  async make(project, options, { workerFile, progress }) {
    const subject = chooseReplay(project, options);
    const length = lengthOf(parseInputs(subject.replay.inputs));
    const onTicks = (ticks: number): void => progress(`Filming "${subject.replay.name}": ${percent(ticks, length)}`);
    const filmed = await withJobs(workerFile, (jobs) =>
      unlessStuck(jobs.run('filmReplay', { project, ...subject }, { onTicks })),
    );
    if (!filmed) return { failure: STUCK };
    return filmed.failure ? { failure: describeFailure(filmed.failure) } : { content: filmed.bytes };
  },
};
