import type { Project } from '../model/project';
import { PROJECT_OWNER } from '../model/scripts';
import {
  levelsInReach,
  meaningKey,
  scriptReferences,
  thingsMeant,
  type ScriptReference,
} from '../model/uses/script-references';
import type { Problem } from './problem';
import { worldProblems } from './world-problems';

const RETIRED_LISTS = { sprite: 'sprites', sound: 'sounds', song: 'songs' } as const;

/** Whether a script may itself make what the reference names: a type by `define`, or an entity by `spawn`. */
function mayBeMadeInPlay({ kind, label, callee }: ScriptReference, all: readonly ScriptReference[]): boolean {
  if (callee === 'find') return all.some((other) => other.callee === 'spawn');
  const definitions = all.filter((other) => other.callee === 'define' && other.kind === kind);
  return kind === 'type' && definitions.some((other) => other.label === undefined || other.label === label);
}

function isRetired({ retired }: Project, { kind, label }: ScriptReference): boolean {
  return (
    (kind === 'sprite' || kind === 'sound' || kind === 'song') && retired[RETIRED_LISTS[kind]].includes(Number(label))
  );
}

function faultOf(project: Project, reference: ScriptReference, all: readonly ScriptReference[]): string | undefined {
  const { kind, label, callee } = reference;
  // A colour past the palette's end wraps round it.
  if (label === undefined || kind === 'colour' || thingsMeant(project, reference).length > 0) return undefined;
  if (isRetired(project, reference)) return `There is no ${kind} ${label}: it was deleted.`;
  // A comparison may be about anything that has a name. A warp to a missing level is one problem, and not two.
  if (callee === undefined || levelsInReach(project, reference).length === 0) return undefined;
  if (mayBeMadeInPlay(reference, all)) return undefined;
  const noun = kind === 'type' ? 'entity type' : kind;
  return typeof label === 'number' ? `There is no ${noun} ${label}.` : `There is no ${noun} named "${label}".`;
}

/**
 * What scripts name and the project lacks. Play would find out only on reaching the line, if at all. They are warnings,
 * since the line may never run. Those of the project's script are given to the first level.
 */
function scriptReferenceProblems(project: Project): Problem[] {
  const references = scriptReferences(project);
  const makers = references.filter(({ callee }) => callee === 'spawn' || callee === 'define');
  const faults = new Map<string, string | undefined>();
  return references.flatMap((reference): Problem[] => {
    const key = meaningKey(reference);
    if (!faults.has(key)) faults.set(key, faultOf(project, reference, makers));
    const message = faults.get(key);
    const { owner, line } = reference;
    if (!message) return [];
    if (owner !== PROJECT_OWNER) return [{ severity: 'warning', message, level: owner, script: 'level', line }];
    return [{ severity: 'warning', message, level: project.levels[0]!.id, script: 'project', line }];
  });
}

/** The faults in how one part of a project leads to another: by a goal's link, or by a name in a script. */
export function referenceProblems(project: Project): Problem[] {
  return [...worldProblems(project), ...scriptReferenceProblems(project)];
}
