import type { Field } from './fields';

/** The fields by which whatever wins a level, such as a goal, says where the game goes on. */
export const EXIT_FIELDS = {
  leadsTo: { kind: 'link', label: 'Leads to', description: 'Without one, it leads to the next level', default: null },
  endsGame: { kind: 'boolean', label: 'Ends the game', description: 'Leads to the ending instead', default: false },
} satisfies Record<string, Field>;
