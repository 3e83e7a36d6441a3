import { findLevel, matchLevel } from '../lookup';
import type { Level, Project } from '../project';
import { PROJECT_OWNER, haveScriptsChanged, scriptOf, scriptOwners } from '../scripts';
import { readScript, type Mention, type ScriptReading } from './read-script';
import { findThings, type Thing, type ThingKind } from './things';
import { literalValue, type Token } from './tokens';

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

type OwnedMention = Omit<ScriptReference, 'line'>;

/** What these mean depends on the script that names them, so a constant from another script could not stand for them. */
const KINDS_WITHOUT_CONSTANTS: readonly ThingKind[] = ['layer', 'entity', 'type'];

/**
 * The one literal that a constant is given, as a mention of its own. Undefined unless all the scripts that can see the
 * constant agree: it is assigned once, never calculated with, and names things of one kind.
 */
function definitionOf(readings: ReadonlyMap<string, ScriptReading>, use: OwnedMention): OwnedMention | undefined {
  const name = use.token.text;
  const isShared = readings.get(PROJECT_OWNER)!.constants.assignments.has(name);
  const owner = isShared ? PROJECT_OWNER : use.owner;
  const visible = isShared ? [...readings.values()] : [readings.get(PROJECT_OWNER)!, readings.get(owner)!];
  const assignments = visible.flatMap(({ constants }) => constants.assignments.get(name) ?? []);
  const isMixed = visible.some(
    ({ constants, mentions }) =>
      constants.calculated.has(name) || mentions.some(({ kind, token }) => token.text === name && kind !== use.kind),
  );
  const [token] = assignments;
  if (!token || assignments.length > 1 || isMixed || KINDS_WITHOUT_CONSTANTS.includes(use.kind)) return undefined;
  return { kind: use.kind, callee: use.callee, label: literalValue(token), token, owner };
}

/** All uses of a constant become one mention, at its definition, which is then the place to rewrite. */
function withConstantsResolved(
  readings: ReadonlyMap<string, ScriptReading>,
  mentions: readonly OwnedMention[],
): OwnedMention[] {
  const definitions = new Map<string, OwnedMention | undefined>();
  const byToken = new Map<Token, OwnedMention>();
  const others = mentions.filter((mention) => {
    if (!mention.isNamed) return true;
    const key = `${mention.owner} ${mention.token.text}`;
    if (!definitions.has(key)) definitions.set(key, definitionOf(readings, mention));
    const definition = definitions.get(key);
    const isEmptyCell = definition?.kind === 'sprite' && definition.label === 0;
    if (definition && !isEmptyCell) byToken.set(definition.token, definition);
    return !definition;
  });
  return [...others, ...byToken.values()];
}

function referencesIn(project: Project): readonly ScriptReference[] {
  const readings = readingsOf(project);
  const shared = readings.get(PROJECT_OWNER)!;
  const written = [...readings].flatMap(([owner, { mentions, redeclared }]) =>
    mentions.map((mention): OwnedMention => {
      const { callee = '' } = mention;
      // A script's own `line` or `find` may hide the API's, in some scopes or in all. Its calls then prove nothing.
      const isHidden = redeclared.has(callee) || shared.redeclared.has(callee);
      return { ...mention, ...(isHidden && { label: undefined, isNamed: false }), owner };
    }),
  );
  const resolved = withConstantsResolved(readings, written).sort((a, b) => a.token.start - b.token.start);
  return [...readings.keys()].flatMap((owner) => {
    const lineAt = lineCounter(scriptOf(project, owner));
    const own = resolved.filter((mention) => mention.owner === owner);
    return own.map((mention) => ({ ...mention, line: lineAt(mention.token.start) }));
  });
}

let latestReferences: { readonly project: Project; readonly references: readonly ScriptReference[] } | undefined;

/** Every place where a script of the project names a part of it, or may. The project's script comes first. */
export function scriptReferences(project: Project): readonly ScriptReference[] {
  if (latestReferences?.project === project) return latestReferences.references;
  const known =
    latestReferences && !haveScriptsChanged(latestReferences.project, project) ? latestReferences : undefined;
  latestReferences = { project, references: known?.references ?? referencesIn(project) };
  return latestReferences.references;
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
