import { LIMITS, checkLimit } from './limits';
import type { Project, RetiredNumbers } from './project';
import { scriptReferences } from './uses/script-references';

type NumberedList = keyof RetiredNumbers;

const KINDS = { sprites: 'sprite', sounds: 'sound', songs: 'song' } as const;

/** An empty cell is 0, so sprites count from 1. */
function allNumbers(list: NumberedList): number[] {
  const first = list === 'sprites' ? 1 : 0;
  return Array.from({ length: LIMITS[list] }, (_, index) => first + index);
}

/** The numbers that new things may take, the best first. */
function freeNumbers(project: Project, list: NumberedList): number[] {
  const taken = new Set(project[list].map(({ id }) => id));
  const retired = project.retired[list].filter((number) => !taken.has(number));
  const everUsed = new Set([...taken, ...retired]);
  const highest = Math.max(-1, ...everUsed);
  const unused = allNumbers(list).filter((number) => !everUsed.has(number));
  const inScripts = new Set(scriptReferences(project).map(({ kind, label }) => kind === KINDS[list] && label));
  return [
    ...unused.filter((number) => number > highest),
    // A gap may be a deletion from before those were recorded.
    ...unused.filter((number) => number < highest),
    // Once every number has been used, the limit could not be reached without these.
    ...retired.filter((number) => !inScripts.has(number)),
    ...retired.filter((number) => inScripts.has(number)),
  ];
}

/** Gives out numbers for new sprites, sounds or songs: the wanted one, if nothing has ever had it. */
export function numberSource(project: Project, list: NumberedList): (wanted?: number) => number {
  const free = new Set(freeNumbers(project, list));
  let count = project[list].length;
  return (wanted) => {
    checkLimit(list, ++count);
    const isAvailable = wanted !== undefined && free.has(wanted) && !project.retired[list].includes(wanted);
    const number = isAvailable ? wanted : free.values().next().value!;
    free.delete(number);
    return number;
  };
}

/** The number that the next new sprite, sound or song gets. It refuses if there is no room for one. */
export function nextNumber(project: Project, list: NumberedList): number {
  return numberSource(project, list)();
}

export function withRetired({ retired }: Project, list: NumberedList, number: number): RetiredNumbers {
  return { ...retired, [list]: [...new Set([...retired[list], number])].sort((a, b) => a - b) };
}
