import { MapPin, Pause, Play, Rewind, RotateCcw, Snail, StepBack, StepForward, X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { PlayerState } from '../../player/player';
import { describeDeath, describeTime } from '../../playtest/wording';
import type { Phase } from '../../runtime/phase';
import { useApp, useFindings, usePlayer } from '../app/context';
import { showKeys } from '../commands';
import { holdRewind } from '../commands/play';
import { whenChanged } from '../canvas/redraw-sources';
import { CommandButton, useCommand } from '../controls/CommandButton';
import { IconButton } from '../controls/IconButton';
import { Timeline } from './Timeline';
import { pulseOf } from './pulse';

const SCREEN_NAMES: Partial<Record<Phase, string>> = {
  title: 'Title screen',
  map: 'Map',
  gameOver: 'Game over',
  ending: 'Game won',
};

function describePlay({ frame, isRunning, isRewinding }: PlayerState): string {
  if (!frame) return 'Loading…';
  const { outcome, attempt, attempts, ticks, hasFuture, lastDeath } = frame;
  if (isRewinding) return `Rewinding · try ${attempt}`;
  if (frame.phase in SCREEN_NAMES) return SCREEN_NAMES[frame.phase]!;
  if (outcome === 'won') return 'Level won';
  if (outcome === 'died') {
    const death = attempts
      .find(({ number }) => number === attempt)
      ?.marks.findLast(({ kind, tick }) => kind === 'death' && tick <= ticks);
    return `Try ${attempt} ${describeDeath(death?.detail ?? '')}`;
  }
  if (hasFuture) return `${isRunning ? 'Replaying' : 'Paused'} · try ${attempt} · move to take over`;
  const stopped = ticks === 0 ? 'Ready' : 'Paused';
  const state = isRunning ? 'Playing' : stopped;
  if (attempt === 1) return state;
  return `${state} · try ${attempt}${lastDeath === undefined ? '' : ` · the last ${describeDeath(lastDeath)}`}`;
}

function Stopwatch(): ReactNode {
  const { player } = useApp();
  const label = useRef<HTMLSpanElement>(null);
  useEffect(
    () =>
      whenChanged(player.store, pulseOf).subscribe(() => {
        const { frame, isRunning } = player.state;
        // Paused, a single tick must show.
        if (label.current) label.current.textContent = describeTime(frame?.ticks ?? 0, isRunning ? 1 : 2);
      }),
    [player],
  );
  return <span ref={label} className="stopwatch" title="Time played in this try" />;
}

/** Rewinds for as long as the pointer holds it down. From the keyboard, a press goes back a second. */
function RewindButton(): ReactNode {
  const app = useApp();
  const { command, run } = useCommand('play.rewind');
  const isRewinding = usePlayer((state) => state.isRewinding);
  return (
    <IconButton
      icon={Rewind}

      className={isRewinding ? 'lit' : ''}
      label={command.label}
      title={`Hold to rewind (${showKeys(command.keys![0]!)})`}
      onPointerDown={({ button }) => button === 0 && holdRewind(app)}
      onClick={({ detail }) => detail === 0 && run()}
    />
  );
}

export function Transport(): ReactNode {
  const [isRunning, hasOwnStart, summary] = usePlayer(
    (state) => [state.isRunning, state.start !== 'whole' && state.start.at !== undefined, describePlay(state)] as const,
  );
  const isSearching = useFindings(({ search }) => search !== null);
  return (
    <div className="transport">
      <div className="row caption">
        <span className="play-summary" aria-live="polite" title={summary}>
          {summary}
        </span>
        {hasOwnStart && (
          <CommandButton id="play.level">
            <MapPin size={12} /> From the pointer <X size={12} />
          </CommandButton>
        )}
        <Stopwatch />
      </div>
      <Timeline />
      <div className="row buttons">
        <CommandButton id="play.restart" icon={RotateCcw} />
        <RewindButton />
        <CommandButton id="play.stepBack" icon={StepBack} />
        <CommandButton id={isRunning ? 'play.pause' : 'play.play'} icon={isRunning ? Pause : Play} className="lit" />
        <CommandButton id="play.stepOn" icon={StepForward} />
        <CommandButton id="play.slow" icon={Snail} />
        <span className="spacer" />
        <CommandButton id="play.keep">Keep replay</CommandButton>
        <CommandButton id={isSearching ? 'play.stopSolving' : 'play.solve'} className={isSearching ? 'lit' : ''}>
          {isSearching ? 'Stop' : 'Solve'}
        </CommandButton>
      </div>
    </div>
  );
}
