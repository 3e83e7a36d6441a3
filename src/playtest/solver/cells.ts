/** In a table that is stored row by row, the indices of a rectangle, given those of its top left and bottom right. */
export function cellsBetween(first: number, last: number, rowLength: number): number[] {
  const columns = (last % rowLength) - (first % rowLength);
  const cells: number[] = [];
  for (let rowStart = first; rowStart <= last; rowStart += rowLength) {
    for (let cell = rowStart; cell <= rowStart + columns; cell++) cells.push(cell);
  }
  return cells;
}
