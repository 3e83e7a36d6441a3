import { Ban, SquareDashed } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Guess } from '../../formats/meanings';
import {
  ENTITY_NAMES,
  LEFT_OUT,
  MATERIAL_NAMES,
  OWN_FLAG,
  SCENERY,
  formatMeaning,
  formatShape,
  hasFlagsOrMaterial,
  parseMeaning,
} from '../../formats/meanings/meaning';
import type { Picture } from '../../formats/picture/picture';
import { poseSprite, posesOf } from '../../model/poses';
import type { Project } from '../../model/project';
import { ChoiceField } from '../controls/fields';
import { SpriteThumbnail } from '../controls/Thumbnail';

const FLAG_SETS = ['solid', 'one-way', 'hazard', 'ladder', 'solid, breakable', 'solid, hazard', 'water'];
const WHOLE_CELL = '';
const SHAPES = new Map([
  [WHOLE_CELL, 'whole cell'],
  ['slope 0 16', 'slope, up to the right'],
  ['slope 16 0', 'slope, up to the left'],
  ['slope 0 8', 'gentle, right: lower half'],
  ['slope 8 16', 'gentle, right: upper half'],
  ['slope 8 0', 'gentle, left: lower half'],
  ['slope 16 8', 'gentle, left: upper half'],
  ['ceiling 0 16', 'ceiling, down to the right'],
  ['ceiling 16 0', 'ceiling, down to the left'],
  ['box 0 8 16 8', 'bottom half'],
  ['box 0 0 16 8', 'top half'],
  ['box 0 0 8 16', 'left half'],
  ['box 8 0 8 16', 'right half'],
  ['box 0 0 16 4', 'thin, at the top'],
  ['box 0 12 16 4', 'thin, at the bottom'],
]);

function Thumbnail({ picture }: { picture: Picture }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const bytes = new Uint8ClampedArray(Uint32Array.from(picture.pixels).buffer);
    canvas.current!.getContext('2d')!.putImageData(new ImageData(bytes, picture.width), 0, 0);
  }, [picture]);
  return <canvas ref={canvas} className="meaning-picture" width={picture.width} height={picture.height} />;
}

/** What has no art in the files is shown as the entity that it will be, or else by a sign. */
function StandIn({ project, choice }: Pick<Props, 'project' | 'choice'>): ReactNode {
  const sprite = poseSprite(posesOf(project), choice);
  const Sign = choice === LEFT_OUT ? Ban : SquareDashed;
  return (
    <span className="meaning-picture stand-in">
      {sprite ? <SpriteThumbnail sprite={sprite} palette={project.palette} /> : <Sign size={18} className="quiet" />}
    </span>
  );
}

interface Props {
  /** As it would be imported. */
  readonly project: Project;
  readonly guess: Guess;
  /** The latest, which the import may not have caught up with. */
  readonly choice: string;
  readonly isOpen: boolean;
  readonly onOpen: (isOpen: boolean) => void;
  readonly onChoose: (choice: string) => void;
}

function MeaningFields({ guess, choice, onChoose }: Props): ReactNode {
  const subject = guess.section === 'objects' ? 'object' : 'tile';
  const meaning = parseMeaning(choice, subject);
  const { shape, material } = meaning;
  const kind = formatMeaning(
    meaning.behaviours.length > 0 ? { behaviours: meaning.behaviours } : { ...meaning, shape: undefined },
  );
  const plain = [
    SCENERY,
    ...FLAG_SETS,
    ...(subject === 'tile' ? ['coin'] : []),
    ...(guess.isOneTile || subject === 'object' ? [] : [OWN_FLAG]),
    LEFT_OUT,
  ];
  const entities = ENTITY_NAMES.filter((name) => !plain.includes(name));
  const kinds = [...new Set([...plain, kind, ...entities])];
  // The tiles that share a tag keep the outlines of their own art, unless the tag gives them a shape.
  const shapes = new Map(SHAPES);
  if (subject === 'object' || !guess.isOneTile) shapes.set(WHOLE_CELL, 'as each is drawn');
  const shapeText = formatShape(shape).join(', ');
  const chooseKind = (text: string): void => {
    const chosen = parseMeaning(text, subject);
    // Other flags keep the shape and the feel, unless that was all there was to it.
    const kept = chosen.behaviours.length > 0 && meaning.behaviours.length > 0 && { shape, material };
    onChoose(formatMeaning({ ...chosen, ...kept }));
  };
  return (
    <div>
      <ChoiceField
        label="Is"
        value={kind}
        choices={kinds.map((one) => [one, entities.includes(one) ? `entity: ${one}` : one])}
        onChange={chooseKind}
      />
      {hasFlagsOrMaterial(meaning) && (
        <ChoiceField
          label="Shape"
          value={shapeText}
          choices={[...shapes, ...(shapes.has(shapeText) ? [] : [[shapeText, shapeText] as const])]}
          onChange={(text) =>
            onChoose(formatMeaning({ ...meaning, shape: text ? parseMeaning(text, subject).shape : undefined }))
          }
        />
      )}
      {hasFlagsOrMaterial(meaning) && (
        <ChoiceField
          label="Material"
          value={material ?? ''}
          choices={['', ...MATERIAL_NAMES].map((name) => [name, name || 'plain'])}
          onChange={(name) => onChoose(formatMeaning({ ...meaning, material: name || undefined }))}
        />
      )}
      {choice !== guess.guessed && (
        <button type="button" className="button" onClick={() => onChoose(guess.guessed)}>
          Back to the guess: {guess.guessed}
        </button>
      )}
    </div>
  );
}

/** A kind of tile or object with its picture and count, which opens to be corrected. */
export function MeaningRow(props: Props): ReactNode {
  const { project, guess, choice, isOpen, onOpen } = props;
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isOpen) row.current!.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);
  return (
    <div ref={row} role="group" aria-label={guess.label} className="meaning">
      <button type="button" title={`${guess.label}: ${choice}`} aria-expanded={isOpen} onClick={() => onOpen(!isOpen)}>
        {guess.picture ? <Thumbnail picture={guess.picture} /> : <StandIn {...{ project, choice }} />}
        <span>
          <span>{guess.label}</span>
          <small className={choice === guess.guessed ? 'quiet' : 'corrected'}>{choice}</small>
        </span>
        <span className="quiet">×{(guess.count ?? 0).toLocaleString('en')}</span>
      </button>
      {isOpen && <MeaningFields {...props} />}
    </div>
  );
}
