import { X } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { BUTTON_NAMES, type ButtonName } from '../../model/inputs';
import { DEFAULT_KEYS, type KeyBindings } from '../../player/controls';
import { keyLabels, keyName, legendKeys } from '../../player/key-names';
import { useApp, usePage } from '../app/context';
import { commandsByHeading, showKeys } from '../commands';
import { CommandButton } from '../controls/CommandButton';
import { Modal } from '../controls/Modal';

type Shortcut = readonly [action: string, keys: readonly string[]];

const ON_THE_CANVAS: readonly Shortcut[] = [
  ['Pick a tile or colour', ['Right-click', 'Alt+click']],
  ['Take a stamp', ['Right-drag']],
  ['Line from the last stroke', ['Shift+click']],
  ['Pan', ['Space+drag', 'Middle-drag']],
  ['Zoom', ['Wheel', 'Pinch']],
  ['Move the cursor, or nudge', ['Arrows']],
  ['Nudge by a pixel', ['Shift+arrows']],
  ['Use the tool at the cursor', ['Enter']],
  ['Recent tiles', ['1 … 0']],
];

const AMONG_NOTES: readonly Shortcut[] = [
  ['Hear or stop', ['Space']],
  ['Type a note', ['Z … M', 'Q … P']],
  ['Type a rest', ['A']],
  ["The piano's octave", ['-', '=']],
  ['Move the cursor', ['Left', 'Right']],
  ['Transpose; with Shift an octave', ['Up', 'Down']],
  ['Louder or softer', ['PageUp', 'PageDown']],
  ['Select', ['Shift+drag']],
  ['Erase', ['Right-drag']],
];

export function ShortcutSheet(): ReactNode {
  const keys = usePage((page) => page.keys);
  const labels = useStore(keyLabels);
  const inGame: Shortcut[] = [
    ...BUTTON_NAMES.map((name): Shortcut => [name, legendKeys(labels, keys[name]).slice(0, 3)]),
    ['Pause or go on', ['Enter']],
    ['Leave the game', ['Esc']],
  ];
  const ofCommands = commandsByHeading((command) => !!command.keys?.length).map(
    ([heading, commands]) =>
      [heading, commands.map((command): Shortcut => [command.label, command.keys!.map(showKeys)])] as const,
  );
  return (
    <Modal title="Keyboard shortcuts" className="sheet">
      <div className="shortcuts" tabIndex={0}>
        {[
          ['In the game', inGame] as const,
          ['On the canvas', ON_THE_CANVAS] as const,
          ['Among notes', AMONG_NOTES] as const,
          ...ofCommands,
        ].map(([heading, shortcuts]) => (
          <div key={heading}>
            <h3 className="group-name">{heading}</h3>
            {shortcuts.map(([action, all]) => (
              <div key={action} className="shortcut">
                <span>{action}</span>
                {all.map((each) => (
                  <kbd key={each}>{each}</kbd>
                ))}
              </div>
            ))}
          </div>
        ))}
      </div>
    </Modal>
  );
}

/** The page needs these to pause, to leave the game and to move on. */
const RESERVED = /^(Escape|Tab|Enter|NumpadEnter|Control.*|Meta.*|Alt.*)$/;

function without(keys: KeyBindings, code: string): KeyBindings {
  return Object.fromEntries(
    BUTTON_NAMES.map((name) => [name, keys[name].filter((each) => each !== code)]),
  ) as unknown as KeyBindings;
}

export function ControlsDialog(): ReactNode {
  const { page } = useApp();
  const keys = usePage((state) => state.keys);
  const labels = useStore(keyLabels);
  const [listening, setListening] = useState<ButtonName | null>(null);
  const bind = (event: KeyboardEvent): void => {
    if (!listening) return;
    event.preventDefault();
    const rest = without(keys, event.code);
    if (!RESERVED.test(event.code)) page.setState({ keys: { ...rest, [listening]: [...rest[listening], event.code] } });
    setListening(null);
  };
  const extras = (
    <>
      <button type="button" className="button" onClick={() => page.setState({ keys: DEFAULT_KEYS })}>
        Reset keys
      </button>
      <CommandButton id="play.touchPad">Touch pad</CommandButton>
    </>
  );
  return (
    <Modal
      title="Game controls"
      description="Keys go by their place on the keyboard. On a gamepad, the stick or cross moves, A or B jumps, X or Y runs, and a shoulder button or trigger is action."
      extras={extras}
      keepsEscape={listening !== null}
    >
      {BUTTON_NAMES.map((name) => (
        <div key={name} className="field">
          <span className="label capital">{name}</span>
          <div className="field-value wraps">
            {keys[name].map((code) => (
              <button
                key={code}
                type="button"
                className="button"
                aria-label={`Remove ${keyName(labels, code)} from ${name}`}
                title="Remove this key"
                onClick={() => page.setState({ keys: without(keys, code) })}
              >
                {keyName(labels, code)} <X size={12} />
              </button>
            ))}
            <button
              type="button"
              className="button bare"
              aria-label={`Add a key for ${name}`}
              aria-pressed={listening === name}
              onClick={() => setListening(name)}
              onKeyDown={bind}
              onKeyUp={(event) => event.code === 'Space' && keys[name].at(-1) === 'Space' && event.preventDefault()}
              onBlur={() => setListening(null)}
            >
              {listening === name ? 'Press a key…' : 'Add a key'}
            </button>
          </div>
        </div>
      ))}
    </Modal>
  );
}
