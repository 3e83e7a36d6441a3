import { readProject } from '../file/read';
import type { Project } from '../project';
import { Refusal } from '../refusal';
import { mergeVersions } from './index';

// Without the merge driver, git leaves both sides of each conflict in the file, between marks:
//   <<<<<<< mine   ||||||| base (only in the styles diff3 and zdiff3)   ======= theirs   >>>>>>>

type Part = 'common' | 'mine' | 'base' | 'theirs';

/** Each mark, the parts that it may end, and the part that it begins. */
const MARKS: readonly (readonly [RegExp, readonly Part[], Part])[] = [
  [/^<{7}( |$)/, ['common'], 'mine'],
  [/^\|{7}( |$)/, ['mine'], 'base'],
  [/^={7}\s*$/, ['mine', 'base'], 'theirs'],
  [/^>{7}( |$)/, ['theirs'], 'common'],
];

export function hasGitMarks(text: string): boolean {
  return /^<{7} /m.test(text);
}

/** The three texts. Each has all the file's line breaks, so that a fault is named by its line in the file. */
function splitAtMarks(text: string): { base: string | undefined; mine: string; theirs: string } {
  const texts = { base: [] as string[], mine: [] as string[], theirs: [] as string[] };
  let part: Part = 'common';
  let hasBase = true;
  text.split(/\r\n?|\n/).forEach((line, index) => {
    const mark = MARKS.find(([pattern]) => pattern.test(line));
    if (mark && !mark[1].includes(part))
      throw new Refusal(`Line ${index + 1}: This mark of a git conflict is out of place.`);
    if (mark && part === 'mine' && mark[2] === 'theirs') hasBase = false;
    part = mark?.[2] ?? part;
    for (const [name, lines] of Object.entries(texts))
      lines.push(!mark && (part === 'common' || part === name) ? line : '');
  });
  if (part !== 'common') throw new Refusal('The file ends in the middle of a git merge conflict.');
  return {
    base: hasBase ? texts.base.join('\n') : undefined,
    mine: texts.mine.join('\n'),
    theirs: texts.theirs.join('\n'),
  };
}

function readSide(text: string, name: string): Project {
  try {
    return readProject(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`The file holds a git merge conflict, and ${name} side cannot be read. ${error.message}`);
  }
}

/** A base from the marks also has the lines that git merged by itself, and may make no sense with them. */
function readBase(text: string | undefined): Project | undefined {
  try {
    return text === undefined ? undefined : readProject(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return undefined;
  }
}

/** Merges the sides of a file that holds git's conflict marks. `gitBase` is the common version, if git could be asked. */
export function mergeGitMarks(text: string, gitBase?: string): Project {
  const { base, mine, theirs } = splitAtMarks(text);
  return mergeVersions(readBase(gitBase) ?? readBase(base), readSide(mine, 'our'), readSide(theirs, 'their'));
}
