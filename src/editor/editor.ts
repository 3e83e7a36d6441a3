import { createStore, type StoreApi } from 'zustand/vanilla';
import { updateLevel } from '../model/edits/levels';
import { withChanges } from '../model/edits/lists';
import { checkFileSize, fileSizeBound } from '../model/file/size';
import { withAdditionsIdentified } from '../model/identity';
import { randomId, type IdSource } from '../model/ids';
import type { Level, Project } from '../model/project';
import { Refusal } from '../model/refusal';
import type { Drag } from './drag';
import type { Focus } from './focus';
import { addStep, amendStep, currentStep, startHistory, type Step } from './history';
import {
  DEFAULT_OPTIONS,
  NOTHING_SELECTED,
  openingState,
  reconciled,
  type EditorState,
  type Notice,
  type Options,
} from './state';

type Change<Target> = (target: Target) => Target;

const READ_ONLY = 'Another tab is editing this project. Press “Edit here” to take over.';
const CLEARED_VIEW = {
  selection: NOTHING_SELECTED,
  floating: null,
  pixelSelection: null,
  linking: null,
  renameOffer: null,
};

/** Whether two projects hold the same parts. A drag that ends where it began makes a new project of the old parts. */
function hasSameParts(project: Project, old: Project): boolean {
  const hasSameLevels =
    project.levels.length === old.levels.length && project.levels.every((level, index) => level === old.levels[index]);
  const hasSameKeys = Object.keys(project).length === Object.keys(old).length;
  return hasSameLevels && hasSameKeys && withChanges(old, { ...project, levels: old.levels }) === old;
}

/** Each edit checks the file's size, from figures that are kept for each part. Counting them all is too slow for a stroke. */
function prepareToEdit(project: Project): void {
  fileSizeBound(project);
}

/** The store, and the only way to change the project: begin, update, then commit or cancel. */
export class Editor {
  readonly store: StoreApi<EditorState>;
  /** What the pointer is doing between a press and its release. */
  drag: Drag | null = null;

  constructor(
    project: Project,
    readonly newId: IdSource = randomId,
    options: Options = DEFAULT_OPTIONS,
  ) {
    this.store = createStore(() => openingState(project, options, 0));
    prepareToEdit(project);
  }

  get state(): EditorState {
    return this.store.getState();
  }

  /** Changes anything but the document. */
  set(changes: Partial<Omit<EditorState, 'project' | 'history' | 'openEdit'>>): void {
    this.apply(changes);
  }

  open(project: Project): void {
    this.drag = null;
    prepareToEdit(project);
    this.store.setState(openingState(project, this.state.options, this.state.openCount + 1));
  }

  /** Shows a version that was made elsewhere, from the same place. What came before cannot be undone. */
  follow(project: Project): void {
    this.cancel();
    this.apply({ ...CLEARED_VIEW, project, history: startHistory(project) });
  }

  /** Puts a whole other version in the document's place, as one step. */
  replace(label: string, project: Project): boolean {
    return this.inOneStep(label, () =>
      this.setProject(project, { ...CLEARED_VIEW, openEdit: { ...this.state.openEdit!, isReplacement: true } }),
    );
  }

  notify(text: string, tone: Notice['tone'] = 'info'): void {
    this.set({ notice: { text, tone } });
  }

  /** Runs an action. If it is refused, the open edit is rolled back and the designer is told why. */
  attempt(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      // A refused keystroke must not take back the typing before it.
      if (this.state.openEdit?.kind !== 'typing') this.cancel();
      if (!(error instanceof Refusal)) throw error;
      this.notify(error.message, 'error');
      return false;
    }
  }

  /** Opens an edit. One that is still open is committed first. */
  begin(label: string, kind: 'drag' | 'typing' = 'drag'): void {
    this.commit();
    this.apply({ openEdit: { label, kind, before: this.focus }, renameOffer: null });
  }

  /** Changes the open edit's document, together with any state of the view that must change with it. */
  update(change: Change<Project>, view: Partial<EditorState> = {}): void {
    if (!this.state.openEdit) throw new Error('An edit must begin before it is updated.');
    const { project } = this.state;
    this.setProject(withAdditionsIdentified(project, change(project), this.newId), view);
  }

  updateLevel(change: Change<Level>, view?: Partial<EditorState>): void {
    this.update((project) => updateLevel(project, this.state.levelId, change), view);
  }

  /** Makes the open edit a step of the history, unless it changed nothing. False if it was refused, for making the file too large. */
  commit(): boolean {
    this.drag = null;
    const { project, history, openEdit } = this.state;
    if (!openEdit) return true;
    const { project: old } = currentStep(history);
    if (hasSameParts(project, old)) {
      this.apply({ openEdit: null, marquee: null, project: old });
    } else if (this.attempt(() => checkFileSize(project))) {
      const step = { label: openEdit.label, project, before: openEdit.before, after: this.focus };
      this.apply({ openEdit: null, marquee: null, history: addStep(history, step, openEdit.isReplacement) });
    } else {
      this.cancel();
      return false;
    }
    return true;
  }

  /** Drops the open edit, and puts the project and the selection back as they were. */
  cancel(): void {
    this.drag = null;
    const { history, openEdit } = this.state;
    if (openEdit)
      this.apply({ openEdit: null, marquee: null, project: currentStep(history).project, ...openEdit.before });
  }

  /** Makes one step of any number of updates. False if it was refused. */
  inOneStep(label: string, update: () => void): boolean {
    this.begin(label);
    return this.attempt(update) && this.commit();
  }

  /** A whole edit in one step. False if it was refused. */
  edit(label: string, change: Change<Project>, view?: Partial<EditorState>): boolean {
    return this.inOneStep(label, () => this.update(change, view));
  }

  editLevel(label: string, change: Change<Level>, view?: Partial<EditorState>): boolean {
    return this.edit(label, (project) => updateLevel(project, this.state.levelId, change), view);
  }

  /** Between edits, adds to the current step what follows from its scripts. It makes no new step. */
  amend(changes: Pick<Step, 'project'> & Partial<Pick<Step, 'document' | 'editedScripts'>>): void {
    this.apply({ project: changes.project, history: amendStep(this.state.history, changes) });
  }

  /** In the middle of a drag, it takes back only that drag. */
  undo(): void {
    if (this.state.openEdit?.kind === 'drag') return this.cancel();
    this.commit();
    this.goToStep(this.state.history.index - 1);
  }

  redo(): void {
    if (!this.state.openEdit) this.goToStep(this.state.history.index + 1);
  }

  goToStep(index: number): void {
    this.commit();
    const { steps, index: current } = this.state.history;
    const step = steps[index];
    if (!step || index === current) return;
    if (this.state.isReadOnly) return this.notify(READ_ONLY, 'error');
    const focus = index < current ? steps[index + 1]!.before : step.after;
    this.apply({ project: step.project, history: { steps, index }, ...focus, linking: null, renameOffer: null });
  }

  private get focus(): Focus {
    const { levelId, selection, floating, pixelSelection, pane, spriteId, frame, soundFocus } = this.state;
    const own = { level: {}, world: {}, sprite: { spriteId, frame }, sound: { soundFocus } }[pane];
    return { levelId, selection, floating, pixelSelection, ...own };
  }

  private setProject(project: Project, view: Partial<EditorState>): void {
    if (this.state.isReadOnly && !hasSameParts(project, this.state.project)) throw new Refusal(READ_ONLY);
    this.apply({ ...view, project });
  }

  private apply(changes: Partial<EditorState>): void {
    this.store.setState(reconciled({ ...this.state, ...changes }, this.state));
  }
}
