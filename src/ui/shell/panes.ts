// The five panes of the window: bringing one into view, going from one to the next, and giving one the whole window.
import { flushSync } from 'react-dom';
import type { App, PanelName } from '../app/app';

/** In the order in which F6 visits them, each with the panel that it folds away with. */
const PANELS = {
  palettes: 'palettes',
  work: undefined,
  bottom: 'bottom',
  play: 'game',
  inspector: 'game',
} as const satisfies Record<string, PanelName | undefined>;
export type PaneName = keyof typeof PANELS;
const PANE_NAMES = Object.keys(PANELS) as PaneName[];

/** What takes the focus in a pane: the first of these that it shows. */
const FOCUS_TARGETS = [
  'canvas[tabindex]',
  '.monaco-editor :is(.native-edit-context, textarea.inputarea)',
  '.tile[aria-pressed="true"]',
  '[role="tab"][aria-selected="true"]',
  'button',
];

function focusedPane(): PaneName | undefined {
  return document.activeElement?.closest<HTMLElement>('[data-pane]')?.dataset.pane as PaneName | undefined;
}

/** Unfolds a pane, and takes the whole window away from any other. */
export function showPane({ page, panes }: App, name: PaneName): void {
  const panel = PANELS[name];
  if (page.getState().maximised !== name) flushSync(() => page.setState({ maximised: null }));
  if (panel) panes.panels[panel]?.expand();
}

function focusPane(name: PaneName): void {
  const candidates = FOCUS_TARGETS.flatMap((target) => [
    ...document.querySelectorAll<HTMLElement>(`[data-pane="${name}"] ${target}`),
  ]);
  candidates.find((element) => element.checkVisibility())?.focus();
}

/** If one pane has the whole window, the next one gets it. */
export function focusNextPane(app: App, step: 1 | -1): void {
  const name = PANE_NAMES.at((PANE_NAMES.indexOf(focusedPane() ?? 'palettes') + step) % PANE_NAMES.length)!;
  if (app.page.getState().maximised) flushSync(() => app.page.setState({ maximised: name }));
  showPane(app, name);
  focusPane(name);
}

export function toggleWholeWindow(app: App): void {
  const name = app.page.getState().maximised ? null : (focusedPane() ?? 'work');
  app.page.setState({ maximised: name });
  if (name) showPane(app, name);
}
