// Gives the levels their entities, once every level and object has the id by which others can link to it.
import { addEntities } from '../../model/edits/entities';
import { freeNameSource, seededIds } from '../../model/ids';
import type { Level, Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import type { ImportJob } from '../job';
import { folded, type Places } from '../meanings';
import { describePath } from '../source/file';
import type { Draft } from './draft';
import { placeObjects, type PlacedObject } from './entities';
import { Ground } from './ground';
import type { Looks } from './looks';

function placesIn({ name, width, height }: Level, job: ImportJob): Places {
  const all = Object.entries(job.meanings.places ?? {});
  const [, places = {}] =
    all.find(([level]) => level === name) ?? all.find(([level]) => folded(level) === folded(name)) ?? [];
  for (const [landmark, [column, row]] of Object.entries(places)) {
    if (column >= width || row >= height)
      throw new Refusal(
        `The meanings put the ${landmark} of ${name} outside it: it has ${width} columns and ${height} rows, from 0.`,
      );
  }
  return places;
}

/** The project's levels are in the drafts' order. */
export function withEntities(project: Project, drafts: readonly Draft[], looks: Looks, job: ImportJob): Level[] {
  const levelDrafts = drafts.flatMap(({ levels = [] }) => levels);
  const levelIds = new Map(
    levelDrafts.flatMap(({ keys }, index) => keys.map((key) => [folded(key), project.levels[index]!.id] as const)),
  );
  const levelNamed = (text: string): string | undefined =>
    levelIds.get(folded(text)) ?? levelIds.get(folded(describePath(text).stem));
  for (const name of Object.keys(job.meanings.places ?? {})) {
    if (!project.levels.some((level) => folded(level.name) === folded(name)))
      job.note('These corrections match nothing in the files', name);
  }
  const levels = project.levels.values();
  return drafts.flatMap((draft) => {
    const levelsOfDraft = (draft.levels ?? []).map(({ objects }) => {
      const level = levels.next().value!;
      const freeKey = freeNameSource([], '#');
      const freeId = freeNameSource([]);
      const idFor = (label: string): string => freeId(seededIds(`${level.id} ${freeKey(`${label}.`)}`)());
      const placed = objects.map((object): PlacedObject => ({
        object,
        link: { level: level.id, entity: idFor(object.key) },
        typeName: looks.typeNameOf(object),
      }));
      return { level, placed, idFor };
    });
    const byKey = new Map(levelsOfDraft.flatMap(({ placed }) => placed.map((one) => [one.object.key, one] as const)));
    return levelsOfDraft.map(({ level, placed, idFor }) => {
      const ground = new Ground(project, level);
      const around = {
        levelId: level.id,
        levelName: level.name,
        ground,
        places: placesIn(level, job),
        byKey,
        levelNamed,
        idFor,
      };
      return addEntities(level, placeObjects(placed, around, job));
    });
  });
}
