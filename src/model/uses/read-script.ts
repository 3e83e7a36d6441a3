import type { Language } from '../project';
import { mayBeConstant, readConstants, type Constants } from './constants';
import { API_FUNCTIONS, INDIRECT_NAMES, everyKindOf, parametersOf, type ApiFunction } from './script-api';
import { THING_KINDS, type Label, type ThingKind } from './things';
import { literalValue, matchBrackets, tokenize, type Token } from './tokens';

/** A place where a script names a part of the project. */
export interface Mention {
  readonly kind: ThingKind;
  /** Undefined if the script works it out as it runs, so that it could be any thing of the kind. */
  readonly label: Label | undefined;
  /** The literal, or else the start of what computes it. */
  readonly token: Token;
  /** The function that takes it. Undefined where it is only compared with something. */
  readonly callee?: string;
  /** For the entity of a `warp`, the level that it is in. Null if that is computed. */
  readonly inLevel?: Label | null;
  /** Whether the token is the whole value, and a name that may be a constant. */
  readonly isNamed?: boolean;
}

export interface ScriptReading {
  readonly mentions: readonly Mention[];
  /** The functions of `API_FUNCTIONS` that it calls or passes on. */
  readonly called: ReadonlySet<string>;
  /** Those whose names it gives to functions or variables of its own. */
  readonly redeclared: ReadonlySet<string>;
  readonly constants: Constants;
}

/** The indices of some tokens: the first, and the one after the last. */
type Span = readonly [start: number, end: number];

