import type { Scope } from '../../editor/actions/settings';
import { currentStep } from '../../editor/history';
import type { Language } from '../../model/project';
import { scriptOf } from '../../model/scripts';
import { loadSyntaxCheck, type SyntaxCheck } from '../../script/syntax';
import type { App } from '../app/app';
import { stillHeld, withHeldScripts } from './held';

/** A pause this long makes the typing one undo step, and hands the script to the game. */
export const TYPING_PAUSE_MS = 600;

/** Commits typing when it pauses. The project takes whatever was typed; the game takes it only if it parses. */
export class Typing {
  private readonly checks: Partial<Record<Language, SyntaxCheck>> = {};
  private readonly loads: Partial<Record<Language, Promise<unknown>>> = {};
  private scope: Scope = 'level';
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly app: App) {}

  noteKeystroke(scope: Scope): void {
    const { language } = this.app.editor.state.project;
    // If the check cannot be fetched, the game gets the script unchecked, and reports any syntax error itself.
    const load = (this.loads[language] ??= loadSyntaxCheck(language).then(
      (check) => (this.checks[language] = check),
      () => (this.loads[language] = undefined),
    ));
    this.scope = scope;
    clearTimeout(this.pause);
    const pause = setTimeout(() => void load.then(() => pause === this.pause && this.end()), TYPING_PAUSE_MS);
    this.pause = pause;
  }

  end(): void {
    const { editor, page } = this.app;
    const { project, history, levelId, openEdit } = editor.state;
    if (openEdit?.kind !== 'typing') return;
    const owner = this.scope === 'level' ? levelId : 'project';
    const broken = scriptOf(project, owner);
    const fault = this.checks[project.language]?.({ name: this.scope, code: broken });
    const { held } = page.getState();
    const good = scriptOf(withHeldScripts(currentStep(history).project, held), owner);
    const others = stillHeld(project, held).filter((each) => each.owner !== owner);
    if (fault || held.length > 0)
      page.setState({
        held: fault ? [...others, { owner, broken, good, failure: { ...fault, level: levelId } }] : others,
      });
    editor.commit();
  }
}
