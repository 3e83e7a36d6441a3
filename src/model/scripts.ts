import type { Level, Project } from './project';

export function hasScripts({ script, levels }: Project): boolean {
  return script.trim() !== '' || levels.some((level) => level.script.trim() !== '');
}

/** Whether any script runs in this level. */
export function runsScripts(project: Project, level: Level): boolean {
  return project.script.trim() !== '' || level.script.trim() !== '';
}

export function hasSameScripts(a: Project, b: Project): boolean {
  const scriptsOf = ({ language, script, levels }: Project): string[] => [
    language,
    script,
    ...levels.map((level) => level.script).filter(Boolean),
  ];
  return scriptsOf(a).join('\0') === scriptsOf(b).join('\0');
}
