import fc from 'fast-check';
import { decode, encode } from 'fast-png';
import { readFileSync } from 'node:fs';
import { crc32, deflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { openFile } from '.';
import { sketchProject } from '../engine/testing/sketch';
import { readProject } from '../model/file/read';
import { writeProject } from '../model/file/write';
import { Refusal } from '../model/refusal';
import { writeCartridge } from './cartridge';
import { playerAddress, readLink, writeLink } from './link';

const meadowText = readFileSync('levels/meadow.json', 'utf8');
const meadow = readProject(meadowText);
const small = { ...sketchProject('@..G\n####'), title: 'Éclair </script> 🐺' };
const screenshot = new Uint8ClampedArray(256 * 240 * 4).fill(200);

/** With a script that does not compress. */
function withNoise(characters: number) {
  let seed = 1;
  const next = () => {
    seed = Math.imul(seed, 1_664_525) + 1_013_904_223;
    return 33 + ((seed >>> 16) % 90);
  };
  return { ...small, script: Buffer.from(Uint8Array.from({ length: characters }, next)).toString() };
}

describe('a cartridge', () => {
  test('gives back the very file, also after an optimiser has saved it again as RGBA', async () => {
    const png = await writeCartridge(meadow, screenshot);
    expect(writeProject(openFile('Mon jeu.PNG', png).project)).toBe(meadowText);
    const { width, height, data } = decode(png);
    const rgba = new Uint8Array(width * height * 4).map((_, at) => (at % 4 === 3 ? 255 : data[at - (at >> 2)]!));
    expect(writeProject(openFile('no extension', encode({ width, height, data: rgba })).project)).toBe(meadowText);
    expect([width, height, data[((height / 2) * width + width / 2) * 3]]).toEqual([604, 788, 200]);
  });

  test('grows with its game', async () => {
    const project = withNoise(500_000);
    const png = await writeCartridge(project, screenshot);
    expect(decode(png).width).toBe(906);
    expect(writeProject(openFile('big.png', png).project)).toBe(writeProject(project));
  });

  test('is refused when one bit has changed, or its end is gone', async () => {
    const png = await writeCartridge(small, screenshot);
    for (const at of [0, 20, 40, 5000]) {
      const image = decode(png);
      image.data[at]! ^= 1;
      expect(() => openFile('a.png', encode(image))).toThrow('This cartridge is damaged');
    }
    expect(() => openFile('a.png', png.subarray(0, png.length / 2))).toThrow('damaged or cut off');
  });
});

describe('a link', async () => {
  const { hash } = new URL(await writeLink(small, 'https://example.org'));

  test('gives back the very file', async () => {
    expect(writeProject(readLink(new URL(await writeLink(meadow, 'https://example.org')).hash))).toBe(meadowText);
  });

  test('survives wrapped lines and the end of a sentence', () => {
    const wrapped = `${hash.slice(0, 70)}%0D%0A${hash.slice(70, 140)} ${hash.slice(140)}).`;
    expect(writeProject(readLink(wrapped))).toBe(writeProject(small));
  });

  test.each(['', '/', '/index.html?a=1#b', '/play.html'])('leads to the player of the site at /a%s', (rest) => {
    expect(playerAddress(`https://example.org/a${rest}`)).toBe('https://example.org/a/play.html');
  });

  test('says what is wrong', async () => {
    expect(() => playerAddress('javascript:0')).toThrow('starts with https://');
    expect(() => readLink('')).toThrow('holds no game');
    for (const length of [6, 11, 2000, 2001, 2002, 2003])
      expect(() => readLink(hash.slice(0, length))).toThrow('cut off');
    expect(() => readLink(`${hash.slice(0, 99)}AAAA${hash.slice(103)}`)).toThrow('damaged');
    expect(() => readLink(hash.padEnd(1_000_001, 'A'))).toThrow('at most 1,000,000 characters');
    await expect(writeLink(withNoise(1_000_000), 'https://example.org')).rejects.toThrow('as a web page');
  });

  test.each([
    [2 ** 32 - 1, 'at most 64 MB'],
    [1000, 'unpacks to more than'],
  ])('with a correct checksum that claims %d bytes for 20 million is refused', (size, message) => {
    const packed = deflateRawSync(Buffer.alloc(20_000_000));
    const payload = Buffer.concat([Buffer.from('Coy1'), Buffer.alloc(12), packed]);
    payload.writeUInt32BE(packed.length, 8);
    payload.writeUInt32BE(size, 12);
    payload.writeUInt32BE(crc32(payload.subarray(8)), 4);
    expect(() => readLink(`#game=${payload.toString('base64url')}`)).toThrow(message);
  });

  test('that is changed anywhere gives the same game or a refusal', () => {
    const change = fc.tuple(fc.noBias(fc.nat(hash.length)), fc.nat(3), fc.string({ maxLength: 3 }));
    fc.assert(
      fc.property(change, ([at, cut, added]) => {
        try {
          expect(readLink(hash.slice(0, at) + added + hash.slice(at + cut)).title).toBe(small.title);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
      }),
      { seed: 9, numRuns: 150 },
    );
  });
});
