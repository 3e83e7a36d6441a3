import { Dices, Plus, Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { reverseSound } from '../../editor/actions/notes';
import { changeSound, duplicateSound, renameSound, withLength, withLoop } from '../../editor/actions/sounds';
import { currentSound, selectedSteps } from '../../editor/sound-focus';
import { SOUND_STARTERS, type SoundStarter } from '../../generate/sound';
import { withChanges } from '../../model/edits/lists';
import { MAX_NOTES, MAX_SPEED, type Sound } from '../../model/sound';
import { useApp, useEditor } from '../app/context';
import { CommandButton } from '../controls/CommandButton';
import { IconButton } from '../controls/IconButton';
import { MAX_SEED, applyStarter, openSound, typeSeed } from './actions';
import { NumberBox, Heading, NOTE_MENU } from './controls';
import { useDeletion } from './DeleteDialog';
import { NoteCanvas } from './NoteCanvas';
import { PenBar } from './PenBar';
import { Piano } from './Piano';
import { usePreview, usePreviewState } from './use-preview';
import { Waveform } from './Waveform';

function Starters(): ReactNode {
  const app = useApp();
  const seed = usePreviewState((state) => state.seed);
  return (
    <div role="group" aria-label="Starters" className="toolbar starters">
      <div className="row">
        {(Object.keys(SOUND_STARTERS) as SoundStarter[]).map((kind) => (
          <button
            key={kind}
            type="button"
            className="button"
            title={`Replace the notes with a new ${kind}. Click again for another`}
            onClick={() => applyStarter(app, kind)}
          >
            {kind[0]!.toUpperCase() + kind.slice(1)}
          </button>
        ))}
      </div>
      <NumberBox
        label="Seed"
        hint="Type an earlier seed to get its sound back"
        min={0}
        max={MAX_SEED}
        value={seed}
        onChange={(next) => typeSeed(app, next)}
      />
      <span className="spacer" />
      <CommandButton id="sound.mutate" icon={Dices}>
        Mutate
      </CommandButton>
    </div>
  );
}

function Timing({ sound: { speed, notes, loop } }: { sound: Sound }): ReactNode {
  const { editor } = useApp();
  const preview = usePreview();
  const change = (label: string, edit: (sound: Sound) => Sound): void => {
    changeSound(editor, label, edit);
    preview.playChange();
  };
  const setLoop = (next: Sound['loop']): void => changeSound(editor, 'Change loop', (old) => withLoop(old, next));
  return (
    <>
      <NumberBox
        label="Speed"
        hint="How long a note lasts, in 120ths of a second: more is slower"
        min={1}
        max={MAX_SPEED}
        value={speed}
        onChange={(next) => change('Change speed', (old) => withChanges(old, { speed: next }))}
      />
      <NumberBox
        label="Length"
        hint="In notes. Drawing past the end adds more"
        min={1}
        max={MAX_NOTES}
        value={notes.length}
        onChange={(length) => change('Change length', (old) => withLength(old, length))}
      />
      <div className="row">
        <IconButton
          label="Loop the selected notes, or all"
          icon={Repeat}
          aria-pressed={!!loop}
          onClick={() => setLoop(loop ? undefined : (selectedSteps(editor.state) ?? [0, notes.length]))}
        />
        {loop && (
          <>
            <NumberBox
              label="From"
              hint="The loop's first note"
              min={1}
              max={loop[1]}
              value={loop[0] + 1}
              onChange={(first) => setLoop([first - 1, loop[1]])}
            />
            <NumberBox
              label="To"
              hint="The loop's last note"
              min={loop[0] + 1}
              max={notes.length}
              value={loop[1]}
              onChange={(last) => setLoop([loop[0], last])}
            />
          </>
        )}
      </div>
    </>
  );
}

export function SoundEditor(): ReactNode {
  const app = useApp();
  const { editor } = app;
  const [sound, sounds] = useEditor((state) => [currentSound(state), state.project.sounds] as const);
  const deletion = useDeletion('sound', sound);
  if (!sound) {
    return (
      <>
        <div className="empty">
          This project has no sounds. Begin with an empty one, or with a starter.
          <CommandButton id="sound.addSound" icon={Plus}>
            New sound
          </CommandButton>
        </div>
        <Starters />
      </>
    );
  }
  const menu = [
    { label: 'Duplicate sound', run: () => duplicateSound(editor) },
    { label: 'Reverse', run: () => reverseSound(editor) },
    ...['-', ...NOTE_MENU, '-', 'sound.exportWav'],
    { label: 'Delete sound', run: deletion.askToDelete },
  ];
  return (
    <>
      <div className="toolbar">
        <Heading
          kind="sound"
          item={sound}
          all={sounds}
          menu={menu}
          onChoose={(id) => openSound(app, id)}
          onRename={(name) => renameSound(editor, name)}
        />
        <Timing key={sound.id} sound={sound} />
      </div>
      <PenBar />
      <NoteCanvas isRoll={false} />
      <div className="sound-foot">
        <Piano />
        <Waveform sound={sound} />
      </div>
      <Starters />
      {deletion.dialog}
    </>
  );
}
