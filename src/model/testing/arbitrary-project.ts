import fc from 'fast-check';
import { ABILITY_NAMES } from '../abilities';
import { FLIP_X } from '../cell';
import { TRAIT_NAMES, type EntityType } from '../entity-type';
import { BEHAVIOURS } from '../flags';
import { editGrid, emptyGrid, type Grid } from '../grid';
import { withLayerIds } from '../identity';
import { MATERIAL_PROPERTIES, MATERIAL_PROPERTY_NAMES, type Material } from '../materials';
import { CAMERA_MODES, NONE_RETIRED, type Level, type Placement, type Project, type Sprite } from '../project';
import { REPLAY_OUTCOMES, type Replay } from '../replay';
import { DEFAULT_SCREEN, LARGEST_SCREEN, SMALLEST_SCREEN, type ScreenSize } from '../screen';
import { SIDES, type Shape } from '../shape';
import { SLOPE_SLOTS } from '../slopes';
import type { Note, Song, Sound } from '../sound';
import { mixFault } from '../trait-mixes';
import { withVariantsDerived } from '../variants';

export const arbitraryScreen: fc.Arbitrary<ScreenSize> = fc.oneof(
  fc.constant(DEFAULT_SCREEN),
  fc.tuple(
    fc.integer({ min: SMALLEST_SCREEN[0], max: LARGEST_SCREEN[0] }),
    fc.integer({ min: SMALLEST_SCREEN[1], max: LARGEST_SCREEN[1] }),
  ),
);

const AWKWARD = [...'"\\\n\t\0 {}[],:é漢\u2028\ufeff', '🦊', '\ud800', '</script>', '[\n ', 'constructor', 'toJSON'];
const piece = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary', minLength: 1, maxLength: 3 }));
const text = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(''));
const name = text.filter((value) => value !== '');
const script = text.map((value) => value.replaceAll('\r', '\n'));
/** JSON has no negative zero. */
const number = (min: number, max: number) => fc.double({ min, max, noNaN: true }).map((value) => value + 0);
const json = fc
  .jsonValue({ maxDepth: 3, stringUnit: 'binary' })
  .map((value): unknown => JSON.parse(JSON.stringify(value)));
const unknownKeys = fc.dictionary(
  fc.oneof(
    text.map((key) => `x-${key}`),
    fc.constantFrom('0', '17', '', 'toString', 'toJSON', 'constructor'),
  ),
  json,
  { maxKeys: 2, noNullPrototype: true },
);

/** An object of the given shape, with keys that a later version or another tool might have added. */
function open<Shape extends object>(shape: { [Key in keyof Shape]: fc.Arbitrary<Shape[Key]> }): fc.Arbitrary<Shape> {
  return fc.tuple(unknownKeys, fc.record<Shape>(shape)).map(([extra, known]) => ({ ...extra, ...known }));
}

function uniqueBy<Item>(item: fc.Arbitrary<Item>, key: keyof Item, minLength: number, maxLength: number) {
  return fc.uniqueArray(item, { selector: (value) => value[key], minLength, maxLength });
}

const side = fc.integer({ min: 1, max: 40 });
const coordinate = number(-1e6, 1e6);
const physics = fc.oneof(fc.constant({}), open({ gravity: number(50, 10_000), runDrag: number(0, 0.01) }));

const inCell = fc.nat(16);
const span = fc.nat(15).chain((start) => fc.tuple(fc.constant(start), fc.integer({ min: 1, max: 16 - start })));

/** Any valid shape. */
export const arbitraryShape: fc.Arbitrary<Shape> = fc
  .tuple(
    fc.oneof(
      fc
        .tuple(inCell, inCell)
        .filter(([left, right]) => left + right > 0)
        .chain((slope) => fc.constantFrom<Shape>({ slope }, { slope, ceiling: true })),
      fc.tuple(span, span).map(([[x, width], [y, height]]): Shape => ({ box: [x, y, width, height] })),
      fc.constant({}),
    ),
    fc.option(fc.constantFrom(...SIDES), { freq: 2 }),
  )
  .map(([area, hurtsFrom]) => ({ ...area, ...(hurtsFrom && { hurtsFrom }) }));

/** Any valid material of that name. About half of its values are the defaults. */
export function arbitraryMaterial(materialName: string): fc.Arbitrary<Material> {
  const values = MATERIAL_PROPERTY_NAMES.map((key) => {
    const property = MATERIAL_PROPERTIES[key];
    const any = property.kind === 'boolean' ? fc.boolean() : number(property.min, property.max);
    return [key, fc.oneof(fc.constant(property.default), any)] as const;
  });
  return open({ name: fc.constant(materialName), ...Object.fromEntries(values) }) as fc.Arbitrary<Material>;
}

