import { parse } from 'acorn';
import { transform } from 'sucrase';
import { messageOf } from '../../model/refusal';
import { ScriptError, type ScriptFailure, type ScriptName, type ScriptSource } from '../sandbox';
import { instrument } from './instrument';

/** A line at the prompt may declare a name again, as in a browser's console. So its `let` and `const` become `var`. */
function withoutBlockScope(code: string): string {
  const declarations = parse(code, { ecmaVersion: 'latest' }).body.filter(
    (node) => node.type === 'VariableDeclaration',
  );
  return declarations.reduceRight(
    (text, { start, kind }) => `${text.slice(0, start)}var${text.slice(start + kind.length)}`,
    code,
  );
}

/** Strips the types, and keeps every line where it was. */
export function compile({ name, code }: Partial<ScriptSource> & { code: string }): string {
  try {
    const stripped = transform(code, { transforms: ['typescript'], disableESTransforms: true }).code;
    if (!name) return instrument(withoutBlockScope(stripped), name);
    // A level's loop functions replace the project's, which `const` and `let` would forbid.
    return instrument(stripped.replace(/^(?:const|let)(?=\s+_(?:init|update|update60|draw)\b)/gm, 'var'), name);
  } catch (error) {
    const { line } = (error as { loc?: { line: number } }).loc ?? {};
    throw new ScriptError({
      message: `SyntaxError: ${messageOf(error).replace(/ \(\d+:\d+\)$/, '')}`,
      script: name,
      line,
    });
  }
}

const latest = new Map<ScriptName, { code: string; compiled: string }>();

/** Every restart runs the scripts from the top, and most find them unchanged. */
export function compileOrReuse(source: ScriptSource): string {
  const { name, code } = source;
  if (latest.get(name)?.code !== code) latest.set(name, { code, compiled: compile(source) });
  return latest.get(name)!.compiled;
}

/** For an `import` or `export`, QuickJS only says "expecting '('". */
export function explainModules(failure: ScriptFailure, { code }: ScriptSource): ScriptFailure {
  const line = code.split('\n')[(failure.line ?? 0) - 1] ?? '';
  if (!failure.message.startsWith('SyntaxError') || !/^\s*(import|export)\b/.test(line)) return failure;
  return {
    ...failure,
    message: "SyntaxError: A script cannot import or export. The level's sees all of the project's.",
  };
}
