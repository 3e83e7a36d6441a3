import { isSame } from '../equality';
import { identityOf } from '../identity';
import { inCommonNumbering } from '../merge/common-numbering';
import type { CommonColour } from '../merge/colours';
import { withScriptsFor } from '../merge/scripts';
import type { Project, Sprite } from '../project';
import { scriptOf } from '../scripts';
import type { Sound } from '../sound';
import { withVariantsDerived } from '../variants';
import { counted } from '../wording';
import { changedPairs, describeConflicts, describeScript, isReordered, pairsOf, type Pair } from './items';
import { compareLevels, describeNamed, type LevelDifference } from './level';
import { LIST_NOUNS, describeKeys, type Compared } from './words';

export type ChangeKind =
  'game' | 'level' | 'palette' | 'flag' | 'sprite' | 'sound' | 'song' | 'type' | 'material' | 'terrain' | 'stamp';

/** What happened to one part of the project. */
export interface Change {
  readonly kind: ChangeKind;
  /** As in "Cavern" or "Sprite brick". */
  readonly subject: string;
  /** Of a level or a sprite. */
  readonly id?: string | number;
  readonly status: 'added' | 'deleted' | 'changed';
  /** As in "14 cells painted". */
  readonly phrases: readonly string[];
}

export interface Comparison extends Compared {
  readonly changes: readonly Change[];
  /** By id, for the changed levels that both versions have. */
  readonly levels: ReadonlyMap<string, LevelDifference>;
}

export function describeChange({ subject, phrases }: Change): string {
  return `${subject}: ${phrases.join(', ')}`;
}

const byName = ({ name }: { name: string }): string => name;
const byId = ({ id }: { id: string }): string => id;

const KEYS_WITH_OWN_WORDS = [
  ...Object.keys(LIST_NOUNS),
  'levels',
  'palette',
  'flags',
  'script',
  'retired',
  'conflicts',
  'imports',
  'replays',
];

function countDifferences<Item>(before: ArrayLike<Item>, after: ArrayLike<Item>): number {
  return Array.from(after).filter((item, index) => index < before.length && !isSame(item, before[index])).length;
}

function describeLength(noun: string, before: readonly unknown[], after: readonly unknown[]): string[] {
  const growth = after.length - before.length;
  return growth === 0 ? [] : [`${counted(Math.abs(growth), noun)} ${growth > 0 ? 'added' : 'removed'}`];
}

function describeSprite(projects: Compared, before: Sprite, after: Sprite): string[] {
  const flags = projects.after.flags.flatMap(({ name }, bit) =>
    (before.flags ^ after.flags) & (1 << bit) ? [`flag ${name || bit} ${after.flags & (1 << bit) ? 'on' : 'off'}`] : [],
  );
  const skipped = ['frames', 'width', 'height', 'flags', 'uid'];
  if (!before.variant !== !after.variant) {
    const others = describeKeys(projects, before, after, [...skipped, 'variant', 'fps', 'holds']);
    return [after.variant ? 'made a variant' : 'no longer a variant', ...flags, ...others];
  }
  const isResized = before.width !== after.width || before.height !== after.height;
  // Frames that were only moved, or that stand behind an inserted one, were not drawn on.
  const drawnOn = after.frames.flatMap((frame, index) => {
    const old = before.frames[index];
    const isAdded = after.frames.length !== before.frames.length && before.frames.some((one) => isSame(one, frame));
    return old && !isAdded && !isResized ? [countDifferences(old, frame)] : [];
  });
  const pixels = drawnOn.reduce((sum, count) => sum + count, 0);
  return [
    ...(isResized ? [`resized from ${before.width}x${before.height} to ${after.width}x${after.height}`] : []),
    ...describeLength('frame', before.frames, after.frames),
    ...(pixels > 0 ? [`${counted(pixels, 'pixel')} drawn`] : []),
    ...flags,
    ...describeKeys(projects, before, after, skipped),
  ];
}

function describeSound(projects: Compared, before: Sound, after: Sound): string[] {
  const notes = countDifferences(before.notes, after.notes);
  return [
    ...(notes > 0 ? [`${counted(notes, 'note')} changed`] : []),
    ...describeLength('note', before.notes, after.notes),
    ...describeKeys(projects, before, after, ['notes', 'uid']),
  ];
}

function changesOf<Item extends { readonly name: string; readonly id?: string | number }>(
  kind: ChangeKind,
  pairs: readonly Pair<Item>[],
  describe: (before: Item, after: Item) => readonly string[],
): Change[] {
  return pairs.flatMap(({ before, after }): Change[] => {
    const { name, id } = (after ?? before)!;
    const subject = kind === 'level' ? name : `${kind[0]!.toUpperCase()}${kind.slice(1)} ${name}`;
    const status = before && after ? 'changed' : after ? 'added' : 'deleted';
    const phrases = before && after ? describe(before, after) : [kind === 'level' ? `level ${status}` : status];
    return phrases.length > 0 ? [{ kind, subject, id, status, phrases }] : [];
  });
}