const MATERIAL_NAMES = ['constructor', 'wet "sand"'];

function sprite(id: number, colours: number): fc.Arbitrary<Sprite> {
  const pixels = fc.constantFrom(1, 3, 16, 64);
  return fc.tuple(pixels, pixels).chain(([width, height]) =>
    open<Sprite>({
      id: fc.constant(id),
      name: text.map((value) => `${id} ${value}`),
      group: text,
      flags: fc.nat(255),
      width: fc.constant(width),
      height: fc.constant(height),
      fps: number(0, 60),
      frames: fc.array(
        fc
          .array(fc.nat(colours - 1), { minLength: 1 })
          .map((pattern) => Uint8Array.from({ length: width * height }, (_, at) => pattern[at % pattern.length]!)),
        { minLength: 1, maxLength: 2 },
      ),
    }),
  );
}

/** Any may be timed, and any but the first may be a variant of the first. */
function sprites(ids: readonly number[], colours: number): fc.Arbitrary<readonly Sprite[]> {
  const swap = fc.tuple(fc.integer({ min: 1, max: colours - 1 }), fc.nat(colours - 1));
  const variant = open({ of: fc.constant(ids[0]!), swaps: fc.array(swap, { maxLength: 3 }) });
  const each = ids.map((id, index) =>
    fc
      .tuple(
        sprite(id, colours),
        fc.option(fc.integer({ min: 1, max: 254 }), { freq: 2 }),
        fc.option(variant, { freq: 2 }),
        fc.option(fc.tuple(unknownKeys, arbitraryShape), { freq: 2 }),
        fc.option(fc.constantFrom(...MATERIAL_NAMES), { freq: 2 }),
      )
      .map(([plain, hold, recolouring, shape, material]) => ({
        ...plain,
        ...(shape && { shape: { ...shape[0], ...shape[1] } }),
        ...(material && { material }),
        ...(hold && { holds: plain.frames.map((_, frame) => hold + frame) }),
        ...(recolouring && index > 0 && { variant: recolouring }),
      })),
  );
  return fc.tuple(...each).map((all) => withVariantsDerived(all));
}

function grid(width: number, height: number, cell: fc.Arbitrary<number>): fc.Arbitrary<Grid> {
  const dots = fc.array(fc.tuple(fc.nat(width - 1), fc.nat(height - 1), cell), { maxLength: 60, size: 'max' });
  return dots.map((all) => editGrid(emptyGrid(width, height), (draft) => all.forEach((dot) => draft.set(...dot))));
}

const placed = { id: name, x: coordinate, y: coordinate, name: text };
const placement = fc.oneof(
  open<Placement>({ ...placed, type: text.map((value) => `?${value}`), fields: unknownKeys }),
  open<Placement>({ ...placed, type: fc.constant('sign'), fields: open({ text }) }),
  open<Placement>({
    ...placed,
    type: fc.constant('lift'),
    fields: open({ path: fc.array(fc.tuple(coordinate, coordinate)) }),
  }),
  open<Placement>({
    ...placed,
    type: fc.constant('door'),
    fields: open({ target: open({ level: name, entity: name }) }),
  }),
);

const extent = fc.tuple(number(1, 256), number(1, 256));
const entityType = open<EntityType>({
  name: text.map((value) => `own ${value}`),
  description: text,
  size: extent,
  hitbox: extent,
  sprites: fc.record({ walk: text, idle: text }, { noNullPrototype: true }),
  traits: fc.subarray(TRAIT_NAMES, { maxLength: 4 }).filter((traits) => !mixFault(traits)),
  fields: fc.record(
    { motto: open({ kind: fc.constant('text' as const), label: text, default: text }) },
    { noNullPrototype: true },
  ),
});

const replay = fc
  .tuple(
    open<Replay>({
      name,
      outcome: fc.constantFrom(...REPLAY_OUTCOMES),
      coins: fc.nat(99),
      ticks: fc.nat(9999),
      inputs: fc.constantFrom('', 'right+run*180 -*30', ' Jump * 2\nleft'),
      trace: fc.oneof(text, fc.constant('24,208 . 40,-3')),
    }),
    fc.option(open({ x: coordinate, y: coordinate })),
  )
  .map(([rest, from]): Replay => (from ? { ...rest, from } : rest));

const digit = fc.nat(7);
const note = fc.record<Note>(
  { pitch: fc.nat(63), waveform: digit, volume: digit, effect: digit },
  { noNullPrototype: true },
);

function sound(id: number): fc.Arbitrary<Sound> {
  const plain = open<Sound>({
    id: fc.constant(id),
    name: text.map((value) => `${id} ${value}`),
    speed: fc.integer({ min: 1, max: 255 }),
    notes: fc.array(note, { minLength: 1, maxLength: 32 }),
  });
  return plain.chain((one) => fc.constantFrom<Sound>(one, { ...one, loop: [0, one.notes.length] }));
}

