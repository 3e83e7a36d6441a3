import type { Project } from '../../model/project';
import { planScriptUpdate, withRewrites, type NewIds, type ScriptUpdate } from '../../model/uses/rewrite-scripts';
import { levelsInReach, placeOf, type ScriptReference } from '../../model/uses/script-references';
import { belongsToLevel, type ThingKind } from '../../model/uses/things';
import { counted } from '../../model/wording';
import type { Editor } from '../editor';
import type { EditorState } from '../state';

// Edits that give things other names or numbers go through here, so that scripts go on meaning the same things.

export interface Relabelling {
  readonly label: string;
  /** Layers and entities are those of the level on show. */
  readonly kind: ThingKind;
  /** A first part of the edit, which changes no name or number. */
  readonly prepare?: (project: Project) => Project;
  readonly change: (project: Project) => Project;
  readonly newIds?: NewIds;
  readonly view?: Partial<EditorState>;
}

interface Relabelled extends ScriptUpdate {
  /** With the scripts as they were. */
  readonly changed: Project;
}

/** One undo step. Undefined if it was refused. */
function relabel(editor: Editor, { label, kind, prepare, change, newIds, view }: Relabelling): Relabelled | undefined {
  const { levelId } = editor.state;
  let result: Relabelled | undefined;
  const changeWithScripts = (old: Project): Project => {
    const project = prepare?.(old) ?? old;
    const changed = change(project);
    const update = planScriptUpdate(project, changed, changed === project ? [] : [kind], newIds);
    const isInReach = (reference: ScriptReference): boolean =>
      !belongsToLevel(kind) || levelsInReach(project, reference).some(({ id }) => id === levelId);
    result = { ...update, computed: update.computed.filter(isInReach), changed };
    return withRewrites(changed, update.rewrites);
  };
  return editor.edit(label, changeWithScripts, view) ? result : undefined;
}

function notifyOfScripts(
  editor: Editor,
  kind: ThingKind,
  { rewrites, lost, unresolved, computed }: ScriptUpdate,
): void {
  const places = (references: readonly ScriptReference[]): string => {
    const [first, ...others] = new Set(references.map((reference) => placeOf(editor.state.project, reference)));
    return others.length > 0 ? `${first}, and ${counted(others.length, 'other line')}` : first!;
  };
  const updated = rewrites.filter(({ reference }) => !lost.includes(reference)).length;
  const sentences = [
    updated > 0 && `Updated ${counted(updated, 'place')} in the scripts to match.`,
    lost.length > 0 && `A script still names the deleted ${kind}: ${places(lost)}.`,
    unresolved.length > 0 && `No one name or number now fits all that a script meant. Check ${places(unresolved)}.`,
    computed.length > 0 && `A script picks its ${kind} as it runs. Check ${places(computed)}.`,
  ].filter(Boolean);
  if (sentences.length > 0) editor.notify(sentences.join(' '));
}

/** For an edit that moves, inserts or deletes. The numbers in scripts follow without a question. False if refused. */
export function renumber(editor: Editor, relabelling: Relabelling): boolean {
  const result = relabel(editor, relabelling);
  if (result) notifyOfScripts(editor, relabelling.kind, result);
  return result !== undefined;
}

/**
 * The scripts are rewritten at once, and the designer is then asked whether to keep that. So the game behind the
 * question goes on working, and so does the project that is saved if the question is never answered.
 */
export function rename(editor: Editor, kind: ThingKind, change: (project: Project) => Project, newIds?: NewIds): void {
  const label = `Rename ${kind}`;
  const result = relabel(editor, { label, kind, change, newIds });
  if (!result) return;
  const { changed, rewrites, unresolved, computed } = result;
  if (rewrites.length === 0) return notifyOfScripts(editor, kind, result);
  editor.set({ renameOffer: { label, renamed: changed, rewrites, doubts: [...unresolved, ...computed] } });
}

export function answerRenameOffer(editor: Editor, answer: 'updateScripts' | 'leaveScripts' | 'cancel'): void {
  const offer = editor.state.renameOffer;
  if (!offer) return;
  if (answer === 'updateScripts') return editor.set({ renameOffer: null });
  editor.undo();
  if (answer === 'leaveScripts') editor.edit(offer.label, () => offer.renamed);
}