const DECLARING = ['function', 'local', 'const', 'let', 'var'];
const COMPARING = ['==', '===', '!=', '!==', '~='];
/** A literal that is followed by one of these is only a part of a value. */
const OPERATOR = /^([-+*/\\%^&|.[]|\.\.)$/;
const JOINING = /^([-+*/\\%^&|.?:<>!#]|\.\.|\/\/|\?[.?]|&&|\|\||[<>~]=|[=!]==?|and|or|not)$/;
/** It keeps a script of nothing but such assignments from taking quadratic time. */
const MAX_VALUE_TOKENS = 200;

class ScriptReader implements ScriptReading {
  readonly mentions: Mention[] = [];
  readonly called = new Set<string>();
  readonly redeclared = new Set<string>();
  readonly constants: Constants;
  private readonly roles = new Map<Token, boolean>();
  private readonly tokens: readonly Token[];
  private readonly closers: ReadonlyMap<number, number>;

  constructor(
    script: string,
    private readonly language: Language,
  ) {
    this.tokens = tokenize(script, language);
    this.closers = matchBrackets(this.tokens);
    this.tokens.forEach(({ kind }, index) => kind === 'name' && this.readName(index));
    for (const { token, isNamed } of this.mentions) if (isNamed) this.roles.set(token, true);
    this.constants = readConstants(this.tokens, language, this.roles);
  }

  private text(index: number): string {
    return this.tokens[index]?.text ?? '';
  }

  private readName(index: number): void {
    const name = this.text(index);
    const before = this.text(index - 1);
    const isMember = before === '.' || before === '?.' || (this.language === 'lua' && before === ':');
    if (isMember) return this.readMember(index);
    if (INDIRECT_NAMES.includes(name)) return this.readIndirectCall(index);
    const api = API_FUNCTIONS.get(name);
    if (!api) return;
    if (DECLARING.includes(before)) return void this.redeclared.add(name);
    if (this.isKey(index)) return;
    this.called.add(name);
    const args = this.argumentsAfter(index);
    if (args) this.readCall(index, api, args);
    else this.addComputed(everyKindOf(api), index, name);
  }

  private readIndirectCall(index: number): void {
    for (const name of API_FUNCTIONS.keys()) this.called.add(name);
    this.addComputed(THING_KINDS, index, this.text(index));
  }

  /** As in `entity.name === "ambush"`. */
  private readMember(index: number): void {
    const name = this.text(index);
    const kind = this.text(index - 2) === 'level' ? 'level' : 'entity';
    if (name === 'name') this.readComparison(kind, 'string', index + 1);
    if (name === 'type') this.readComparison('type', 'string', index + 1);
    if (name === 'sprite' && this.text(index + 1) === '=') this.readAssignedSprite(index + 2);
    else if (name === 'sprite')
      this.readComparison('sprite', this.tokens[index + 2]?.kind === 'string' ? 'string' : 'number', index + 1);
  }

  /** As in `hero.sprite = "crown"`. The value ends at the first token that no operator joins to it. */
  private readAssignedSprite(start: number): void {
    const joins = (index: number): boolean => this.tokens[index] !== undefined && JOINING.test(this.text(index));
    let end = start;
    while (end < this.tokens.length && end - start < MAX_VALUE_TOKENS) {
      const isJoined = end === start || joins(end) || joins(end - 1) || ['(', '['].includes(this.text(end));
      if (!isJoined) break;
      end = (this.closers.get(end) ?? end) + 1;
    }
    this.readValue([start, end], { kind: 'sprite', callee: 'sprite' });
  }

  private readComparison(kind: ThingKind, literal: Token['kind'], operator: number): void {
    const token = this.tokens[operator + 1];
    if (!token || !COMPARING.includes(this.text(operator))) return;
    const isConstant = literal === 'number' && token.kind === 'name' && mayBeConstant(token);
    if (token.kind !== literal && !isConstant) return;
    const isWhole = !OPERATOR.test(this.text(operator + 2)) || this.text(operator + 2) === this.text(operator + 3);
    this.mentions.push({
      kind,
      label: isWhole ? literalValue(token) : undefined,
      token,
      isNamed: isWhole && isConstant,
    });
  }

  /** A key of an object or a table, or a variable that is being set. */
  private isKey(index: number): boolean {
    const after = this.text(index + 1);
    return after === '=' || (after === ':' && ['{', ',', ';'].includes(this.text(index - 1)));
  }

  /** Undefined if the name is not called, or if its arguments cannot be counted. */
  private argumentsAfter(name: number): Span[] | undefined {
    const open = name + 1;
    // Lua lets a call with one string go without brackets.
    if (this.language === 'lua' && this.tokens[open]?.kind === 'string') return [[open, open + 1]];
    const close = this.closers.get(open);
    if (this.text(open) !== '(' || close === undefined) return undefined;
    const args = this.split([open + 1, close], [',']).filter(([start, end]) => end > start);
    const isSpread = ([start]: Span): boolean =>
      this.text(start) === '...' || this.text(start) === 'unpack' || this.text(start + 2) === 'unpack';
    return args.some(isSpread) ? undefined : args;
  }

  /** Cuts at each separator that is not within brackets. */
  private split([start, end]: Span, separators: readonly string[]): Span[] {
    const parts: Span[] = [];
    let partStart = start;
    let index = start;
    while (index < end) {
      if (separators.includes(this.text(index))) {
        parts.push([partStart, index]);
        partStart = index + 1;
      }
      index = this.closers.get(index) ?? index + 1;
    }
    return [...parts, [partStart, end]];
  }

  private literalIn([start, end]: Span): Label | undefined {
    if (end === start + 1) return literalValue(this.tokens[start]!);
    const isNegative = end === start + 2 && this.text(start) === '-' && this.tokens[start + 1]!.kind === 'number';
    return isNegative ? -Number(this.text(start + 1)) : undefined;
  }

  private readCall(index: number, api: ApiFunction, args: readonly Span[]): void {
    const callee = this.text(index);
    const first = args[0] && this.literalIn(args[0]);
    this.addComputed(api.reaches?.(args.length, first) ?? [], index, callee);
    if (api.gives) this.readComparison(api.gives, 'number', (this.closers.get(index + 1) ?? index + 1) + 1);
    if (callee === 'define' && args[1]) this.readDefinition(args[1]);
    // In `pal(swaps, 1)`, the 1 is no colour.
    const mayTakeTable = callee === 'pal' && args.length === 2 && first === undefined;
    if (mayTakeTable && (this.literalIn(args[1]!) === 1 || this.literalIn(args[1]!) === 0))
      return this.addComputed(['colour'], index, callee);
    const parameters = parametersOf(api, args.length);
    args.forEach((argument, position) => {
      const kind = parameters[position];
      const isWarpTarget = callee === 'warp' && kind === 'entity';
      if (kind) this.readValue(argument, { kind, callee, ...(isWarpTarget && { inLevel: first ?? null }) });
      // A constant that is a position or a size here must keep its value.
      else this.roles.set(this.tokens[argument[0]]!, false);
    });
  }

  /** Finds the `sprite` among the keys that `define` is given. */
  private readDefinition([start, end]: Span): void {
    const isWrittenOut = this.text(start) === '{' && this.closers.get(start) === end - 1;
    if (!isWrittenOut) return this.addComputed(['sprite'], start, 'define');
    for (const [key, entryEnd] of this.split([start + 1, end - 1], [',', ';'])) {
      const isSprite = /^(["']?)sprite\1$/.test(this.text(key));
      if (isSprite && entryEnd > key + 2) this.readValue([key + 2, entryEnd], { kind: 'sprite', callee: 'define' });
      else if (isSprite || this.text(key) === '...' || this.text(key) === '[')
        this.addComputed(['sprite'], key, 'define');
    }
  }

  /** Each side of `a ? b : c`, or of Lua's `a and b or c`, is a mention of its own. */
  private readValue(span: Span, about: Omit<Mention, 'label' | 'token'>): void {
    const [afterCondition, between] = this.language === 'lua' ? ['and', 'or'] : ['?', ':'];
    for (const part of this.split(span, [afterCondition, between])) {
      const [start, end] = part;
      if (start === end || this.text(end) === afterCondition) continue;
      const isLeftOut = end === start + 1 && ['nil', 'undefined'].includes(this.text(start));
      // What is read from the map or the screen is in use there already.
      const isReadBack =
        API_FUNCTIONS.get(this.text(start))?.gives === about.kind && this.closers.get(start + 1) === end - 1;
      const label = this.literalIn(part);
      const meansNothing = typeof label === 'number' && (label < 0 || (label === 0 && about.kind === 'sprite'));
      if (isLeftOut || isReadBack || meansNothing) continue;
      const isNamed = end === start + 1 && mayBeConstant(this.tokens[start]);
      this.mentions.push({ ...about, label, token: this.tokens[start]!, isNamed });
    }
  }

  private addComputed(kinds: readonly ThingKind[], index: number, callee: string): void {
    for (const kind of kinds) this.mentions.push({ kind, label: undefined, token: this.tokens[index]!, callee });
  }
}

/** Reads a script without running it. One that does not parse is read as far as it makes sense. */
export function readScript(script: string, language: Language): ScriptReading {
  const { mentions, called, redeclared, constants } = new ScriptReader(script, language);
  return { mentions: mentions.sort((a, b) => a.token.start - b.token.start), called, redeclared, constants };
}
