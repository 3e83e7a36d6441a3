import { useEffect, useState } from 'react';
import { chooseLevel } from '../../editor/actions/levels';
import { boxOf } from '../../editor/clip';
import { currentStep } from '../../editor/history';
import { currentLevel } from '../../editor/state';
import { replayOwnersOf } from '../../model/lookup';
import type { Project } from '../../model/project';
import type { Replay } from '../../model/replay';
import { PROJECT_OWNER } from '../../model/scripts';
import type { Trap } from '../../playtest/analysis/report';
import type { Problem } from '../../playtest/problems';
import type { ScriptFailure } from '../../script/sandbox';
import type { App } from '../app/app';
import { useApp, useEditor, useFindings, usePlayer } from '../app/context';
import { withPlaytest } from '../app/playtest';
import { focusWorkCanvas } from '../commands/focus';
import { showBottomTab } from '../commands/page';
import { brokenReplays, findingsOf, type Findings } from '../playtest/findings';
import { useStarted } from '../shell/started';

const DELAY_MS = 250;

export interface ShownProblem extends Problem {
  /** The broken replay, if the problem is one. */
  readonly replay?: Replay;
  readonly trap?: Trap;
}

export function failureAsProblem({ message, script, line, level }: ScriptFailure, levelId: string): Problem {
  return { severity: 'error', message, script, line, level: level ?? levelId };
}

function isOnSameLine(a: Problem, b: Problem): boolean {
  const isSameScript = a.script !== undefined && a.script === b.script && (a.script !== 'level' || a.level === b.level);
  return isSameScript && a.line === b.line;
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
  return replayOwnersOf(project).flatMap((level) =>
    brokenReplays(findings, level).map(({ replay, judgement }) => ({
      severity: 'error' as const,
      message: `The replay "${replay.name}" fails. ${judgement.message}`,
      level: level.id,
      replay,
    })),
  );
}

/** Those of a stale report are left out, since only the level on show is sure to get another. */
function trapProblems(project: Project, findings: Findings): ShownProblem[] {
  return project.levels.flatMap(({ id }) => {
    const found = findingsOf(findings, id).report;
    return found && !found.isStale ? found.value.problems : [];
  });
}

/** All problems. The project is checked again a moment after each finished edit. */
export function useProblems(): readonly ShownProblem[] {
  const app = useApp();
  const [found, setFound] = useState<readonly Problem[]>([]);
  const [history, levelId] = useEditor((state) => [state.history, state.levelId] as const);
  const failure = usePlayer((state) => state.failure);
  const findings = useFindings((all) => all);
  const { project } = currentStep(history);
  const hasStarted = useStarted();
  useEffect(() => {
    if (!hasStarted) return;
    const check = (): void =>
      withPlaytest(app, async ({ findProblems, loadFontFor }) => {
        await loadFontFor(app.editor.state.project);
        setFound(findProblems(app.editor.state.project));
      });
    const timer = setTimeout(check, DELAY_MS);
    return () => clearTimeout(timer);
  }, [app, history, hasStarted]);
  const inPlay = failure && failureAsProblem(failure, levelId);
  const failures = scriptProblems(project, findings, inPlay);
  // A missing name is found by reading the script, and again when play reaches it.
  const others = found.filter((problem) => !failures.some((failed) => isOnSameLine(failed, problem)));
  return [...failures, ...replayProblems(project, findings), ...trapProblems(project, findings), ...others];
}

export function showScriptLine(app: App, owner: string, line: number): void {
  if (owner !== PROJECT_OWNER) chooseLevel(app.editor, owner);
  showBottomTab(app, 'script');
  app.page.setState({ scriptScope: owner === PROJECT_OWNER ? 'project' : 'level', scriptLine: { line } });
}

export function goToProblem(app: App, { level, entity, script, line, replay, trap }: ShownProblem): void {
  const { editor, levelView } = app;
  if (!replayOwnersOf(editor.state.project).some(({ id }) => id === level)) return;
  if (replay) {
    const judgement = findingsOf(app.findings.getState(), level).replays?.get(replay)?.value;
    return withPlaytest(app, ({ openReplay }) => openReplay(app, level, replay, judgement));
  }
  if (trap) return withPlaytest(app, ({ showTrap }) => showTrap(app, level, trap));
  if (script) return showScriptLine(app, script === 'project' ? PROJECT_OWNER : level, line ?? 1);
  chooseLevel(editor, level);
  const placement = currentLevel(editor.state).entities.find(({ id }) => id === entity);
  if (!placement) return;
  const { x, y, width, height } = boxOf(editor.state.project, placement);
  editor.set({ levelTool: 'entity', selection: { cells: null, entities: new Set([placement.id]) } });
  levelView.centreOn({ x: x + width / 2, y: y + height / 2 });
  focusWorkCanvas();
}
