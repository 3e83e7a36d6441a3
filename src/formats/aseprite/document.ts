import type { FootPoint } from '../../model/project';
import { Refusal } from '../../model/refusal';
import type { ImportJob } from '../job';
import { rgba, type Colour, type Size } from '../picture/picture';
import { decoding } from '../source/file-errors';
import { hasSignature, unpack } from '../source/unpack';
import { Reader } from './reader';

export interface AsepriteLayer {
  readonly name: string;
  readonly isShown: boolean;
  readonly isBackground: boolean;
  readonly isGroup: boolean;
  /** The index of its group, or -1. */
  readonly parent: number;
  readonly blend: number;
  readonly opacity: number;
  readonly tileset?: number;
}

/** Pixels in the file's depth, which are unpacked when they are first asked for. */
export interface Pixels extends Size {
  readonly data: () => Uint8Array;
}

export interface Cel extends Pixels {
  readonly x: number;
  readonly y: number;
  readonly opacity: number;
  readonly z: number;
  /** For a tilemap, whose pixels are tiles: the bits of the id, and of the flips across, down and diagonally. */
  readonly masks?: readonly [number, number, number, number];
}

export interface Tag {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  /** Forward, reverse, ping-pong or reversed ping-pong. */
  readonly direction: number;
  readonly repeats: number;
}

export interface Frame {
  readonly duration: number;
  /** By the index of their layer. */
  readonly cels: Map<number, Cel>;
  palette: readonly Colour[];
}

export interface Aseprite extends Size {
  readonly pixelBytes: number;
  readonly transparentIndex: number;
  /** How many square pixels one of its own is wide and high. One of the two is 1. */
  readonly pixelSize: Size;
  /** A group is drawn by itself first, and then with its own opacity and blend mode. */
  readonly composesGroups: boolean;
  readonly layers: AsepriteLayer[];
  readonly frames: Frame[];
  readonly tags: Tag[];
  /** The pivot of the first slice that has one within the canvas, in px of the canvas. */
  pivot?: FootPoint;
  /** Each is one tile's size, and has its tiles one under another. */
  readonly tilesets: Map<number, Pixels & { readonly count: number }>;
}

const CHUNK = {
  oldPalette: 0x4,
  oldestPalette: 0x11,
  layer: 0x2004,
  cel: 0x2005,
  tags: 0x2018,
  palette: 0x2019,
  slice: 0x2022,
  tileset: 0x2023,
};
const CEL = { raw: 0, linked: 1, tilemap: 3 };
const LAYER_TYPE = { group: 1, tilemap: 2 };
const LAYER_FLAG = { visible: 1, background: 8, reference: 64 };
const TILESET_FLAG = { linksToFile: 1, hasTiles: 2 };
const SLICE_FLAG = { ninePatch: 1, pivot: 2 };
const FRAME_SIGNATURE = 0xf1fa;
const MAX_DEPTH = 64;

export function isAseprite(bytes: Uint8Array): boolean {
  return hasSignature(bytes, '\xe0\xa5', 4);
}

function lazyUnpack(bytes: Uint8Array, size: number, job: ImportJob): () => Uint8Array {
  let data: Uint8Array | undefined;
  return () => {
    if (data) return data;
    job.budget.spend('unpacked', size);
    data = unpack(bytes, 'zlib', size, 'An image in it');
    return data;
  };
}

