import type { Level, Project } from '../model/project';
import { findSong, findSound } from '../model/sound';
import type { Problem } from './problems';

interface Call {
  readonly kind: 'sound' | 'song';
  readonly name: string;
  readonly line: number;
}

/** By owner, so that an edit to anything else reads no script again. */
const latest = new Map<string, { readonly script: string; readonly calls: readonly Call[] }>();

function callsIn(owner: string, script: string): readonly Call[] {
  const known = latest.get(owner);
  if (known?.script === script) return known.calls;
  const calls = script.split('\n').flatMap((text, index) => {
    const found = /^\s*(\/\/|--)/.test(text)
      ? []
      : text.matchAll(/(?<![\w.:])(sfx|music)\(\s*(["'])([^"'\\]+)\2\s*[,)]/g);
    return [...found].map(([, call, , name]): Call => ({
      kind: call === 'sfx' ? 'sound' : 'song',
      name: name!,
      line: index + 1,
    }));
  });
  latest.set(owner, { script, calls });
  return calls;
}

/** A missing sound is only silent in play, so a misspelt or changed name is told of here. */
export function soundProblems(project: Project, level: Level): Problem[] {
  const missing = (script: 'project' | 'level', calls: readonly Call[]): Problem[] =>
    calls
      .filter(({ kind, name }) => !(kind === 'sound' ? findSound : findSong)(project, name))
      .map(({ kind, name, line }) => ({
        severity: 'warning',
        message: `There is no ${kind} named "${name}".`,
        level: level.id,
        script,
        line,
      }));
  return [
    ...(level === project.levels[0] ? missing('project', callsIn('', project.script)) : []),
    ...missing('level', callsIn(level.id, level.script)),
  ];
}
