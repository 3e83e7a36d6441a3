import { zlibSync } from 'fflate';
import { openFiles, openPlainFiles, type ImportOptions } from '..';
import { spriteOf } from '../../model/cell';
import { getCell } from '../../model/grid';
import { findSprite } from '../../model/lookup';
import type { Project } from '../../model/project';
import { pictureOf, rgba } from '../picture/picture';
import { joinBytes } from '../source/unpack';
import { pngOf } from './pictures';

// Small files of each format, written from its specification.

export type Content = string | Uint8Array;

export const bytesOf = (content: Content) =>
  typeof content === 'string' ? new TextEncoder().encode(content) : content;

const readers = (files: Record<string, Content>) =>
  new Map(Object.entries(files).map(([path, content]) => [path, () => bytesOf(content)]));

export const open = (files: Record<string, Content>, options?: ImportOptions) =>
  openPlainFiles(readers(files), options);
export const openWithZips = (files: Record<string, Content>) => openFiles(readers(files));

/** A level as rows of letters for what acts in each cell: solid, one-way, hazard, ladder. */
export function behaviours(project: Project, { width, height, layers } = project.levels[0]!) {
  const letter = (x: number, y: number) => {
    const sprites = layers
      .filter(({ collides }) => collides)
      .flatMap(({ cells }) => findSprite(project, spriteOf(getCell(cells, x, y))) ?? []);
    const acting = project.flags.find((flag, bit) => flag.behaviour && sprites.some(({ flags }) => flags & (1 << bit)));
    return { solid: '#', oneWay: '=', hazard: '^', ladder: 'H' }[acting?.behaviour as string] ?? '.';
  };
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => letter(x, y)).join(''));
}

export const TILE_COLOURS = [rgba(200, 60, 20), rgba(20, 160, 60), rgba(40, 80, 220), rgba(240, 220, 40)];
export const MARK = rgba(255, 255, 255);

/** Four tiles in a row, each with a mark beside its top-left corner that tells every flip apart. */
export const tilePicture = (side = 16) =>
  pictureOf({ width: side * 4, height: side }, (x, y) =>
    x % side === 1 && y === 0 ? MARK : TILE_COLOURS[Math.floor(x / side)]!,
  );

export const TILES_PNG = pngOf(tilePicture());

export const TILES_TSX = `<?xml version="1.0" encoding="UTF-8"?>
<tileset name="tiles" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="../art/tiles.png" width="64" height="16"/>
 <tile id="1"><properties><property name="isSpike" type="bool" value="true"/></properties></tile>
 <tile id="2"><animation><frame tileid="2" duration="100"/><frame tileid="3" duration="300"/></animation></tile>
</tileset>
`;

export const COIN_TX = `<template><object type="Coin" width="16" height="16">
 <properties><property name="worth" type="int" value="5"/></properties>
</object></template>`;

export const tmx = (inside: string, attributes = 'width="6" height="3"') => `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" ${attributes} tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="tiles.tsx"/>
${inside}
</map>
`;

export const MAP_TMX = tmx(` <layer name="Sky" width="6" height="3" parallaxx="0.5" parallaxy="0.5">
  <data encoding="csv">
3,0,0,0,0,0,
0,0,0,0,0,0,
0,0,0,0,0,0
</data>
 </layer>
 <layer name="Ground" width="6" height="3">
  <data encoding="csv">
0,0,0,0,0,0,
0,0,0,0,0,0,
1,1,1,2,1,1
</data>
 </layer>
 <objectgroup name="Things">
  <object id="1" name="Player" x="24" y="32"><point/></object>
  <object id="2" template="coin.tx" x="32" y="0"/>
  <object id="3" name="ambush" type="Script" x="48" y="0" width="32" height="32">
   <properties><property name="says">Look
out</property></properties>
  </object>
  <object id="4" type="Exit" x="80" y="0" width="16" height="32"/>
 </objectgroup>`);

export const TILED = {
  'maps/cave.tmx': MAP_TMX,
  'maps/tiles.tsx': TILES_TSX,
  'maps/coin.tx': COIN_TX,
  'art/tiles.png': TILES_PNG,
};

export const tmj = (layers: object[], more: object = {}) =>
  JSON.stringify({
    height: 1,
    layers,
    orientation: 'orthogonal',
    tileheight: 16,
    tilesets: [{ firstgid: 1, name: 'tiles', image: 'tiles.png', tilewidth: 16, tileheight: 16 }],
    tilewidth: 16,
    width: 2,
    ...more,
  });

const ldtkLayer = { __cWid: 3, __cHei: 3, __gridSize: 16, visible: true };
const ldtkTile = (x: number, y: number, tile: number, f = 0) => ({ px: [x, y], src: [tile * 16, 0], f });

