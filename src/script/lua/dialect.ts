// PICO-8's shorthands, rewritten as plain Lua. Every line stays where it was, and whatever is not understood is left
// for Lua to report.

interface Token {
  text: string;
  /** As it was typed. `text` may gain words on either side. */
  readonly word: string;
  /** The spaces and comments before it. */
  readonly gap: string;
  readonly kind: 'name' | 'keyword' | 'literal' | 'symbol';
}

const PIECE =
  /(\s+|--\[(=*)\[[^]*?(?:\]\2\]|$)|--.*)|(\[(=*)\[[^]*?(?:\]\4\]|$)|"(?:[^"\\\n]|\\z\s*|\\[^])*"?|'(?:[^'\\\n]|\\z\s*|\\[^])*'?|0[xX](?:[pP][+-]|[\w.])*|\.?\d(?:[eE][+-]|\w|\.(?!\.))*)|([A-Za-z_]\w*)|\.\.\.|(?:\.\.|\/\/|<<|>>|[-+*/\\%^|&<>=~!])=?|::|[^]/g;
const KEYWORDS = new Set(
  'and break do else elseif end for function goto if in local not or repeat return then until while'.split(' '),
);
const COMPOUND = /^(\.\.|\/\/|<<|>>|[-+*/\\%^|&])=$/;
const BINARY = new Set('+ - * / // \\ % ^ .. & | ~ << >> < > <= >= == ~= != and or'.split(' '));
const UNARY = new Set(['-', '#', '~', 'not']);
const OPENERS = new Set(['(', '[', '{', 'function', 'do', 'then', 'repeat']);
const CLOSERS = new Set([')', ']', '}', 'end', 'until', 'elseif']);
/** By 0, these give a number in PICO-8. The prelude's function makes them do so here. */
const DIVISIONS = new Set(['\\', '%']);
const DIVISOR = '__divisor';
const POWER = new Set(['^']);
const RESPELT: Readonly<Record<string, string>> = { '!=': '~=', '\\': '//' };

function tokensOf(code: string): Token[] {
  const tokens: Token[] = [];
  let gap = '';
  for (const [word, space, , literal, , name] of code.matchAll(PIECE)) {
    if (space) {
      gap += word;
      continue;
    }
    let kind: Token['kind'] = literal ? 'literal' : 'symbol';
    if (name) kind = KEYWORDS.has(word) ? 'keyword' : 'name';
    tokens.push({ text: kind === 'symbol' ? (RESPELT[word] ?? word) : word, word, gap, kind });
    gap = '';
  }
  return [...tokens, { text: '', word: '', gap, kind: 'symbol' }];
}

/** For each bracket or block, the token at its other end. An `elseif` ends one block, and its `then` begins the next. */
function partnersOf(tokens: readonly Token[]): Map<number, number> {
  const partners = new Map<number, number>();
  const open: number[] = [];
  tokens.forEach(({ word }, index) => {
    if (OPENERS.has(word)) open.push(index);
    const opener = CLOSERS.has(word) ? open.pop() : undefined;
    if (opener !== undefined) partners.set(opener, index).set(index, opener);
  });
  return partners;
}

class Rewrite {
  private readonly partners: Map<number, number>;
  private readonly last: number;

  constructor(private readonly tokens: readonly Token[]) {
    this.partners = partnersOf(tokens);
    this.last = tokens.length - 1;
  }

  /** `a += b` becomes `a = a + (b)`. */
  compound(index: number, operator: string): void {
    const target = this.tokens.slice(this.targetStart(index), index);
    const end = this.expressionEnd(index + 1);
    if (target.length === 0 || end === index + 1) return;
    const copy = target.map(({ word }) => RESPELT[word] ?? word).join(' ');
    this.tokens[index]!.text = `= ${copy} ${RESPELT[operator] ?? operator} ${DIVISIONS.has(operator) ? DIVISOR : ''}(`;
    this.tokens[end - 1]!.text += ');';
  }

