import type { PanelImperativeHandle } from 'react-resizable-panels';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { Editor } from '../../editor/editor';
import { DEFAULT_OPTIONS, currentLevel, type EditorState } from '../../editor/state';
import type { Scope } from '../../editor/actions/settings';
import { hasTrait } from '../../model/entity-types';
import { CELL } from '../../model/geometry';
import { randomId } from '../../model/ids';
import { findLevel } from '../../model/lookup';
import { memoize } from '../../model/memo';
import type { Project } from '../../model/project';
import { screenGridOf } from '../../model/screen';
import { DEFAULT_KEYS, withoutSharedKeys, type KeyBindings } from '../../player/controls';
import { Player } from '../../player/player';
import type { ConsoleLine } from '../../player/protocol';
import { DEFAULT_LOUDNESS } from '../../player/speakers';
import type { GameStart } from '../../runtime/game';
import { DocumentSession } from '../../session/document-session';
import type { Environment } from '../../session/environment';
import type { GameWorker } from '../../player/start-worker';
import type { Opened } from '../../session/opening';
import { preferences, recall, remember } from '../../storage/preferences';
import { Viewport } from '../canvas/viewport';
import type { ChosenFiles } from '../import/request';
import { createFindings, type FindingsStore } from '../playtest/findings';
import { foldedAtFirst, isLowWindow, setSectionOpen } from '../palettes/folding';
import type { PaneName } from '../shell/panes';
import { withHeldScripts, type HeldScript } from '../script/held';
import type { SoundAction } from '../sound/action-names';
import { connectSession } from './browser-session';
import { connectFindings, connectPlayhead } from './playtest';
import { connectDefinitions } from './scripts';

export type DialogName =
  | 'commands'
  | 'shortcuts'
  | 'controls'
  | 'projects'
  | 'templates'
  | 'checkpoints'
  | 'merge'
  | 'export'
  | 'resize'
  | 'deleteLevel'
  | 'import'
  | 'invader'
  | 'invaderType'
  | 'newType'
  | 'types'
  | 'replace'
  | 'stamp'
  | 'deleteSprite'
  | 'flags'
  | 'materials'
  | 'poses'
  | 'ramp'
  | 'removeColour'
  | 'terrain'
  | 'newTerrain';
export type BottomTab = 'script' | 'console' | 'problems' | 'replays' | 'report' | 'history' | 'conflicts' | 'compare';
export type InspectorTab = 'entity' | 'layer' | 'level' | 'physics' | 'game';
export type PanelName = 'palettes' | 'bottom' | 'game';

/** A play that is about to be kept as a replay, and the name to offer for it. */
export interface Keeping {
  readonly start: GameStart;
  readonly inputs: string;
  readonly name: string;
}

/** The state of the page around the editor. */
export interface PageState {
  readonly dialog: DialogName | null;
  readonly keeping: Keeping | null;
  /** The files in the import dialog. */
  readonly importing: ChosenFiles | null;
  /** What an import that had no dialog changed or left out. */
  readonly importReport: readonly string[];
  readonly bottomTab: BottomTab;
  readonly inspectorTab: InspectorTab;
  readonly scriptScope: Scope;
  /** A request for the script pane to show a line. Each is a new object. */
  readonly scriptLine: { readonly line: number } | null;
  /** The row of a list whose name is being typed. */
  readonly renaming: 'level' | 'layer' | null;
  /** The sections of the palettes that are folded away. */
  readonly folded: readonly string[];
  /** The pane that has the whole window. */
  readonly maximised: PaneName | null;
  /** Until the bottom pane has been unfolded, the script editor is not fetched. */
  readonly hasShownBottom: boolean;
  readonly tourStep: number | null;
  readonly keys: KeyBindings;
  readonly hasTouchPad: boolean;
  readonly held: readonly HeldScript[];
  readonly log: readonly (ConsoleLine & { readonly id: number })[];
}

/** Handles through which commands reach a pane. A pane sets its own while it is on the page. */
export interface PaneHandles {
  game?: HTMLElement | null;
  sound?: { act(action: SoundAction, text?: string): void; pressKey(event: KeyboardEvent): boolean };
  appendScript?: (code: string) => void;
  readonly panels: Partial<Record<PanelName, PanelImperativeHandle | null>>;
}

export interface App {
  readonly editor: Editor;
  readonly player: Player;
  readonly session: DocumentSession;
  readonly page: StoreApi<PageState>;
  readonly findings: FindingsStore;
  readonly levelView: Viewport;
  readonly spriteView: Viewport;
  readonly panes: PaneHandles;
}

const MAX_LOG_LINES = 500;
const LOG_DELAY_MS = 100;

/** Edits reach the game as they happen, but a script only once typing has paused, and if it parses. */
function connectGame({ editor, player, page }: App): void {
  const playable = memoize((held: PageState['held']) => memoize((project: Project) => withHeldScripts(project, held)));
  editor.store.subscribe((state: EditorState, before) => {
    const isOpened = state.openCount !== before.openCount;
    if (isOpened) page.setState({ log: [], held: [] });
    const project = playable(page.getState().held)(state.project);
    const isInWholeGame = player.state.start === 'whole' && player.state.frame?.level === state.levelId;
    if (isOpened || (state.levelId !== before.levelId && !isInWholeGame)) {
      player.setRunning(false);
      player.begin({ start: { level: state.levelId }, isFirst: true }, project);
    } else if (state.openEdit?.kind !== 'typing') {
      player.edit(project);
    }
  });
}

