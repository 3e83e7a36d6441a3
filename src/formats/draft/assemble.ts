import { freeNameSource, seededIds } from '../../model/ids';
import { LIMITS, checkLevelSize, checkLimit } from '../../model/limits';
import { STARTER_MATERIALS, type Material } from '../../model/materials';
import type { Project } from '../../model/project';
import { NO_SOUNDTRACK } from '../../model/sound';
import { newLevel } from '../../starter/new-level';
import { starterProject } from '../../starter/new-project';
import { STARTER_SPRITES } from '../../starter/starter-art';
import type { OpenedFile } from '../format';
import type { ImportJob } from '../job';
import { DEFAULT_SKY, choosePalette, skyOf } from './choose-palette';
import { shapeLayer, withShapeLayer } from './depth';
import type { Draft, LevelDraft } from './draft';
import { fewestEntities } from './entities';
import { withEntities } from './links';
import { withFewerLayers } from './fewer-layers';
import { levelOf, planLayer } from './levels';
import { Looks, withObjectsSettled } from './looks';
import { TileMeanings, kindOfTile } from './tile-meanings';
import { TileImages, TooManySprites } from './tile-images';
import { paintLevel } from './paint';
import { markShapes, spendOnShapes } from './shapes';
import { SpritePlan } from './sprites';
import { starterArt } from './starter';

function checkSizes(levels: readonly LevelDraft[], job: ImportJob): void {
  checkLimit('levels', levels.length);
  for (const { width, height, layers, objects } of levels) {
    checkLevelSize(width, height);
    checkLimit('layers', layers.length);
    checkLimit('entities', objects.length);
    job.budget.spend('cells', width * height * layers.length);
  }
}

interface PlannedImport {
  readonly plan: SpritePlan;
  readonly looks: Looks;
  /** For each level, a function for each layer that builds it. They may be called once the sprites have ids. */
  readonly layerBuilders: readonly ReturnType<typeof planLayer>[][];
}

function planSprites(
  drafts: readonly Draft[],
  levels: readonly LevelDraft[],
  images: TileImages,
  job: ImportJob,
  mixesLayers: boolean,
): PlannedImport {
  const plan = new SpritePlan(images, job);
  for (const tile of drafts.flatMap(({ art = [] }) => art)) plan.addArt(tile);
  const looks = new Looks(plan, images, job);
  const unshown = new Set<object>();
  const painted = levels.map((level) => {
    const layers = paintLevel(level, skyOf(level), images, job, mixesLayers);
    const shapes = shapeLayer(level);
    for (const object of markShapes(level, layers, shapes, images, job)) unshown.add(object);
    return withShapeLayer(level, layers, shapes);
  });
  // Flags matter on colliding layers, so those choose their sprites first.
  const all = painted.flatMap((layers, index) => layers.map((layer) => ({ layer, level: levels[index]! })));
  all.sort((a, b) => Number(b.layer.collides) - Number(a.layer.collides));
  const builders = new Map(all.map(({ layer, level }) => [layer, planLayer(layer, level, plan)]));
  for (const object of levels.flatMap(({ objects }) => objects)) looks.add(object, unshown.has(object));
  const merged = plan.mergedCount;
  if (merged > 0)
    job.note(`Stacked, shifted, large or translucent tiles were drawn and cut into new sprites: ${merged}.`);
  for (const { name, tiles } of drafts.flatMap(({ spare = [] }) => spare))
    plan.addSpare(name, tiles, LIMITS.sprites - STARTER_SPRITES.length);
  return { plan, looks, layerBuilders: painted.map((layers) => layers.map((layer) => builders.get(layer)!)) };
}

/** Mixing translucent tiles with the layers behind them can take many sprites. If too many, they mix with the sky alone. */
function planWithinSpriteLimit(drafts: readonly Draft[], levels: readonly LevelDraft[], job: ImportJob): PlannedImport {
  const images = new TileImages(job.budget);
  try {
    return job.withNotesUndoneOnError(() => planSprites(drafts, levels, images, job, true));
  } catch (error) {
    const mayHaveMixed = images.hasTranslucent && levels.some(({ layers }) => layers.length > 1);
    if (!(error instanceof TooManySprites) || !mayHaveMixed) throw error;
    return planSprites(drafts, levels, new TileImages(job.budget), job, false);
  }
}

