import { Eye, Gamepad2, MapPin, Maximize, Pause, Play, RotateCcw, ScanEye, X } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { findLevel } from '../../model/lookup';
import { TICKS_PER_SECOND } from '../../model/tuning';
import type { PlayerState } from '../../player/player';
import type { DebugView } from '../../render/world-picture';
import { useApp, useEditor, usePlayer } from '../app/context';
import { CommandButton } from '../controls/CommandButton';
import { MenuContent } from '../controls/menus';
import { GameScreen } from './GameScreen';

const DEATHS: Readonly<Record<string, string>> = {
  pit: 'fell into a pit',
  enemy: 'hit by an enemy',
  hazard: 'hit a hazard',
  time: 'ran out of time',
  crushed: 'crushed',
  script: 'killed by the script',
};

function describePlay({ frame, isRunning }: PlayerState): string {
  if (!frame) return 'Loading…';
  if (frame.outcome === 'won') return 'Level won';
  if (frame.outcome === 'died') return 'Died';
  const state = isRunning ? 'Playing' : frame.ticks === 0 ? 'Ready' : 'Paused';
  return frame.attempt > 1 ? `${state} · try ${frame.attempt}, ${DEATHS[frame.lastDeath] ?? 'died'}` : state;
}

function Stopwatch(): ReactNode {
  const { player } = useApp();
  const label = useRef<HTMLSpanElement>(null);
  useEffect(
    () =>
      player.store.subscribe(({ frame }) => {
        const text = `${((frame?.ticks ?? 0) / TICKS_PER_SECOND).toFixed(1)} s`;
        if (label.current && label.current.textContent !== text) label.current.textContent = text;
      }),
    [player],
  );
  return <span ref={label} className="stopwatch" title="Time played in this try" />;
}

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
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger
        className={`button icon bare ${hidden?.length ? 'lit' : ''}`}
        aria-label="Parts of the picture"
        title="Show or hide each layer of the game's picture"
      >
        <Eye size={16} />
      </DropdownMenu.Trigger>
      <MenuContent kit={DropdownMenu} entries={entries} />
    </DropdownMenu.Root>
  );
}

export function PlayPane(): ReactNode {
  const [isRunning, hasOwnStart, summary] = usePlayer(
    (state) => [state.isRunning, state.start !== 'whole' && state.start.at !== undefined, describePlay(state)] as const,
  );
  return (
    <section aria-label="Play" className="pane play" data-keys="game">
      <div className="pane-head">
        <h2 className="pane-title">Play</h2>
        <div className="pane-tools">
          <CommandButton id="play.whole" className="bare">
            Whole game
          </CommandButton>
          <CommandButton id="play.hitboxes" icon={ScanEye} className="bare" />
          <PartsMenu />
          <CommandButton id="play.controls" icon={Gamepad2} className="bare" />
          <CommandButton id="play.fullScreen" icon={Maximize} className="bare" />
        </div>
      </div>
      <GameScreen />
      <div className="transport">
        <CommandButton id="play.restart" icon={RotateCcw} />
        <CommandButton id={isRunning ? 'play.pause' : 'play.play'} icon={isRunning ? Pause : Play} className="lit" />
        {hasOwnStart && (
          <CommandButton id="play.level">
            <MapPin size={14} /> From the pointer <X size={14} />
          </CommandButton>
        )}
        <span className="play-summary" aria-live="polite">
          {summary}
        </span>
        <Stopwatch />
      </div>
    </section>
  );
}
