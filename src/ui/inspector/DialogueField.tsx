import { ArrowUp, Plus, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { dialogueBox, dialogueText, pagesOf, speechesOf, type Speech } from '../../model/dialogue';
import type { Project } from '../../model/project';
import { screenOf } from '../../model/screen';
import type { Speaker } from '../../engine/world';
import { drawPage } from '../../render/dialogue';
import { extraGlyphsOf, loadFontFor } from '../../render/extra-glyphs';
import { createSurface } from '../../render/surface';
import { withGlyphs } from '../../render/text';
import { useEditor } from '../app/context';
import { imageAddress } from '../canvas/images';
import { DraftInput, Select } from '../controls/fields';
import { IconButton } from '../controls/IconButton';
import './mechanisms.css';

/** A speech as the game shows it: a picture of each box that it fills. */
function picturesOf(project: Project, speech: Speech, speaker: Speaker): string[] {
  const screen = screenOf(project);
  const box = dialogueBox(screen, true);
  // The name hangs under the box, and so does the portrait on a narrow screen.
  const below = box.holdsPortrait ? (speaker.name && !speech.isHero ? 12 : 0) : 36;
  return pagesOf(dialogueText([speech]), screen, true).map((page) => {
    const surface = createSurface(screen.width, box.height + below);
    const dialogue = { pages: [{ ...page, speaker }], typed: Infinity, ticks: 0, heldTicks: 0 };
    withGlyphs(extraGlyphsOf(project), () => drawPage(surface, project, dialogue, 'small', 0));
    return imageAddress(surface, project.palette);
  });
}

function Preview({ speech, speaker }: { speech: Speech; speaker: Speaker }): ReactNode {
  const project = useEditor((state) => state.project);
  const [, setFontCheckedFor] = useState<Project>();
  // The picture is drawn again once a font that it needs has come.
  useEffect(() => void loadFontFor(project).then(() => setFontCheckedFor(project)), [project]);
  const pictures = picturesOf(project, speech, speaker);
  return (
    <div className="dialogue-preview" role="img" aria-label="The page as the game shows it">
      {pictures.map((address, index) => (
        <img key={index} alt="" src={address} />
      ))}
    </div>
  );
}

interface DialogueFieldProps {
  readonly text: string;
  readonly speaker: Speaker;
  readonly onChange: (text: string) => void;
}

/** A box for each page, with a picture of the one that was last in hand. */
export function DialogueField({ text, speaker, onChange }: DialogueFieldProps): ReactNode {
  const speeches = speechesOf(text);
  const [chosen, setChosen] = useState(0);
  const [isAdding, setAdding] = useState(false);
  const shown = Math.min(chosen, speeches.length - 1);
  const change = (changed: readonly Speech[]): void => onChange(dialogueText(changed));
  const speakers = [['other', speaker.name || 'The character'] as const, ['hero', 'The hero'] as const];
  return (
    <div className="dialogue-pages" role="group" aria-label="Says">
      {speeches.map((speech, index) => (
        <div key={index} className="dialogue-page" onFocus={() => setChosen(index)}>
          <div className="dialogue-page-head">
            <span className="quiet">Page {index + 1}</span>
            <Select
              name={`Speaker of page ${index + 1}`}
              choices={speakers}
              value={speech.isHero ? 'hero' : 'other'}
              onChange={(who) => change(speeches.with(index, { ...speech, isHero: who === 'hero' }))}
            />
            {index > 0 && (
              <IconButton
                icon={ArrowUp}
                size={14}
                className="bare"
                label={`Move page ${index + 1} up`}
                onClick={() => change(speeches.toSpliced(index - 1, 2, speech, speeches[index - 1]!))}
              />
            )}
            <IconButton
              icon={X}
              size={14}
              className="bare"
              label={`Remove page ${index + 1}`}
              onClick={() => change(speeches.toSpliced(index, 1))}
            />
          </div>
          <DraftInput
            name={`Page ${index + 1}`}
            rows={2}
            text={speech.text}
            onCommit={(typed) => change(speeches.with(index, { ...speech, text: typed }))}
          />
        </div>
      ))}
      {isAdding ? (
        <DraftInput
          name="New page"
          rows={2}
          text=""
          autoFocus
          placeholder="Enter ends the page, and Shift+Enter a line"
          onCommit={(typed) => {
            change([...speeches, { text: typed, isHero: false }]);
            setChosen(speeches.length);
          }}
          onDone={() => setAdding(false)}
        />
      ) : (
        <button type="button" className="button" onClick={() => setAdding(true)}>
          <Plus size={14} /> Add a page
        </button>
      )}
      {speeches[shown] && <Preview speech={speeches[shown]} speaker={speaker} />}
    </div>
  );
}