function highestColourIndex(sprites: Project['sprites'], otherIndices: readonly number[]): number {
  let highest = otherIndices.reduce((a, b) => Math.max(a, b), 0);
  for (const { frames } of sprites) {
    for (const frame of frames) {
      for (const index of frame) highest = Math.max(highest, index);
    }
  }
  return highest;
}

/** The starter's, and those of the files, which replace any of their name. */
function materialsOf(plan: SpritePlan): Material[] {
  const all = [...STARTER_MATERIALS, ...plan.all.flatMap(({ material }) => material ?? [])];
  const byName = new Map(all.map((material) => [material.name, material]));
  checkLimit('materials', byName.size);
  return [...byName.values()];
}

/** The drafts with every tile and object as it is meant, in levels that a project can hold. */
function withMeanings(given: readonly Draft[], job: ImportJob): Draft[] {
  const fitting = given.map(({ levels }) => levels?.map((level) => withFewerLayers(level, job)));
  const all = fitting.flatMap((levels = []) => levels);
  checkSizes(all, job);
  const tiles = new TileMeanings(all, job);
  return given.map((draft, index) => ({
    ...draft,
    art: draft.art?.map((tile) => tiles.ofArt(tile)),
    levels: fitting[index]?.map((level) => {
      const settled = withFewerLayers(withObjectsSettled(tiles.apply(level), job), job);
      checkLimit('layers', settled.layers.length);
      spendOnShapes(settled, job);
      checkLimit('entities', fewestEntities(settled));
      return settled;
    }),
  }));
}

/** Makes one project of drafts, with the starter art for all that they lack. */
export function assemble(title: string, given: readonly Draft[], job: ImportJob): OpenedFile & { part: Project } {
  const drafts = withMeanings(given, job);
  const levelDrafts = drafts.flatMap(({ levels = [] }) => levels);
  const { plan, looks, layerBuilders } = planWithinSpriteLimit(drafts, levelDrafts, job);
  const palette = choosePalette(drafts, levelDrafts, plan.all, job);
  const highestId = plan.all.reduce((most, { id }) => Math.max(most, id), 0);
  const starter = starterArt(palette, job.flags, highestId, LIMITS.sprites - plan.all.length);
  if (starter.sprites.length < STARTER_SPRITES.length) job.note('There was no room for all of the starter art.');
  const starterSprites = plan.replaceStarterSprites(starter.sprites);
  const { sprites, stamps } = plan.finish(palette, starterSprites);
  const freeName = freeNameSource([], ' ');
  const freeKey = freeNameSource([]);
  const builtLevels = levelDrafts.map((draft, index) => {
    const name = freeName(draft.name.trim() || 'Level');
    const layers = layerBuilders[index]!.map((build) => build());
    // The id comes from the source, so that a level is known again when that has changed.
    return levelOf(draft, seededIds(freeKey(draft.keys[0]!))(), name, palette.indexOf(skyOf(draft)), layers);
  });
  const screen = drafts.find((draft) => draft.screen)?.screen;
  const whole: Project = {
    ...starterProject(title, builtLevels),
    ...looks.finish(sprites),
    ...(screen && { screen }),
    abilities: [...new Set(job.meanings.abilities)],
    palette: palette.hexColours,
    flags: job.flags,
    materials: materialsOf(plan),
    sprites: [...sprites, ...starterSprites],
    terrains: starter.terrains,
    stamps,
  };
  const levels = withEntities(whole, drafts, looks, job);
  const sourceColours = [...drafts.flatMap(({ colours = [] }) => colours), ...levelDrafts.map(skyOf)];
  const sourceIndices = sourceColours.map((colour) => palette.indexOf(colour));
  // A merge takes only what came from the files, without the starter's art, sounds and colours.
  const part = {
    ...whole,
    ...NO_SOUNDTRACK,
    titleSong: undefined,
    palette: whole.palette.slice(0, highestColourIndex(sprites, sourceIndices) + 1),
    levels,
    sprites,
    terrains: [],
  };
  return {
    project: {
      ...whole,
      levels: levels.length > 0 ? levels : [newLevel(whole, 'Level 1', palette.indexOf(DEFAULT_SKY), seededIds(title))],
    },
    part,
    spriteLabels: new Map(plan.all.map((sprite) => [sprite.id, kindOfTile(sprite)])),
    report: [],
    isImport: true,
  };
}
