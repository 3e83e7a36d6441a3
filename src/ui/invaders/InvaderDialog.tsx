import { Dices, Undo2 } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { createStore, useStore } from 'zustand';
import { addInvader } from '../../editor/actions/invaders';
import { generateInvader } from '../../generate/invader';
import type { Gait } from '../../generate/invader/add-to-project';
import { DEFAULT_RECIPE, seedsFrom, type Part, type Recipe } from '../../generate/invader/recipe';
import { randomId } from '../../model/ids';
import { useApp } from '../app/context';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { IconButton } from '../controls/IconButton';
import { Modal } from '../controls/Modal';
import { InvaderPicture } from './InvaderPicture';
import { Preview } from './Preview';
import { RecipeFields } from './RecipeFields';
import './invaders.css';

const CANDIDATES = 25;
/** In px. */
const CANDIDATE_ROOM = 62;

const ADDITIONS: readonly { label: string; hint: string; gait?: Gait }[] = [
  { label: 'Sprite', hint: 'Only a sprite with two frames, to draw on or to paint with' },
  { label: 'Walking enemy', hint: 'It walks until something turns it round', gait: 'walking' },
  { label: 'Flying enemy', hint: 'It flies to and fro', gait: 'flying' },
  { label: 'Marching enemy', hint: 'Several of them march in formation', gait: 'marching' },
];

interface Gallery {
  /** Its seed is the first candidate's. */
  readonly recipe: Recipe;
  readonly chosen: number;
}

/** It outlives the dialog, so that several invaders can be picked from one gallery. */
const galleryStore = createStore<Gallery & { readonly earlier: readonly Gallery[] }>(() => ({
  recipe: DEFAULT_RECIPE,
  chosen: 0,
  earlier: [],
}));

export default function InvaderDialog({ isForTypeEditor = false }): ReactNode {
  const { editor, page } = useApp();
  const { recipe, chosen, earlier } = useStore(galleryStore);
  const candidates = useMemo(
    () => seedsFrom(recipe.seed, CANDIDATES).map((seed) => generateInvader({ ...recipe, seed })),
    [recipe],
  );
  const invader = candidates[chosen]!;
  const change = (changes: Partial<Recipe>): void =>
    galleryStore.setState({
      recipe: { ...recipe, ...changes },
      ...(changes.seed !== undefined && { chosen: 0, earlier: [...earlier, { recipe, chosen }] }),
    });
  const keep = (part: Part): void => {
    const { [part]: from, ...others } = recipe.kept;
    change({ kept: from === undefined ? { ...others, [part]: invader.recipe.seed } : others });
  };
  const add = (gait: Gait | undefined): void => {
    if (!addInvader(editor, invader, gait)) return;
    // The notice tells the designer to click in the level, which the type editor covers.
    if (isForTypeEditor) editor.set({ notice: null });
    page.setState({ dialog: isForTypeEditor ? 'types' : null });
  };
  return (
    <Modal
      title="Generate an invader"
      className="invaders"
      extras={
        <>
          <button
            type="button"
            className="button"
            title="New candidates, with the parts that you keep"
            onClick={() => change({ seed: `${randomId().slice(0, 4)}-1` })}
          >
            <Dices size={16} /> Reroll
          </button>
          <IconButton
            icon={Undo2}

            label="Earlier candidates"

            disabled={earlier.length === 0}
            onClick={() => galleryStore.setState({ ...earlier.at(-1), earlier: earlier.slice(0, -1) })}
          />
          <div role="group" aria-label="Add as" className="row spaced invader-adding">
            <span className="quiet">Add as</span>
            {ADDITIONS.filter(({ gait }) => gait ?? !isForTypeEditor).map(({ label, hint, gait }) => (
              <button key={label} type="button" className="button lit" title={hint} onClick={() => add(gait)}>
                {label}
              </button>
            ))}
          </div>
        </>
      }
    >
      <div className="invader-columns">
        <div role="group" aria-label="Candidates" className="invader-gallery" onKeyDown={moveFocusByArrows}>
          {candidates.map((candidate, index) => (
            <button
              key={index}
              type="button"
              className="tile"
              aria-label={`Seed ${candidate.recipe.seed}`}
              title={`Seed ${candidate.recipe.seed}`}
              aria-pressed={index === chosen}
              tabIndex={index === chosen ? 0 : -1}
              autoFocus={index === chosen}
              onFocus={() => galleryStore.setState({ chosen: index })}
              onClick={() => galleryStore.setState({ chosen: index })}
            >
              <InvaderPicture invader={candidate} room={CANDIDATE_ROOM} />
            </button>
          ))}
        </div>
        <Preview invader={invader} />
        <RecipeFields invader={invader} onChange={change} onKeep={keep} />
      </div>
    </Modal>
  );
}
