import { Fragment, memo, type MouseEvent, type ReactNode } from 'react';
import { offeredSprites } from '../../editor/brush';
import type { Sprite } from '../../model/project';
import { useEditor } from '../app/context';
import { SpriteThumbnail } from '../controls/Thumbnail';
import { matches } from './Section';

interface TileProps {
  readonly sprite: Sprite;
  readonly palette: readonly string[];
  readonly isChosen: boolean;
  readonly isTabStop: boolean;
}

const Tile = memo(function Tile({ sprite, palette, isChosen, isTabStop }: TileProps): ReactNode {
  return (
    <button
      type="button"
      className="tile"
      value={sprite.id}
      aria-label={sprite.name}
      title={`${sprite.name} (${sprite.id})`}
      aria-pressed={isChosen}
      tabIndex={isTabStop ? 0 : -1}
    >
      <SpriteThumbnail sprite={sprite} palette={palette} />
    </button>
  );
});

interface Props {
  readonly search: string;
  readonly chosen: readonly number[];
  /** Also called for a double click and a right click. */
  readonly onChoose: (id: number, event: MouseEvent) => void;
}

/** The project's sprites under their groups' headings. */
export function SpriteGrid({ search, chosen, onChoose }: Props): ReactNode {
  const [sprites, terrains, palette] = useEditor(
    ({ project }) => [project.sprites, project.terrains, project.palette] as const,
  );
  const shown = offeredSprites({ sprites, terrains }).filter(({ sprite, heading }) =>
    matches(search, sprite.name, sprite.group, heading),
  );
  const tabStop = (shown.find(({ sprite }) => chosen.includes(sprite.id)) ?? shown[0])?.sprite;
  const choose = (event: MouseEvent): void => {
    const button = (event.target as Element).closest('button');
    if (button) onChoose(Number(button.value), event);
  };
  if (shown.length === 0) return <p className="quiet none">No sprite matches.</p>;
  return (
    <div className="tiles" onClick={choose} onDoubleClick={choose} onContextMenu={choose}>
      {shown.map(({ sprite, heading }, index) => (
        <Fragment key={sprite.id}>
          {heading !== (shown[index - 1]?.heading ?? '') && <div className="group-name">{heading || 'Other'}</div>}
          <Tile
            sprite={sprite}
            palette={palette}
            isChosen={chosen.includes(sprite.id)}
            isTabStop={sprite === tabStop}
          />
        </Fragment>
      ))}
    </div>
  );
}
