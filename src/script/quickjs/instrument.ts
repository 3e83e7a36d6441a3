import { parse, type AnyNode, type Function as FunctionNode, type Node, type ThrowStatement } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import type { ScriptName } from '../sandbox';

// QuickJS does not always know the line of an error, and cannot tell of a promise that nobody handles. So a few words
// are inserted into a script before it runs. No line break is ever added, so every line keeps its number.

interface Insertion {
  readonly at: number;
  readonly text: string;
  /** Among insertions at one place, lower ranks come first. */
  readonly rank: number;
  /** How many characters it replaces. */
  readonly replaces?: number;
}

const LOOPS = ['WhileStatement', 'DoWhileStatement', 'ForStatement', 'ForInStatement', 'ForOfStatement'];
const STATEMENT_LISTS = ['Program', 'BlockStatement', 'StaticBlock', 'SwitchCase'];
const WITHOUT_LINE = ['VariableDeclaration', 'ClassDeclaration', 'IfStatement', 'SwitchStatement', 'ReturnStatement'];

/** `depth` is the node's in the tree, so that wrappers which meet at one place nest as their nodes do. */
function wrap({ start, end }: Node, depth: number, before: string, after: string): Insertion[] {
  return [
    { at: start, text: before, rank: depth },
    { at: end, text: after, rank: -depth },
  ];
}

/**
 * QuickJS notes the line of an expression statement, but an error in many other statements gets the line of whatever
 * came before. `0;` gives them their own, and is optimised away.
 */
function markStatement(node: Node, ancestors: readonly AnyNode[]): Insertion[] {
  const isInList = STATEMENT_LISTS.includes(ancestors.at(-2)!.type);
  return isInList ? [{ at: node.start, text: '0;', rank: ancestors.length }] : [];
}

/** An interrupted loop gets the line of the instruction before it, so this mark must not be optimised away. */
function markLoop(ancestors: readonly AnyNode[]): Insertion[] {
  let index = ancestors.length - 1;
  while (ancestors[index - 1]!.type === 'LabeledStatement') index--;
  return wrap(ancestors[index]!, index, '{~0;', '}');
}

/** Only an Error knows where it was made. `__thrown`, in the prelude, remembers the place of any other value. */
function markThrow({ argument, loc }: ThrowStatement, depth: number, script: ScriptName): Insertion[] {
  return wrap(argument, depth, ` __thrown("${script}.ts:${loc!.start.line}",(`, '))');
}

/**
 * An async function makes its promise without the constructor that `rejections.ts` watches. So it becomes a plain
 * function that passes the promise of its body to `__watch`.
 */
function watchAsync(node: FunctionNode, ancestors: readonly AnyNode[], keywords: readonly number[]): Insertion[] {
  const parent = ancestors.at(-2)!;
  const isMethod = parent.type === 'MethodDefinition' || (parent.type === 'Property' && parent.method);
  const { start } = isMethod && parent.value === node ? parent : node;
  const depth = ancestors.length;
  const keyword = { at: keywords.find((at) => at >= start)!, text: '', rank: Infinity, replaces: 'async'.length };
  if (node.expression) return [keyword, ...wrap(node.body, depth, '__watch((async()=>(', '))())')];
  return [keyword, ...wrap(node.body, depth, '{return __watch((async()=>', ')())}')];
}

function insertionsFor(code: string, script: ScriptName | undefined): Insertion[] {
  const asyncKeywords: number[] = [];
  const program = parse(code, {
    ecmaVersion: 'latest',
    locations: true,
    onToken: ({ start, end }) => void (code.slice(start, end) === 'async' && asyncKeywords.push(start)),
  });
  const insertions: Insertion[] = [];
  fullAncestor(program, (node, _state, ancestors) => {
    // An async generator's errors reach whoever loops over it.
    if ('async' in node && node.async && !node.generator)
      insertions.push(...watchAsync(node, ancestors, asyncKeywords));
    // A line from the prompt has no place, and a mark would change its value.
    if (!script) return;
    if (LOOPS.includes(node.type)) insertions.push(...markLoop(ancestors));
    if (WITHOUT_LINE.includes(node.type)) insertions.push(...markStatement(node, ancestors));
    if (node.type === 'ThrowStatement') insertions.push(...markThrow(node, ancestors.length, script));
  });
  return insertions.sort((a, b) => a.at - b.at || a.rank - b.rank);
}

/** Code that does not parse, or nests too deeply for us, is given back as it is. QuickJS then judges it. */
export function instrument(code: string, script?: ScriptName): string {
  let insertions: Insertion[];
  try {
    insertions = insertionsFor(code, script);
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return code;
    throw error;
  }
  let result = '';
  let copiedTo = 0;
  for (const { at, text, replaces = 0 } of insertions) {
    result += code.slice(copiedTo, at) + text;
    copiedTo = at + replaces;
  }
  return result + code.slice(copiedTo);
}
