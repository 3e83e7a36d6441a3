import fc from 'fast-check';
import { expect, test } from 'vitest';
import { JUMP, LEFT, RIGHT, RUN, appendTick, eachTick, formatInputs, parseInputs, type Hold } from './inputs';

test('a word is buttons and ticks', () => {
  const text = 'right+run*180 right+run+jump*60 -*30';
  expect(parseInputs(text)).toEqual([
    { buttons: RIGHT | RUN, ticks: 180 },
    { buttons: RIGHT | RUN | JUMP, ticks: 60 },
    { buttons: 0, ticks: 30 },
  ]);
  expect(formatInputs(parseInputs(text))).toBe(text);
});

test('case, order and spacing do not matter, and a bare word is one tick', () => {
  expect(formatInputs(parseInputs('\ufeff Run + RIGHT * 2\r\n\tjump -\n'))).toBe('right+run*2 jump*1 -*1');
  expect(parseInputs(' ')).toEqual([]);
  expect([...eachTick(parseInputs('left*2 right*0 -'))]).toEqual([LEFT, LEFT, 0]);
});

test.each([
  ['rigth*5', '"rigth" in "rigth*5" is not a button'],
  ['right+*5', '"" in "right+*5" is not a button'],
  ['right*-5', '"right*-5" is not an input'],
  ['right*1.5', '"right*1.5" is not an input'],
  ['*5', '"*5" is not an input'],
  ['-*2160000 -', 'at most 2,160,000 ticks'],
  [`-*${'9'.repeat(400)}`, 'at most 2,160,000 ticks'],
])('%s is refused', (text, message) => {
  expect(() => parseInputs(text)).toThrow(message);
});

test('any recording survives being written and read', () => {
  const property = fc.property(fc.array(fc.oneof(fc.nat(63), fc.constant(RIGHT)), { size: 'medium' }), (ticks) => {
    const holds: Hold[] = [];
    for (const buttons of ticks) appendTick(holds, buttons);
    expect([...eachTick(parseInputs(formatInputs(holds)))]).toEqual(ticks);
  });
  fc.assert(property, { seed: 1 });
});
