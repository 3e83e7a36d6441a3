import type { Checkpoint, CheckpointReason, ProjectRecord } from '../session/records';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const ROLLING_EVERY = 5 * MINUTE;
/** How many of the latest are kept of each kind. Of older rolling ones and saves, the last of each hour and day with work in it. */
const KEPT = { rolling: 12, guard: 20, outside: 50, shared: 50, copied: 30, hours: 8, days: 20 };
/** A program that saves often must not push out the version that it first replaced, so age counts as well as number. */
const OUTSIDE_KEPT_FOR = 30 * DAY;

/** Why the stored version must be kept before the next one replaces it, if it must. */
export function reasonToKeep(old: ProjectRecord, next: ProjectRecord): CheckpointReason | undefined {
  if (old.format !== next.format) return { kind: 'guard', label: `Before the upgrade to format ${next.format}` };
  // The first version of a file of `coyote edit` is kept as it was found on disk.
  if (old.revision === 1 && !old.draftOf) return { kind: 'guard', label: 'First version' };
  const slotOf = ({ savedAt }: ProjectRecord): number => Math.floor(savedAt / ROLLING_EVERY);
  return slotOf(old) === slotOf(next) ? undefined : { kind: 'rolling', label: 'Automatic' };
}

/** The checkpoints to delete, out of all of one project's, which are given with the latest first. */
export function expired(checkpoints: readonly Checkpoint[]): Checkpoint[] {
  const ofKind = (kind: Checkpoint['kind']): Checkpoint[] => checkpoints.filter((each) => each.kind === kind);
  const rolling = ofKind('rolling');
  const lastOfEach = (period: number, among = rolling): Checkpoint[] => {
    const periodOf = (index: number): number => Math.floor((among[index]?.savedAt ?? Infinity) / period);
    return among.filter((_, index) => periodOf(index) !== periodOf(index - 1));
  };
  const latest = checkpoints[0]?.savedAt ?? 0;
  const kept = new Set([
    ...ofKind('named'),
    ...ofKind('lastSave'),
    ...ofKind('outside').filter(({ savedAt }, index) => index < KEPT.outside || latest - savedAt < OUTSIDE_KEPT_FOR),
    ...ofKind('guard').slice(0, KEPT.guard),
    ...ofKind('shared').slice(0, KEPT.shared),
    ...ofKind('received').slice(0, KEPT.shared),
    ...ofKind('copied').slice(0, KEPT.copied),
    ...lastOfEach(DAY, ofKind('copied')).slice(0, KEPT.days),
    ...rolling.slice(0, KEPT.rolling),
    ...lastOfEach(HOUR).slice(0, KEPT.hours),
    ...lastOfEach(DAY).slice(0, KEPT.days),
  ]);
  return checkpoints.filter((each) => !kept.has(each));
}
