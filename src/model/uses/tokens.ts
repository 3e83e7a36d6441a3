import type { Language } from '../project';
import { skipComments } from '../scripts';

// This runs in the page on scripts that may not parse, so it is small and never fails. Comments give no token.

export interface Token {
  /** `other` is a literal that can name nothing: a regular expression, or a piece of a template around a `${}`. */
  readonly kind: 'name' | 'number' | 'string' | 'symbol' | 'other';
  readonly text: string;
  /** Its position in the script. */
  readonly start: number;
}

type Rule = readonly [Token['kind'], RegExp];

const NAME: Rule = ['name', /[\p{ID_Start}_$][\p{ID_Continue}$]*/uy];
const NUMBER: Rule = ['number', /\.?\d(?:[eE][+-]|\w|\.(?!\.))*/y];
const QUOTED: Rule = ['string', /"(?:[^"\\\n]|\\[^])*"?|'(?:[^'\\\n]|\\[^])*'?/y];
const SYMBOL: Rule = ['symbol', /\.{2,3}|[=!~]==?|\?[.?]|=>|\+\+|--|[^]/y];
const LONG_STRING: Rule = ['string', /\[(=*)\[[^]*?(?:\]\1\]|$)/y];
const PLAIN_TEMPLATE: Rule = ['string', /`(?:[^`\\$]|\\[^]|\$(?!\{))*`/y];
const TEMPLATE_START: Rule = ['other', /`(?:[^`\\$]|\\[^]|\$(?!\{))*(?:\$\{)?/y];
const TEMPLATE_REST: Rule = ['other', /\}(?:[^`\\$]|\\[^]|\$(?!\{))*(?:\$\{|`)?/y];
const REGULAR_EXPRESSION: Rule = ['other', /\/(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\]?)*\/?\w*/y];
/** One that is closed has been skipped already. The rest of the script is in it. */
const OPEN_COMMENT: Readonly<Record<Language, Rule>> = {
  typescript: ['other', /\/\*[^]*/y],
  lua: ['other', /--[^]*/y],
};

const LUA_RULES = [NAME, NUMBER, QUOTED, LONG_STRING, OPEN_COMMENT.lua, SYMBOL];
const AFTER_A_VALUE = [NAME, NUMBER, QUOTED, PLAIN_TEMPLATE, TEMPLATE_START, OPEN_COMMENT.typescript, SYMBOL];
const BEFORE_A_VALUE = AFTER_A_VALUE.toSpliced(-1, 0, REGULAR_EXPRESSION);
const KEYWORD_BEFORE_A_VALUE = /^(return|typeof|case|in|of|else|do|void|yield|await|throw)$/;

function opensTemplateCode({ kind, text }: Token): boolean {
  return kind === 'other' && text.endsWith('${');
}

/** After a value, a slash divides. Anywhere else it begins a regular expression. */
function endsValue(token: Token | undefined): boolean {
  if (!token) return false;
  if (token.kind === 'name') return !KEYWORD_BEFORE_A_VALUE.test(token.text);
  if (token.kind === 'symbol') return [')', ']', '++', '--'].includes(token.text);
  return !opensTemplateCode(token);
}

function firstMatch(rules: readonly Rule[], script: string, start: number): Token {
  const [kind, pattern] = rules.find(([, candidate]) => {
    candidate.lastIndex = start;
    return candidate.test(script);
  })!;
  return { kind, text: script.slice(start, pattern.lastIndex), start };
}

export function tokenize(script: string, language: Language): Token[] {
  const tokens: Token[] = [];
  /** For each open brace, whether it is the `${` of a template. */
  const braces: boolean[] = [];
  const rulesAt = (position: number): readonly Rule[] => {
    if (language === 'lua') return LUA_RULES;
    if (script[position] === '}' && braces.pop()) return [TEMPLATE_REST];
    // TypeScript's `value!` is still a value.
    const previous = tokens.at(-1)?.text === '!' ? tokens.at(-2) : tokens.at(-1);
    return endsValue(previous) ? AFTER_A_VALUE : BEFORE_A_VALUE;
  };
  let position = skipComments(script, language, 0);
  while (position < script.length) {
    const token = firstMatch(rulesAt(position), script, position);
    tokens.push(token);
    if (token.text === '{' || opensTemplateCode(token)) braces.push(token.text !== '{');
    position = skipComments(script, language, position + token.text.length);
  }
  return tokens;
}

/** For the index of each opening bracket, that of the closing one. A template with code in it counts as a bracket. */
export function matchBrackets(tokens: readonly Token[]): Map<number, number> {
  const closers = new Map<number, number>();
  const open: number[] = [];
  tokens.forEach((token, index) => {
    const closes = /^[)\]}]/.test(token.text);
    if (closes && open.length > 0) closers.set(open.pop()!, index);
    if (/^[([{]$/.test(token.text) || opensTemplateCode(token)) open.push(index);
  });
  return closers;
}

/** What a number or a string stands for. Undefined for any other token, and for a string with an unusual escape. */
export function literalValue({ kind, text }: Token): number | string | undefined {
  if (kind === 'number') {
    const value = Number(text.replaceAll('_', ''));
    return Number.isInteger(value) ? value : undefined;
  }
  if (kind !== 'string') return undefined;
  if (text.startsWith('[')) return /^\[(=*)\[\n?([^]*)\]\1\]$/.exec(text)?.[2];
  const inside = /^(.)((?:[^\\]|\\["'`\\])*)\1$/.exec(text)?.[2];
  return inside?.replace(/\\(.)/g, '$1');
}

/** A value as both languages spell it, with the quotes of the literal that it replaces where they will do. */
export function formatLiteral(value: number | string, replaced: string): string {
  const isPlain = typeof value === 'string' && !/["'`\\$\n]/.test(value);
  return isPlain && /^['`]/.test(replaced) ? `${replaced[0]}${value}${replaced[0]}` : JSON.stringify(value);
}
