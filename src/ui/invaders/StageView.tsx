import type { ReactNode } from 'react';
import type { Invader } from '../../generate/invader';
import type { Point } from '../../model/geometry';
import { FramePixels, pixelPath } from './InvaderPicture';

export const STAGES = {
  Centre: 'On the axis, a little above the middle.',
  Body: 'A few points on the left, joined and mirrored.',
  Tentacles: 'Random lines down from the lowest points.',
  Horns: 'A random line up from the top point.',
  Thickening: 'Each line becomes a tapering polygon.',
  Pixels: 'On if in a polygon, or near a point of a limb.',
  Eyes: 'A ready pair, cut out, with a rim around it.',
  Colour: 'One hue. The limbs are darker and duller.',
  'Second frame': 'The limbs swing, and the eyes move a pixel.',
} as const;

export type GeneratorStage = keyof typeof STAGES;
export const STAGE_NAMES = Object.keys(STAGES) as GeneratorStage[];

function svgPoints(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${x},${y}`).join(' ');
}

/** What the generator has made by the end of a stage: the vectors, over the pixels. */
export function StageView({
  invader,
  stage,
  room,
}: {
  invader: Invader;
  stage: GeneratorStage;
  room: number;
}): ReactNode {
  const {
    recipe: { size },
    skeleton,
  } = invader;
  const reached = (other: GeneratorStage): boolean => STAGE_NAMES.indexOf(stage) >= STAGE_NAMES.indexOf(other);
  const frame = reached('Second frame') ? 1 : 0;
  const { limbs, silhouette, pixels } = invader.frames[frame];
  const uncoloured = reached('Eyes') ? pixels : silhouette;
  const scale = Math.floor(room / size);
  const dots = (points: readonly Point[]): ReactNode =>
    points.map(({ x, y }, index) => <circle key={index} cx={x} cy={y} r={2 / scale} />);
  const half = (
    <>
      {reached('Body') && (
        <g className="stage-body">
          <polyline points={svgPoints(skeleton.body)} />
          {dots(skeleton.body)}
        </g>
      )}
      {skeleton.limbs.map(
        ({ kind, spines }, index) =>
          reached(kind === 'horn' ? 'Horns' : 'Tentacles') && (
            <g key={index} className={`stage-${kind}`}>
              <polyline points={svgPoints(spines[frame])} />
              {reached('Thickening') && <polygon points={svgPoints(limbs[index]!.outline)} />}
              {dots(reached('Thickening') ? limbs[index]!.points : spines[frame])}
            </g>
          ),
      )}
    </>
  );
  const grid = Array.from({ length: size + 1 }, (_, at) => `M${at} 0v${size}M0 ${at}h${size}`).join('');
  return (
    <svg
      role="img"
      aria-label={`The invader after the stage ${stage}`}
      className="invader-stage"
      width={size * scale}
      height={size * scale}
      viewBox={`0 0 ${size} ${size}`}
    >
      {reached('Colour') && <FramePixels invader={invader} frame={frame} />}
      {reached('Pixels') && !reached('Colour') && <path className="stage-pixels" d={pixelPath(uncoloured, size)} />}
      <path className="stage-grid" d={grid} />
      <g transform={`translate(${size / 2})`}>
        <path className="stage-axis" d={`M0 0v${size}`} />
        {half}
        <g transform="scale(-1 1)">{half}</g>
        <circle className="stage-centre" cy={skeleton.centre.y} r={4 / scale} />
      </g>
    </svg>
  );
}
