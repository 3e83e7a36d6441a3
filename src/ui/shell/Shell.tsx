import { Suspense, lazy, type ReactNode } from 'react';
import { Panel, Separator, usePanelRef, type PanelImperativeHandle } from 'react-resizable-panels';
import type { Size } from '../../model/geometry';
import { screenOf } from '../../model/screen';
import type { App, PanelName } from '../app/app';
import { useApp, useEditor, usePage } from '../app/context';
import { Guard } from '../controls/Guard';
import { Tabs } from '../controls/Tabs';
import { Inspector } from '../inspector/Inspector';
import { LevelPane } from '../level/LevelPane';
import { EntityPalette } from '../palettes/EntityPalette';
import { FlagToggles } from '../palettes/FlagToggles';
import { LayerList } from '../palettes/LayerList';
import { LevelList } from '../palettes/LevelList';
import { TilePicker } from '../palettes/TilePicker';
import { BottomPane } from '../panes/BottomPane';
import { PlayPane } from '../play/PlayPane';
import { Banners } from './Banners';
import { useStarted } from './started';
import { Split } from './Split';
import { StatusBar } from './StatusBar';
import { Toast } from './Toast';
import { TopBar } from './TopBar';
import { Tour } from './Tour';

const SoundPane = lazy(() => import('../sound/SoundPane'));
const SoundLists = lazy(async () => ({ default: (await import('../sound/SoundPane')).SoundLists }));
const SpritePane = lazy(() => import('../sprite/SpritePane'));
const WorldPane = lazy(() => import('../world/WorldPane'));
const WorldFields = lazy(async () => ({ default: (await import('../world/WorldPane')).WorldFields }));
const Dialogs = lazy(() => import('../dialogs/Dialogs'));

/** The play pane's size until a divider is moved, in px: the largest whole scale of the game that leaves room for the other panes. */
function gamePaneSize(screen: Size): Size {
  const roomAcross = Math.min(innerWidth * 0.42, innerWidth - 700);
  const roomDown = innerHeight - 330;
  const pixels = Math.floor(Math.min(roomAcross / screen.width, roomDown / screen.height) * devicePixelRatio);
  // A wide screen in a small window is shrunk, so that the level keeps its room.
  const scale =
    pixels >= 1 ? pixels / devicePixelRatio : Math.min(1 / devicePixelRatio, Math.max(roomAcross, 256) / screen.width);
  // In a narrow window the transport takes a second row.
  const controlsHeight = innerWidth < 1100 ? 150 : 118;
  return {
    width: Math.max(screen.width * scale + 24, Math.min(360, innerWidth * 0.3)),
    height: screen.height * scale + controlsHeight,
  };
}

const PALETTES = [LevelList, LayerList, TilePicker, FlagToggles, EntityPalette];
/** In px: the bars above and below the painter, plus one screen of the level at twice its size. */
const PAINTER_HEIGHT = 184 + 480;

function bottomPaneHeight(): number {
  return Math.max(innerHeight / 4.4, innerHeight - PAINTER_HEIGHT);
}

const WORK_PANES = { level: <LevelPane />, sprite: <SpritePane />, sound: <SoundPane />, world: <WorldPane /> };

function WorkPane(): ReactNode {
  const { editor } = useApp();
  const pane = useEditor((state) => state.pane);
  return (
    <div className="pane" data-editor={pane}>
      <Tabs
        label="Editors"
        tabs={[
          ['level', 'Level'],
          ['sprite', 'Sprite'],
          ['sound', 'Sound'],
          ['world', 'World'],
        ]}
        chosen={pane}
        onChoose={(chosen) => editor.set({ pane: chosen, cursor: null })}
      />
      <Guard key={pane}>
        <Suspense fallback={<p className="empty">Loading the {pane} editor…</p>}>{WORK_PANES[pane]}</Suspense>
      </Guard>
    </div>
  );
}

function LateDialogs(): ReactNode {
  const { editor, page } = useApp();
  const hasStarted = useStarted();
  const dialog = usePage((state) => state.dialog);
  const close = (failure: string): void => {
    page.setState({ dialog: null });
    editor.notify(`That dialog stopped working, but your project is unharmed. ${failure}`, 'error');
  };
  return (
    <Guard key={dialog} onFailure={close}>
      <Suspense>{(hasStarted || dialog) && <Dialogs />}</Suspense>
    </Guard>
  );
}

function Palettes(): ReactNode {
  const pane = useEditor((state) => state.pane);
  if (pane === 'world')
    return (
      <Suspense>
        <LevelList />
        <WorldFields />
      </Suspense>
    );
  if (pane === 'sound')
    return (
      <Suspense>
        <SoundLists />
      </Suspense>
    );
  return PALETTES.map((Palette, index) => (
    <Guard key={index}>
      <Palette />
    </Guard>
  ));
}

function foldable({ panes }: App, name: PanelName): object {
  const panelRef = (panel: PanelImperativeHandle | null): void => {
    panes.panels[name] = panel;
  };
  return { id: name, panelRef, collapsible: true, groupResizeBehavior: 'preserve-pixel-size' };
}

export function Shell(): ReactNode {
  const app = useApp();
  const playPanel = usePanelRef();
  const screen = useEditor(({ project }) => screenOf(project));
  const game = gamePaneSize(screen);
  const resize = (name: PanelName, size: number): void => {
    const panel = app.panes.panels[name];
    if (!panel?.isCollapsed()) panel?.resize(size);
  };
  return (
    <div className="shell">
      <Guard>
        <TopBar />
      </Guard>
      <Banners />
      <main>
        <Split
          id="columns"
          fitsTo={screen}
          orientation="horizontal"
          refit={() => resize('game', gamePaneSize(screen).width)}
        >
          <Panel {...foldable(app, 'palettes')} defaultSize={innerWidth >= 900 ? 244 : 180} minSize={160} maxSize={520}>
            <div className="palettes">
              <Guard>
                <Palettes />
              </Guard>
            </div>
          </Panel>
          <Separator className="divider" aria-label="Width of the palettes" />
          <Panel id="middle" minSize={180}>
            <Split id="middle" orientation="vertical" refit={() => resize('bottom', bottomPaneHeight())}>
              <Panel id="work" minSize={140}>
                <WorkPane />
              </Panel>
              <Separator className="divider" aria-label="Height of the script pane" />
              <Panel {...foldable(app, 'bottom')} defaultSize={bottomPaneHeight()} minSize={80} collapsedSize={34}>
                <BottomPane />
              </Panel>
            </Split>
          </Panel>
          <Separator className="divider" aria-label="Width of the game" />
          <Panel {...foldable(app, 'game')} defaultSize={game.width} minSize={180}>
            <Split
              id="right"
              fitsTo={screen}
              orientation="vertical"
              refit={() => playPanel.current?.resize(gamePaneSize(screen).height)}
            >
              <Panel
                id="play"
                panelRef={playPanel}
                defaultSize={game.height}
                minSize={120}
                groupResizeBehavior="preserve-pixel-size"
              >
                <Guard>
                  <PlayPane />
                </Guard>
              </Panel>
              <Separator className="divider" aria-label="Height of the inspector" />
              <Panel id="inspector" minSize={34}>
                <Inspector />
              </Panel>
            </Split>
          </Panel>
        </Split>
      </main>
      <Guard>
        <StatusBar />
        <Tour />
      </Guard>
      <Toast />
      <LateDialogs />
    </div>
  );
}