/** `latestAtDepth` has the index of the last layer read at each depth, which is how a layer finds its group. */
function readLayer(chunk: Reader, file: Aseprite, latestAtDepth: number[], hasOpacity: boolean): void {
  const flags = chunk.u16();
  const type = chunk.u16();
  const depth = chunk.u16();
  const blend = chunk.skip(4).u16();
  const opacity = chunk.u8();
  if (depth > MAX_DEPTH) throw new Refusal(`Its groups may be nested at most ${MAX_DEPTH} deep.`);
  const name = chunk.skip(3).text();
  const parent = latestAtDepth[depth - 1] ?? -1;
  const isBackground = (flags & LAYER_FLAG.background) !== 0;
  // A reference layer is only there to trace over.
  const isVisible = (flags & LAYER_FLAG.visible) !== 0 && (flags & LAYER_FLAG.reference) === 0;
  latestAtDepth[depth] = file.layers.length;
  file.layers.push({
    name,
    isShown: isVisible && (file.layers[parent]?.isShown ?? true),
    isBackground,
    isGroup: type === LAYER_TYPE.group,
    parent,
    blend: isBackground ? 0 : blend,
    opacity: hasOpacity && !isBackground ? opacity : 255,
    tileset: type === LAYER_TYPE.tilemap ? chunk.u32() : undefined,
  });
}

function readCel(chunk: Reader, file: Aseprite, job: ImportJob): void {
  const layer = chunk.u16();
  const x = chunk.i16();
  const y = chunk.i16();
  const opacity = chunk.u8();
  const type = chunk.u16();
  const z = chunk.i16();
  const { cels } = file.frames.at(-1)!;
  chunk.skip(5);
  if (type === CEL.linked) {
    const original = file.frames[chunk.u16()]?.cels.get(layer);
    if (original) cels.set(layer, { ...original, x, y, opacity, z });
    return;
  }
  const cel = { x, y, opacity, z, width: chunk.u16(), height: chunk.u16() };
  const area = cel.width * cel.height;
  if (type === CEL.tilemap) {
    if (chunk.u16() !== 32) throw new RangeError();
    const masks = [chunk.u32(), chunk.u32(), chunk.u32(), chunk.u32()] as const;
    cels.set(layer, { ...cel, masks, data: lazyUnpack(chunk.skip(10).bytes(), area * 4, job) });
  } else if (type === CEL.raw) {
    const bytes = chunk.bytes(area * file.pixelBytes);
    cels.set(layer, { ...cel, data: () => bytes });
  } else {
    cels.set(layer, { ...cel, data: lazyUnpack(chunk.bytes(), area * file.pixelBytes, job) });
  }
}

function readPalette(chunk: Reader, old: readonly Colour[]): Colour[] {
  const size = chunk.u32();
  const first = chunk.u32();
  const last = chunk.u32();
  const palette = Array.from({ length: Math.min(size, 256) }, (_, index) => old[index] ?? 0);
  chunk.skip(8);
  for (let index = first; index <= Math.min(last, palette.length - 1); index++) {
    const isNamed = chunk.u16() & 1;
    palette[index] = rgba(chunk.u8(), chunk.u8(), chunk.u8(), chunk.u8());
    if (isNamed) chunk.text();
  }
  return palette;
}

function readOldPalette(chunk: Reader, old: readonly Colour[], most: number): Colour[] {
  const palette = [...old];
  const channel = (): number => Math.min(255, Math.round((chunk.u8() * 255) / most));
  let index = 0;
  for (let runs = chunk.u16(); runs > 0; runs--) {
    index += chunk.u8();
    for (let count = chunk.u8() || 256; count > 0 && index < 256; count--)
      palette[index++] = rgba(channel(), channel(), channel());
  }
  return Array.from(palette, (colour) => colour ?? 0);
}

function readTags(chunk: Reader, { tags }: Aseprite): void {
  const count = chunk.u16();
  chunk.skip(8);
  for (let index = 0; index < count; index++)
    tags.push({
      from: chunk.u16(),
      to: chunk.u16(),
      direction: chunk.u8(),
      repeats: chunk.u16(),
      name: chunk.skip(10).text(),
    });
}

