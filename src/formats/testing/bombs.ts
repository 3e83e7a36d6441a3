import { encode as encodeBmp } from 'bmp-ts';
import { deflateSync, zipSync, zlibSync } from 'fflate';
import jpeg from 'jpeg-js';
import { createHash } from 'node:crypto';
import { pictureOf } from '../picture/picture';
import { joinBytes, viewOf } from '../source/unpack';
import { LDTK_LEVEL, MARK, TILES_PNG, aseprite, bytesOf, ldtk, tilePicture, tmj, tmx, type Content } from './fixtures';
import { gifOf, pngOf } from './pictures';

export type Files = Record<string, Content>;

export const zip = (files: Files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])), {
    mtime: '2020-01-01',
  });
const base64 = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64');
export const zlibLayer = {
  type: 'tilelayer',
  encoding: 'base64',
  compression: 'zlib',
  data: base64(zlibSync(Uint8Array.of(1, 0, 0, 0, 2, 0, 0, 0))),
};

const square = { width: 8, height: 8, data: Buffer.alloc(256, 200) };
export const GIF = gifOf(tilePicture(4));
export const BMP = encodeBmp(square).data;
export const JPEG = jpeg.encode(square).data;

// A thousand times the same block, each a megabyte of zeros.
const block = deflateSync(new Uint8Array(1 << 20)).map((byte, at) => (at === 0 ? byte & ~1 : byte));
const zlibBomb = joinBytes([Uint8Array.of(0x78, 0x9c), ...Array<Uint8Array>(1000).fill(block)]);
const zstdBomb = joinBytes([
  Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0, 0x48),
  ...Array<Uint8Array>(100_000).fill(Uint8Array.of(2, 0, 16, 0)),
]);
const patched = (bytes: Uint8Array, patch: (view: DataView, copy: Uint8Array) => void) => {
  const copy = Uint8Array.from(bytes);
  patch(viewOf(copy), copy);
  return copy;
};
/** Bytes that do not compress. They make the zip large enough that its claim of 65 MB could be true. */
const NOISE = joinBytes(Array.from({ length: 1100 }, (_, at) => createHash('sha512').update(`${at}`).digest()));
const zipClaiming = (size: number) =>
  patched(zip({ 'a.hex': NOISE }), (view, copy) =>
    view.setUint32(Buffer.from(copy).lastIndexOf('PK\x01\x02') + 24, size, true),
  );
const map = (layer: object, more?: object) => ({
  'a.tmj': tmj([{ ...zlibLayer, ...layer }], more),
  'tiles.png': TILES_PNG,
});
const pngBomb = joinBytes([
  TILES_PNG.subarray(0, 33),
  patched(new Uint8Array(4), (view) => view.setUint32(0, zlibBomb.length)),
  bytesOf('IDAT'),
  zlibBomb,
]);
const chunks = [-9000, 9000].map((x) => ({ x, y: 0, width: 2, height: 1, data: zlibLayer.data }));
const hugeTiles = {
  ...map(
    { data: base64(zlibSync(new Uint8Array(new Uint32Array(256 * 256).fill(1).buffer))) },
    { width: 256, height: 256, tilesets: [{ firstgid: 1, image: 'tiles.png', tilewidth: 512, tileheight: 512 }] },
  ),
  'tiles.png': pngOf(pictureOf({ width: 512, height: 512 }, () => MARK)),
};
const manyObjects = (make: (index: number) => object) => ({
  'a.tmj': tmj(
    [{ type: 'objectgroup', name: 'collision', objects: Array.from({ length: 20_000 }, (_, at) => make(at)) }],
    { width: 1024, height: 1024 },
  ),
  'tiles.png': TILES_PNG,
});
const fullLayers = { 'a.tmj': tmj(Array<object>(17).fill(zlibLayer), { width: 1024, height: 1024 }) };
const photograph = patched(JPEG, (view) => view.setUint32(JPEG.indexOf('ffc0', 0, 'hex') + 5, 0x0b000f00));
const endlessPattern = {
  'a.world': JSON.stringify({ patterns: [{ regexp: '(a+)+(b)' }] }),
  [`${'a'.repeat(60)}.tmx`]: '',
};
const entities = '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b SYSTEM "tiles.tsx">]>';