function describePalette(colours: readonly CommonColour[], isMoved: boolean): string[] {
  const phrases = colours.flatMap(({ base, mine }) => {
    if (base === mine) return [];
    return [base && mine ? `${base} → ${mine}` : `${base ?? mine} ${mine ? 'added' : 'removed'}`];
  });
  return isMoved ? [...phrases, 'colours reordered'] : phrases;
}

/** A script that was only rewritten to follow a new name or number has not changed its meaning. */
function withFollowingScripts(project: Project, rewritten: Project, now: Project): Project {
  const scriptFor = (owner: string): string =>
    scriptOf(project, owner) === scriptOf(now, owner) ? scriptOf(project, owner) : scriptOf(rewritten, owner);
  const levels = project.levels.map((level) => ({ ...level, script: scriptFor(level.id) }));
  return { ...project, script: scriptFor('project'), levels };
}

/** What changed from one version of a project to another, by meaning: a thing that only got another number has not. */
export function compareProjects(old: Project, now: Project): Comparison {
  const { versions, colours, numbers } = inCommonNumbering({ base: old, mine: now, theirs: old });
  const finalIndices = new Map(now.palette.map((_, index) => [numbers.mine.colour?.(index) ?? index, index]));
  const colour = (index: number): number => finalIndices.get(numbers.base.colour?.(index) ?? index) ?? index;
  const before = withFollowingScripts(versions.base, withScriptsFor(old, now, { ...numbers.base, colour }), now);
  const after = versions.mine;
  const projects = { before, after };
  const levels = new Map<string, LevelDifference>();
  const whole = (kind: ChangeKind, subject: string, phrases: readonly string[]): Change[] =>
    phrases.length > 0 ? [{ kind, subject, status: 'changed', phrases }] : [];
  const plainly = (a: object, b: object): string[] => describeKeys(projects, a, b, ['uid']);
  const colourOrder = old.palette
    .map((_, index) => numbers.base.colour?.(index) ?? index)
    .filter((index) => finalIndices.has(index));
  const reordered = [
    ...(isReordered(before.levels, after.levels, byId) ? ['levels'] : []),
    ...(['sprites', 'sounds', 'songs'] as const).filter((list) =>
      isReordered<Sprite | Sound | Project['songs'][number]>(before[list], after[list], identityOf),
    ),
  ];
  const changes = [
    ...whole('game', 'Game', [
      ...describeKeys(projects, before, after, KEYS_WITH_OWN_WORDS),
      ...describeNamed(projects, 'replay', changedPairs(before.replays ?? [], after.replays ?? [], byName), []),
      ...reordered.map((list) => `${list} reordered`),
      ...describeScript(before.script, after.script),
      ...(isSame(before.imports, after.imports) ? [] : ['files imported']),
      ...describeConflicts(before.conflicts, after.conflicts),
    ]),
    ...changesOf('level', changedPairs(before.levels, after.levels, byId), (a, b) => {
      levels.set(b.id, compareLevels(projects, a, b));
      return levels.get(b.id)!.phrases;
    }),
    ...whole(
      'palette',
      'Palette',
      describePalette(
        colours,
        colourOrder.some((index, at) => index < (colourOrder[at - 1] ?? 0)),
      ),
    ),
    ...after.flags.flatMap((flag, bit) => whole('flag', `Flag ${flag.name || bit}`, plainly(before.flags[bit]!, flag))),
    ...changesOf('sprite', changedPairs(before.sprites, after.sprites, identityOf), (a, b) =>
      describeSprite(projects, a, b),
    ),
    ...changesOf('sound', changedPairs(before.sounds, after.sounds, identityOf), (a, b) =>
      describeSound(projects, a, b),
    ),
    ...changesOf('song', changedPairs(before.songs, after.songs, identityOf), plainly),
    ...(['entityTypes', 'materials', 'terrains'] as const).flatMap((list) =>
      changesOf(LIST_NOUNS[list], pairsOf<{ name: string }>(before[list], after[list], byName), plainly),
    ),
    ...changesOf('stamp', changedPairs(before.stamps, after.stamps, byName), () => ['cells changed']),
  ];
  const drawable = (project: Project): Project => ({ ...project, sprites: withVariantsDerived(project.sprites) });
  return { before: drawable(before), after: drawable(after), changes, levels };
}
