import { useMemo, type ReactNode } from 'react';
import { inheritAbilities, switchAbility } from '../../editor/actions/abilities';
import { currentLevel } from '../../editor/state';
import { ABILITIES, ABILITY_NAMES, hasAbility, type AbilityName } from '../../model/abilities';
import { abilitiesInGame, gainableAbilities } from '../../model/ability-sources';
import { tuningNamesIn, type Tuning } from '../../model/tuning';
import { extendsJump, jumpReach } from '../../playtest/jump-arcs';
import { missingAbilityAssets, withAbilityAssets } from '../../starter/ability-assets';
import { useApp, useEditor } from '../app/context';
import { TuningRows, type ShownPhysics } from './TuningRows';

function AbilityReach({ name, tuning }: { name: AbilityName; tuning: Tuning }): ReactNode {
  const { editor } = useApp();
  const { height, length } = useMemo(
    () => jumpReach(editor.state.project, tuning, 'running', name),
    [editor, tuning, name],
  );
  return ` With it, a running jump is ${height.toFixed(1)} cells high and ${length.toFixed(1)} long.`;
}

/** For a project from before abilities. */
function StarterOffer(): ReactNode {
  const { editor } = useApp();
  const project = useEditor((state) => state.project);
  if (abilitiesInGame(project) === 0 || !missingAbilityAssets(project)) return null;
  return (
    <p className="physics-offer">
      This project lacks sprites or sounds for abilities.
      <button
        type="button"
        className="button"
        onClick={() => editor.edit('Add sprites and sounds for abilities', withAbilityAssets)}
      >
        Add the starter ones
      </button>
    </p>
  );
}

export function AbilityFields({ shown }: { shown: ShownPhysics }): ReactNode {
  const { editor } = useApp();
  const [ofProject, ofLevel, gainable] = useEditor(
    (state) => [state.project.abilities, currentLevel(state).abilities, gainableAbilities(state.project)] as const,
  );
  const names = (shown.scope === 'level' ? ofLevel : undefined) ?? ofProject;
  return (
    <>
      {ofLevel && (
        <p className="physics-offer">
          This level has its own abilities.
          <button type="button" className="button" onClick={() => inheritAbilities(editor)}>
            Use the game&apos;s
          </button>
        </p>
      )}
      <div className="ability-switches">
        {ABILITY_NAMES.map((name) => (
          <label key={name} title={ABILITIES[name].description}>
            <input
              type="checkbox"
              checked={names.includes(name)}
              onChange={({ target }) => switchAbility(editor, shown.scope, name, target.checked)}
            />
            {ABILITIES[name].label}
          </label>
        ))}
      </div>
      <StarterOffer />
      {ABILITY_NAMES.filter((name) => names.includes(name) || hasAbility(gainable, name)).map((name) => (
        <div key={name} className="ability-values">
          <p className="quiet">
            {ABILITIES[name].description}
            {!names.includes(name) && ' He may gain this in play.'}
            {extendsJump(name) && <AbilityReach name={name} tuning={shown.tuning} />}
          </p>
          <TuningRows names={tuningNamesIn(ABILITIES[name].tuning)} shown={shown} />
        </div>
      ))}
    </>
  );
}
