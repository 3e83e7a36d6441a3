// A map stores only the properties that differ from their class. The defaults are in the Tiled project's own file.
import * as z from 'zod';
import type { Fields } from '../../model/project';
import { Refusal } from '../../model/refusal';
import type { SourceFile } from '../format';
import type { ImportJob } from '../job';
import { checked, parseJson } from '../source/json';
import { propertiesSchema, type Properties } from './schema';

export const PROJECT_EXTENSION = '.tiled-project';

const projectSchema = z.object({
  propertyTypes: z.array(z.object({ name: z.string().normalize().default(''), members: propertiesSchema })).default([]),
});

function defaultsByClass(from: SourceFile, job: ImportJob): ReadonlyMap<string, Fields> {
  const file = job.openNearest(from, PROJECT_EXTENSION);
  if (!file) return new Map();
  return job.once(`classes ${file.path}`, () => {
    try {
      const { propertyTypes } = checked(projectSchema, parseJson(file));
      return new Map(propertyTypes.map(({ name, members }) => [name, members.values]));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      job.note(`The defaults of classes were left out. ${file.name}: ${error.message}`);
      return new Map();
    }
  });
}

/** `from` is the file that holds the thing. */
export function withClassDefaults<Thing extends { readonly properties: Properties }>(
  thing: Thing,
  className: string,
  from: SourceFile,
  job: ImportJob,
): Thing {
  const defaults = className && defaultsByClass(from, job).get(className);
  if (!defaults) return thing;
  return { ...thing, properties: { ...thing.properties, values: { ...defaults, ...thing.properties.values } } };
}
