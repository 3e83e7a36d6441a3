import { DoorOpen, Flag, Gem, Trophy } from 'lucide-react';
import { useMemo, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { chooseLevel } from '../../editor/actions/levels';
import { placeLevel } from '../../editor/actions/world';
import { hasTrait } from '../../model/entity-types';
import { CELL, clamp, type Point } from '../../model/geometry';
import type { Level, Project } from '../../model/project';
import { counted } from '../../model/wording';
import { ENDING, firstLevel, gemsOf, levelAt, worldOf } from '../../model/world';
import { drawLevel } from '../../render/level-picture';
import type { Surface } from '../../render/surface';
import { useApp, useFindings } from '../app/context';
import { findingsOf } from '../playtest/findings';
import { Verdict } from '../playtest/Verdict';
import { CARD, toBoard, type Exit } from './board';
import { Picture } from './Picture';

/** In px of the level. */
const THUMBNAIL = { width: 336, height: 180 };
/** A level with more exits has the rest in the list beside the board. */
const MOST_HANDLES = 4;
const STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** What is around the level's start. */
function thumbnailOf(project: Project, level: Level): Surface {
  const { width, height } = THUMBNAIL;
  const start = level.entities.find((entity) => hasTrait(project, entity, 'start')) ?? { x: 0, y: Infinity };
  const x = Math.round(clamp(start.x - width / 4, 0, Math.max(0, level.width * CELL - width)));
  const y = Math.round(Math.min(Math.max(0, start.y - height * 0.7), level.height * CELL - height));
  return drawLevel(project, level, { area: { x, y, width, height } });
}

function roleOf(project: Project, level: Level): string {
  if (level === firstLevel(project)) return 'Start';
  if (!level.bonus) return '';
  return worldOf(project).stops.includes(level) ? 'Secret' : 'Bonus';
}

interface Props {
  readonly project: Project;
  readonly level: Level;
  readonly exits: readonly Exit[];
  /** In cells of the map. */
  readonly place: Point;
  readonly isChosen: boolean;
  /** The start of a drag: of the card or, with an exit, of that link. */
  readonly onGrab: (event: PointerEvent, exit?: Exit) => void;
}

export function LevelCard({ project, level, exits, place, isChosen, onGrab }: Props): ReactNode {
  const { editor } = useApp();
  const { id, name, layers, entities, sky } = level;
  const { sprites, palette } = project;
  const found = useFindings((all) => findingsOf(all, id).solution);
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- Moving a card makes a new project, and changes no picture.
  const picture = useMemo(() => thumbnailOf(project, level), [layers, entities, sky, sprites]);
  const gems = gemsOf(project, level).length;
  const role = roleOf(project, level);
  const { x, y } = toBoard(place);
  const pressKey = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    event.stopPropagation();
    if (step) placeLevel(editor, id, { x: place.x + step.x, y: place.y + step.y });
    else chooseLevel(editor, id);
  };
  return (
    <li className="level-card" data-level={id} style={{ ...CARD, left: x - CARD.width / 2, top: y - CARD.height / 2 }}>
      <button
        type="button"
        aria-label={`${name}, at ${place.x}, ${place.y}`}
        aria-current={isChosen}
        title={`${name}. Drag it or press the arrow keys to move it. A double click or Enter opens it`}
        onFocus={() => editor.set({ levelId: id })}
        onPointerDown={(event) => onGrab(event)}
        onDoubleClick={() => chooseLevel(editor, id)}
        onKeyDown={pressKey}
      >
        <Picture surface={picture} palette={palette} className="level-picture" />
        <span className="card-name">{name}</span>
      </button>
      <div className="card-facts">
        {found && role !== 'Bonus' && <Verdict levelId={id} found={found} />}
        {gems > 0 && (
          <span role="img" className="card-gems" aria-label={counted(gems, 'gem')} title={counted(gems, 'gem')}>
            <Gem size={12} />
            {gems}
          </span>
        )}
      </div>
      {role && <span className="card-role">{role}</span>}
      <div className="card-exits">
        {exits.slice(0, MOST_HANDLES).map((exit) => {
          const GoalIcon = exit.to === ENDING ? Trophy : Flag;
          const Icon = exit.isDoor ? DoorOpen : GoalIcon;
          const text = `${exit.label} leads to ${levelAt(project, exit.to)?.name ?? 'the ending'}`;
          return (
            <span
              key={exit.entity.id}
              role="img"
              aria-label={text}
              title={`${text}. Drag it to another level`}
              className={exit.to === ENDING ? 'ends' : ''}
              onPointerDown={(event) => onGrab(event, exit)}
            >
              <Icon size={12} strokeWidth={2.5} />
            </span>
          );
        })}
      </div>
    </li>
  );
}
