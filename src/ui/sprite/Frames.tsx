import { CopyPlus, Layers2, Play, Plus, Trash2 } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { moveFrame } from '../../editor/commands/sprites';
import { editDrawn } from '../../editor/sprite-canvas';
import { currentSprite } from '../../editor/state';
import { holdsOf, withHold } from '../../model/edits/frames';
import { withChanges } from '../../model/edits/lists';
import { LIMITS } from '../../model/limits';
import { useApp, useEditor } from '../app/context';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { CommandButton } from '../controls/CommandButton';
import { NumberInput } from '../controls/fields';
import { WithContextMenu } from '../controls/menus';
import { reordering } from '../controls/reorder';
import { BitmapThumbnail } from '../controls/Thumbnail';

const FRAME_MENU = ['frame.duplicate', 'frame.add', '-', 'frame.earlier', 'frame.later', '-', 'frame.delete'];

export function Frames(): ReactNode {
  const { editor } = useApp();
  const [sprite, palette, frame] = useEditor(
    (state) => [currentSprite(state), state.project.palette, state.frame] as const,
  );
  const strip = useRef<HTMLDivElement>(null);
  useEffect(
    () => void strip.current?.children[frame]?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    [frame],
  );
  if (!sprite) return null;
  const { width, height, fps } = sprite;
  const holds = holdsOf(sprite);
  return (
    <div className="frames">
      <div className="row subtle">
        <CommandButton id="frame.duplicate" icon={CopyPlus} className="small" />
        <CommandButton id="frame.add" icon={Plus} className="small" />
        <CommandButton id="frame.delete" icon={Trash2} className="small" />
        <CommandButton id="sprite.onionSkin" icon={Layers2} className="small" />
        <CommandButton id="option.animate" icon={Play} className="small" />
        <span className="spacer" />
        <span className="timing" title="How many beats this frame lasts">
          <NumberInput
            key={`${sprite.id} ${frame}`}
            name="Beats of this frame"
            unit={holds[frame] === 1 ? 'beat' : 'beats'}
            min={1}
            max={LIMITS.hold}
            value={holds[frame]}
            onChange={(beats) => editDrawn(editor, 'Time frame', (old) => withHold(old, frame, beats))}
          />
        </span>
        <span className="timing" title="Beats a second">
          <NumberInput
            name="Frame rate"
            unit="fps"
            min={0}
            max={60}
            step={0.5}
            value={fps}
            onChange={(rate) => editDrawn(editor, 'Change frame rate', (old) => withChanges(old, { fps: rate }))}
          />
        </span>
      </div>
      <WithContextMenu entries={FRAME_MENU}>
        <div
          ref={strip}
          role="group"
          aria-label="Frames"
          className="frame-strip"
          onKeyDown={moveFocusByArrows}
          {...reordering((from, to) => moveFrame(editor, from, to))}
        >
          {sprite.frames.map((pixels, index) => (
            <button
              key={index}
              type="button"
              className="tile"
              value={index}
              draggable
              aria-label={`Frame ${index + 1}`}
              title={`Frame ${index + 1}${fps ? `, ${Math.round((1000 * holds[index]!) / fps)} ms` : ''}. Drag to reorder`}
              aria-pressed={index === frame}
              tabIndex={index === frame ? 0 : -1}
              data-note={holds[index] === 1 ? index + 1 : `${index + 1} ×${holds[index]}`}
              onClick={() => editor.set({ frame: index })}
              onContextMenu={() => editor.set({ frame: index })}
            >
              <BitmapThumbnail width={width} height={height} pixels={pixels} palette={palette} />
            </button>
          ))}
        </div>
      </WithContextMenu>
    </div>
  );
}
