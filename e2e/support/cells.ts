import { getCell } from '../../src/model/grid';
import type { Project } from '../../src/model/project';

/** The row of a new project's sky that tests of saving paint in. */
export const ROW = 5;

/** The columns of that row that hold a tile. */
export function painted({ levels }: Project): number[] {
  const { cells } = levels[0]!.layers[1]!;
  return [...Array(cells.width).keys()].filter((x) => getCell(cells, x, ROW) !== 0);
}
