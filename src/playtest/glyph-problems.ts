import type { Project } from '../model/project';
import { foreignLetters, loadedFont, shownTexts } from '../render/extra-glyphs';
import type { Problem } from './problem';

const MOST_NAMED = 8;

/** The letters that no font has. It knows of none until `loadFontFor` has finished. */
export function glyphProblems(project: Project): Problem[] {
  const font = loadedFont();
  if (!font) return [];
  return shownTexts(project).flatMap(({ text, level = project.levels[0]!.id, entity, script }) => {
    const missing = foreignLetters(text).filter(
      (letter) => text.includes(letter) && !project.glyphs?.[letter] && !font.glyphOf(letter),
    );
    if (missing.length === 0) return [];
    const named = missing.slice(0, MOST_NAMED).join(' ') + (missing.length > MOST_NAMED ? ' …' : '');
    const where = script ? `The ${script} script` : `"${[...text].slice(0, 24).join('').replace(/\s+/g, ' ')}"`;
    const message = `${where} has letters that the game's fonts lack, and shows as boxes: ${named}`;
    return { severity: 'warning', message, level, ...(entity && { entity }), ...(script && { script }) };
  });
}
