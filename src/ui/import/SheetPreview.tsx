import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Slicing } from '../../formats/meanings';
import type { Picture } from '../../formats/picture/picture';
import { piecesOf } from '../../formats/sheet/pieces';
import { ChoiceField, NumberField } from '../controls/fields';

const USES = [
  ['tiles', 'Tiles, fitted to one cell'],
  ['sprites', 'Sprites, at their own size'],
  ['frames', 'Frames of one animation'],
] as const;

/** The image with a frame around each piece. */
export function SheetPreview({
  picture,
  slicing,
  zoom,
}: {
  picture: Picture;
  slicing: Slicing;
  zoom: number;
}): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height, pixels } = picture;
  useLayoutEffect(() => {
    const bytes = new Uint8ClampedArray(pixels.buffer as ArrayBuffer, pixels.byteOffset, pixels.byteLength);
    canvas.current!.getContext('2d')!.putImageData(new ImageData(bytes, width), 0, 0);
  }, [pixels, width]);
  const frames = piecesOf(picture, slicing).map(
    (box) => `M${box.x} ${box.y}h${box.width}v${box.height}h${-box.width}z`,
  );
  return (
    <div role="img" aria-label="The image and its pieces" className="import-view" tabIndex={0}>
      <div className="import-sheet checkered" style={{ width: width * zoom, height: height * zoom }}>
        <canvas ref={canvas} width={width} height={height} />
        <svg viewBox={`0 0 ${width} ${height}`}>
          <path d={frames.join('')} />
        </svg>
      </div>
    </div>
  );
}

export function SlicingFields({
  slicing,
  onChange,
}: {
  slicing: Slicing;
  onChange: (slicing: Slicing) => void;
}): ReactNode {
  const pixelField = (key: Exclude<keyof Slicing, 'use'>, label: string, hint: string, min: number): ReactNode => (
    <NumberField
      {...{ label, hint, min }}
      max={4096}
      unit="px"
      value={slicing[key]}
      onChange={(value) => onChange({ ...slicing, [key]: value })}
    />
  );
  return (
    <section aria-label="Slicing" className="import-slicing">
      <h3 className="group-name">Slicing</h3>
      {pixelField('width', 'Width', 'Of one piece', 1)}
      {pixelField('height', 'Height', 'Of one piece', 1)}
      {pixelField('margin', 'Margin', 'Around all the pieces', 0)}
      {pixelField('spacing', 'Spacing', 'Between two pieces', 0)}
      <ChoiceField
        label="Pieces are"
        value={slicing.use}
        choices={USES}
        onChange={(use) => onChange({ ...slicing, use })}
      />
    </section>
  );
}
