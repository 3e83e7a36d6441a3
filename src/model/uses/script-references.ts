import { findLevel, matchLevel } from '../lookup';
import type { Level, Project } from '../project';
import { PROJECT_OWNER, scriptOf, scriptOwners } from '../scripts';
import { readScript, type Mention, type ScriptReading } from './read-script';
import { findThings, type Thing } from './things';

export interface ScriptReference extends Mention {
  /** Whose script it is in: `PROJECT_OWNER`, or a level's id. */
  readonly owner: string;
  /** From 1. */
  readonly line: number;
}

/** Only the latest is kept. It spares an edit of anything else from reading the scripts again. */
let latest: { readonly project: Project; readonly readings: ReadonlyMap<string, ScriptReading> } | undefined;

/** By owner. */
function readingsOf(project: Project): ReadonlyMap<string, ScriptReading> {
  if (latest?.project === project) return latest.readings;
  const known = latest?.project.language === project.language ? latest : undefined;
  const readingOf = (owner: string): ScriptReading => {
    const script = scriptOf(project, owner);
    const old = known && scriptOf(known.project, owner) === script ? known.readings.get(owner) : undefined;
    return old ?? readScript(script, project.language);
  };
  latest = { project, readings: new Map(scriptOwners(project).map((owner) => [owner, readingOf(owner)])) };
  return latest.readings;
}

/** Gives the line of each position, when they are asked for in rising order. */
function lineCounter(script: string): (position: number) => number {
  let line = 1;
  let nextBreak = script.indexOf('\n');
  return (position) => {
    while (nextBreak >= 0 && nextBreak < position) {
      line++;
      nextBreak = script.indexOf('\n', nextBreak + 1);
    }
    return line;
  };
}

/** Every place where a script of the project names a part of it, or may. The project's script comes first. */
export function scriptReferences(project: Project): ScriptReference[] {
  const readings = readingsOf(project);
  const shared = readings.get(PROJECT_OWNER)!;
  return [...readings].flatMap(([owner, { mentions, redeclared }]) => {
    const lineAt = lineCounter(scriptOf(project, owner));
    return mentions.map((mention) => {
      const { callee = '', token } = mention;
      // A script's own `line` or `find` may hide the API's, in some scopes or in all. Its calls then prove nothing.
      const isHidden = redeclared.has(callee) || shared.redeclared.has(callee);
      return { ...mention, label: isHidden ? undefined : mention.label, owner, line: lineAt(token.start) };
    });
  });
}

/** Whether a script that runs in the level may call one of these functions of the API. */
export function mayCall(project: Project, level: Level, names: readonly string[]): boolean {
  const readings = readingsOf(project);
  return [PROJECT_OWNER, level.id].some((owner) => names.some((name) => readings.get(owner)!.called.has(name)));
}

/** The levels whose layers or entities a reference can mean. */
export function levelsInReach(project: Project, { owner, inLevel }: ScriptReference): readonly Level[] {
  if (inLevel === null || (inLevel === undefined && owner === PROJECT_OWNER)) return project.levels;
  const level = inLevel === undefined ? findLevel(project, owner) : matchLevel(project, inLevel);
  return level ? [level] : [];
}

/** Nothing if the label is computed, or if the project has no such thing. */
export function thingsMeant(project: Project, reference: ScriptReference): Thing[] {
  const { kind, label } = reference;
  return label === undefined ? [] : findThings(project, kind, label, levelsInReach(project, reference));
}

/** References with the same key mean the same things. */
export function meaningKey({ kind, label, owner, inLevel, callee }: ScriptReference): string {
  return JSON.stringify({ kind, label, owner, inLevel, callee });
}

/** As in "Meadow script, line 3". */
export function placeOf(project: Project, { owner, line }: ScriptReference): string {
  return `${owner === PROJECT_OWNER ? 'Project' : findLevel(project, owner)?.name} script, line ${line}`;
}
