import type { ReactNode } from 'react';
import { useEditor } from '../app/context';
import { moveFocusByArrows } from './arrow-focus';

interface Props {
  readonly label: string;
  readonly chosen: number;
  readonly onChoose: (index: number) => void;
  readonly hasTransparent?: boolean;
  readonly isMovable?: boolean;
}

export function Swatches({ label, chosen, onChoose, hasTransparent = false, isMovable = false }: Props): ReactNode {
  const palette = useEditor(({ project }) => project.palette);
  return (
    <div role="group" aria-label={label} className="swatches" onKeyDown={moveFocusByArrows}>
      {palette.map((colour, index) => {
        const name = index === 0 ? 'Transparent' : `Colour ${index}, ${colour}`;
        if (index === 0 && !hasTransparent) return null;
        return (
          <button
            key={index}
            type="button"
            className={index === 0 ? 'checkered' : undefined}
            style={index === 0 ? undefined : { background: colour }}
            value={index}
            draggable={isMovable && index > 0}
            aria-label={name}
            title={name}
            aria-pressed={index === chosen}
            tabIndex={index === (chosen || Number(!hasTransparent)) ? 0 : -1}
            onClick={() => onChoose(index)}
          />
        );
      })}
    </div>
  );
}
