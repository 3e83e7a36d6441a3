import { useEffect, useRef, type ReactNode } from 'react';
import { typeScript, type Scope } from '../../editor/actions/settings';
import { currentLevel, type EditorState } from '../../editor/state';
import { scriptDeclarations } from '../../script/api/declarations';
import type { App } from '../app/app';
import { useApp } from '../app/context';
import { stillHeld } from './held';
import { registerLua } from './lua-language';
import { monaco, setDeclarations } from './monaco';
import { TYPING_PAUSE_MS, Typing } from './typing';

const SCOPES = ['project', 'level'] as const;

const FIRST_TRIES = {
  typescript: 'function _draw() { print("Hello!", 8, 40); }',
  lua: 'function _draw() print("Hello!", 8, 40) end',
};

function placeholderOf({ project }: EditorState, scope: Scope): string {
  if (scope === 'project') return "Runs in every level, before the level's own script.";
  return `Runs in this level. Try: ${FIRST_TRIES[project.language]}`;
}

function scriptOf(state: EditorState, scope: Scope): string {
  return scope === 'level' ? currentLevel(state).script : state.project.script;
}

function attachEditor(host: HTMLElement, app: App): () => void {
  const { editor, player, page, panes } = app;
  const modelFor = (scope: Scope): monaco.editor.ITextModel =>
    monaco.editor.createModel('', editor.state.project.language, monaco.Uri.parse(`file:///${scope}.ts`));
  const models = { project: modelFor('project'), level: modelFor('level') };
  const view = monaco.editor.create(host, {
    model: null,
    theme: 'coyote',
    ariaLabel: 'Script editor. Ctrl+M makes Tab leave it.',
    automaticLayout: true,
    fixedOverflowWidgets: true,
    minimap: { enabled: false },
    stickyScroll: { enabled: false },
    scrollBeyondLastLine: false,
    overviewRulerBorder: false,
    folding: false,
    wordWrap: 'on',
    hideCursorInOverviewRuler: true,
    lineNumbersMinChars: 3,
    fontSize: 13,
    lineHeight: 20,
    tabSize: 2,
    padding: { top: 6, bottom: 6 },
    wordBasedSuggestions: 'off',
    quickSuggestions: { other: true, strings: true, comments: false },
  });
  const errorLine = view.createDecorationsCollection();
  let isLoading = false;
  const typing = new Typing(app);
  let declaring: ReturnType<typeof setTimeout> | undefined;

  const load = (scope: Scope): void => {
    isLoading = true;
    models[scope].setValue(scriptOf(editor.state, scope));
    models[scope].setEOL(monaco.editor.EndOfLineSequence.LF);
    isLoading = false;
  };
  const declare = (): void => {
    const { project } = editor.state;
    if (project.language === 'typescript') setDeclarations(scriptDeclarations(project, currentLevel(editor.state)));
  };
  const markFailure = (): void => {
    const { project, levelId } = editor.state;
    errorLine.clear();
    for (const scope of SCOPES) {
      const model = models[scope];
      const held = stillHeld(project, page.getState().held).find(
        ({ owner }) => owner === (scope === 'level' ? levelId : scope),
      );
      // Monaco underlines TypeScript's syntax errors by itself.
      const syntaxError = project.language === 'lua' ? held?.failure : undefined;
      // While a script is held back, the game's failure is about an older text.
      const failure = held ? syntaxError : player.state.failure;
      const isHere = failure?.script === scope && (scope === 'project' || failure.level === levelId);
      const line = Math.min(failure?.line ?? 1, model.getLineCount());
      const range = new monaco.Range(
        line,
        model.getLineFirstNonWhitespaceColumn(line) || 1,
        line,
        model.getLineMaxColumn(line),
      );
      monaco.editor.setModelMarkers(
        model,
        'game',
        isHere ? [{ ...range, message: failure.message, severity: monaco.MarkerSeverity.Error }] : [],
      );
      if (isHere && !held && view.getModel() === model)
        errorLine.set([
          { range, options: { isWholeLine: true, className: 'failed-line', linesDecorationsClassName: 'failed-mark' } },
        ]);
    }
  };
  const show = (): void => {
    const { scriptScope, scriptLine } = page.getState();
    view.setModel(models[scriptScope]);
    view.updateOptions({ placeholder: placeholderOf(editor.state, scriptScope) });
    markFailure();
    if (!scriptLine) return;
    page.setState({ scriptLine: null });
    // The pane may have been hidden until now.
    requestAnimationFrame(() => {
      view.layout();
      view.setPosition({ lineNumber: scriptLine.line, column: 1 });
      view.revealLineInCenter(scriptLine.line);
      view.focus();
    });
  };

  for (const scope of SCOPES) {
    load(scope);
    models[scope].onDidChangeContent(() => {
      if (isLoading) return;
      if (!typeScript(editor, scope, models[scope].getValue(monaco.editor.EndOfLinePreference.LF)))
        queueMicrotask(() => load(scope));
      // At once, or a loop function that was just typed would be marked as declared twice.
      declare();
      typing.noteKeystroke(scope);
    });
  }
  view.onDidBlurEditorText(() => typing.end());
  panes.appendScript = (code) => {
    const model = view.getModel()!;
    const end = model.getFullModelRange().collapseToEnd();
    const blankLine = end.endColumn > 1 ? '\n\n' : '\n';
    const gap = model.getValue().trim() === '' ? '' : blankLine;
    const position = { lineNumber: end.endLineNumber + gap.length, column: 1 };
    view.pushUndoStop();
    view.executeEdits('recipe', [{ range: end, text: gap + code }]);
    view.pushUndoStop();
    view.setPosition(position);
    view.setScrollTop(view.getTopForLineNumber(position.lineNumber));
    view.focus();
  };
  const languageFeatures = registerLua(editor);
  declare();
  show();

  const unsubscribes = [
    editor.store.subscribe((state, before) => {
      const isElsewhere = state.levelId !== before.levelId || state.openCount !== before.openCount;
      for (const scope of SCOPES) {
        const isChangedOutside =
          scriptOf(state, scope) !== scriptOf(before, scope) && scriptOf(state, scope) !== models[scope].getValue();
        // Loading also empties Monaco's own undo, which must not bring in another level's script.
        if (isChangedOutside || (isElsewhere && (scope === 'level' || state.openCount !== before.openCount)))
          load(scope);
      }
      if (state.project.language !== before.project.language) {
        for (const scope of SCOPES) monaco.editor.setModelLanguage(models[scope], state.project.language);
        show();
      }
      if (state.history === before.history && !isElsewhere) return;
      markFailure();
      clearTimeout(declaring);
      declaring = setTimeout(declare, TYPING_PAUSE_MS / 2);
    }),
    player.store.subscribe(({ failure }, before) => failure !== before.failure && markFailure()),
    page.subscribe(
      ({ scriptScope, scriptLine }, before) => (scriptScope !== before.scriptScope || scriptLine) && show(),
    ),
  ];
  return () => {
    panes.appendScript = undefined;
    for (const unsubscribe of unsubscribes) unsubscribe();
    for (const disposable of [view, models.project, models.level, ...languageFeatures]) disposable.dispose();
  };
}

export default function ScriptEditor(): ReactNode {
  const app = useApp();
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => attachEditor(host.current!, app), [app]);
  return <div ref={host} className="script-editor" />;
}
