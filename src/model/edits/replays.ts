import type { Point } from '../geometry';
import { parseInputs } from '../inputs';
import { checkLimit } from '../limits';
import type { Level, Project } from '../project';
import { Refusal } from '../refusal';
import { formatTrace, parseTrace, type Replay } from '../replay';
import { updateLevel } from './levels';
import { mapChanged, withChanges } from './lists';

function checked(replay: Replay): Replay {
  const name = replay.name.trim();
  if (name === '') throw new Refusal('A replay needs a name.');
  parseInputs(replay.inputs);
  return withChanges(replay, { name });
}

/** Adds a replay to a level, or replaces the one that has its name. */
export function keepReplay(project: Project, levelId: string, wanted: Replay): Project {
  const replay = checked(wanted);
  return updateLevel(project, levelId, (level) => {
    const index = level.replays.findIndex(({ name }) => name === replay.name);
    if (index >= 0)
      return {
        ...level,
        replays: level.replays.with(index, {
          ...level.replays[index],
          from: undefined,
          gained: undefined,
          cause: undefined,
          ...replay,
        }),
      };
    checkLimit('replays', level.replays.length + 1);
    return { ...level, replays: [...level.replays, replay] };
  });
}

export function changeReplay(project: Project, levelId: string, name: string, changes: Partial<Replay>): Project {
  return updateLevel(project, levelId, (level) => {
    const replays = mapChanged(level.replays, (replay) => {
      if (replay.name !== name) return replay;
      const changed = checked(withChanges(replay, changes));
      if (changed.name !== name && level.replays.some((other) => other.name === changed.name))
        throw new Refusal(`Another replay of this level is already named "${changed.name}".`);
      return changed;
    });
    return withChanges(level, { replays });
  });
}

export function deleteReplay(project: Project, levelId: string, name: string): Project {
  return updateLevel(project, levelId, (level) => ({
    ...level,
    replays: level.replays.filter((replay) => replay.name !== name),
  }));
}

/** Carries the starts and traces of a level's replays along with its tiles. */
export function moveReplays({ replays }: Level, move: (feet: Point) => Point): readonly Replay[] {
  return mapChanged(replays, (replay) => ({
    ...replay,
    ...(replay.from && { from: { ...replay.from, ...move(replay.from) } }),
    trace: formatTrace(parseTrace(replay.trace).map((point) => point && move(point))),
  }));
}
