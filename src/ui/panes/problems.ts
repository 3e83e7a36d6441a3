import { useEffect, useState } from 'react';
import { chooseLevel } from '../../editor/actions/levels';
import { boxOf } from '../../editor/clip';
import { currentStep } from '../../editor/history';
import { currentLevel } from '../../editor/state';
import { findLevel } from '../../model/lookup';
import type { Project } from '../../model/project';
import type { Replay } from '../../model/replay';
import { findProblems, type Problem } from '../../playtest/problems';
import type { ScriptFailure } from '../../script/sandbox';
import type { App } from '../app/app';
import { useApp, useEditor, useFindings, usePlayer } from '../app/context';
import { withPlaytest } from '../app/playtest';
import { focusWorkCanvas } from '../commands/focus';
import { showBottomTab } from '../commands/page';
import { brokenReplays, findingsOf, type Findings } from '../playtest/findings';

const DELAY_MS = 250;

export interface ShownProblem extends Problem {
  /** The one that is broken. */
  readonly replay?: Replay;
}

export function failureAsProblem({ message, script, line, level }: ScriptFailure, levelId: string): Problem {
  return { severity: 'error', message, script, line, level: level ?? levelId };
}

/** Script errors, each once: the project's script fails alike in every level, and the game on show may have met it too. */
function scriptProblems(project: Project, findings: Findings, inPlay: Problem | undefined): Problem[] {
  const tried = project.levels.flatMap(({ id }) => {
    const found = findingsOf(findings, id).script;
    return found?.value && !found.isStale ? [failureAsProblem(found.value, id)] : [];
  });
  const isSame = (a: Problem, b: Problem): boolean =>
    a.message.startsWith(b.message) &&
    a.script === b.script &&
    a.line === b.line &&
    (a.script !== 'level' || a.level === b.level);
  const all = inPlay ? [inPlay, ...tried] : tried;
  return all.filter((problem, index) => all.findIndex((other) => isSame(other, problem)) === index);
}

function replayProblems(project: Project, findings: Findings): ShownProblem[] {
  return project.levels.flatMap((level) =>
    brokenReplays(findings, level).map(({ replay, judgement }) => ({
      severity: 'error' as const,
      message: `The replay "${replay.name}" fails. ${judgement.message}`,
      level: level.id,
      replay,
    })),
  );
}

/** Looked for again a moment after each finished edit. */
export function useProblems(): readonly ShownProblem[] {
  const { editor } = useApp();
  const [found, setFound] = useState<readonly Problem[]>([]);
  const [history, levelId] = useEditor((state) => [state.history, state.levelId] as const);
  const failure = usePlayer((state) => state.failure);
  const findings = useFindings((all) => all);
  const { project } = currentStep(history);
  useEffect(() => {
    const timer = setTimeout(() => setFound(findProblems(editor.state.project)), DELAY_MS);
    return () => clearTimeout(timer);
  }, [editor, history]);
  const inPlay = failure && failureAsProblem(failure, levelId);
  return [...scriptProblems(project, findings, inPlay), ...replayProblems(project, findings), ...found];
}

export function goToProblem(app: App, { level, entity, script, line, replay }: ShownProblem): void {
  const { editor, page, levelView } = app;
  if (!findLevel(editor.state.project, level)) return;
  if (replay) {
    const judgement = findingsOf(app.findings.getState(), level).replays?.get(replay)?.value;
    return withPlaytest(app, ({ openReplay }) => openReplay(app, level, replay, judgement));
  }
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
