import { CornerDownRight } from 'lucide-react';
import { memo, useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { movePattern } from '../../editor/actions/songs';
import { moveFocus, patternIndex } from '../../editor/sound-focus';
import { clamp } from '../../model/geometry';
import { CHANNELS, MAX_NOTES, findSound, type Song, type Sound } from '../../model/sound';
import { useApp, useEditor } from '../app/context';
import { WithContextMenu, type MenuEntry } from '../controls/menus';
import { reordering } from '../controls/reorder';
import { isAudible } from './deck';
import { WAVEFORM_COLOURS } from './symbols';
import { useDeck, useDeckState } from './use-deck';

const CHANNEL_NUMBERS = Array.from({ length: CHANNELS }, (_, channel) => channel);
const MOVES: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The shape of a sound's tune. */
const Contour = memo(function Contour({ sound: { notes } }: { sound: Sound }): ReactNode {
  const heard = notes.flatMap((note, step) => (note.volume ? { ...note, step } : []));
  const pitches = heard.map(({ pitch }) => pitch);
  const [low, high] = [Math.min(...pitches) - 1, Math.max(...pitches) + 1];
  const path = heard.map(({ step, pitch }) => `M${step} ${1 + (12 * (high - pitch)) / (high - low)}h1`).join('');
  return (
    <svg viewBox={`0 0 ${MAX_NOTES} 14`} preserveAspectRatio="none">
      <path d={path} stroke={WAVEFORM_COLOURS[heard[0]?.waveform ?? 0]} strokeWidth={1.5} />
    </svg>
  );
});

function Mixer(): ReactNode {
  const deck = useDeck();
  const lists = useDeckState(({ muted, soloed }) => ({ muted, soloed }));
  const toggle = (list: keyof typeof lists, verb: string, channel: number): ReactNode => {
    const isOn = lists[list].includes(channel);
    const next = isOn ? lists[list].filter((other) => other !== channel) : [...lists[list], channel];
    const label = `${verb} channel ${channel + 1}`;
    return (
      <button
        type="button"
        className="button"
        aria-label={label}
        title={label}
        aria-pressed={isOn}
        onClick={() => deck.store.setState({ [list]: next })}
      >
        {verb[0]}
      </button>
    );
  };
  return (
    <div role="group" aria-label="Channels" className="mixer">
      {CHANNEL_NUMBERS.map((channel) => (
        <div key={channel} className="row">
          <span className="quiet">{channel + 1}</span>
          {toggle('muted', 'Mute', channel)}
          {toggle('soloed', 'Solo', channel)}
        </div>
      ))}
    </div>
  );
}

/** A column for each pattern, and a row for each channel. */
export function Arrangement({ song, menu }: { song: Song; menu: readonly MenuEntry[] }): ReactNode {
  const { editor } = useApp();
  const deck = useDeck();
  const [sounds, chosen, chosenChannel] = useEditor(
    (state) => [state.project.sounds, patternIndex(state), state.soundFocus.channel] as const,
  );
  const audible = useDeckState((state) => CHANNEL_NUMBERS.map((channel) => isAudible(state, channel)));
  const grid = useRef<HTMLDivElement>(null);
  const wasFocused = useRef(false);
  useEffect(() => {
    const cell = grid.current!.querySelector<HTMLElement>('[aria-current="true"]')!;
    cell.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    // The focus follows the choice, and outlives a deleted pattern.
    const { activeElement } = document;
    if (activeElement?.matches('.channel') || (wasFocused.current && activeElement === document.body)) cell.focus();
  }, [chosen, chosenChannel, song.patterns.length]);
  const choose = (pattern: number, channel: number): void => {
    moveFocus(editor, { pattern, channel, ...(pattern !== chosen || channel !== chosenChannel ? { step: 0 } : {}) });
    if (pattern !== chosen && (deck.state.follows || deck.state.repeatsPattern)) deck.jump();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const move = MOVES[event.key];
    if (!move) return;
    event.preventDefault();
    choose(clamp(chosen + move[0], 0, song.patterns.length - 1), clamp(chosenChannel + move[1], 0, CHANNELS - 1));
  };
  return (
    <div className="song-map">
      <Mixer />
      <WithContextMenu entries={menu}>
        <div
          ref={grid}
          role="group"
          aria-label="Patterns"
          className="arrangement"
          onKeyDown={onKeyDown}
          onFocus={() => (wasFocused.current = true)}
          onBlur={({ target }) => (wasFocused.current = !target.isConnected)}
          {...reordering((from, to) => movePattern(editor, from, to))}
        >
          {song.patterns.map((pattern, index) => (
            <div key={index} className="pattern">
              <button
                type="button"
                className="pattern-number"
                value={index}
                draggable
                aria-label={`Pattern ${index + 1}`}
                title={`${index === song.loop ? 'The song loops back to here. ' : ''}Drag to move (Ctrl+Left, Ctrl+Right)`}
                aria-pressed={index === chosen}
                tabIndex={index === chosen ? 0 : -1}
                onClick={() => choose(index, chosenChannel)}
                onContextMenu={() => choose(index, chosenChannel)}
              >
                {index === song.loop && <CornerDownRight size={11} />}
                {index + 1}
              </button>
              {pattern.map((id, channel) => {
                const sound = findSound({ sounds }, id ?? -1);
                const isChosen = index === chosen && channel === chosenChannel;
                const label = `Pattern ${index + 1}, channel ${channel + 1}: ${sound?.name ?? 'empty'}`;
                return (
                  <button
                    key={channel}
                    type="button"
                    className={`channel ${audible[channel] ? '' : 'silenced'}`}
                    aria-label={label}
                    title={label}
                    aria-current={isChosen}
                    tabIndex={isChosen ? 0 : -1}
                    onClick={() => choose(index, channel)}
                    onContextMenu={() => choose(index, channel)}
                  >
                    {sound && <Contour sound={sound} />}
                  </button>
                );
              })}
            </div>
          ))}
        </div>
      </WithContextMenu>
    </div>
  );
}
