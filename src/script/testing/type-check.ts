import ts from 'typescript';
import type { Project } from '../../model/project';
import { scriptDeclarations } from '../api/declarations';

const OPTIONS = { strict: true, noEmit: true, target: ts.ScriptTarget.ES2020, lib: ['lib.es2020.d.ts'], types: [] };
const host = ts.createCompilerHost(OPTIONS);
const libraries = new Map<string, ts.SourceFile | undefined>();

/** What the script pane would underline in the first level's script, or in the declarations themselves. */
export function typeErrors(project: Project): string[] {
  const level = project.levels[0]!;
  const files = new Map([
    ['api.d.ts', scriptDeclarations(project, level)],
    ['project.ts', project.script],
    ['level.ts', level.script],
  ]);
  const getSourceFile = (name: string) => {
    if (files.has(name)) return ts.createSourceFile(name, files.get(name)!, OPTIONS.target);
    if (!libraries.has(name)) libraries.set(name, host.getSourceFile(name, OPTIONS.target));
    return libraries.get(name);
  };
  const program = ts.createProgram([...files.keys()], OPTIONS, { ...host, getSourceFile });
  return [...files.keys()]
    .map((name) => program.getSourceFile(name))
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)])
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '));
}