function song(id: number, soundIds: readonly number[]): fc.Arbitrary<Song> {
  const pattern = fc.array(fc.constantFrom(null, ...soundIds), { minLength: 4, maxLength: 4 });
  const plain = open<Song>({ id: fc.constant(id), name, patterns: fc.array(pattern, { minLength: 1, maxLength: 3 }) });
  return plain.chain((one) => fc.constantFrom<Song>(one, { ...one, loop: one.patterns.length - 1 }));
}

function level(colours: number, cell: fc.Arbitrary<number>): fc.Arbitrary<Level> {
  return fc.tuple(side, side).chain(([width, height]) =>
    open<Level>({
      id: name,
      name,
      width: fc.constant(width),
      height: fc.constant(height),
      bonus: fc.boolean(),
      hero: fc.boolean(),
      hud: fc.boolean(),
      sky: fc.nat(colours - 1),
      timeLimit: fc.nat(9999),
      camera: fc.constantFrom(...CAMERA_MODES),
      scrollSpeed: number(1, 600),
      physics,
      layers: fc
        .array(
          open({
            name: text,
            collides: fc.boolean(),
            visible: fc.boolean(),
            locked: fc.boolean(),
            parallax: number(0, 4),
            repeat: fc.nat(width),
            cells: grid(width, height, cell),
          }),
          { minLength: 1, maxLength: 3 },
        )
        .map(withLayerIds),
      entities: uniqueBy(placement, 'id', 0, 6),
      script,
      replays: uniqueBy(replay, 'name', 0, 2),
    }),
  );
}

/** Any valid project, with awkward text and unknown keys wherever they can go. */
export const arbitraryProject: fc.Arbitrary<Project> = fc
  .tuple(fc.constantFrom(2, 17, 256), fc.uniqueArray(fc.integer({ min: 1, max: 4096 }), { minLength: 1, maxLength: 4 }))
  .chain(([colours, ids]) => {
    const cell = fc.tuple(fc.constantFrom(...ids), fc.nat(7)).map(([id, flips]) => id | (flips * FLIP_X));
    const colour = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`);
    const exactly = <Item>(item: fc.Arbitrary<Item>, length: number) =>
      fc.array(item, { minLength: length, maxLength: length });
    const slot = fc.oneof(cell, fc.constant(0));
    const terrain = fc
      .tuple(
        open({ name, tiles: fc.oneof(exactly(slot, 16), exactly(slot, 47)) }),
        fc.option(exactly(slot, SLOPE_SLOTS.length), { freq: 2 }),
      )
      .map(([flat, slopes]) => ({ ...flat, ...(slopes && { slopes }) }));
    const stamp = fc
      .tuple(side, side)
      .chain(([width, height]) =>
        open({ name, width: fc.constant(width), height: fc.constant(height), cells: grid(width, height, cell) }),
      );
    return open<Project>({
      $schema: text,
      title: text,
      ending: text,
      lives: fc.integer({ min: 0, max: 99 }),
      quickRestart: fc.boolean(),
      words: fc.record({ SCORE: fc.string({ maxLength: 10 }) }, { noNullPrototype: true }),
      screen: arbitraryScreen,
      palette: exactly(colour, colours),
      flags: exactly(open({ name: text, behaviour: fc.constantFrom(null, ...BEHAVIOURS) }), 8),
      materials: fc.tuple(...MATERIAL_NAMES.map(arbitraryMaterial)),
      physics,
      abilities: fc.subarray(ABILITY_NAMES),
      sprites: sprites(ids, colours),
      terrains: uniqueBy(terrain, 'name', 0, 2),
      stamps: uniqueBy(stamp, 'name', 0, 2),
      entityTypes: uniqueBy(entityType, 'name', 0, 2),
      poses: fc.dictionary(fc.constantFrom('walker.walk', 'hero-small.idle'), fc.constantFrom(...ids), {
        noNullPrototype: true,
      }),
      sounds: fc.tuple(sound(1023), sound(0)),
      songs: fc.tuple(song(7, [0, 1023])),
      eventSounds: fc.oneof(fc.constant({}), open({ win: fc.constant(0), jump: fc.constant(1023) })),
      retired: fc.constantFrom(NONE_RETIRED, { sprites: [9, 4096], sounds: [], songs: [0] }),
      language: fc.constantFrom('typescript' as const, 'lua' as const),
      script,
      levels: uniqueBy(
        level(colours, cell).chain((one) => fc.constantFrom<Level>(one, { ...one, song: 7 })),
        'id',
        1,
        3,
      ),
    });
  });
