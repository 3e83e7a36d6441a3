import { findNodeAtLocation, parseTree, printParseErrorCode, visit } from 'jsonc-parser';

export type JsonPath = readonly (string | number)[];

/** A fault at a place in the JSON. The reader turns it into a `Refusal` with a line number. */
export class Damage extends Error {
  constructor(
    readonly path: JsonPath,
    message: string,
  ) {
    super(message);
  }
}

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/** `Line 12, levels[0].width`. A missing key is placed at the object that lacks it. */
export function describePlace(text: string, path: JsonPath): string {
  const root = parseTree(text);
  let node;
  for (let length = path.length; root && !node; length--) node = findNodeAtLocation(root, path.slice(0, length));
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
  return `Line ${lineAt(text, node?.offset ?? 0)}, ${steps.join('').replace(/^\./, '')}`;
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
