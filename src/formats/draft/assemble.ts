import { addEntities } from '../../model/edits/entities';
import { namer, seededIds, type IdSource } from '../../model/ids';
import { LIMITS, checkLevelSize, checkLimit } from '../../model/limits';
import type { Level, Project } from '../../model/project';
import { NO_SOUNDTRACK } from '../../model/sound';
import { newLevel } from '../../starter/new-level';
import { starterProject } from '../../starter/new-project';
import { STARTER_SPRITES } from '../../starter/starter-art';
import type { OpenedFile } from '../format';
import type { Job } from '../job';
import { DEFAULT_SKY, choosePalette, skyOf } from './choose-palette';
import type { Draft, LevelDraft } from './draft';
import { placeThings, type Placed } from './entities';
import { Ground } from './ground';
import { withFewerLayers } from './fewer-layers';
import { levelOf, planLayer, withSolidChoices } from './levels';
import { Looks, TooManySprites } from './looks';
import { paintLevel } from './paint';
import { markShapes } from './shapes';
import { SpritePlan } from './sprites';
import { starterArt } from './starter';

function checkSizes(levels: readonly LevelDraft[], job: Job): void {
  checkLimit('levels', levels.length);
  for (const { width, height, layers, things } of levels) {
    checkLevelSize(width, height);
    checkLimit('layers', layers.length);
    checkLimit('entities', things.length);
    job.budget.spend('cells', width * height * layers.length);
  }
}

function planSprites(
  drafts: readonly Draft[],
  levels: readonly LevelDraft[],
  job: Job,
  mixes: boolean,
): [SpritePlan, (() => Level['layers'][number])[][]] {
  const looks = new Looks(job.budget);
  const plan = new SpritePlan(looks, job);
  for (const tile of drafts.flatMap(({ art = [] }) => art)) plan.addArt(tile);
  const painted = levels.map((level) => paintLevel(level, skyOf(level), looks, job, mixes));
  levels.forEach((level, index) => markShapes(level, painted[index]!, job));
  // Flags matter on colliding layers, so those choose their sprites first.
  const all = painted.flatMap((layers, index) => layers.map((layer) => ({ layer, level: levels[index]! })));
  all.sort((a, b) => Number(b.layer.collides) - Number(a.layer.collides));
  const makers = new Map(all.map(({ layer, level }) => [layer, planLayer(layer, level, plan)]));
  const merged = plan.mergedCount;
  if (merged > 0)
    job.note(`Stacked, shifted, large or translucent tiles were drawn and cut into new sprites: ${merged}.`);
  for (const { name, tiles } of drafts.flatMap(({ spare = [] }) => spare))
    plan.addSpare(name, tiles, LIMITS.sprites - STARTER_SPRITES.length);
  return [plan, painted.map((layers) => layers.map((layer) => makers.get(layer)!))];
}

function withEntities(project: Project, drafts: readonly Draft[], newId: IdSource, job: Job): Level[] {
  const levels = project.levels.values();
  return drafts.flatMap((draft) => {
    const own = (draft.levels ?? []).map(({ things }) => {
      const level = levels.next().value!;
      return { level, placed: things.map((thing): Placed => ({ thing, link: { level: level.id, entity: newId() } })) };
    });
    const all = new Map(own.flatMap(({ placed }) => placed.map((one) => [one.thing.key, one] as const)));
    return own.map(({ level, placed }) =>
      addEntities(level, placeThings(level.name, placed, all, new Ground(project, level), newId, job)),
    );
  });
}

/** Makes one project of drafts, with the starter art for all that they lack. */
export function assemble(title: string, drafts: readonly Draft[], job: Job): OpenedFile & { part: Project } {
  const levelDrafts = drafts.flatMap(({ levels = [] }) => levels.map((level) => withFewerLayers(level, job)));
  checkSizes(levelDrafts, job);
  let planned: ReturnType<typeof planSprites>;
  try {
    planned = job.trying(() => planSprites(drafts, levelDrafts, job, true));
  } catch (error) {
    if (!(error instanceof TooManySprites) || !levelDrafts.some(({ layers }) => layers.length > 1)) throw error;
    planned = planSprites(drafts, levelDrafts, job, false);
  }
  const [plan, layers] = planned;
  const palette = choosePalette(drafts, levelDrafts, plan.all, job);
  const highestId = plan.all.reduce((most, { id }) => Math.max(most, id), 0);
  const starter = starterArt(palette, job.flags, highestId, LIMITS.sprites - plan.all.length);
  if (starter.sprites.length < STARTER_SPRITES.length) job.note('There was no room for all of the starter art.');
  const others = plan.standIn(starter.sprites);
  const { sprites: made, stamps } = plan.finish(palette, others);
  // Only what was read decides the ids, and not how it was saved.
  const newId = seededIds(
    JSON.stringify(levelDrafts.map(({ name, width, height, things }) => [name, width, height, things.length])),
  );
  const freeName = namer([], ' ');
  const [sprites, bare] = withSolidChoices(
    made,
    levelDrafts.map((draft, index) =>
      levelOf(
        draft,
        newId(),
        freeName(draft.name.trim() || 'Level'),
        palette.indexOf(skyOf(draft)),
        layers[index]!.map((make) => make()),
      ),
    ),
    job,
  );
  const whole: Project = {
    ...starterProject(title, bare),
    palette: palette.texts,
    flags: job.flags,
    sprites: [...sprites, ...others],
    terrains: starter.terrains,
    stamps,
  };
  const levels = withEntities(whole, drafts, newId, job);
  const own = [...drafts.flatMap(({ colours = [] }) => colours), ...levelDrafts.map(skyOf)].map((colour) =>
    palette.indexOf(colour),
  );
  let last = own.reduce((a, b) => Math.max(a, b), 0);
  for (const { frames } of sprites) for (const frame of frames) for (const index of frame) last = Math.max(last, index);
  const part = {
    ...whole,
    ...NO_SOUNDTRACK,
    titleSong: undefined,
    palette: whole.palette.slice(0, last + 1),
    levels,
    sprites,
    terrains: [],
  };
  return {
    project: {
      ...whole,
      levels: levels.length > 0 ? levels : [newLevel(whole, 'Level 1', palette.indexOf(DEFAULT_SKY), newId)],
    },
    part,
    report: [],
    isImport: true,
  };
}