/** Only its first key is read, since a sprite has one foot point for all its frames. */
function readSlice(chunk: Reader, file: Aseprite, job: ImportJob): void {
  const keyCount = chunk.u32();
  const flags = chunk.u32();
  const name = chunk.skip(4).text();
  if (keyCount > 0 && flags & SLICE_FLAG.pivot && !file.pivot) {
    const signed = (): number => chunk.u32() | 0;
    chunk.skip(4);
    const left = signed();
    const top = signed();
    chunk.skip(flags & SLICE_FLAG.ninePatch ? 24 : 8);
    const x = left + signed();
    const y = top + signed();
    if (x >= 0 && y >= 0 && x <= file.width && y <= file.height) {
      file.pivot = [x, y];
      return;
    }
  }
  job.note('Slices were left out', name);
}

function readTileset(chunk: Reader, file: Aseprite, job: ImportJob): void {
  const id = chunk.u32();
  const flags = chunk.u32();
  const count = chunk.u32();
  const width = chunk.u16();
  const height = chunk.u16();
  const name = chunk.skip(16).text();
  if (!(flags & TILESET_FLAG.hasTiles)) return job.note('Tilesets that are kept in another file were left out', name);
  if (flags & TILESET_FLAG.linksToFile) chunk.skip(8);
  const bytes = chunk.bytes(chunk.u32());
  file.tilesets.set(id, {
    width,
    height,
    count,
    data: lazyUnpack(bytes, width * height * count * file.pixelBytes, job),
  });
}

export function readAseprite(bytes: Uint8Array, job: ImportJob): Aseprite {
  if (!isAseprite(bytes))
    throw new Refusal("This is no Aseprite file. Adobe's swatches also end in .ase, and cannot be imported.");
  return decoding('The Aseprite file', () => {
    const reader = new Reader(bytes).skip(6);
    const count = reader.u16();
    const width = reader.u16();
    const height = reader.u16();
    const depth = reader.u16();
    const flags = reader.u32();
    const speed = reader.u16();
    const transparentIndex = reader.skip(8).u8();
    if (![8, 16, 32].includes(depth) || count * width * height === 0) throw new RangeError();
    const pixelWidth = reader.skip(5).u8();
    const pixelHeight = reader.u8();
    const shorter = Math.min(pixelWidth, pixelHeight);
    const file: Aseprite = {
      width,
      height,
      pixelBytes: depth / 8,
      transparentIndex,
      // If either is 0, the pixels are square.
      pixelSize: shorter ? { width: pixelWidth / shorter, height: pixelHeight / shorter } : { width: 1, height: 1 },
      composesGroups: (flags & 2) !== 0,
      layers: [],
      frames: [],
      tags: [],
      tilesets: new Map(),
    };
    const layersHaveOpacity = (flags & 1) !== 0;
    const latestAtDepth: number[] = [];
    let hasNewPalette = false;
    reader.skip(92);
    while (file.frames.length < count) {
      const body = new Reader(reader.bytes(reader.u32() - 4));
      if (body.u16() !== FRAME_SIGNATURE) throw new RangeError();
      const oldCount = body.u16();
      const duration = body.u16();
      const newCount = body.skip(2).u32();
      const frame: Frame = {
        duration: duration || speed || 100,
        cels: new Map(),
        palette: file.frames.at(-1)?.palette ?? [],
      };
      file.frames.push(frame);
      for (let left = newCount || oldCount; left > 0; left--) {
        const chunk = new Reader(body.bytes(body.u32() - 4));
        const type = chunk.u16();
        hasNewPalette ||= type === CHUNK.palette;
        if (type === CHUNK.layer) readLayer(chunk, file, latestAtDepth, layersHaveOpacity);
        else if (type === CHUNK.cel) readCel(chunk, file, job);
        else if (type === CHUNK.tags) readTags(chunk, file);
        else if (type === CHUNK.tileset) readTileset(chunk, file, job);
        else if (type === CHUNK.slice) readSlice(chunk, file, job);
        else if (type === CHUNK.palette) frame.palette = readPalette(chunk, frame.palette);
        else if (!hasNewPalette && (type === CHUNK.oldPalette || type === CHUNK.oldestPalette))
          frame.palette = readOldPalette(chunk, frame.palette, type === CHUNK.oldPalette ? 255 : 63);
      }
    }
    return file;
  });
}
