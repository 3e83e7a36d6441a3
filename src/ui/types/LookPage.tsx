import { useState, type ReactNode } from 'react';
import { boxesFor, withPose } from '../../model/edits/types';
import { poseOfPhase, type EntityType } from '../../model/entity-type';
import { findSprite } from '../../model/lookup';
import { posesOf } from '../../model/poses';
import { declarationOf } from '../../model/trait-mixes';
import { useApp, useEditor } from '../app/context';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { FieldRow, NumberInput, TextField } from '../controls/fields';
import { SpriteThumbnail } from '../controls/Thumbnail';
import { SpriteChooser } from '../dialogs/tile-dialogs';
import type { PageProps } from './TypeField';

/** In px, as the file allows. */
const SIDE = { min: 1, max: 256 };

/** Those that it has, and those that its traits and phases could show. */
function posesToOffer({ sprites, traits, phases = [] }: EntityType): string[] {
  const own = Object.keys(sprites);
  const possible = traits.flatMap((trait) => declarationOf(trait).poses ?? []);
  return [...new Set([own[0] ?? 'idle', ...possible, ...phases.map((_, index) => poseOfPhase(index)), ...own])];
}

export function LookPage({ type, change }: PageProps): ReactNode {
  const { editor } = useApp();
  const project = useEditor((state) => state.project);
  const shown = posesOf(project).get(type.name);
  const poses = posesToOffer(type);
  const first = poses[0]!;
  const [picked, setPicked] = useState(first);
  const pose = poses.includes(picked) ? picked : first;
  const show = (id: number | undefined): void =>
    void editor.edit('Change pose', (old) => withPose(old, type.name, pose, id ? findSprite(old, id) : undefined));
  const boxRow = (key: 'size' | 'hitbox', label: string, hint: string): ReactNode => (
    <FieldRow label={label} hint={hint}>
      {(id) =>
        (['width', 'height'] as const).map((side, index) => (
          <NumberInput
            key={side}
            id={index === 0 ? id : undefined}
            name={`${label} ${side}`}
            {...SIDE}
            unit={index === 0 ? 'wide' : 'high'}
            value={type[key][index]}
            onChange={(value) => change((old) => ({ ...old, [key]: old[key].with(index, value) }))}
          />
        ))
      }
    </FieldRow>
  );
  const mainSprite = shown?.get(first);
  return (
    <>
      <TextField
        label="Description"
        hint="Shown in the palette and the inspector"
        value={type.description}
        onChange={(description) => change((old) => ({ ...old, description }))}
      />
      {boxRow('size', 'Size', 'Its box in the level painter, in px')}
      {boxRow('hitbox', 'Hitbox', 'What touches and is touched, in px. It is centred on the bottom of its size')}
      <div className="field">
        <span />
        <div className="row spaced">
          <button
            type="button"
            className="button"
            disabled={!mainSprite}
            onClick={() => change((old) => ({ ...old, ...boxesFor(mainSprite!) }))}
          >
            Fit to the sprite
          </button>
        </div>
      </div>
      <div className="row spaced type-heading">
        <h3>Poses</h3>
        <span className="quiet spacer">One without a sprite shows “{first}”.</span>
        <button
          type="button"
          className="button"
          disabled={pose === first || !Object.hasOwn(type.sprites, pose)}
          onClick={() => show(undefined)}
        >
          Clear the pose
        </button>
      </div>
      <div role="group" aria-label="Poses" className="entities type-poses" onKeyDown={moveFocusByArrows}>
        {poses.map((each) => (
          <button
            key={each}
            type="button"
            className="tile"
            title={`${each}: ${shown?.get(each)?.name ?? 'no sprite'}`}
            aria-pressed={each === pose}
            onClick={() => setPicked(each)}
          >
            <span className="tile-picture">
              <SpriteThumbnail sprite={shown?.get(each)} palette={project.palette} />
            </span>
            <span className="tile-name">{each}</span>
          </button>
        ))}
      </div>
      <SpriteChooser label={`Sprite for “${pose}”`} chosen={shown?.get(pose)?.id ?? 0} onChoose={show} />
    </>
  );
}
