import 'monaco-editor/languages/definitions/lua/register';
import { currentLevel } from '../../editor/state';
import type { Editor } from '../../editor/editor';
import { withoutLinks } from '../../script/api/declarations';
import { signaturesOf } from '../../script/api/signatures';
import { luaHints, openCall, openString, type Hint } from '../../script/lua/hints';
import { monaco } from './monaco';

const { CompletionItemKind: Kind } = monaco.languages;
const KINDS = {
  function: Kind.Function,
  value: Kind.Variable,
  property: Kind.Field,
  name: Kind.Constant,
  keyword: Kind.Keyword,
};

function textBefore(model: monaco.editor.ITextModel, line: number, column: number): string {
  return model.getValueInRange(
    new monaco.Range(Math.max(1, line - 40), 1, line, column),
    monaco.editor.EndOfLinePreference.LF,
  );
}

/** Completion, hovers and parameter hints for Lua, from the API's declaration and the open project. */
export function registerLua(editor: Editor): monaco.IDisposable[] {
  const hintsAfter = (before: string): Hint[] => luaHints(editor.state.project, currentLevel(editor.state), before);
  return [
    monaco.languages.registerCompletionItemProvider('lua', {
      triggerCharacters: ['.', ':', '"', "'"],
      provideCompletionItems(model, position) {
        const { lineNumber, column } = position;
        const before = textBefore(model, lineNumber, column);
        const typed = openString(before) ?? model.getWordUntilPosition(position).word;
        const range = new monaco.Range(lineNumber, column - typed.length, lineNumber, column);
        const suggestions = hintsAfter(before).map(({ label, kind, detail, doc }) => ({
          label,
          kind: KINDS[kind],
          detail: detail?.split('\n')[0],
          documentation: doc && { value: doc },
          insertText: kind === 'name' ? label.replace(/["'\\]/g, '\\$&') : label,
          range,
        }));
        return { suggestions };
      },
    }),
    monaco.languages.registerHoverProvider('lua', {
      provideHover(model, position) {
        const word = model.getWordAtPosition(position);
        const hints = word ? hintsAfter(textBefore(model, position.lineNumber, word.endColumn)) : [];
        const { detail, doc } = hints.find(({ label }) => label === word!.word) ?? {};
        return doc
          ? { contents: [...(detail ? [{ value: `\`\`\`lua\n${detail}\n\`\`\`` }] : []), { value: doc }] }
          : null;
      },
    }),
    monaco.languages.registerSignatureHelpProvider('lua', {
      signatureHelpTriggerCharacters: ['(', ','],
      provideSignatureHelp(model, { lineNumber, column }) {
        const call = openCall(textBefore(model, lineNumber, column));
        if (!call) return null;
        const signatures = signaturesOf(call.entry).map((label) => ({
          label,
          documentation: { value: withoutLinks(call.entry.doc!) },
          parameters: [...label.matchAll(/(?<=[( ])[^,)]+/g)].map(({ 0: name, index }) => ({
            label: [index, index + name.length] as [number, number],
          })),
        }));
        const fitting = signatures.findIndex(({ parameters }) => parameters.length > call.argument);
        return {
          value: { signatures, activeSignature: Math.max(0, fitting), activeParameter: call.argument },
          dispose() {},
        };
      },
    }),
  ];
}
