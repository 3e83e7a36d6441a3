import { memo, type ReactNode } from 'react';
import type { Invader } from '../../generate/invader';

/** An SVG path of the pixels that pass, a unit each. */
export function pixelPath(pixels: Uint8Array, size: number, passes: (ink: number) => boolean = Boolean): string {
  let path = '';
  pixels.forEach((ink, at) => {
    if (passes(ink)) path += `M${at % size} ${Math.floor(at / size)}h1v1h-1z`;
  });
  return path;
}

export function FramePixels({ invader, frame }: { invader: Invader; frame: 0 | 1 }): ReactNode {
  const { recipe, frames, palette } = invader;
  return [1, 2].map((wanted) => (
    <path
      key={wanted}
      shapeRendering="crispEdges"
      fill={palette[wanted]}
      d={pixelPath(frames[frame].pixels, recipe.size, (ink) => ink === wanted)}
    />
  ));
}

/** At the largest whole scale that fits the room, in px. The style sheet swaps the frames. */
export const InvaderPicture = memo(function InvaderPicture({
  invader,
  room,
}: {
  invader: Invader;
  room: number;
}): ReactNode {
  const { size } = invader.recipe;
  const side = size * Math.max(1, Math.floor(room / size));
  return (
    <svg aria-hidden className="invader-picture" width={side} height={side} viewBox={`0 0 ${size} ${size}`}>
      <g>
        <FramePixels invader={invader} frame={0} />
      </g>
      <g>
        <FramePixels invader={invader} frame={1} />
      </g>
    </svg>
  );
});
