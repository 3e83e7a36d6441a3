import { intersection } from '../../model/geometry';
import type { ImportJob } from '../job';
import { rgba, times, type Colour, type Picture } from '../picture/picture';
import { viewOf } from '../source/unpack';
import { blend } from './blend';
import type { Aseprite, AsepriteLayer, Cel, Frame } from './document';

function colourReader(
  data: Uint8Array,
  file: Aseprite,
  { palette }: Frame,
  layer: AsepriteLayer,
): (index: number) => Colour {
  if (file.pixelBytes === 4) return (at) => rgba(data[at * 4]!, data[at * 4 + 1]!, data[at * 4 + 2]!, data[at * 4 + 3]);
  if (file.pixelBytes === 2) return (at) => rgba(data[at * 2]!, data[at * 2]!, data[at * 2]!, data[at * 2 + 1]);
  return (at) => (data[at] === file.transparentIndex && !layer.isBackground ? 0 : (palette[data[at]!] ?? 0));
}

/** A cel's size in px, and its colour at each. */
function imageOf(
  cel: Cel,
  file: Aseprite,
  frame: Frame,
  layer: AsepriteLayer,
): [number, number, (x: number, y: number) => Colour] {
  if (!cel.masks) {
    const read = colourReader(cel.data(), file, frame, layer);
    return [cel.width, cel.height, (x, y) => read(y * cel.width + x)];
  }
  const tileset = file.tilesets.get(layer.tileset ?? NaN);
  if (!tileset) return [0, 0, () => 0];
  const [id, flipX, flipY, diagonal] = cel.masks;
  const { width, height, count } = tileset;
  const tiles = viewOf(cel.data());
  const read = colourReader(tileset.data(), file, frame, layer);
  const colourAt = (x: number, y: number): Colour => {
    const tile = tiles.getUint32((Math.floor(y / height) * cel.width + Math.floor(x / width)) * 4, true);
    const flippedX = tile & flipX ? width - 1 - (x % width) : x % width;
    const flippedY = tile & flipY ? height - 1 - (y % height) : y % height;
    const column = tile & diagonal ? flippedY : flippedX;
    const row = tile & diagonal ? flippedX : flippedY;
    const number = (tile & id) >>> 0;
    return number < count && column < width && row < height ? read((number * height + row) * width + column) : 0;
  };
  return [cel.width * width, cel.height * height, colourAt];
}

/** A frame's visible layers as one picture. */
export function flatten(file: Aseprite, index: number, job: ImportJob): Picture {
  const { width, height, layers, composesGroups } = file;
  const frame = file.frames[index]!;
  const drawGroup = (group: number): Uint32Array => {
    job.budget.spend('pixels', width * height);
    job.budget.spend('placed', layers.length);
    const pixels = new Uint32Array(width * height);
    const isMember = (layer: AsepriteLayer): boolean => (composesGroups ? layer.parent === group : !layer.isGroup);
    const members = layers
      .map((layer, at) => ({ layer, at, z: frame.cels.get(at)?.z ?? 0 }))
      .filter(({ layer }) => layer.isShown && isMember(layer))
      .sort((a, b) => a.at + a.z - (b.at + b.z) || a.z - b.z);
    for (const { layer, at } of members) {
      const cel = frame.cels.get(at);
      if (layer.isGroup) {
        drawGroup(at).forEach((colour, to) => {
          if (colour) pixels[to] = blend(pixels[to]!, colour, layer.opacity, layer.blend);
        });
      } else if (cel) {
        const [celWidth, celHeight, colourAt] = imageOf(cel, file, frame, layer);
        const box = intersection(
          { x: 0, y: 0, width, height },
          { x: cel.x, y: cel.y, width: celWidth, height: celHeight },
        );
        const opacity = times(cel.opacity, layer.opacity);
        job.budget.spend('drawn', box.width * box.height);
        for (let y = box.y; y < box.y + box.height; y++) {
          for (let x = box.x, to = y * width + x; x < box.x + box.width; x++, to++) {
            const colour = colourAt(x - cel.x, y - cel.y);
            if (colour) pixels[to] = blend(pixels[to]!, colour, opacity, layer.blend);
          }
        }
      }
    }
    return pixels;
  };
  return { width, height, pixels: drawGroup(-1) };
}
