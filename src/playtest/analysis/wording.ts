import { ABILITIES } from '../../model/abilities';
import { CELL, type Point } from '../../model/geometry';
import { counted, listed } from '../../model/wording';
import { MOST_SLACK, type Jump, type Missed, type Skippable, type Stage, type Trap } from './report';

export const STAGE_NAMES: Readonly<Record<Stage, string>> = {
  solving: 'a route',
  slack: 'slack',
  traps: 'traps',
  misses: 'missed coins and gems',
  skips: 'skips',
};

/** The cell that feet at this point are in, or a thing whose middle it is. */
export function describePlace({ x, y }: Point, inLevel?: string): string {
  const cell = `column ${Math.floor(x / CELL)}, row ${Math.ceil(y / CELL) - 1}`;
  return inLevel === undefined ? cell : `${cell} of ${inLevel}`;
}

function causeOf({ cause, culprit, kind, proven }: Trap): string {
  const cannot = proven ? 'he cannot win' : 'no way to win was found';
  switch (cause) {
    case 'place':
      return kind === 'stuck' && proven ? 'he cannot get out' : `${cannot} from there`;
    case 'leftBehind':
      return `${cannot}, since he cannot go back for a key, switch or power that he needs`;
    case 'mechanism':
      return `${cannot} after using ${culprit ?? 'what he has just touched'}`;
    case 'camera':
      return `${cannot} once the camera has gone that far`;
    case 'checkpoint':
      return 'if he loses a life, he starts again here, and no way to win was found from that';
  }
}

export function describeTrap(trap: Trap): string {
  const { at, inLevel, kind, proven, cause, checkpoint } = trap;
  const sentences = [`${proven ? 'Trap' : 'Likely trap'} at ${describePlace(at, inLevel)}: ${causeOf(trap)}.`];
  if (kind === 'stuck') sentences.push('He cannot even lose a life there.');
  if (checkpoint && cause !== 'checkpoint') sentences.push('A lost life starts again inside it.');
  return sentences.join(' ');
}

export function describeSlack(slack: number): string {
  return `${counted(slack, 'tick')}${slack >= MOST_SLACK ? ' or more' : ''}`;
}

export function describeJump({ kind, at, inLevel, slack }: Jump): string {
  const name = kind === 'jump' ? kind : ABILITIES[kind].label.toLowerCase();
  return `The ${name} at ${describePlace(at, inLevel)} has ${describeSlack(slack)} of slack.`;
}

export function describeSkippable({ name, at }: Skippable): string {
  return `The level can be won without ${name} at ${describePlace(at)}.`;
}

const MISSES = {
  neverGot: { proven: 'cannot be got', unproven: 'no play got' },
  costsTheWin: { proven: 'cannot be got on a play that wins', unproven: 'no winning play got' },
} as const;
const MOST_PLACES = 4;

/** A sentence for each kind of thing and of claim. */
export function describeMisses(missed: readonly Missed[]): string[] {
  const groups = new Map<string, Missed[]>();
  for (const miss of missed) {
    const key = `${miss.kind} ${miss.why} ${miss.proven}`;
    groups.set(key, [...(groups.get(key) ?? []), miss]);
  }
  return [...groups.values()].map((group) => {
    const { kind, why, proven } = group[0]!;
    const places = group.slice(0, MOST_PLACES).map(({ at }) => `(${describePlace(at)})`);
    if (group.length > MOST_PLACES) places.push(`${group.length - MOST_PLACES} more`);
    return `${counted(group.length, kind)} that ${MISSES[why][proven ? 'proven' : 'unproven']}: ${listed(places)}.`;
  });
}

/** Without it, a level whose only jump has 37 ticks seems to have a wrong mean of 52. */
export const FEW_JUMPS_NOTE = `Where a level has fewer than three jumps, each missing one counts as ${MOST_SLACK} ticks in the mean.`;
