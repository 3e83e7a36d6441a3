export interface TestCase {
  readonly group: string;
  readonly name: string;
  readonly seconds: number;
  /** A failure was run and did not pass. An error could not be run. */
  readonly fault?: { readonly kind: 'failure' | 'error'; readonly message: string };
}

export interface Suite {
  readonly name: string;
  readonly cases: readonly TestCase[];
}

/** XML cannot hold most control characters or half a surrogate pair, even as references. */
function escape(text: string): string {
  return text
    .replace(/[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
    .replace(/[<>&"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function totals(cases: readonly TestCase[]): string {
  const count = (kind: string): number => cases.filter(({ fault }) => fault?.kind === kind).length;
  const seconds = cases.reduce((sum, each) => sum + each.seconds, 0);
  return `tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}" time="${seconds.toFixed(3)}"`;
}

function caseLines({ group, name, seconds, fault }: TestCase): string[] {
  const opening = `    <testcase classname="${escape(group)}" name="${escape(name)}" time="${seconds.toFixed(3)}"`;
  if (!fault) return [`${opening}/>`];
  const message = escape(fault.message);
  return [`${opening}>`, `      <${fault.kind} message="${message}">${message}</${fault.kind}>`, '    </testcase>'];
}

export function formatJunit(suites: readonly Suite[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="coyote" ${totals(suites.flatMap(({ cases }) => cases))}>`,
    ...suites.flatMap(({ name, cases }) => [
      `  <testsuite name="${escape(name)}" ${totals(cases)}>`,
      ...cases.flatMap(caseLines),
      '  </testsuite>',
    ]),
    '</testsuites>\n',
  ].join('\n');
}
