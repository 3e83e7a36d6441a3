import { Settings2 } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { chosenSprites, toggleFlag } from '../../editor/actions/sprites';
import { BEHAVIOUR_TEXTS } from '../../model/flags';
import { useApp, useEditor } from '../app/context';
import { FLAG_COLOURS } from '../canvas/marks';
import { CommandButton } from '../controls/CommandButton';
import { Section } from './Section';

export function FlagToggles(): ReactNode {
  const { editor } = useApp();
  const flags = useEditor(({ project }) => project.flags);
  const bytes = useEditor((state) => chosenSprites(state).map((sprite) => sprite.flags));
  const subject = useEditor((state) => {
    const sprites = chosenSprites(state);
    const name =
      state.pane === 'level' && state.brush.kind === 'terrain'
        ? state.brush.name
        : sprites.length === 1 && sprites[0]!.name;
    return name ? `“${name}”` : `${sprites.length} sprites`;
  });
  const byte = new Set(bytes).size === 1 ? bytes[0] : undefined;
  const tools = (
    <>
      <span
        className="flag-byte"
        title={
          byte === undefined
            ? 'Their flags differ'
            : `The flag byte, as fget gives it: 0x${byte.toString(16).padStart(2, '0')}`
        }
      >
        {byte === undefined ? 'mixed' : `= ${byte}`}
      </span>
      <CommandButton id="sprite.flags" icon={Settings2} className="bare small" />
    </>
  );
  return (
    <Section name="Flags" heading={`Flags of ${subject}`} className="flag-section" tools={tools}>
      <div className="flags">
        {flags.map((flag, bit) => {
          const count = bytes.filter((byte) => byte & (1 << bit)).length;
          return (
            <button
              key={bit}
              type="button"
              className="flag"
              style={{ '--flag': FLAG_COLOURS[bit] } as CSSProperties}
              title={`Flag ${bit}: ${flag.behaviour ? BEHAVIOUR_TEXTS[flag.behaviour].description : 'Free for your scripts, or for a behaviour such as ice'}`}
              aria-pressed={count === 0 ? false : count === bytes.length || 'mixed'}
              disabled={bytes.length === 0}
              onClick={() => toggleFlag(editor, bit)}
            >
              {bit} {flag.name || '(free)'}
            </button>
          );
        })}
      </div>
    </Section>
  );
}