export const LDTK_LEVEL = {
  identifier: 'Cave',
  pxWid: 48,
  pxHei: 48,
  __bgColor: '#102030',
  layerInstances: [
    {
      ...ldtkLayer,
      __identifier: 'Entities',
      __type: 'Entities',
      layerDefUid: 2,
      entityInstances: [
        { __identifier: 'Player', __pivot: [0.5, 1], iid: 'a', defUid: 9, px: [8, 32], width: 24, height: 24 },
        {
          __identifier: 'Portal',
          __pivot: [0, 0],
          iid: 'b',
          defUid: 9,
          px: [16, 0],
          width: 16,
          height: 32,
          fieldInstances: [{ __identifier: 'to', __type: 'EntityRef', __value: { entityIid: 'a' } }],
        },
      ],
    },
    {
      ...ldtkLayer,
      __identifier: 'Collisions',
      __type: 'IntGrid',
      __tilesetDefUid: 7,
      layerDefUid: 1,
      intGridCsv: [0, 0, 2, 0, 0, 2, 3, 3, 3],
      autoLayerTiles: [
        ldtkTile(0, 32, 0),
        ldtkTile(16, 32, 0, 1),
        ldtkTile(32, 32, 0),
        ldtkTile(40, 32, 1),
        ldtkTile(32, 0, 0),
      ],
    },
  ],
};

export const ldtk = (levels: object[] = [LDTK_LEVEL]) =>
  JSON.stringify(
    {
      defaultGridSize: 16,
      defs: {
        layers: [
          { uid: 2 },
          {
            uid: 1,
            intGridValues: [
              { value: 3, identifier: 'stone' },
              { value: 2, identifier: 'ladder' },
            ],
          },
        ],
        tilesets: [{ uid: 7, identifier: 'Tiles', relPath: 'tiles.png', tileGridSize: 16 }],
      },
      levels,
    },
    null,
    1,
  );

export const CART = `pico-8 cartridge // a test
version 41
__lua__
print("hi")
__gfx__
700000008900000000000000
00000000000000000c000000
__gff__
000410
__map__
00000200
01010101
__sfx__
000800001835018051
010402062196000000
__music__
01 00414243
02 01414243
00 41424344
04 01004243
`;

const words = (size: 1 | 2 | 4, ...values: number[]) =>
  new Uint8Array({ 1: Uint8Array, 2: Uint16Array, 4: Uint32Array }[size].from(values).buffer);
const sized = (...parts: Uint8Array[]) => joinBytes([words(4, joinBytes(parts).length + 4), ...parts]);
const named = (text: string) => joinBytes([words(2, bytesOf(text).length), bytesOf(text)]);
const zeros = (count: number) => new Uint8Array(count);

/** RGBA, with a shown and a hidden layer, and a frame filled with each colour. */
export function aseprite(
  side: number,
  colours: number[],
  tags: [string, number, number, number][] = [],
  pixels?: Uint8Array,
  /** The flags of a slice, and the numbers of its one key. */
  slice?: [number, ...number[]],
) {
  const layer = (name: string, flags: number) =>
    sized(words(2, 0x2004, flags, 0, 0, 0, 0, 0), words(4, 255), named(name));
  const cel = (index: number, colour: number) =>
    sized(
      words(2, 0x2005, index, 0, 0),
      words(1, 255),
      words(2, 2, 0),
      zeros(5),
      words(2, side, side),
      pixels ?? zlibSync(new Uint8Array(new Uint32Array(side * side).fill(colour).buffer)),
    );
  const tagged = tags.flatMap(([name, from, to, direction]) => [
    words(2, from, to),
    words(1, direction),
    zeros(12),
    named(name),
  ]);
  const frames = colours.map((colour, index) => {
    const first =
      index === 0
        ? [layer('ink', 1), layer('notes', 0), sized(words(2, 0x2018, tags.length), zeros(8), ...tagged)]
        : [];
    const chunks = [...first, cel(0, colour), cel(1, MARK)];
    if (slice && index === 0)
      chunks.push(sized(words(2, 0x2022), words(4, 1, slice[0], 0), named('feet'), words(4, 0, ...slice.slice(1))));
    return sized(words(2, 0xf1fa, chunks.length, 100 * (index + 1), 0), zeros(4), ...chunks);
  });
  return sized(words(2, 0xa5e0, colours.length, side, side, 32), words(4, 1), zeros(110), ...frames);
}

export const GPL = 'GIMP Palette\nName: Two\nColumns: 2\n# a comment\n255   0  64\tRose 2\n  0 128 255\n';
export const JASC = 'JASC-PAL\n0100\n2\n255 0 64\n0 128 255\n';
export const HEX = 'ff0040\n#0080FF\n';
