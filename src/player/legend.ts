import { hasAbility, type AbilitySet } from '../model/abilities';
import { actionLabel } from '../model/ability-sources';
import { withDefaults, entityTypesOf } from '../model/entity-types';
import { BUTTON_NAMES, type ButtonName } from '../model/inputs';
import type { Level, Project } from '../model/project';
import { resolveTuning } from '../model/tuning';

/** A button, and a few words for what it does. */
export type LegendEntry = readonly [button: ButtonName, does: string];

/** A script that computes which button to ask about may be asking about any. */
function mayScriptsRead({ script, levels }: Project, button: ButtonName): boolean {
  const text = [script, ...levels.map((level) => level.script)].join('\n');
  return [...text.matchAll(/\bbtnp?\s*\(\s*(?:(\d)\b|["'`](\w+)["'`])?/g)].some(([, number, name]) => {
    const asked = number === undefined ? name : BUTTON_NAMES[Number(number)];
    return asked === undefined ? number === undefined : asked === button;
  });
}

function runsFaster(project: Project, level: Level): boolean {
  const { walkDrag, runDrag, walkSpeed, runSpeed } = resolveTuning(project.physics, level.physics);
  return walkDrag !== runDrag || walkSpeed !== runSpeed;
}

function hasFirePickup(project: Project, { entities }: Level): boolean {
  return entities.some(({ type, fields }) => {
    const { gives, contents } = withDefaults(entityTypesOf(project).get(type), fields);
    return gives === 'fire' || contents === 'fire' || contents === 'power';
  });
}

function useOfRun(project: Project, levels: readonly Level[]): string | undefined {
  if (levels.some((level) => runsFaster(project, level)) || mayScriptsRead(project, 'run')) return 'run';
  return levels.some((level) => hasFirePickup(project, level)) ? 'throw' : undefined;
}

/** What the buttons do for a hero with these abilities, apart from moving. Those that do nothing are left out. */
export function legendOf(project: Project, abilities: AbilitySet): LegendEntry[] {
  const levels = project.levels.filter(({ hero }) => hero);
  const action = actionLabel(project);
  const jumps = levels.length > 0 || mayScriptsRead(project, 'jump');
  const entries: [ButtonName, string | false | undefined][] = [
    ['jump', jumps && (hasAbility(abilities, 'glide') ? 'jump, glide' : 'jump')],
    ['run', useOfRun(project, levels)],
    ['action', (action !== 'dash' || hasAbility(abilities, 'dash')) && action],
    ['down', hasAbility(abilities, 'pound') && 'pound'],
  ];
  return entries.flatMap(([button, does]) => (does ? [[button, does] as const] : []));
}
