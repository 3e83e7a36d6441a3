import { findLevel } from '../lookup';
import type { Project } from '../project';
import { scriptOf, scriptOwners, withScript } from '../scripts';
import { meaningKey, scriptReferences, thingsMeant, type ScriptReference } from './script-references';
import { findThings, labelsOf, type Label, type Thing, type ThingKind } from './things';
import { formatLiteral } from './tokens';

/** A literal of a script, and the text that takes its place. */
export interface Rewrite {
  readonly reference: ScriptReference;
  readonly text: string;
}

export interface ScriptUpdate {
  readonly rewrites: readonly Rewrite[];
  /** These meant a thing that no literal can now mean, such as a layer that has other names in other levels. */
  readonly unresolved: readonly ScriptReference[];
  /** These meant a thing that is gone. */
  readonly lost: readonly ScriptReference[];
  /** These are worked out as the script runs, so nobody can tell whether the change affects them. */
  readonly computed: readonly ScriptReference[];
}

/** The id that a thing has after a change, or that of the thing that replaces it. Undefined if it keeps its id. */
export type NewIds = (thing: Thing) => Thing['id'] | undefined;

function means(project: Project, label: Label, thing: Thing): boolean {
  const level = findLevel(project, thing.level ?? '');
  return findThings(project, thing.kind, label, level ? [level] : []).some(({ id }) => id === thing.id);
}

interface Outcome {
  /** What to write. Undefined if no label keeps the meaning. */
  readonly label: Label | undefined;
  readonly isLost?: boolean;
}

function outcomeFor(before: Project, after: Project, reference: ScriptReference, newIds: NewIds): Outcome {
  const label = reference.label!;
  const meant = thingsMeant(before, reference);
  if (meant.length === 0) return { label };
  const kept = meant
    .map((thing) => ({ ...thing, id: newIds(thing) ?? thing.id }))
    .filter((thing) => labelsOf(after, thing));
  if (kept.length === 0) {
    // The number of a deleted level or layer now means its neighbour. Its name means nothing, which Problems reports.
    const isTaken = thingsMeant(after, reference).length > 0;
    return { label: isTaken ? labelsOf(before, meant[0]!)!.name : label, isLost: true };
  }
  const broken = kept.find((thing) => !means(after, label, thing));
  if (!broken) return { label };
  const { number, name } = labelsOf(after, broken)!;
  const candidates = typeof label === 'number' ? [number, name] : [name, number];
  // A function takes either form, but a comparison works only with the one that it has.
  if (reference.callee === undefined) candidates.pop();
  return { label: candidates.find((each) => each !== undefined && kept.every((thing) => means(after, each, thing))) };
}

/**
 * How the scripts of `before` must change to mean the same things in `after`, where things of these kinds have other
 * names or numbers. It looks at the scripts of the `owners`, which by default are all that remain.
 */
export function planScriptUpdate(
  before: Project,
  after: Project,
  kinds: readonly ThingKind[],
  newIds: NewIds = () => undefined,
  owners: readonly string[] = scriptOwners(after),
): ScriptUpdate {
  const rewrites: Rewrite[] = [];
  const unresolved: ScriptReference[] = [];
  const computed: ScriptReference[] = [];
  const lost: ScriptReference[] = [];
  const outcomes = new Map<string, Outcome>();
  for (const reference of scriptReferences(before)) {
    if (!kinds.includes(reference.kind) || !owners.includes(reference.owner)) continue;
    if (reference.label === undefined) {
      computed.push(reference);
      continue;
    }
    const key = meaningKey(reference);
    if (!outcomes.has(key)) outcomes.set(key, outcomeFor(before, after, reference, newIds));
    const { label, isLost } = outcomes.get(key)!;
    if (isLost) lost.push(reference);
    if (label === undefined) unresolved.push(reference);
    else if (label !== reference.label) rewrites.push({ reference, text: formatLiteral(label, reference.token.text) });
  }
  return { rewrites, unresolved, lost, computed };
}

/** The rewrites are in the order of their places in the script. */
export function rewritten(script: string, rewrites: readonly Rewrite[]): string {
  let result = '';
  let position = 0;
  for (const { reference, text } of rewrites) {
    const { start, text: old } = reference.token;
    const kept = script.slice(position, start);
    // Lua's `sfx "coin"` works only with a string.
    const needsBrackets =
      /^\d/.test(text) && reference.callee !== undefined && kept.trimEnd().endsWith(reference.callee);
    result += kept + (needsBrackets ? `(${text})` : text);
    position = start + old.length;
  }
  return result + script.slice(position);
}

/** The project has the scripts that the rewrites were planned for. */
export function withRewrites(project: Project, rewrites: readonly Rewrite[]): Project {
  const owners = new Set(rewrites.map(({ reference }) => reference.owner));
  return [...owners].reduce((result, owner) => {
    const own = rewrites.filter(({ reference }) => reference.owner === owner);
    return withScript(result, owner, rewritten(scriptOf(project, owner), own));
  }, project);
}
