import { CornerDownRight } from 'lucide-react';
import { memo, useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { movePattern } from '../../editor/actions/songs';
import { moveFocus, patternIndex } from '../../editor/sound-focus';
import { clamp } from '../../model/geometry';
import { CHANNELS, MAX_NOTES, findSound, type Pattern, type Song, type Sound } from '../../model/sound';
import type { App } from '../app/app';
import { useApp, useEditor } from '../app/context';
import { ARROWS } from '../controls/arrow-focus';
import { WithContextMenu, type MenuEntry } from '../controls/menus';
import { reordering } from '../controls/reorder';
import { previewOf, isAudible } from './preview';
import { WAVEFORM_COLOURS } from './symbols';
import { usePreview, usePreviewState } from './use-preview';

const CHANNEL_NUMBERS = Array.from({ length: CHANNELS }, (_, channel) => channel);

/** The shape of a sound's tune. */
const Contour = memo(function Contour({ sound: { notes } }: { sound: Sound }): ReactNode {
  const heard = notes.flatMap((note, step) => (note.volume ? { ...note, step } : []));
  const pitches = heard.map(({ pitch }) => pitch);
  const low = Math.min(...pitches) - 1;
  const high = Math.max(...pitches) + 1;
  const path = heard.map(({ step, pitch }) => `M${step} ${1 + (12 * (high - pitch)) / (high - low)}h1`).join('');
  return (
    <svg viewBox={`0 0 ${MAX_NOTES} 14`} preserveAspectRatio="none">
      <path d={path} stroke={WAVEFORM_COLOURS[heard[0]?.waveform ?? 0]} strokeWidth={1.5} />
    </svg>
  );
});

function Mixer(): ReactNode {
  const preview = usePreview();
  const lists = usePreviewState(({ muted, soloed }) => ({ muted, soloed }));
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
        onClick={() => preview.store.setState({ [list]: next })}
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

function choose(app: App, pattern: number, channel: number): void {
  const preview = previewOf(app);
  const isOther = pattern !== patternIndex(app.editor.state);
  moveFocus(app.editor, { pattern, channel, step: 0 });
  if (isOther && (preview.state.follows || preview.state.repeatsPattern)) preview.playFromChosenPattern();
}

/** It selects only its own sounds, so that a stroke in a long song redraws few of them. */
const Column = memo(function Column({
  index,
  pattern,
  isLoop,
}: {
  index: number;
  pattern: Pattern;
  isLoop: boolean;
}): ReactNode {
  const app = useApp();
  const sounds = useEditor(({ project }) => pattern.map((id) => findSound(project, id ?? -1)));
  const chosen = useEditor((state) => (patternIndex(state) === index ? state.soundFocus.channel : undefined));
  const audible = usePreviewState((state) => CHANNEL_NUMBERS.map((channel) => isAudible(state, channel)));
  const choosing = (channel?: number): object => {
    const run = (): void => choose(app, index, channel ?? app.editor.state.soundFocus.channel);
    return { onClick: run, onContextMenu: run };
  };
  return (
    <div className="pattern">
      <button
        type="button"
        className="pattern-number"
        value={index}
        draggable
        aria-label={`Pattern ${index + 1}`}
        title={`${isLoop ? 'The song loops back to here. ' : ''}Drag to move (Ctrl+Left, Ctrl+Right)`}
        aria-pressed={chosen !== undefined}
        tabIndex={chosen === undefined ? -1 : 0}
        {...choosing()}
      >
        {isLoop && <CornerDownRight size={11} />}
        {index + 1}
      </button>
      {sounds.map((sound, channel) => {
        const label = `Pattern ${index + 1}, channel ${channel + 1}: ${sound?.name ?? 'empty'}`;
        return (
          <button
            key={channel}
            type="button"
            className={`channel ${audible[channel] ? '' : 'silenced'}`}
            aria-label={label}
            title={label}
            aria-current={channel === chosen}
            tabIndex={channel === chosen ? 0 : -1}
            {...choosing(channel)}
          >
            {sound && <Contour sound={sound} />}
          </button>
        );
      })}
    </div>
  );
});

/** A column for each pattern, and a row for each channel. */
export function Arrangement({ song, menu }: { song: Song; menu: readonly MenuEntry[] }): ReactNode {
  const app = useApp();
  const { editor } = app;
  const [chosen, chosenChannel] = useEditor((state) => [patternIndex(state), state.soundFocus.channel] as const);
  const grid = useRef<HTMLDivElement>(null);
  const wasFocused = useRef(false);
  useEffect(() => {
    const cell = grid.current!.querySelector<HTMLElement>('[aria-current="true"]')!;
    cell.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    // The focus follows the choice, and outlives a deleted pattern.
    const { activeElement } = document;
    if (activeElement?.matches('.channel') || (wasFocused.current && activeElement === document.body)) cell.focus();
  }, [chosen, chosenChannel, song.patterns.length]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const move = ARROWS[event.key];
    if (!move) return;
    event.preventDefault();
    choose(app, clamp(chosen + move[0], 0, song.patterns.length - 1), clamp(chosenChannel + move[1], 0, CHANNELS - 1));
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
            <Column key={index} index={index} pattern={pattern} isLoop={index === song.loop} />
          ))}
        </div>
      </WithContextMenu>
    </div>
  );
}
