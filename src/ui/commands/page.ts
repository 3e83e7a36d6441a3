import type { Command } from '../../editor/commands/command';
import { screenGridOf } from '../../model/screen';
import type { App, BottomTab, DialogName, InspectorTab, PanelName } from '../app/app';
import type { Viewport } from '../canvas/viewport';
import { setSectionOpen } from '../palettes/folding';
import { focusNextPane, showPane, toggleWholeWindow } from '../shell/panes';

export function dialogCommand(
  id: string,
  label: string,
  dialog: DialogName,
  more: Partial<Command<App>> = {},
): Command<App> {
  return { id, label, ...more, run: ({ page }) => page.setState({ dialog }) };
}

function viewport({ editor, levelView, spriteView }: App): Viewport {
  return editor.state.pane === 'level' ? levelView : spriteView;
}

function panelCommand(name: PanelName, label: string): Command<App> {
  return {
    id: `view.${name}`,
    label,
    isOn: (_state, { panes }) => !panes.panels[name]?.isCollapsed(),
    run({ panes }) {
      const panel = panes.panels[name];
      if (panel?.isCollapsed()) panel.expand();
      else panel?.collapse();
    },
  };
}

export function showBottomTab(app: App, bottomTab: BottomTab): void {
  showPane(app, 'bottom');
  app.page.setState({ bottomTab });
}

function inspectorCommand(id: string, label: string, inspectorTab: InspectorTab): Command<App> {
  return {
    id,
    label,
    run(app) {
      showPane(app, 'inspector');
      app.page.setState({ inspectorTab });
    },
  };
}

/** The name is typed in the list, which may be out of sight. */
function renameCommand(renaming: 'level' | 'layer', section: string): Command<App> {
  return {
    id: `${renaming}.rename`,
    label: `Rename ${renaming}`,
    run(app) {
      if (app.editor.state.pane !== 'world' || renaming === 'layer') app.editor.set({ pane: 'level' });
      showPane(app, 'palettes');
      setSectionOpen(app.page, section, true);
      app.page.setState({ renaming });
    },
  };
}

export const PAGE_COMMANDS: readonly Command<App>[] = [
  { id: 'view.zoomIn', label: 'Zoom in', keys: ['+', '='], duringDrag: true, run: (app) => viewport(app).zoomBy(1) },
  { id: 'view.zoomOut', label: 'Zoom out', keys: ['-'], duringDrag: true, run: (app) => viewport(app).zoomBy(-1) },
  {
    id: 'view.fit',
    label: 'Zoom to fit',
    keys: ['Ctrl+0'],
    run: (app) => viewport(app).fit(app.editor.state.pane === 'level' ? 40 : 16),
  },
  {
    id: 'view.screen',
    label: 'Zoom to one screen',
    keys: ['Z'],
    scope: 'level',
    run: ({ editor, levelView }) =>
      levelView.showHeight(screenGridOf(editor.state.project).height, editor.state.cursor ?? levelView.centre),
  },
  panelCommand('palettes', 'Palettes pane'),
  panelCommand('bottom', 'Script pane'),
  panelCommand('game', 'Game pane'),
  {
    id: 'view.wholeWindow',
    label: 'Give this pane the whole window',
    keys: ['F4'],
    scope: 'anywhere',
    isOn: (_state, { page }) => page.getState().maximised !== null,
    run: toggleWholeWindow,
  },
  {
    id: 'view.nextPane',
    label: 'Go to the next pane',
    keys: ['F6'],
    scope: 'anywhere',
    run: (app) => focusNextPane(app, 1),
  },
  {
    id: 'view.previousPane',
    label: 'Go to the previous pane',
    keys: ['Shift+F6'],
    scope: 'anywhere',
    run: (app) => focusNextPane(app, -1),
  },
  { id: 'view.problems', label: 'Show problems', run: (app) => showBottomTab(app, 'problems') },
  { id: 'view.report', label: 'Show level report', run: (app) => showBottomTab(app, 'report') },
  { id: 'view.history', label: 'Show undo history', run: (app) => showBottomTab(app, 'history') },
  inspectorCommand('level.settings', 'Level settings', 'level'),
  inspectorCommand('layer.settings', 'Layer settings', 'layer'),
  inspectorCommand('game.physics', 'Physics', 'physics'),
  inspectorCommand('game.settings', 'Game settings and flag names', 'game'),
  renameCommand('level', 'Levels'),
  renameCommand('layer', 'Layers'),
  dialogCommand('level.resize', 'Resize level…', 'resize'),
  dialogCommand('level.delete', 'Delete level…', 'deleteLevel', {
    isEnabled: ({ project }) => project.levels.length > 1,
  }),
  dialogCommand('edit.replace', 'Replace tiles…', 'replace'),
  dialogCommand('brush.saveStamp', 'Save stamp…', 'stamp', { isEnabled: ({ brush }) => brush.kind === 'stamp' }),
  dialogCommand('brush.newTerrain', 'New terrain…', 'newTerrain'),
  dialogCommand('brush.editTerrain', 'Edit terrain…', 'terrain', {
    isEnabled: ({ brush }) => brush.kind === 'terrain',
  }),
  dialogCommand('type.new', 'New type…', 'newType'),
  dialogCommand('type.edit', 'Edit types…', 'types', {
    isEnabled: ({ project }) => project.entityTypes.some(({ definedBy }) => definedBy === undefined),
  }),
  dialogCommand('sprite.invader', 'Generate an invader…', 'invader'),
  dialogCommand('help.commands', 'Search commands', 'commands', { keys: ['Ctrl+K'], scope: 'anywhere' }),
  dialogCommand('help.shortcuts', 'Keyboard shortcuts', 'shortcuts', { keys: ['?'], scope: 'page' }),
  { id: 'help.tour', label: 'Take the tour', run: ({ page }) => page.setState({ tourStep: 0 }) },
];
