import { useEffect, useState } from 'react';
import { chooseLevel } from '../../editor/actions/levels';
import { boxOf } from '../../editor/clip';
import { currentLevel } from '../../editor/state';
import { findLevel } from '../../model/lookup';
import { findProblems, type Problem } from '../../playtest/problems';
import type { ScriptFailure } from '../../script/sandbox';
import type { App } from '../app/app';
import { useApp, useEditor, usePlayer } from '../app/context';
import { focusWorkCanvas } from '../commands/focus';
import { showBottomTab } from '../commands/page';

const DELAY_MS = 250;

export function failureAsProblem({ message, script, line, level }: ScriptFailure, levelId: string): Problem {
  return { severity: 'error', message, script, line, level: level ?? levelId };
}

/** Looked for again a moment after each finished edit. */
export function useProblems(): readonly Problem[] {
  const { editor } = useApp();
  const [found, setFound] = useState<readonly Problem[]>([]);
  const [history, levelId] = useEditor((state) => [state.history, state.levelId] as const);
  const failure = usePlayer((state) => state.failure);
  useEffect(() => {
    const timer = setTimeout(() => setFound(findProblems(editor.state.project)), DELAY_MS);
    return () => clearTimeout(timer);
  }, [editor, history]);
  return failure ? [failureAsProblem(failure, levelId), ...found] : found;
}

export function goToProblem(app: App, { level, entity, script, line }: Problem): void {
  const { editor, page, levelView } = app;
  if (!findLevel(editor.state.project, level)) return;
  if (script !== 'project') chooseLevel(editor, level);
  if (script) {
    showBottomTab(app, 'script');
    return page.setState({ scriptScope: script, scriptLine: { line: line ?? 1 } });
  }
  const placement = currentLevel(editor.state).entities.find(({ id }) => id === entity);
  if (!placement) return;
  const { x, y, width, height } = boxOf(editor.state.project, placement);
  editor.set({ levelTool: 'entity', selection: { cells: null, entities: new Set([placement.id]) } });
  levelView.centreOn({ x: x + width / 2, y: y + height / 2 });
  focusWorkCanvas();
}
