import { Plus, X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { completedTraits, fieldsByTrait, traitsWithout, withFieldDefault, withTraits } from '../../model/edits/types';
import { TRAIT_NAMES, type EntityType, type TraitName } from '../../model/entity-type';
import { findField } from '../../model/entity-types';
import type { Field } from '../../model/fields';
import { declarationOf, mixFault } from '../../model/trait-mixes';
import { IconButton } from '../controls/IconButton';
import { COMBAT_TRAITS } from './CombatPage';
import { TypeField, type PageProps } from './TypeField';

/** These are offered first. */
const ENEMY_MOVES: readonly TraitName[] = [
  ...(['walks', 'falls', 'chases', 'patrols', 'leaps', 'hops', 'hovers', 'pursues', 'flies'] as const),
  ...(['followsPath', 'marches', 'slams', 'snaps', 'fires', 'aims', 'projectile'] as const),
];
const OTHERS = TRAIT_NAMES.filter(
  (trait) => !ENEMY_MOVES.includes(trait) && !COMBAT_TRAITS.includes(trait) && !declarationOf(trait).isAlone,
);

function descriptionOf(trait: TraitName): string {
  return declarationOf(trait).description.replace(/`(\w+)`/g, '“$1”');
}

/** The traits that would have to go for this one to be added. */
function rivalsOf({ traits }: EntityType, trait: TraitName): TraitName[] {
  return traits.filter((other) => mixFault(completedTraits([other, trait])) !== undefined);
}

function TraitAdder({ type, change }: PageProps): ReactNode {
  const [picked, setPicked] = useState<TraitName | ''>('');
  const select = useRef<HTMLSelectElement>(null);
  const trait = picked !== '' && !type.traits.includes(picked) ? picked : undefined;
  const fault = trait && mixFault(completedTraits([...type.traits, trait]));
  const rivals = trait && fault ? rivalsOf(type, trait) : [];
  const add = (): void => {
    change((old) => withTraits(old, [...rivals.reduce(traitsWithout, [...old.traits]), trait!]));
    setPicked('');
    select.current?.focus();
  };
  const options = (traits: readonly TraitName[]): ReactNode =>
    traits.filter((each) => !type.traits.includes(each)).map((each) => <option key={each}>{each}</option>);
  return (
    <div className="type-card">
      <div className="row spaced">
        <select
          ref={select}
          className="input"
          aria-label="Trait to add"
          value={trait ?? ''}
          onChange={({ target }) => setPicked(target.value as TraitName)}
        >
          <option value="">Choose a trait to add…</option>
          <optgroup label="Moves and attacks">{options(ENEMY_MOVES)}</optgroup>
          <optgroup label="Other">{options(OTHERS)}</optgroup>
        </select>
        <button type="button" className="button" disabled={!trait || (!!fault && rivals.length === 0)} onClick={add}>
          <Plus size={14} /> {rivals.length > 0 ? `Add in place of ${rivals.join(', ')}` : 'Add'}
        </button>
      </div>
      <div aria-live="polite">
        {trait && <p className="quiet">{descriptionOf(trait)}</p>}
        {fault && <p className="warning">{fault}</p>}
      </div>
    </div>
  );
}

/** A card for each trait, with the fields that it declares. Those for fighting have their own page. */
export function TraitsPage({ type, change }: PageProps): ReactNode {
  const page = useRef<HTMLDivElement>(null);
  const byTrait = fieldsByTrait(type.traits);
  const declared = [...byTrait.values()].flatMap((fields) => Object.keys(fields));
  const rows = (fields: readonly (readonly [string, Field])[]): ReactNode =>
    fields.map(([name, fallback]) => {
      const field = findField(type, name) ?? fallback;
      const onChange = (value: unknown): void => change((old) => withFieldDefault(old, name, value));
      return <TypeField key={name} type={type} name={name} field={field} value={field.default} onChange={onChange} />;
    });
  const remove = (trait: TraitName): void => {
    change((old) => withTraits(old, traitsWithout(old.traits, trait)));
    page.current?.querySelector('select')?.focus();
  };
  const others = Object.entries(type.fields).filter(([name]) => !declared.includes(name));
  return (
    <div ref={page}>
      <TraitAdder type={type} change={change} />
      {type.traits
        .filter((trait) => !COMBAT_TRAITS.includes(trait))
        .map((trait) => (
          <section key={trait} className="type-card" aria-label={trait}>
            <div className="type-card-head">
              <h3>{trait}</h3>
              <p className="quiet">{descriptionOf(trait)}</p>
              <IconButton
                icon={X}
                size={14}
                className="bare small"
                label={`Remove ${trait}`}
                onClick={() => remove(trait)}
              />
            </div>
            {rows(Object.entries(byTrait.get(trait)!))}
          </section>
        ))}
      {others.length > 0 && <div className="type-card">{rows(others)}</div>}
    </div>
  );
}
