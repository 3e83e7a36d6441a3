import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import type { Bitmap } from '../../model/bitmap';
import type { MergeSide, OpenConflict } from '../../model/conflicts';
import { CELL, grown, intersection } from '../../model/geometry';
import { findLevel, findSprite } from '../../model/lookup';
import { boundsOfConflict, type ConflictDescription } from '../../model/merge/describe-conflict';
import { resolveConflict, shownSide } from '../../model/merge/resolve';
import type { Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { drawLevel } from '../../render/level-picture';
import { createSurface, drawSprite } from '../../render/surface';
import { putSurface } from '../canvas/images';
import { mergeView } from './state';

/** How much of the level is shown around a conflict, and at most, in px. */
const MARGIN = { x: 2.5 * CELL, y: 2 * CELL };
const LARGEST = { width: 40 * CELL, height: 20 * CELL };
const MOST_FRAMES = 8;
const TITLES = { mine: 'Mine', theirs: 'Theirs' };

interface Props {
  readonly project: Project;
  readonly open: OpenConflict;
  readonly description: ConflictDescription;
  readonly side: MergeSide;
  readonly isReadOnly: boolean;
  readonly onChoose: () => void;
}

/** The project with that side chosen, or why it cannot be. */
function outcomeOf(project: Project, open: OpenConflict, side: MergeSide): Project | string {
  try {
    return resolveConflict(project, open, side);
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

function pictureOf(
  outcome: Project,
  { conflict, level: home }: OpenConflict,
  description: ConflictDescription,
): Bitmap | undefined {
  const sprite = description.sprite && findSprite(outcome, description.sprite.id);
  if (sprite) {
    const frames = sprite.frames.slice(0, MOST_FRAMES);
    const surface = createSurface(frames.length * (sprite.width + 1) - 1, sprite.height);
    frames.forEach((_, frame) => drawSprite(surface, sprite, frame, frame * (sprite.width + 1), 0, 0));
    return surface;
  }
  const path = 'path' in conflict ? conflict.path : [];
  const level = findLevel(outcome, home?.id ?? (path[0] === 'levels' ? (path[1] ?? '') : ''));
  const bounds = boundsOfConflict(description);
  const isOfLook =
    path[0] === 'levels' || path[0] === 'layers' || (conflict.kind === 'values' && 'sky' in conflict.mine);
  if (!level || (!bounds && !isOfLook)) return undefined;
  const whole = { x: 0, y: 0, width: level.width * CELL, height: level.height * CELL };
  const { x, y, width, height } = intersection(whole, bounds ? grown(bounds, MARGIN.x, MARGIN.y) : whole);
  if (width < 1 || height < 1) return undefined;
  const area = {
    x: Math.floor(x),
    y: Math.floor(y),
    width: Math.min(Math.floor(width), LARGEST.width),
    height: Math.min(Math.floor(height), LARGEST.height),
  };
  return drawLevel(outcome, level, { area });
}

function Picture({ bitmap, palette, label }: { bitmap: Bitmap; palette: readonly string[]; label: string }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => void putSurface(canvas.current!, bitmap, palette), [bitmap, palette]);
  return <canvas ref={canvas} role="img" aria-label={label} />;
}

/** One side of a conflict. Pointing at it, or focusing its button, shows it in the level. */
export function ConflictSide({ project, open, description, side, isReadOnly, onChoose }: Props): ReactNode {
  const outcome = useMemo(() => outcomeOf(project, open, side), [project, open, side]);
  const chosen = typeof outcome === 'string' ? undefined : outcome;
  const bitmap = useMemo(() => chosen && pictureOf(chosen, open, description), [chosen, open, description]);
  const text = description[side];
  const colour = open.conflict.kind === 'values' ? open.conflict[side].colour : undefined;
  const showInLevel = (): void =>
    mergeView.setState({ preview: side === shownSide(open.conflict) ? undefined : chosen });
  const stopShowing = (): void => mergeView.setState({ preview: undefined });
  return (
    <div
      role="group"
      aria-label={TITLES[side]}
      className="conflict-side"
      onPointerEnter={showInLevel}
      onPointerLeave={stopShowing}
      onFocus={showInLevel}
      onBlur={stopShowing}
    >
      <div className="conflict-content">
        {bitmap && chosen && (
          <Picture bitmap={bitmap} palette={chosen.palette} label={`${TITLES[side]}, as it would look`} />
        )}
        {typeof colour === 'string' && <span className="conflict-colour" style={{ backgroundColor: colour }} />}
        {text && <pre tabIndex={0}>{text}</pre>}
      </div>
      {typeof outcome === 'string' && <p className="merge-fault">{outcome}</p>}
      <button
        type="button"
        className="button"
        title={`Keep ${side}, and drop the other side`}
        disabled={isReadOnly || !chosen}
        data-once
        onClick={onChoose}
      >
        Keep {side}
      </button>
    </div>
  );
}
