import { Ban, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { channelNamed, renameChannel } from '../../editor/actions/channels';
import { currentLevel } from '../../editor/state';
import { COLOUR_NAMES, channelLook } from '../../model/channel-looks';
import { NO_CHANNEL } from '../../model/channels';
import type { FieldOf } from '../../model/fields';
import type { Level, Project } from '../../model/project';
import { channelsOf, wiresOf } from '../../model/wires';
import { counted } from '../../model/wording';
import { symbolSprite } from '../../render/channel-art';
import { useApp, useEditor } from '../app/context';
import { imageAddress } from '../canvas/images';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { DraftInput, FieldRow } from '../controls/fields';
import { IconButton } from '../controls/IconButton';
import './mechanisms.css';

/** Any further channel is chosen by typing its name. */
const MOST_SWATCHES = 24;

function ChannelSymbol({ project, channel }: { project: Project; channel: string }): ReactNode {
  const { width, height, frames } = symbolSprite(project.palette, channelLook(project, channel), 'coloured');
  return <img alt="" src={imageAddress({ width, height, pixels: frames[0]! }, project.palette)} />;
}

/** As in "2 gates, 1 switch". */
function describeWiring(project: Project, level: Level, channel: string): string {
  const types = wiresOf(project, level).flatMap((wire) => (wire.channel === channel ? [wire.entity.type] : []));
  const count = (type: string): string =>
    counted(types.filter((each) => each === type).length, type, /(ch|s)$/.test(type) ? `${type}es` : `${type}s`);
  return [...new Set(types)].sort().map(count).join(', ');
}

interface ChannelFieldProps {
  readonly field: FieldOf<'channel'>;
  readonly value: string | undefined;
  readonly onChange: (channel: string) => void;
}

/** A channel is picked by its symbol, or typed. Any new name makes one. */
export function ChannelField({ field, value, onChange }: ChannelFieldProps): ReactNode {
  const { editor } = useApp();
  const [project, level] = useEditor((state) => [state.project, currentLevel(state)] as const);
  const [isRenaming, setRenaming] = useState(false);
  const own = channelsOf(project).filter((name) => !(COLOUR_NAMES as string[]).includes(name));
  const choices = [...(field.default === NO_CHANNEL ? [NO_CHANNEL] : []), ...COLOUR_NAMES, ...own].slice(
    0,
    MOST_SWATCHES,
  );
  const tabStop = choices.find((channel) => channel === value) ?? choices[0];
  const wiring = value ? describeWiring(project, level, value) : '';
  return (
    <>
      <FieldRow label={field.label} hint={`${field.description ?? field.label}. Type any name for a new channel`}>
        {(id) => (
          <>
            <DraftInput
              id={id}
              text={value}
              placeholder="none"
              onCommit={(typed) => onChange(channelNamed(project, typed))}
            />
            {value && (
              <IconButton
                icon={Pencil}
                size={14}
                className="bare"
                label={`Rename the channel ${value}`}
                title="Rename this channel everywhere, and keep its wiring"
                onClick={() => setRenaming(true)}
              />
            )}
          </>
        )}
      </FieldRow>
      {isRenaming && value && (
        <FieldRow label="Rename to">
          {(id) => (
            <DraftInput
              id={id}
              text={value}
              autoFocus
              onCommit={(typed) => renameChannel(editor, value, typed)}
              onDone={() => setRenaming(false)}
            />
          )}
        </FieldRow>
      )}
      <div
        className="channel-picker"
        role="group"
        aria-label={`Choices for ${field.label}`}
        onKeyDown={moveFocusByArrows}
      >
        {choices.map((channel) => (
          <button
            key={channel}
            type="button"
            aria-label={channel || 'No channel'}
            title={channel ? `${channel} (${channelLook(project, channel).symbol})` : 'No channel'}
            aria-pressed={channel === value}
            tabIndex={channel === tabStop ? 0 : -1}
            onClick={() => onChange(channel)}
          >
            {channel ? <ChannelSymbol project={project} channel={channel} /> : <Ban size={14} />}
          </button>
        ))}
      </div>
      {wiring && <p className="channel-wiring quiet">In this level: {wiring}</p>}
    </>
  );
}
