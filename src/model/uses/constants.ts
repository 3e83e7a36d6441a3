import type { Language } from '../project';
import { literalValue, type Token } from './tokens';

// Scripts often name their colours and sprites, as in `WHITE = 7`. Without knowing scopes, a name can be trusted only
// if it is written in capitals, as parameters and loop variables hardly ever are.

/** What a script does with the names that may be constants. */
export interface Constants {
  /** For each name, every assignment to it: the literal that it is given, or undefined for any other value. */
  readonly assignments: ReadonlyMap<string, readonly (Token | undefined)[]>;
  /** The names that are calculated with, or used as a position or a size. Another value would change more than what they name. */
  readonly calculated: ReadonlySet<string>;
}

const BEFORE_A_VALUE = ['(', '[', '{', ',', '?', ':', '=', '=>', ';', ')', ']', '}'];
const AFTER_A_VALUE = [')', ']', '}', ',', ':', ';', '='];

export function mayBeConstant(token: Token | undefined): boolean {
  return token?.kind === 'name' && /^[A-Z][A-Z\d_]+$/.test(token.text);
}

function isOperator(token: Token | undefined, harmless: readonly string[]): boolean {
  return token?.kind === 'symbol' && !harmless.includes(token.text);
}

/** The names before an `=`: one, or several as in `A, B =` and `[A, B] =`. */
function targetsOf(tokens: readonly Token[], equals: number, language: Language): Token[] {
  const isList = language === 'typescript' && tokens[equals - 1]?.text === ']';
  const hasType = language === 'typescript' && tokens[equals - 2]?.text === ':';
  let index = equals - 1;
  if (isList) index -= 1;
  else if (hasType) index -= 2;
  const targets: Token[] = [];
  while (tokens[index]?.kind === 'name' && tokens[index - 1]?.text !== '.') {
    targets.push(tokens[index]!);
    if (tokens[index - 1]?.text !== ',' || (language === 'typescript' && !isList)) break;
    index -= 2;
  }
  return targets.reverse();
}

/** The values after an `=`, as far as each is one literal. */
function literalsAfter(tokens: readonly Token[], equals: number, isList: boolean): Token[] {
  const literals: Token[] = [];
  let index = isList ? equals + 2 : equals + 1;
  while (tokens[index] && literalValue(tokens[index]!) !== undefined) {
    const next = tokens[index + 1];
    if (isOperator(next, AFTER_A_VALUE) || next?.text === 'and' || next?.text === 'or') break;
    literals.push(tokens[index]!);
    if (next?.text !== ',') break;
    index += 2;
  }
  return literals;
}

/** `roles` tells of the tokens that the API is given or compared with: true if one names a thing, and false if not. */
export function readConstants(
  tokens: readonly Token[],
  language: Language,
  roles: ReadonlyMap<Token, boolean>,
): Constants {
  const assignments = new Map<string, (Token | undefined)[]>();
  const calculated = new Set<string>();
  tokens.forEach((token, index) => {
    if (mayBeConstant(token)) {
      const isCalculated =
        isOperator(tokens[index - 1], BEFORE_A_VALUE) || isOperator(tokens[index + 1], AFTER_A_VALUE);
      if (roles.has(token) ? !roles.get(token) : isCalculated) calculated.add(token.text);
    }
    if (token.text !== '=') return;
    const isList = tokens[index - 1]?.text === ']' && tokens[index + 1]?.text === '[';
    const literals = literalsAfter(tokens, index, isList);
    targetsOf(tokens, index, language).forEach((target, position) => {
      if (!mayBeConstant(target)) return;
      if (!assignments.has(target.text)) assignments.set(target.text, []);
      assignments.get(target.text)!.push(literals[position]);
    });
  });
  return { assignments, calculated };
}
