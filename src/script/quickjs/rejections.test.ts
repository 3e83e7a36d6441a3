import { expect, test } from 'vitest';
import { logOf, run } from '../testing/run';
import { instrument } from './instrument';

/** Each makes a function `f` that gives what BODY gives. */
const FORMS = [
  'async function f(a = (1), { b } = {}) { return BODY }',
  'const f = async function () { return BODY }',
  'const f = async () => BODY',
  'const f = async () => (0, BODY)',
  'class A { static async m() { return BODY } } const f = A.m',
  'const [f] = [async a => BODY, 2]',
  'const f = async (a) => { return `${BODY}` }\n[1].length',
  'const f = async () => (async () => await (async function () { return BODY })())()',
  'const f = () => ({ own: 1, async m() { return this.own && BODY } }).m()',
  'const f = ({ async ["m" + 1]() { return BODY } }).m1',
  'const f = ({ async "m n"() { return BODY } })["m n"]',
  'class A { m() { return BODY } } class B extends A { async #p() { return super.m() } async m() { return this.#p() } } const f = () => new B().m()',
  'async function* g() { yield BODY } async function f() { for await (const each of g()) return each }',
];

test.each(FORMS)('%s keeps its result, and its error is seen', async (form) => {
  const script = (body: string) => `${form.replace('BODY', body)};`;
  expect(await logOf(`${script('7')} f().then(printh); printh(f() instanceof Promise)`)).toEqual(['true', '7']);
  expect((await run(`${script('oops()')} f()`)).failure?.message).toContain("'oops' is not defined");
});

test.each([
  'const async = (f) => f; async(() => 1); async(function () {})',
  'const it = { async() {}, async: function () {} }; it.async\nfunction f() {}',
  'printh("async () => 1", `async`, () => /async () {}/) // async function f() {}',
])('%s is left alone', (code) => {
  expect(instrument(code)).toBe(code);
});
