import { useMemo, type ReactNode } from 'react';
import {
  chooseArrival,
  chooseBackdrop,
  chooseMapSprite,
  linkExit,
  switchGameRule,
  type GameSwitch,
} from '../../editor/actions/world';
import { currentLevel } from '../../editor/state';
import { ABILITIES, ABILITY_NAMES, abilityNames } from '../../model/abilities';
import { abilitiesOnArrival } from '../../model/ability-sources';
import { withChanges, withOverride } from '../../model/edits/lists';
import type { Link } from '../../model/fields';
import { asAnotherGame } from '../../model/identity';
import { findLevel } from '../../model/lookup';
import { NO_PROGRESS } from '../../model/progress';
import type { Level, Project } from '../../model/project';
import { ENDING, firstLevel, worldOf, type Destination } from '../../model/world';
import { drawMap } from '../../render/map';
import { screenSurface, type Surface } from '../../render/surface';
import { useApp, useEditor } from '../app/context';
import { CheckField, ChoiceField } from '../controls/fields';
import { choicesOf, idOf } from '../inspector/SongField';
import { exitsOf, type Exit } from './board';
import { Picture } from './Picture';

// In a list of destinations, a level is its id after this, which neither of the two other choices begins with.
const TO_LEVEL = 'level ';
const NEXT = 'next';

function ExitField({
  project,
  exit: { level, entity, isDoor, label, to },
}: {
  project: Project;
  exit: Exit;
}): ReactNode {
  const { editor } = useApp();
  const link = (isDoor ? to : entity.fields.leadsTo) as Link | null | undefined;
  const others = project.levels.filter(({ id }) => id !== level.id && id !== project.mapBackdrop);
  const choices = [
    ...(isDoor
      ? []
      : ([
          [NEXT, 'Next level'],
          [ENDING, 'The ending'],
        ] as const)),
    ...others.map(({ id, name }) => [TO_LEVEL + id, name] as const),
    ...(link && !findLevel(project, link.level) ? [[TO_LEVEL + link.level, 'A deleted level'] as const] : []),
  ];
  const named = link ? TO_LEVEL + link.level : NEXT;
  const destinationOf = (choice: string): Destination | undefined => {
    if (choice.startsWith(TO_LEVEL)) return { level: choice.slice(TO_LEVEL.length) };
    return choice === ENDING ? ENDING : undefined;
  };
  return (
    <ChoiceField
      label={label}
      hint="Where it leads"
      choices={choices}
      value={entity.fields.endsGame === true ? ENDING : named}
      onChange={(choice) => linkExit(editor, level.id, entity.id, destinationOf(choice))}
    />
  );
}

function ArrivalFields({ project, level }: { project: Project; level: Level }): ReactNode {
  const { editor } = useApp();
  const brought = abilityNames(abilitiesOnArrival(project, level));
  const names = brought.map((name) => ABILITIES[name].label).join(', ');
  const choices = [
    ['found', 'Earlier finds'],
    ['chosen', 'These abilities'],
  ] as const;
  return (
    <>
      <ChoiceField
        label="Tested with"
        hint="The abilities that the hero brings to a play-test, a replay or a search of this level alone"
        choices={choices}
        value={level.arrivesWith ? 'chosen' : 'found'}
        onChange={(choice) => chooseArrival(editor, choice === 'chosen' ? brought : undefined)}
      />
      {!level.arrivesWith && names && <p className="quiet">He arrives with: {names}.</p>}
      {level.arrivesWith &&
        ABILITY_NAMES.map((name) => (
          <CheckField
            key={name}
            label={ABILITIES[name].label}
            value={brought.includes(name)}
            onChange={(isOn) =>
              chooseArrival(
                editor,
                ABILITY_NAMES.filter((each) => (each === name ? isOn : brought.includes(each))),
              )
            }
          />
        ))}
    </>
  );
}

