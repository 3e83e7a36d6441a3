import { ArrowRight } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { chooseBrush } from '../../editor/actions/brushes';
import { chooseLevel } from '../../editor/actions/levels';
import { resizeOpenSprite, swapVariantColour } from '../../editor/actions/sheet';
import { currentStep } from '../../editor/history';
import { currentSprite } from '../../editor/state';
import { regroupSprite } from '../../model/edits/sheet';
import { LIMITS } from '../../model/limits';
import { findSprite } from '../../model/lookup';
import type { Sprite } from '../../model/project';
import { UseIndex, type User } from '../../model/uses';
import { useApp, useEditor } from '../app/context';
import { CommandButton } from '../controls/CommandButton';
import { NumberField, TextField } from '../controls/fields';
import { showScriptLine } from '../panes/problems';
import { UserList } from '../uses/UserList';

const SIDE = { min: 1, max: LIMITS.spriteSide, unit: 'px' };

function Recolouring({
  id,
  variant: { of, swaps },
}: {
  id: number;
  variant: NonNullable<Sprite['variant']>;
}): ReactNode {
  const { editor } = useApp();
  const [source, palette] = useEditor(({ project }) => [findSprite(project, of)?.name, project.palette] as const);
  const chip = (index: number): ReactNode => (
    <span className="chip checkered" style={index ? { background: palette[index] } : undefined} />
  );
  return (
    <>
      <div className="group-name">
        A variant of{' '}
        <button
          type="button"
          className="link"
          title="Open it"
          onClick={() => chooseBrush(editor, { kind: 'tile', cell: of })}
        >
          {source}
        </button>
      </div>
      <div className="row wraps">
        {swaps.map(([from, to], index) => (
          <button
            key={index}
            type="button"
            className="button swap"
            aria-label={`Stop showing colour ${from} as ${to}`}
            title={`Stop showing colour ${from} as ${to}`}
            onClick={() => editor.edit('Restore colour', (project) => swapVariantColour(project, id, from, from))}
          >
            {chip(from)}
            <ArrowRight size={12} />
            {chip(to)}
          </button>
        ))}
        <CommandButton id="sprite.detach">Detach</CommandButton>
      </div>
    </>
  );
}

function UsedIn({ id }: { id: number }): ReactNode {
  const app = useApp();
  const { editor } = app;
  // Counting reads every level, so it waits for the end of a stroke.
  const project = useEditor(({ history }) => currentStep(history).project);
  const uses = useMemo(() => new UseIndex(project, 'sprite'), [project]);
  const visit = ({ level, sprite, reference }: User): void => {
    if (sprite) chooseBrush(editor, { kind: 'tile', cell: sprite });
    if (level) chooseLevel(editor, level);
    if (reference) showScriptLine(app, reference.owner, reference.line);
  };
  if (!uses.mayBeUsed(id)) return <p className="quiet">Nothing uses it yet.</p>;
  return <UserList users={uses.usersOf(id)} possibleUsers={uses.possibleUsers} onVisit={visit} />;
}

export function Details(): ReactNode {
  const { editor } = useApp();
  const sprite = useEditor(currentSprite);
  if (!sprite) return null;
  const { id, group, width, height, variant } = sprite;
  return (
    <div key={id} className="sprite-details">
      <TextField
        label="Group"
        hint="Its heading under Tiles"
        value={group}
        onChange={(text) => editor.edit('Change group', (project) => regroupSprite(project, id, text.trim()))}
      />
      <NumberField label="Width" {...SIDE} value={width} onChange={(side) => resizeOpenSprite(editor, side, height)} />
      <NumberField label="Height" {...SIDE} value={height} onChange={(side) => resizeOpenSprite(editor, width, side)} />
      {variant && <Recolouring id={id} variant={variant} />}
      <div className="group-name">Sprite {id} is used by</div>
      <UsedIn id={id} />
      <CommandButton id="sprite.poses">Poses…</CommandButton>
    </div>
  );
}
