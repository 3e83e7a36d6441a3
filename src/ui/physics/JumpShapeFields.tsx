import { useMemo, useState, type PointerEvent, type ReactNode } from 'react';
import { updateTuning } from '../../editor/actions/settings';
import { CELL, clamp } from '../../model/geometry';
import { TICKS_PER_SECOND, tuningNamesIn, type Tuning } from '../../model/tuning';
import { openJump } from '../../playtest/jump-arcs';
import { SHAPE_RANGES, jumpShapeOf, tuningForShape, type JumpShape } from '../../playtest/jump-shape';
import { useApp } from '../app/context';
import { NumberField } from '../controls/fields';
import type { ShownPhysics } from './TuningRows';

const EDIT_LABEL = 'Change the jump';
/** In the units of the picture. */
const PLOT = { width: 400, height: 72, margin: 8 };

/** What a drag began with. The picture keeps its scale until the drag ends, or the top would run from the pointer. */
interface Drag {
  readonly tuning: Tuning;
  readonly extent: JumpShape;
}

/** The height and the time that the picture spans, with room to drag the top further. */
function extentAround({ height, seconds }: JumpShape): JumpShape {
  return { height: Math.max(8, Math.ceil(height * 1.4)), seconds: Math.max(1.2, seconds * 2.6) };
}

function snapped(value: number, { min, max, step }: { min: number; max: number; step: number }): number {
  return clamp(Math.round(value / step) * step, min, max);
}

function shapeAt({ currentTarget, clientX, clientY }: PointerEvent<SVGSVGElement>, extent: JumpShape): JumpShape {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()!.inverse());
  return {
    height: snapped((1 - y / PLOT.height) * extent.height, SHAPE_RANGES.height),
    seconds: snapped((x / PLOT.width) * extent.seconds, { ...SHAPE_RANGES.seconds, step: 1 / TICKS_PER_SECOND }),
  };
}

/** A standing jump as height over time, whose top can be dragged. The two fields do the same for the keyboard. */
export function JumpShapeFields({ shown: { scope, tuning } }: { shown: ShownPhysics }): ReactNode {
  const { editor } = useApp();
  const [drag, setDrag] = useState<Drag>();
  const { shape, arc } = useMemo(() => {
    const { project } = editor.state;
    return { shape: jumpShapeOf(project, tuning), arc: openJump(project, tuning, 'standing') };
  }, [editor, tuning]);
  const extent = drag?.extent ?? extentAround(shape);
  const xOf = (seconds: number): number => (seconds / extent.seconds) * PLOT.width;
  const yOf = (cells: number): number => (1 - Math.max(0, cells) / extent.height) * PLOT.height;

  const reshape = (from: Tuning, to: JumpShape): void => {
    const values = tuningForShape(editor.state.project, from, to);
    if (editor.state.openEdit?.label !== EDIT_LABEL) editor.begin(EDIT_LABEL);
    editor.attempt(() => {
      for (const name of tuningNamesIn(values)) updateTuning(editor, scope, name, { ...from, ...values }[name]);
    });
  };
  const type = (changes: Partial<JumpShape>): void => {
    reshape(tuning, { height: shape.height, seconds: Math.max(shape.seconds, SHAPE_RANGES.seconds.min), ...changes });
    editor.commit();
  };
  const endDrag = (): void => {
    if (drag) editor.commit();
    setDrag(undefined);
  };

  const { width, height, margin } = PLOT;
  const rows = Array.from({ length: Math.min(extent.height, 40) + 1 }, (_, cells) => `M0 ${yOf(cells)}h${width}`);
  return (
    <>
      <svg
        className="jump-plot"
        role="img"
        aria-label="A standing jump over time, with a line for each cell. Drag its top."
        viewBox={`${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}`}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          setDrag({ tuning, extent });
        }}
        onPointerMove={(event) => drag && reshape(drag.tuning, shapeAt(event, drag.extent))}
        onLostPointerCapture={endDrag}
      >
        <path className="rows" d={rows.join('')} />
        <polyline points={arc.map(({ y }, tick) => `${xOf(tick / TICKS_PER_SECOND)},${yOf(-y / CELL)}`).join(' ')} />
        <circle cx={xOf(shape.seconds)} cy={yOf(shape.height)} r={6} />
        <text x={width} y={10}>
          Drag the top
        </text>
      </svg>
      <NumberField
        label="Jump height"
        hint="Of a full jump from standing. It sets the jump speed, the thrust and gravity"
        {...SHAPE_RANGES.height}
        value={Number(shape.height.toFixed(1))}
        onChange={(cells) => type({ height: cells })}
      />
      <NumberField
        label="Time to top"
        hint="Of a full jump from standing. It sets the jump speed, the thrust and gravity"
        {...SHAPE_RANGES.seconds}
        value={Number(shape.seconds.toFixed(2))}
        onChange={(seconds) => type({ seconds })}
      />
    </>
  );
}
