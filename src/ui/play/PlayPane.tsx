import { Eye, Gamepad2, Maximize, ScanEye } from 'lucide-react';
import { Suspense, type MouseEvent, type ReactNode } from 'react';
import { findLevel } from '../../model/lookup';
import type { DebugView } from '../../render/world-picture';
import { useApp, useEditor, usePage, usePlayer } from '../app/context';
import { lazyPart } from '../controls/lazy';
import { CommandButton } from '../controls/CommandButton';
import { MenuButton } from '../controls/menus';
import { GameScreen } from './GameScreen';
import { Transport } from './Transport';
import { Volume } from './Volume';

const KeepReplayDialog = lazyPart(() => import('../playtest/KeepReplayDialog'));

/** Switches each part of the game's picture off and on, to see what is drawn where. */
function PartsMenu(): ReactNode {
  const { player } = useApp();
  const [levelId, hidden] = usePlayer(({ frame, debug }) => [frame?.level, debug.hidden] as const);
  const layers = useEditor(({ project }) => findLevel(project, levelId ?? '')?.layers.map(({ name }) => name) ?? []);
  const entry = (
    label: string,
    part: NonNullable<DebugView['hidden']>[number],
  ): { label: string; isOn: boolean; run: () => void } => {
    const others = hidden?.filter((each) => each !== part) ?? [];
    const isOn = !hidden?.includes(part);
    return {
      label,
      isOn,
      run: () => player.setDebug({ ...player.state.debug, hidden: isOn ? [...others, part] : others }),
    };
  };
  const entries = [
    entry('HUD', 'hud'),
    entry('Script drawing', 'script'),
    entry('Hero and entities', 'entities'),
    '-',
    ...layers.map(entry).reverse(),
  ];
  return (
    <MenuButton
      icon={Eye}
      className={`bare ${hidden?.length ? 'lit' : ''}`}
      label="Parts of the picture"
      title="Show or hide each layer of the game's picture"
      entries={entries}
    />
  );
}

export function PlayPane(): ReactNode {
  const keeping = usePage((page) => page.keeping);
  const { panes } = useApp();
  // After a click on a switch or a step, Space must jump and not press it again. From the keyboard, the focus stays.
  const returnKeys = ({ detail, target }: MouseEvent): void => {
    const isPlainButton = (target as Element).closest('.play button.icon:not([aria-haspopup])');
    if (detail > 0 && isPlainButton && !document.querySelector('[role="dialog"]')) panes.game?.focus();
  };
  return (
    <section aria-label="Play" className="pane play" data-keys="game" onClick={returnKeys}>
      <div className="pane-head">
        <h2 className="pane-title">Play</h2>
        <div className="pane-tools">
          <CommandButton id="play.whole" className="bare">
            Whole game
          </CommandButton>
          <Volume />
          <CommandButton id="play.hitboxes" icon={ScanEye} className="bare" />
          <PartsMenu />
          <CommandButton id="play.controls" icon={Gamepad2} className="bare" />
          <CommandButton id="play.fullScreen" icon={Maximize} className="bare" />
        </div>
      </div>
      <GameScreen />
      <Transport />
      <Suspense>{keeping && <KeepReplayDialog keeping={keeping} />}</Suspense>
    </section>
  );
}