function ChosenLevelFields({ project, level }: { project: Project; level: Level }): ReactNode {
  const { editor } = useApp();
  const exits = exitsOf(project, level);
  const placeGoal = (): void => editor.set({ pane: 'level', levelTool: 'entity', entityType: 'goal' });
  return (
    <section aria-label="Ways out of the level" className="world-fields">
      <h2 className="group-name">{level.name} leads to</h2>
      {exits.map((exit) => (
        <ExitField key={exit.entity.id} project={project} exit={exit} />
      ))}
      <button type="button" className="button" title="Each goal can lead somewhere else" onClick={placeGoal}>
        {exits.some(({ isDoor }) => !isDoor) ? 'Place another goal' : 'Place a goal'}
      </button>
      <CheckField
        label="Secret"
        hint="A bonus level: it is left out of the game's order, and is not on the map until a goal leads there"
        value={level.bonus}
        onChange={(bonus) => editor.editLevel('Change bonus level', (old) => withChanges(old, { bonus }))}
      />
      <ChoiceField
        label="Map sprite"
        hint="Stands for the level on the map"
        choices={choicesOf(project.sprites, 'None')}
        value={String(level.mapSprite ?? '')}
        onChange={(choice) => chooseMapSprite(editor, idOf(choice))}
      />
      <ArrivalFields project={project} level={level} />
    </section>
  );
}

export function RuleField({ rule, label, hint }: { rule: GameSwitch; label: string; hint: string }): ReactNode {
  const { editor } = useApp();
  const isOn = useEditor(({ project }) => project[rule] ?? false);
  return (
    <CheckField label={label} hint={hint} value={isOn} onChange={(on) => switchGameRule(editor, label, rule, on)} />
  );
}

/** The map with every path open, and the hero on a level. */
function previewOf(project: Project, chosen: Level): Surface {
  const { stops, ways } = worldOf(project);
  const paths = ways.flatMap(({ from, to }) => (to === ENDING ? [] : [{ from: from.id, to: to.level }]));
  const level = (stops.includes(chosen) ? chosen : firstLevel(project)).id;
  const surface = screenSurface(project);
  drawMap(surface, project, {
    tick: 0,
    level,
    progress: { ...NO_PROGRESS, paths },
    bestTimes: [],
    form: 'small',
    lives: project.lives,
  });
  return surface;
}

function MapFields({ project, level }: { project: Project; level: Level }): ReactNode {
  const { editor } = useApp();
  const preview = useMemo(() => previewOf(project, level), [project, level]);
  return (
    <section aria-label="Map screen" className="world-fields">
      <h2 className="group-name">Map screen</h2>
      <Picture
        surface={preview}
        palette={project.palette}
        label="The map, with every path open"
        className="map-preview"
      />
      <ChoiceField
        label="Backdrop"
        hint="A level whose tiles are drawn behind the map. It is left out of the game's order"
        choices={[['', 'Islands'], ...project.levels.map(({ id, name }) => [id, name] as const)]}
        value={project.mapBackdrop ?? ''}
        onChange={(id) => chooseBackdrop(editor, id || undefined)}
      />
      <ChoiceField
        label="Map song"
        choices={choicesOf(project.songs, 'Opening song')}
        value={String(project.mapSong ?? '')}
        onChange={(choice) => editor.edit('Change song', (old) => withOverride(old, 'mapSong', idOf(choice)))}
      />
    </section>
  );
}

/** In place of the tiles and entities, while the world is showing. */
export function WorldFields(): ReactNode {
  const { editor } = useApp();
  const project = useEditor((state) => state.project);
  const level = useEditor(currentLevel);
  const ownSave = (): void => {
    if (editor.edit('Use a new save', (old) => asAnotherGame(old, editor.newId)))
      editor.notify('Exports from now on keep their own save, and do not read that of earlier ones.');
  };
  return (
    <div className="world-side">
      {level.id !== project.mapBackdrop && <ChosenLevelFields project={project} level={level} />}
      {project.mapScreen && <MapFields project={project} level={level} />}
      <section aria-label="What lasts" className="world-fields">
        <h2 className="group-name">What lasts</h2>
        <RuleField
          rule="keepsCoins"
          label="Taken coins"
          hint="They stay gone when he leaves a level and returns. Gems and abilities always do"
        />
        <RuleField
          rule="keepsLocks"
          label="Opened locks"
          hint="They stay open when he leaves a level or loses a life, and their keys stay spent"
        />
        {!project.mapScreen && project.lives > 0 && (
          <RuleField
            rule="continues"
            label="Continues"
            hint="After a game over, Continue starts the same level again"
          />
        )}
        <button
          type="button"
          className="button"
          title="For a game that began as a copy of another's file, whose players' saves it would share"
          onClick={ownSave}
        >
          Use a new save
        </button>
      </section>
    </div>
  );
}
