import * as monaco from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/register.all';
import 'monaco-editor/languages/definitions/typescript/register';
import { ScriptTarget, typescriptDefaults } from 'monaco-editor/languages/features/typescript/register';
import TypeScriptWorker from 'monaco-editor/languages/features/typescript/ts.worker?worker';

self.MonacoEnvironment = {
  getWorker: (_id, label) =>
    label === 'typescript' || label === 'javascript' ? new TypeScriptWorker() : new EditorWorker(),
};

/** A script changes scene by assigning to a function, and a level's loop functions replace the project's. */
const ASSIGNS_TO_FUNCTION = 2630;
const DUPLICATE_FUNCTION = 2393;

typescriptDefaults.setCompilerOptions({
  target: ScriptTarget.ESNext,
  lib: ['es2022'],
  strict: true,
  noImplicitAny: false,
  allowNonTsExtensions: true,
});
typescriptDefaults.setDiagnosticsOptions({
  diagnosticCodesToIgnore: [ASSIGNS_TO_FUNCTION, DUPLICATE_FUNCTION],
  noSuggestionDiagnostics: true,
});
// Each script sees the other's globals, even while that one is not shown.
typescriptDefaults.setEagerModelSync(true);

monaco.editor.defineTheme('coyote', {
  base: 'vs-dark',
  inherit: true,
  rules: [
    { token: 'comment', foreground: '8b91a8' },
    { token: 'keyword', foreground: 'cf9bff' },
    { token: 'string', foreground: 'a5e08c' },
    { token: 'number', foreground: 'ffc56b' },
    { token: 'type.identifier', foreground: '7cc7ff' },
  ],
  colors: {
    'editor.background': '#191b24',
    'editor.foreground': '#e4e6ef',
    'editor.lineHighlightBackground': '#20232f',
    'editor.placeholder.foreground': '#8b91a8',
    'editorLineNumber.foreground': '#82889f',
    'editorCursor.foreground': '#ffb238',
    'editorWidget.background': '#242736',
    'editorWidget.border': '#3a3e52',
  },
});

const DECLARATIONS = 'file:///coyote.d.ts';

export function setDeclarations(content: string): void {
  // Monaco makes a model of the declarations to show them in a peek, and from then on checks against that.
  const shown = monaco.editor.getModel(monaco.Uri.parse(DECLARATIONS));
  if (shown && shown.getValue() !== content) shown.setValue(content);
  typescriptDefaults.addExtraLib(content, DECLARATIONS);
}

export { monaco };
