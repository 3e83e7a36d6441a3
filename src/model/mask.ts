import { boundsOf, boxBetween, intersection, traceLine, type Box, type Point } from './geometry';

/** A set of cells or pixels: a box, and a byte for each place in it. */
export interface Mask extends Box {
  readonly bits: Uint8Array;
}

function emptyMask({ x, y, width, height }: Box): Mask {
  return { x, y, width, height, bits: new Uint8Array(width * height) };
}

export function boxMask(box: Box): Mask {
  const mask = emptyMask(box);
  mask.bits.fill(1);
  return mask;
}

export function maskHas(mask: Mask, x: number, y: number): boolean {
  const column = x - mask.x;
  const row = y - mask.y;
  return (
    column >= 0 && row >= 0 && column < mask.width && row < mask.height && mask.bits[row * mask.width + column] === 1
  );
}

export function maskWhere(box: Box, has: (x: number, y: number) => boolean): Mask {
  const mask = emptyMask(box);
  for (let row = 0, index = 0; row < box.height; row++) {
    for (let column = 0; column < box.width; column++) mask.bits[index++] = has(box.x + column, box.y + row) ? 1 : 0;
  }
  return mask;
}

export function forEachIn(mask: Mask, visit: (x: number, y: number) => void): void {
  for (let row = 0, index = 0; row < mask.height; row++) {
    for (let column = 0; column < mask.width; column++) if (mask.bits[index++]) visit(mask.x + column, mask.y + row);
  }
}

export function unite(a: Mask, b: Mask): Mask {
  return maskWhere(boundsOf([a, b]), (x, y) => maskHas(a, x, y) || maskHas(b, x, y));
}

/** The part of a line that lies within the bounds. */
export function lineMask(from: Point, to: Point, bounds: Box): Mask {
  const mask = emptyMask(intersection(boxBetween(from, to), bounds));
  traceLine(from, to, (x, y) => {
    const column = x - mask.x;
    const row = y - mask.y;
    if (column >= 0 && row >= 0 && column < mask.width && row < mask.height) mask.bits[row * mask.width + column] = 1;
  });
  return mask;
}

/** A flood fill: the places with the start's value that connect to it by their sides. `values` are those of the bounds, row by row. */
export function floodMask(start: Point, bounds: Box, values: Uint8Array | Uint16Array): Mask {
  const { x: left, y: top, width, height } = bounds;
  const all = emptyMask(bounds);
  const wanted = values[(start.y - top) * width + start.x - left];
  const isOpen = (column: number, row: number): boolean =>
    !all.bits[row * width + column] && values[row * width + column] === wanted;
  const isInside = start.x >= left && start.y >= top && start.x < left + width && start.y < top + height;
  if (!isInside) return emptyMask({ ...start, width: 0, height: 0 });

  const seeds = [start.x - left, start.y - top];
  let minColumn = width;
  let maxColumn = 0;
  let minRow = height;
  let maxRow = 0;
  while (seeds.length > 0) {
    const row = seeds.pop()!;
    let first = seeds.pop()!;
    let last = first;
    if (!isOpen(first, row)) continue;
    while (first > 0 && isOpen(first - 1, row)) first--;
    while (last < width - 1 && isOpen(last + 1, row)) last++;
    all.bits.fill(1, row * width + first, row * width + last + 1);
    minColumn = Math.min(minColumn, first);
    maxColumn = Math.max(maxColumn, last);
    minRow = Math.min(minRow, row);
    maxRow = Math.max(maxRow, row);
    for (const next of [row - 1, row + 1]) {
      if (next < 0 || next >= height) continue;
      for (let column = first, wasOpen = false; column <= last; column++) {
        const open = isOpen(column, next);
        if (open && !wasOpen) seeds.push(column, next);
        wasOpen = open;
      }
    }
  }

  const tight = emptyMask(
    boxBetween({ x: left + minColumn, y: top + minRow }, { x: left + maxColumn, y: top + maxRow }),
  );
  for (let row = minRow; row <= maxRow; row++) {
    tight.bits.set(
      all.bits.subarray(row * width + minColumn, row * width + maxColumn + 1),
      (row - minRow) * tight.width,
    );
  }
  return tight;
}

/** The ellipse that touches all four sides of the box between two corners. */
export function ellipseMask(from: Point, to: Point): Mask {
  const box = boxBetween(from, to);
  const reach = (place: number, extent: number): number => Math.abs(place + 0.5 - extent / 2);
  return maskWhere(box, (x, y) => {
    const dx = reach(x - box.x, box.width);
    const dy = reach(y - box.y, box.height);
    // A radius a little short of the box keeps the smallest circles from being squares.
    const across = dx / (box.width / 2 - 0.1);
    const down = dy / (box.height / 2 - 0.1);
    return dx < 1 || dy < 1 || across * across + down * down <= 1;
  });
}

/** The outline of a mask: its places that have a neighbour outside it. */
export function rimOf(mask: Mask): Mask {
  const has = (x: number, y: number): boolean => maskHas(mask, x, y);
  return maskWhere(mask, (x, y) => has(x, y) && !(has(x - 1, y) && has(x + 1, y) && has(x, y - 1) && has(x, y + 1)));
}
