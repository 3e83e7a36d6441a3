import type { Point } from '../geometry';
import { parseInputs } from '../inputs';
import { checkLimit } from '../limits';
import type { Level, Project } from '../project';
import { Refusal } from '../refusal';
import { WHOLE_GAME, formatTrace, parseTrace, type Replay } from '../replay';
import { updateLevel } from './levels';
import { mapChanged, withChanges, withOverride } from './lists';

function checked(replay: Replay): Replay {
  const name = replay.name.trim();
  if (name === '') throw new Refusal('A replay needs a name.');
  parseInputs(replay.inputs);
  return withChanges(replay, { name });
}

/** `owner` is a level's id, or `WHOLE_GAME`. */
function updateReplays(
  project: Project,
  owner: string,
  change: (replays: readonly Replay[]) => readonly Replay[],
): Project {
  if (owner !== WHOLE_GAME)
    return updateLevel(project, owner, (level) => withChanges(level, { replays: change(level.replays) }));
  const replays = change(project.replays ?? []);
  return replays === project.replays
    ? project
    : withOverride(project, 'replays', replays.length > 0 ? replays : undefined);
}

/** Adds a replay, or replaces the one that has its name. */
export function keepReplay(project: Project, owner: string, wanted: Replay): Project {
  const replay = checked(wanted);
  return updateReplays(project, owner, (replays) => {
    const index = replays.findIndex(({ name }) => name === replay.name);
    if (index >= 0)
      return replays.with(index, {
        ...replays[index],
        from: undefined,
        gained: undefined,
        cause: undefined,
        ...replay,
      });
    checkLimit('replays', replays.length + 1);
    return [...replays, replay];
  });
}

export function changeReplay(project: Project, owner: string, name: string, changes: Partial<Replay>): Project {
  return updateReplays(project, owner, (replays) =>
    mapChanged(replays, (replay) => {
      if (replay.name !== name) return replay;
      const changed = checked(withChanges(replay, changes));
      if (changed.name !== name && replays.some((other) => other.name === changed.name))
        throw new Refusal(
          `Another replay of this ${owner === WHOLE_GAME ? 'game' : 'level'} is already named "${changed.name}".`,
        );
      return changed;
    }),
  );
}

export function deleteReplay(project: Project, owner: string, name: string): Project {
  return updateReplays(project, owner, (replays) => replays.filter((replay) => replay.name !== name));
}

/** Carries the starts and traces of a level's replays along with its tiles. */
export function moveReplays({ replays }: Level, move: (feet: Point) => Point): readonly Replay[] {
  return mapChanged(replays, (replay) => ({
    ...replay,
    ...(replay.from && { from: { ...replay.from, ...move(replay.from) } }),
    trace: formatTrace(parseTrace(replay.trace).map((point) => point && move(point))),
  }));
}
