import { Suspense, type ReactNode } from 'react';
import { Panel, Separator, usePanelRef, type PanelImperativeHandle } from 'react-resizable-panels';
import type { Size } from '../../model/geometry';
import { screenOf } from '../../model/screen';
import type { App, PanelName } from '../app/app';
import { useApp, useEditor, usePage } from '../app/context';
import { lazyPart } from '../controls/lazy';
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
import { isLowWindow } from '../palettes/folding';
import { Banners } from './Banners';
import { useStarted } from './started';
import type { PaneName } from './panes';
import { Split } from './Split';
import { StatusBar } from './StatusBar';
import { Toast } from './Toast';
import { TopBar } from './TopBar';
import { Tour } from './Tour';

const SoundPane = lazyPart(() => import('../sound/SoundPane'));
const SoundLists = lazyPart(async () => ({ default: (await import('../sound/SoundPane')).SoundLists }));
const SpritePane = lazyPart(() => import('../sprite/SpritePane'));
const WorldPane = lazyPart(() => import('../world/WorldPane'));
const WorldFields = lazyPart(async () => ({ default: (await import('../world/WorldPane')).WorldFields }));
const Dialogs = lazyPart(() => import('../dialogs/Dialogs'));

/** In px. Below this a game is hard to play, so it is shown between whole scales if need be. */
const LEAST_GAME_WIDTH = 320;

/** The play pane's size until a divider is moved, in px: the largest whole scale of the game that leaves room for the other panes. */
function gamePaneSize(screen: Size): Size {
  const roomAcross = Math.min(innerWidth * 0.42, innerWidth - 700);
  // The inspector, under the game, needs more than a few rows.
  const roomDown = Math.min(innerHeight - 330, innerHeight * 0.6);
  const most = Math.min(roomAcross / screen.width, roomDown / screen.height);
  const whole = Math.floor(most * devicePixelRatio) / devicePixelRatio;
  const least = Math.min(LEAST_GAME_WIDTH / screen.width, most);
  // A wide screen in a small window is shrunk, so that the level keeps its room.
  const scale =
    whole > 0 ? Math.max(whole, least) : Math.min(1 / devicePixelRatio, Math.max(roomAcross, 256) / screen.width);
  // In a narrow window the transport takes a second row.
  const controlsHeight = innerWidth < 1100 ? 150 : 118;
  return {
    width: Math.max(screen.width * scale + 24, Math.min(344, innerWidth * 0.3)),
    height: screen.height * scale + controlsHeight,
  };
}

const PALETTES = [LevelList, LayerList, TilePicker, FlagToggles, EntityPalette];
/** In px: the bars above and below the painter, plus one screen of the level at twice its size. */
const PAINTER_HEIGHT = 184 + 480;

/** Only its tabs show. */
const FOLDED_BOTTOM = 34;

function bottomPaneHeight(): number {
  return Math.max(innerHeight / 4.4, Math.min(innerHeight - PAINTER_HEIGHT, innerHeight / 3.5));
}

const WORK_PANES = { level: <LevelPane />, sprite: <SpritePane />, sound: <SoundPane />, world: <WorldPane /> };

function WorkPane(): ReactNode {
  const { editor } = useApp();
  const pane = useEditor((state) => state.pane);
  return (
    <div className="pane">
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

function PalettePane(): ReactNode {
  const pane = useEditor((state) => state.pane);
  return (
    <div className="palettes" data-editor={pane}>
      <Guard>
        <Palettes />
      </Guard>
    </div>
  );
}

/** It carries an attribute, since with `:has` here the browser would restyle the page for each tick of the stopwatch. */
function Main({ children }: { children: ReactNode }): ReactNode {
  const hasMaximised = usePage(({ maximised }) => Boolean(maximised));
  return <main data-has-maximised={hasMaximised || undefined}>{children}</main>;
}

/** One of the five parts of the window, which F6 goes round and F4 enlarges. */
function WindowPane({ name, children }: { name: PaneName; children: ReactNode }): ReactNode {
  const isMaximised = usePage(({ maximised }) => maximised === name);
  return (
    <div className="window-pane" data-pane={name} data-maximised={isMaximised || undefined}>
      {children}
    </div>
  );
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
      <Main>
        <Split
          id="columns"
          fitsTo={screen}
          orientation="horizontal"
          refit={() => resize('game', gamePaneSize(screen).width)}
        >
          <Panel {...foldable(app, 'palettes')} defaultSize={innerWidth >= 900 ? 244 : 180} minSize={160} maxSize={520}>
            <WindowPane name="palettes">
              <PalettePane />
            </WindowPane>
          </Panel>
          <Separator className="divider" aria-label="Width of the palettes" />
          <Panel id="middle" minSize={180}>
            <Split id="middle" orientation="vertical" refit={() => resize('bottom', bottomPaneHeight())}>
              <Panel id="work" minSize={140}>
                <WindowPane name="work">
                  <WorkPane />
                </WindowPane>
              </Panel>
              <Separator className="divider" aria-label="Height of the script pane" />
              <Panel
                {...foldable(app, 'bottom')}
                defaultSize={isLowWindow() ? FOLDED_BOTTOM : bottomPaneHeight()}
                minSize={160}
                collapsedSize={FOLDED_BOTTOM}
                onResize={({ inPixels }) => inPixels > FOLDED_BOTTOM + 1 && app.page.setState({ hasShownBottom: true })}
              >
                <WindowPane name="bottom">
                  <BottomPane />
                </WindowPane>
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
                <WindowPane name="play">
                  <Guard>
                    <PlayPane />
                  </Guard>
                </WindowPane>
              </Panel>
              <Separator className="divider" aria-label="Height of the inspector" />
              <Panel id="inspector" minSize={34}>
                <WindowPane name="inspector">
                  <Inspector />
                </WindowPane>
              </Panel>
            </Split>
          </Panel>
        </Split>
      </Main>
      <Guard>
        <StatusBar />
        <Tour />
      </Guard>
      <Toast />
      <LateDialogs />
    </div>
  );
}