/** Files that claim or unpack to too much, each with a part of its refusal. */
export const BOMBS: [string, Files, string][] = [
  ['a wide map', map({}, { width: 1e9 }), 'at most 4,096 cells a side'],
  ['a large layer', map({ width: 4000, height: 4000 }), 'at most 1,048,576 cells'],
  ['far chunks', map({ chunks }, { infinite: true }), 'at most 4,096 cells a side'],
  ['a far offset', map({ offsetx: 1e12 }), 'at most 4,096 cells a side'],
  ['many layers', { 'a.tmj': tmj(Array<object>(65).fill(zlibLayer)) }, 'at most 16 layers'],
  ['a zlib layer', map({ data: base64(zlibBomb) }), 'unpacks to more than the 8 bytes'],
  ['a zstd layer', map({ compression: 'zstd', data: base64(zstdBomb) }), 'unpacks to more than the 8 bytes'],
  ['a zstd window', map({ compression: 'zstd', data: base64(zstdBomb.with(5, 0xa0).with(806, 3)) }), 'unpacks to more'],
  ['a huge tile in every cell', hugeTiles, 'cover at most 33,554,432 cells'],
  ['full layers', fullLayers, 'at most 64 MB'],
  ['oversized shapes', manyObjects(() => ({ width: 16_384, height: 16_384 })), 'cover at most 33,554,432 cells'],
  ['20,000 objects and a start', manyObjects((x) => ({ name: `thing ${x}`, x })), 'at most 20,000 entities'],
  ["a world's pattern", endlessPattern, 'repeats too much'],
  ['a photograph', { 'a.jpg': photograph }, 'at most 4,096 sprites'],
  ['XML entities', { 'a.tmx': tmx('<layer name="&a;&b;"/>').replace('?>', `?>${entities}`) }, 'not valid XML'],
  ['deep groups', { 'a.tmx': tmx('<group>'.repeat(50_000) + '</group>'.repeat(50_000)) }, 'damaged'],
  ['an LDtk level', { 'a.ldtk': ldtk([{ ...LDTK_LEVEL, pxWid: 1e9 }]) }, 'at most 4,096 cells a side'],
  ['LDtk levels', { 'a.ldtk': ldtk(Array<object>(257).fill(LDTK_LEVEL)) }, 'at most 256 levels'],
  ['a PNG', { 'a.png': patched(TILES_PNG, (view) => view.setUint32(20, 1e6)) }, 'at most 64 MB'],
  ["a PNG's data", { 'a.png': pngBomb }, 'unpacks to more'],
  ['a GIF', { 'a.gif': patched(GIF, (view) => view.setUint32(6, 0xffffffff)) }, 'at most 64 MB'],
  ['a BMP', { 'a.bmp': patched(BMP, (view) => view.setUint32(18, 1e9, true)) }, 'at most 64 MB'],
  [
    'a JPEG',
    { 'a.jpg': patched(JPEG, (view) => view.setUint32(JPEG.indexOf('ffc0', 0, 'hex') + 5, 0xffffffff)) },
    'at most 64 MB',
  ],
  ['an Aseprite canvas', { 'a.ase': aseprite(60_000, [1], [], zlibBomb) }, 'at most 64 MB'],
  ['an Aseprite cel', { 'a.ase': aseprite(4, [1], [], zlibBomb) }, 'unpacks to more'],
  ['a zip', { 'a.zip': zipClaiming(65 << 20) }, 'at most 64 MB'],
  ['a lying zip', { 'a.zip': zipClaiming(10) }, 'unpacks to more than the 10 bytes'],
];
