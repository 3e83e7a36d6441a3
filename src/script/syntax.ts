import type { Language } from '../model/project';
import { ScriptError, type ScriptFailure, type ScriptSource } from './sandbox';

/** Why a script does not parse, or undefined if it does. It runs nothing. */
export type SyntaxCheck = (source: ScriptSource) => ScriptFailure | undefined;

export async function loadSyntaxCheck(language: Language): Promise<SyntaxCheck> {
  if (language === 'lua') return (await import('./lua/syntax')).createSyntaxCheck();
  const { compile } = await import('./quickjs/compile');
  return (source) => {
    try {
      compile(source);
      return undefined;
    } catch (error) {
      if (error instanceof ScriptError) return error.failure;
      throw error;
    }
  };
}
