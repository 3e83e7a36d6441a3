import { Settings2 } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { flaggedSprites, toggleFlag } from '../../editor/actions/sprites';
import { currentSprite } from '../../editor/state';
import { BEHAVIOUR_TEXTS } from '../../model/flags';
import { useApp, useEditor } from '../app/context';
import { FLAG_COLOURS } from '../canvas/marks';
import { CommandButton } from '../controls/CommandButton';
import { Section } from './Section';

export function FlagToggles(): ReactNode {
  const { editor } = useApp();
  const flags = useEditor(({ project }) => project.flags);
  const bytes = useEditor((state) => flaggedSprites(state).map((sprite) => sprite.flags));
  const name = useEditor((state) =>
    state.pane === 'level' && state.brush.kind === 'terrain' ? state.brush.name : currentSprite(state)?.name,
  );
  return (
    <Section
      name="Flags"
      heading={name ? `Flags of “${name}”` : 'Flags'}
      className="flag-section"
      tools={<CommandButton id="game.settings" icon={Settings2} className="bare small" />}
    >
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
