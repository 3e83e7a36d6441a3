import type { ReactNode } from 'react';
import { completedTraits, fieldsByTrait, traitsWithout, withFieldDefault, withTraits } from '../../model/edits/types';
import type { EntityType, TraitName } from '../../model/entity-type';
import { findField } from '../../model/entity-types';
import { mixFault } from '../../model/trait-mixes';
import { CheckField, ChoiceField } from '../controls/fields';
import { TypeField, type PageProps } from './TypeField';

const STOMPS = [
  ['stompable', 'Hurts it'],
  ['sturdy', 'Only bounces the hero'],
  ['shell', 'Makes it a shell'],
] as const;
const LANDINGS: readonly TraitName[] = STOMPS.map(([trait]) => trait);

/** This page sets them, in a designer's words. */
export const COMBAT_TRAITS: readonly TraitName[] = ['enemy', 'health', 'rewards', 'winsLevel', ...LANDINGS];

/** The values at which a trait changes nothing. They are shown while the type lacks it, and the first change adds it. */
const NEUTRAL: Readonly<Record<string, unknown>> = { hitPoints: 1, points: 0 };

function withNeutralTrait(type: EntityType, trait: TraitName): EntityType {
  if (type.traits.includes(trait)) return type;
  const added = withTraits(type, [...type.traits, trait]);
  const neutral = Object.keys(NEUTRAL).filter((name) => findField(added, name) && !findField(type, name));
  return neutral.reduce((result, name) => withFieldDefault(result, name, NEUTRAL[name]), added);
}

export function CombatPage({ type, change }: PageProps): ReactNode {
  const has = (trait: TraitName): boolean => type.traits.includes(trait);
  const toggle = (trait: TraitName, isOn: boolean): void =>
    change((old) => withTraits(old, isOn ? [...old.traits, trait] : traitsWithout(old.traits, trait)));
  const rows = (trait: TraitName, isShown: (name: string) => boolean = () => true): ReactNode => {
    const traits = completedTraits([...type.traits, trait]);
    const fields = Object.entries(fieldsByTrait(traits).get(trait)!).filter(([name]) => isShown(name));
    return fields.map(([name, declared]) => {
      const field = findField(type, name) ?? declared;
      const value = has(trait) ? field.default : (NEUTRAL[name] ?? field.default);
      const onChange = (changed: unknown): void =>
        change((old) => withFieldDefault(withNeutralTrait(old, trait), name, changed));
      return (
        <TypeField key={name} type={{ ...type, traits }} name={name} field={field} value={value} onChange={onChange} />
      );
    });
  };
  const landing = LANDINGS.find(has);
  const otherTraits = type.traits.filter((trait) => !LANDINGS.includes(trait));
  const stomps = STOMPS.filter(([trait]) => !mixFault(completedTraits([...otherTraits, trait])));
  const stompRow = (
    <ChoiceField<TraitName | 'none'>
      label="A stomp"
      hint="What happens when the hero lands on it"
      choices={[...stomps, ['none', has('enemy') ? 'Hurts the hero' : 'Does nothing']]}
      value={landing ?? 'none'}
      onChange={(trait) => change((old) => withTraits(old, trait === 'none' ? otherTraits : [...otherTraits, trait]))}
    />
  );
  const fault = has('enemy') ? undefined : mixFault(completedTraits([...type.traits, 'enemy']));
  if (fault) return <p className="type-card warning">It cannot be an enemy. {fault}</p>;
  const isBlow = (name: string): boolean => name.startsWith('hurtBy');
  return (
    <>
      <div className="type-card">
        <CheckField
          label="Is an enemy"
          hint="Its touch hurts the hero, and he can defeat it"
          value={has('enemy')}
          onChange={(isOn) => toggle('enemy', isOn)}
        />
        {has('enemy') && rows('health', (name) => !isBlow(name))}
      </div>
      <section className="type-card" aria-label="What hurts it">
        <h3>What hurts it</h3>
        {stompRow}
        {landing && rows(landing, (name) => name !== 'winged')}
        {has('enemy') && rows('health', isBlow)}
      </section>
      {has('enemy') && (
        <section className="type-card" aria-label="Its defeat">
          <h3>Its defeat</h3>
          {rows('rewards')}
          {rows('enemy')}
          <CheckField label="Wins the level" value={has('winsLevel')} onChange={(isOn) => toggle('winsLevel', isOn)} />
          {has('winsLevel') && rows('winsLevel')}
        </section>
      )}
    </>
  );
}
