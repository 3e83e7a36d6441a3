// Says where in a file's text a fault lies.
import { printParseErrorCode, visit } from 'jsonc-parser';
import type { JsonPath } from './place';

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/** The line of the value at a path, or of the deepest one on the way to it. No tree is built, since files can be large. */
function lineOf(text: string, path: JsonPath): number {
  let found = 0;
  const enter = (_offset: number, _length: number, line: number, _column: number, pathHere: () => JsonPath): void => {
    if (pathHere().every((step, index) => step === path[index])) found = line;
  };
  visit(text, { onObjectBegin: enter, onArrayBegin: enter, onLiteralValue: (_value, ...place) => enter(...place) });
  return found + 1;
}

/** `Line 12, levels[0].width`. A missing key is placed at the object that lacks it. */
export function describePlace(text: string, path: JsonPath): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step.slice(0, 40)}`));
  return `Line ${lineOf(text, path)}, ${steps.join('').replace(/^\./, '')}`;
}

/** How many keys valid JSON text spells out: as many as it has colons outside strings. */
export function countWrittenKeys(text: string): number {
  let count = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (character === '\\') at++;
    else if (character === ':' && !isInString) count++;
  }
  return count;
}

export function describeRepeatedKey(text: string): string {
  const open: Set<string>[] = [];
  let first = '';
  visit(text, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, _offset, _length, line) {
      const keys = open.at(-1)!;
      if (keys.has(key)) first ||= `Line ${line + 1}: The key "${key.slice(0, 40)}" is there twice. Remove one.`;
      keys.add(key);
    },
  });
  return first;
}

/** Engines word and place `JSON.parse` errors differently, or not at all, so the text is scanned again. */
export function describeSyntaxError(text: string): string {
  if (text.trim() === '') return 'The file is empty.';
  const conflict = text.search(/^<{7} /m);
  if (conflict >= 0) return `Line ${lineAt(text, conflict)}: The file holds an unresolved git merge conflict.`;
  const end = text.trimEnd().length;
  try {
    visit(
      text,
      {
        onError(code, offset, length, line, column) {
          const cause = printParseErrorCode(code)
            .replace(/\B[A-Z]/g, ' $&')
            .toLowerCase();
          const isCutOff = offset >= end || (offset + length >= end && !/[}\]]/.test(text.charAt(end - 1)));
          throw new SyntaxError(
            isCutOff && /^\s*[{[]/.test(text)
              ? `Line ${lineAt(text, end - 1)}: The file ends before its JSON does. It seems to be cut off.`
              : `Line ${line + 1}, column ${column + 1}: This is not valid JSON (${cause}).`,
          );
        },
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (error instanceof SyntaxError) return error.message;
  }
  return 'This is not valid JSON.';
}
