import { readFileSync } from 'node:fs';
import { openConflicts } from '../src/model/conflicts';
import { paintCells } from '../src/model/edits/auto-tile';
import { updateLayer } from '../src/model/edits/levels';
import { addColours } from '../src/model/edits/palette';
import { addSprite } from '../src/model/edits/sprites';
import { spliceLevel } from '../src/model/edits/structure';
import { readProject } from '../src/model/file/read';
import { writeProject } from '../src/model/file/write';
import { withAdditionsIdentified } from '../src/model/identity';
import { seededIds } from '../src/model/ids';
import { groundLayerIndex } from '../src/model/lookup';
import { boxMask } from '../src/model/mask';
import { mergeVersions } from '../src/model/merge';
import { nextNumber } from '../src/model/numbering';
import type { Project } from '../src/model/project';
import { median, type Row } from './report';

const ROUNDS = 9;

/** Its levels and sprites, that many times over. */
function enlarged(project: Project, times: number): Project {
  const copies = Array.from({ length: times - 1 }, (_, index) => index + 1);
  const highest = Math.max(...project.sprites.map(({ id }) => id));
  const levels = copies.flatMap((copy) =>
    project.levels.map((level) => ({ ...level, id: `${level.id}-${copy}`, name: `${level.name} ${copy}` })),
  );
  const sprites = copies.flatMap((copy) =>
    project.sprites.map((sprite) => ({
      ...sprite,
      id: sprite.id + copy * highest,
      uid: undefined,
      name: `${sprite.name}-${copy}`,
    })),
  );
  return {
    ...project,
    levels: [...project.levels, ...levels],
    sprites: [...project.sprites, ...sprites].slice(0, 4000),
  };
}

/** Each side adds a colour and a sprite, and paints it in every level. One also inserts columns in every level. */
function edited(base: Project, side: 0 | 1): Project {
  const id = nextNumber(base, 'sprites');
  const frames = [new Uint8Array(256).fill(base.palette.length)];
  const sprite = { name: 'sprite', group: '', flags: 1, width: 16, height: 16, fps: 8, frames };
  const project = addSprite(addColours(base, [`#12345${side}`]), sprite);
  const levels = project.levels.map((level) => {
    const index = groundLayerIndex(level);
    const mask = boxMask({ x: 2 + 6 * side, y: 3, width: 4, height: 2 });
    const painted = updateLayer(level, index, {
      cells: paintCells(level.layers[index]!, project.terrains, mask, () => id),
    });
    return side === 0 ? spliceLevel(project, painted, { axis: 'x', at: 7, count: 3 }, project.terrains) : painted;
  });
  return withAdditionsIdentified(base, { ...project, levels }, seededIds(`side ${side}`));
}

function measure(name: string, base: Project): Row {
  const texts = [base, edited(base, 0), edited(base, 1)].map(writeProject);
  const time = (combine: (...versions: [Project, Project, Project]) => Project): number => {
    const start = performance.now();
    writeProject(combine(...(texts.map(readProject) as [Project, Project, Project])));
    return performance.now() - start;
  };
  const merged = mergeVersions(...(texts.map(readProject) as [Project, Project, Project]));
  if (openConflicts(merged).length > 0 || merged.sprites.length !== base.sprites.length + 2)
    throw new Error(`${name} did not merge.`);
  // They take turns, so that whatever else the machine does slows both.
  const rounds = Array.from({ length: ROUNDS }, () => ({
    plain: time((_, mine) => mine),
    merging: time(mergeVersions),
  }));
  const plain = median(rounds.map((round) => round.plain));
  return {
    name: `Reading, merging and writing ${name} (${Math.round(texts[0]!.length / 1000)} kB)`,
    figure: median(rounds.map((round) => round.merging)),
    unit: 'ms',
    baseline: { name: 'reading three files and writing one', figure: plain },
    target: 2 * plain,
  };
}

export function measureMerge(): Row[] {
  const sample = readProject(readFileSync('levels/meadow.json', 'utf8'));
  return [measure('the sample', sample), measure('ten times the sample', enlarged(sample, 10))];
}