  /** `a % b` becomes `a % __divisor(b)`, unless `b` is a number other than 0. */
  division(index: number): void {
    const end = this.expressionEnd(index + 1, POWER);
    const isPlainNumber = end === index + 2 && Math.abs(Number(this.word(index + 1))) > 0;
    if (end === index + 1 || isPlainNumber) return;
    this.tokens[index]!.text += ` ${DIVISOR}(`;
    this.tokens[end - 1]!.text += ')';
  }

  /** `if (a) b` becomes `if (a) then b end`, to the end of the line. */
  oneLiner(index: number, opener: 'then' | 'do'): void {
    const close = this.word(index + 1) === '(' ? this.partners.get(index + 1) : undefined;
    if (close === undefined || this.word(this.expressionEnd(index + 1)) === opener || this.endsLine(close)) return;
    if (BINARY.has(this.word(close + 1))) return;
    let end = close;
    for (let depth = 0; end < this.last && (depth > 0 || !this.endsLine(end)); end++) {
      const word = this.word(end + 1);
      if (CLOSERS.has(word) && depth-- === 0) break;
      if (OPENERS.has(word)) depth++;
      // Its condition, up to the `then`, is still within the block.
      if (word === 'elseif' && depth === 0) end = this.expressionEnd(end + 2) - 2;
    }
    this.tokens[close]!.text += ` ${opener} `;
    this.tokens[end]!.text += ' end ';
  }

  private word(index: number): string {
    return this.tokens[index]?.word ?? '';
  }

  private endsLine(index: number): boolean {
    return index + 1 >= this.last || this.tokens[index + 1]!.gap.includes('\n');
  }

  private after(opener: number): number {
    return Math.min(this.last, Math.max(opener, this.partners.get(opener) ?? opener) + 1);
  }

  /** The first token of the variable that ends before an index. */
  private targetStart(index: number): number {
    let at = index - 1;
    while (at >= 0) {
      const isBracket = this.word(at) === ']' || this.word(at) === ')';
      if (isBracket) {
        at = this.partners.get(at) ?? 0;
        const isCondition = ['if', 'while'].includes(this.word((this.partners.get(at - 1) ?? 0) - 1));
        const follows = this.tokens[at - 1]?.kind === 'name' || [']', ')'].includes(this.word(at - 1));
        if (!follows || isCondition) return at;
        at--;
      } else if (this.tokens[at]!.kind !== 'name') return index;
      else if (this.word(at - 1) === '.' || this.word(at - 1) === ':') at -= 2;
      else return at;
    }
    return index;
  }

  /** The token after the expression that begins at an index, and goes on over these operators. */
  private expressionEnd(start: number, operators = BINARY): number {
    let at = start;
    for (;;) {
      while (UNARY.has(this.word(at))) at++;
      const { word, kind } = this.tokens[at]!;
      if (word === '(' || word === '{' || word === 'function') at = this.after(at);
      else if (kind === 'name' || kind === 'literal' || word === '...') at++;
      else return at;
      while (kind === 'name' || word === '(') {
        const next = this.word(at);
        if (next === '.' || next === ':') at = Math.min(at + 2, this.last);
        else if (next === '(' || next === '[' || next === '{') at = this.after(at);
        else if (/^["'[]/.test(next)) at++;
        else break;
      }
      if (!operators.has(this.word(at))) return at;
      at++;
    }
  }
}

export function toPlainLua(code: string): string {
  const tokens = tokensOf(code);
  const rewrite = new Rewrite(tokens);
  // From the end, so that what lies within something else is closed before it.
  for (let index = tokens.length - 1; index >= 0; index--) {
    const { word, kind } = tokens[index]!;
    const operator = kind === 'symbol' ? COMPOUND.exec(word)?.[1] : undefined;
    if (operator) rewrite.compound(index, operator);
    else if (kind === 'symbol' && DIVISIONS.has(word)) rewrite.division(index);
    else if (word === 'if' || word === 'while') rewrite.oneLiner(index, word === 'if' ? 'then' : 'do');
  }
  return tokens.map(({ gap, text }) => gap + text).join('');
}