/** In a play of the whole game, the painter goes to each level that the hero enters, once no edit is under way. */
function followPlayedLevel({ editor, player }: App): void {
  let followed: string | undefined;
  player.store.subscribe(({ start, frame }) => {
    const level = start === 'whole' && frame?.start === 'whole' ? frame.level : undefined;
    if (level === followed || editor.state.openEdit) return;
    followed = level;
    if (level && findLevel(editor.state.project, level)) editor.set({ levelId: level });
  });
}

/** A script may log on every tick, so the lines reach React in batches. */
function connectLog({ player, page }: App): void {
  let waiting: PageState['log'] = [];
  let nextId = 0;
  const deliver = (): void => {
    page.setState({ log: [...page.getState().log, ...waiting].slice(-MAX_LOG_LINES) });
    waiting = [];
  };
  player.store.subscribe(({ frame }, before) => {
    if (frame === before.frame || !frame?.log.length) return;
    if (waiting.length === 0) setTimeout(deliver, LOG_DELAY_MS);
    waiting = [...waiting, ...frame.log.map((line) => ({ ...line, id: nextId++ }))].slice(-MAX_LOG_LINES);
  });
}

function connectPreferences({ editor, player, page }: App): void {
  player.controls.bindings = page.getState().keys;
  player.speakers.store.setState(recall('loudness', DEFAULT_LOUDNESS));
  player.speakers.store.subscribe((loudness) => remember('loudness', loudness));
  editor.store.subscribe(({ options }, before) => options !== before.options && remember('options', options));
  page.subscribe(({ keys, tourStep }, before) => {
    if (keys !== before.keys) {
      player.controls.bindings = keys;
      remember('keys', keys);
    }
    if (tourStep === null && before.tourStep !== null) preferences.setItem('tour', 'seen');
  });
}

function connectPanes({ editor, player, page, panes }: App): void {
  // Nobody can steer the hero behind a dialog. The command search is only a way to a command, which may be for the game.
  page.subscribe(
    ({ dialog }, before) => dialog && dialog !== before.dialog && dialog !== 'commands' && player.setRunning(false),
  );
  editor.store.subscribe((state, before) => {
    const { entities, cells } = state.selection;
    if (entities !== before.selection.entities && entities.size > 0 && !cells)
      page.setState({ inspectorTab: 'entity' });
    const isPlacing = ({ pane, levelTool }: EditorState): boolean => pane === 'level' && levelTool === 'entity';
    if (isLowWindow() && isPlacing(state) !== isPlacing(before))
      setSectionOpen(page, isPlacing(state) ? 'Entities' : 'Tiles', true);
    if (isLowWindow() && state.pane !== before.pane && state.pane === 'sprite')
      for (const name of ['Tiles', 'Flags']) setSectionOpen(page, name, true);
    if (state.openCount !== before.openCount) requestAnimationFrame(() => panes.game?.focus());
  });
}

/** A level is shown as it was left, and at first framed on its start. */
function connectLevelView({ editor, levelView }: App): void {
  const bookmarks = new Map<string, () => void>();
  const show = (state: EditorState, before?: EditorState): void => {
    const level = currentLevel(state);
    levelView.content = { width: level.width * CELL, height: level.height * CELL };
    if (state.levelId === before?.levelId && state.openCount === before.openCount) return;
    if (state.openCount === before?.openCount) bookmarks.set(before.levelId, levelView.bookmark());
    else bookmarks.clear();
    const goBack = bookmarks.get(level.id);
    if (goBack) return goBack();
    const start = level.entities.find((entity) => hasTrait(state.project, entity, 'start'));
    levelView.showHeight(screenGridOf(state.project).height, start ?? { x: 0, y: level.height * CELL });
  };
  show(editor.state);
  editor.store.subscribe(show);
}

export function createApp(environment: Environment, opened: Opened, worker: GameWorker): App {
  const animate = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  const editor = new Editor(opened.project, randomId, recall('options', { ...DEFAULT_OPTIONS, animate }));
  const app: App = {
    editor,
    player: new Player(opened.project, { level: editor.state.levelId }, { worker }),
    session: new DocumentSession(editor, environment, opened),
    page: createStore<PageState>(() => ({
      dialog: null,
      keeping: null,
      importing: null,
      importReport: [],
      bottomTab: 'script',
      inspectorTab: 'level',
      scriptScope: 'level',
      scriptLine: null,
      renaming: null,
      folded: foldedAtFirst(),
      maximised: null,
      hasShownBottom: false,
      tourStep: preferences.getItem('tour') ? null : 0,
      keys: withoutSharedKeys(recall('keys', DEFAULT_KEYS)),
      hasTouchPad: matchMedia('(pointer: coarse)').matches,
      held: [],
      log: [],
    })),
    findings: createFindings(),
    levelView: new Viewport(),
    spriteView: new Viewport(),
    panes: { panels: {} },
  };
  for (const connect of [
    connectSession,
    connectGame,
    followPlayedLevel,
    connectLog,
    connectDefinitions,
    connectPreferences,
    connectPanes,
    connectLevelView,
    connectPlayhead,
    connectFindings,
  ])
    connect(app);
  return app;
}
