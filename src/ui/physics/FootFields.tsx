import { RotateCcw } from 'lucide-react';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { FORMS } from '../../engine/world';
import { mapChanged, withChanges, withOverride } from '../../model/edits/lists';
import { heroFootOf } from '../../model/foot-point';
import { clamp } from '../../model/geometry';
import { posesOf } from '../../model/poses';
import type { FootPoint, Sprite } from '../../model/project';
import type { Tuning } from '../../model/tuning';
import { useApp, useEditor } from '../app/context';
import { ChoiceField, FieldRow, NumberInput } from '../controls/fields';
import { IconButton } from '../controls/IconButton';

/** px around the sprite and the hitbox. */
const MARGIN = 3;

/** The first frame, as a path for each colour. */
function Pixels({ sprite, palette }: { sprite: Sprite; palette: readonly string[] }): ReactNode {
  const paths = new Map<number, string>();
  sprite.frames[0]!.forEach((colour, at) => {
    const pixel = `M${at % sprite.width} ${Math.floor(at / sprite.width)}h1v1h-1z`;
    if (colour !== 0) paths.set(colour, (paths.get(colour) ?? '') + pixel);
  });
  return [...paths].map(([colour, path]) => <path key={colour} d={path} fill={palette[colour]} />);
}

/** Shows a pose of the hero over his hitbox, and sets the point of its sprite that he stands on. */
export function FootFields({ tuning }: { tuning: Tuning }): ReactNode {
  const { editor } = useApp();
  const [poses, palette] = useEditor(({ project }) => [posesOf(project), project.palette] as const);
  const [chosen, choose] = useState('small, idle');
  const all = FORMS.flatMap((form) =>
    [...(poses.get(`hero-${form}`) ?? [])].map(([pose, sprite]) => ({ label: `${form}, ${pose}`, form, pose, sprite })),
  );
  const shown = all.find(({ label }) => label === chosen) ?? all[0];
  if (!shown) return null;
  const { form, pose, sprite } = shown;
  const [x, y] = heroFootOf(poses, `hero-${form}`, sprite);
  const height = form === 'small' || pose === 'crouch' ? tuning.smallHeight : tuning.bigHeight;
  const hitbox = { x: x - tuning.heroWidth / 2, y: y - height, width: tuning.heroWidth, height };
  const left = Math.min(0, hitbox.x) - MARGIN;
  const top = Math.min(0, hitbox.y) - MARGIN;
  const right = Math.max(sprite.width, hitbox.x + hitbox.width) + MARGIN;

  const setFoot = (foot: FootPoint | undefined): void => {
    const moved = (each: Sprite): Sprite => (each.id === sprite.id ? withOverride(each, 'foot', foot) : each);
    editor.edit('Move the foot point', (project) =>
      withChanges(project, { sprites: mapChanged(project.sprites, moved) }),
    );
  };
  const setByClick = ({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): void => {
    const point = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()!.inverse());
    setFoot([clamp(Math.round(point.x), 0, sprite.width), clamp(Math.round(point.y), 0, sprite.height)]);
  };
  return (
    <>
      <ChoiceField
        label="Pose"
        choices={all.map(({ label }) => [label, label])}
        value={shown.label}
        onChange={choose}
      />
      <FieldRow label="Foot point" hint="In px from the sprite's top left. Poses of the same size follow the idle one">
        {(id) => (
          <>
            <NumberInput
              id={id}
              name="Foot point x"
              min={0}
              max={sprite.width}
              step={0.5}
              unit="x"
              value={x}
              onChange={(to) => setFoot([to, y])}
            />
            <NumberInput
              name="Foot point y"
              min={0}
              max={sprite.height}
              unit="y"
              value={y}
              onChange={(to) => setFoot([x, to])}
            />
            <IconButton
              icon={RotateCcw}
              size={13}
              className="bare small"
              label="Reset the foot point"
              title="Reset"
              disabled={!sprite.foot}
              onClick={() => setFoot(undefined)}
            />
          </>
        )}
      </FieldRow>
      <svg
        className="foot-plot"
        role="img"
        aria-label="The pose over the hitbox. Click to set the foot point."
        viewBox={`${left} ${top} ${right - left} ${sprite.height + MARGIN - top}`}
        onClick={setByClick}
      >
        <Pixels sprite={sprite} palette={palette} />
        <rect {...hitbox} />
        <circle cx={x} cy={y} r={1} />
      </svg>
    </>
  );
}
