import type { ExtraGlyphs } from '../model/glyph';
import { memoize } from '../model/memo';
import type { Level, Project } from '../model/project';
import { lettersOf } from '../model/text-layout';
import { fetchFont, type Font } from './font-file';
import { ownGlyph } from './glyphs';

/** A text that the game may show, and where the designer wrote it. */
export interface ShownText {
  readonly text: string;
  readonly level?: string;
  readonly entity?: string;
  readonly script?: 'project' | 'level';
}

/** The quoted parts of a script. A comment with quotes in it may add a few glyphs that are never drawn. */
const QUOTED = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\[^])*`|\[\[[^\]]*\]\]/g;
const BEYOND_ASCII = /[^\0-\x7f]/;

function quotedIn(script: string): string {
  return BEYOND_ASCII.test(script) ? (script.match(QUOTED) ?? []).join('\n') : '';
}

function isUnusual(text: unknown): text is string {
  return typeof text === 'string' && BEYOND_ASCII.test(text);
}

const textsOfEntities = memoize((entities: Level['entities']): ShownText[] =>
  entities.flatMap(({ id, name, fields }) =>
    [name, ...Object.values(fields)].filter(isUnusual).map((text) => ({ text, entity: id })),
  ),
);

const textsOfLevel = memoize(({ id, name, script, entities }: Level): ShownText[] =>
  [{ text: name }, { text: quotedIn(script), script: 'level' as const }, ...textsOfEntities(entities)]
    .filter(({ text }) => isUnusual(text))
    .map((shown) => ({ ...shown, level: id })),
);

/** Those that are not plain ASCII. */
export function shownTexts(project: Project): ShownText[] {
  const ofTypes = project.entityTypes.flatMap(({ name, fields }) => [
    name,
    ...Object.values(fields).map((field) => field.default),
  ]);
  const ofGame = [project.title, project.ending, ...Object.values(project.words ?? {}), ...ofTypes].filter(isUnusual);
  const inScript = quotedIn(project.script);
  return [
    ...ofGame.map((text) => ({ text })),
    ...(isUnusual(inScript) ? [{ text: inScript, script: 'project' as const }] : []),
    ...project.levels.flatMap(textsOfLevel),
  ];
}

/** The letters of a text that the game's own font lacks. Titles and names are shown in capitals, so those count too. */
export function foreignLetters(text: string): string[] {
  return [...new Set(lettersOf(text + text.toUpperCase()))].filter((letter) => !ownGlyph(letter));
}

function lettersNeeded(project: Project): string[] {
  const texts = shownTexts(project).map(({ text }) => text);
  return foreignLetters(texts.join('\n')).filter((letter) => !project.glyphs?.[letter]);
}

export function needsFont(project: Project): boolean {
  return lettersNeeded(project).length > 0;
}

let font: Font | undefined;

/** Fetches the font, if the project needs it. Where that fails, its letters stay boxes until the next try. */
export async function loadFontFor(project: Project): Promise<void> {
  if (font || !needsFont(project)) return;
  font = await fetchFont().catch(() => undefined);
}

export function loadedFont(): Font | undefined {
  return font;
}

const NO_GLYPHS: ExtraGlyphs = {};

const glyphsFromFont = memoize((project: Project): ExtraGlyphs => {
  const found = lettersNeeded(project).map((letter) => [letter, font!.glyphOf(letter)] as const);
  return { ...project.glyphs, ...(Object.fromEntries(found.filter(([, glyph]) => glyph)) as ExtraGlyphs) };
});

/**
 * The glyphs that a project's texts need besides the game's own, once `loadFontFor` has finished. It gives no others, so
 * the editor shows just what an exported page will.
 */
export function extraGlyphsOf(project: Project): ExtraGlyphs {
  return font ? glyphsFromFont(project) : (project.glyphs ?? NO_GLYPHS);
}
