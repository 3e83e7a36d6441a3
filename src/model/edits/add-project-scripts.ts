import { checkLimit, utf8Length } from '../limits';
import type { Level, Project } from '../project';
import { hasCode, hasScripts, scriptOf, scriptOwners } from '../scripts';
import { planScriptUpdate, withRewrites, type NewIds } from '../uses/rewrite-scripts';
import { placeOf } from '../uses/script-references';
import { labelsOf, type Thing, type ThingKind } from '../uses/things';
import { matchBrackets, tokenize } from '../uses/tokens';
import { withOnlyScript } from './levels';

const MAX_PLACES = 8;

/** Whether the other's scripts can run here. A project whose scripts are all blank takes the language of those that come. */
export function takesScripts(project: Project, from: Project): boolean {
  // Comments count here, since they would be errors in the other language.
  return from.language === project.language || scriptOwners(project).every((owner) => !scriptOf(project, owner).trim());
}

/** The names that a TypeScript script declares at its top level, each with the keyword that does. */
function globalsOf(script: string): Map<string, string> {
  const tokens = tokenize(script, 'typescript');
  const closers = matchBrackets(tokens);
  const globals = new Map<string, string>();
  for (let index = 0; index < tokens.length; index = closers.get(index) ?? index + 1) {
    const name = tokens[index + 1];
    const keyword = tokens[index]!.text;
    if (name?.kind === 'name' && /^(let|const|class|var|function)$/.test(keyword)) globals.set(name.text, keyword);
  }
  return globals;
}

/** JavaScript refuses a second global of one name, unless both are declared by `var` or `function`. */
function clashes(script: string, other: string): boolean {
  const others = globalsOf(other);
  const isStrict = (keyword: string): boolean => keyword !== 'var' && keyword !== 'function';
  return [...globalsOf(script)].some(
    ([name, keyword]) => others.has(name) && [keyword, others.get(name)!].some(isStrict),
  );
}

/** Both scripts that ran in one of the other's levels as one, which can run after this project's own. */
function joinedScript(project: Project, from: Project, level: Level): string {
  const isLua = from.language === 'lua';
  let { script } = level;
  if (bringsProjectScript(project, from)) {
    const heading = `${isLua ? '--' : '//'} From the project script of ${JSON.stringify(from.title)}`;
    // In Lua, a block keeps its locals from the level's script, as they were.
    // In TypeScript, a semicolon keeps the level's first line from continuing its last.
    const shared = isLua ? `do\n${from.script.trimEnd()}\nend` : `${from.script.trimEnd()}\n;`;
    script = `${heading}\n${shared}\n${script}`;
  }
  if (!isLua && clashes(script, project.script))
    script = `// This block keeps its names apart from the project script's.\n{\n${script}\n}`;
  checkLimit('scriptBytes', utf8Length(script));
  return script;
}

function bringsProjectScript(project: Project, from: Project): boolean {
  return hasCode(from.script, from.language) && from.script !== project.script;
}

/** The other project with its project script moved into its levels, which may call it, unless this one has the same. */
export function withScriptInLevels(project: Project, from: Project, report: string[]): Project {
  if (from.levels.length === 0 || (from.language !== project.language && !hasScripts(from)))
    return withOnlyScript(from, '');
  if (!takesScripts(project, from)) {
    report.push('Its scripts were left out, since they are in another language.');
    return withOnlyScript(from, '');
  }
  if (bringsProjectScript(project, from))
    report.push('Its project script is now at the top of the script of each of its levels.');
  const levels = from.levels.map((level) => ({ ...level, script: joinedScript(project, from, level) }));
  return { ...from, script: '', levels };
}

function isRelabelled(from: Project, merged: Project, thing: Thing, newIds: NewIds): boolean {
  const after = labelsOf(merged, { ...thing, id: newIds(thing) ?? thing.id });
  return JSON.stringify(labelsOf(from, thing)) !== JSON.stringify(after);
}

/** The other's scripts, by its levels' order, with the names and numbers that its things have in the merged project. */
export function relabelledScripts(from: Project, merged: Project, newIds: NewIds, report: string[]): string[] {
  const idsOf = (items: readonly { id: Thing['id'] }[]): Thing['id'][] => items.map(({ id }) => id);
  const ids: Partial<Record<ThingKind, Thing['id'][]>> = {
    sprite: idsOf(from.sprites),
    sound: idsOf(from.sounds),
    song: idsOf(from.songs),
    level: idsOf(from.levels),
    colour: [...from.palette.keys()],
    flag: [...from.flags.keys()],
  };
  const kinds = (Object.keys(ids) as ThingKind[]).filter((kind) =>
    ids[kind]!.some((id) => isRelabelled(from, merged, { kind, id }, newIds)),
  );
  const { rewrites, unresolved, lost, computed } = planScriptUpdate(from, merged, kinds, newIds, scriptOwners(from));
  const places = [...new Set([...unresolved, ...lost, ...computed].map((reference) => placeOf(from, reference)))];
  if (places.length > 0) {
    const listed = places.length > MAX_PLACES ? [...places.slice(0, MAX_PLACES), 'and more'] : places;
    report.push(
      `Numbers and names differ here. These lines could not be updated, so check them: ${listed.join('; ')}.`,
    );
  }
  return withRewrites(from, rewrites).levels.map(({ script }) => script);
}
