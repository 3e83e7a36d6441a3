import { useState, type ReactNode } from 'react';
import { removeColour } from '../../editor/actions/colours';
import { addColours, variantsDetachedByRemoval } from '../../model/edits/palette';
import { UseIndex, type User } from '../../model/uses';
import { counted, listed } from '../../model/wording';
import { useApp } from '../app/context';
import { DraftInput, FieldRow, NumberField } from '../controls/fields';
import { Modal } from '../controls/Modal';
import { Swatches } from '../controls/Swatches';
import { UserList } from '../uses/UserList';
import { nearestOther, ramp, readHex, shadesOf } from './colour-space';

function EndField({
  label,
  hex,
  onChange,
}: {
  label: string;
  hex: string;
  onChange: (hex: string) => void;
}): ReactNode {
  const { editor } = useApp();
  return (
    <FieldRow label={label}>
      {(id) => (
        <>
          <input
            type="color"
            aria-label={`Pick: ${label}`}
            value={hex}
            onChange={({ target }) => onChange(target.value)}
          />
          <DraftInput id={id} text={hex} onCommit={(text) => editor.attempt(() => onChange(readHex(text)))} />
        </>
      )}
    </FieldRow>
  );
}

export function RampDialog(): ReactNode {
  const { editor } = useApp();
  const { project, colour } = editor.state;
  const [stops, setStops] = useState<string[]>(() => shadesOf(project.palette[colour || 1]!));
  const from = stops[0]!;
  const to = stops.at(-1)!;
  const [count, setCount] = useState(5);
  const colours = ramp(stops, count);
  return (
    <Modal
      title="Add a ramp"
      description="Shades of the colour in hand, or change an end for even steps between two colours. They are added at the end of the palette."
      action={{
        label: `Add ${count} colours`,
        run: () => editor.edit('Add ramp', (old) => addColours(old, colours), { colour: project.palette.length }),
      }}
    >
      <div className="ramp" role="img" aria-label={colours.join(', ')}>
        {colours.map((background, index) => (
          <span key={index} style={{ background }} />
        ))}
      </div>
      <NumberField label="Colours" min={2} max={32} value={count} onChange={setCount} />
      <EndField label="From" hex={from} onChange={(hex) => setStops([hex, to])} />
      <EndField label="To" hex={to} onChange={(hex) => setStops([from, hex])} />
    </Modal>
  );
}

export function RemoveColourDialog(): ReactNode {
  const { editor } = useApp();
  const [{ project, colour }] = useState(editor.state);
  const [replacement, setReplacement] = useState(() => nearestOther(project.palette, colour));
  const [uses] = useState(() => new UseIndex(project, 'colour'));
  const countOf = (kind: User['kind']): number => uses.usersOf(colour).filter((user) => user.kind === kind).length;
  const users = [
    countOf('sprite') > 0 && counted(countOf('sprite'), 'sprite'),
    countOf('sky') > 0 && counted(countOf('sky'), 'sky', 'skies'),
    countOf('script') > 0 && counted(countOf('script'), 'place in a script', 'places in scripts'),
  ].filter((text) => text !== false);
  const detached = variantsDetachedByRemoval(project, colour, replacement).map(({ name }) => `“${name}”`);
  const remove = (): boolean => removeColour(editor, colour, replacement);
  return (
    <Modal
      title={`Remove colour ${colour}?`}
      description={
        users.length > 0
          ? `It is in ${listed(users)}. Choose the colour that takes its place.`
          : 'No sprite, sky or script names it.'
      }
      action={{ label: 'Remove colour', isDangerous: true, isDisabled: replacement === colour, run: remove }}
    >
      {users.length > 0 && (
        <>
          <div className="ramp" aria-hidden>
            <span style={{ background: project.palette[colour] }} />
            <span
              className="checkered"
              style={replacement ? { background: project.palette[replacement] } : undefined}
            />
          </div>
          <Swatches label="Replacement" chosen={replacement} hasTransparent onChoose={setReplacement} />
        </>
      )}
      <p className="quiet aside">Later colours get lower numbers, in scripts too.</p>
      {detached.length > 0 && (
        <p className="warning aside">
          These variants show the two colours differently. To keep their looks they get pixels of their own:{' '}
          {listed(detached)}.
        </p>
      )}
      <UserList users={[]} possibleUsers={uses.possibleUsers} />
    </Modal>
  );
}
