export interface Stream {
  readonly isTTY?: boolean;
  readonly columns?: number;
  write(text: string): unknown;
}

/** Names and logs come from files, so their control characters must not reach the terminal. */
export function printable(text: string): string {
  const escape = (control: string): string => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`;
  return text.replace(/[^\P{Cc}\n\t]/gu, escape);
}

/** A link may be given in place of a file's name, and its game would fill many screens. */
function withLinksShortened(text: string): string {
  return text.replace(/#game=[\w\s>%-]{100,}/g, '#game=…');
}

/** A line for people. */
export function printLine(stream: Stream, text: string): void {
  stream.write(`${printable(withLinksShortened(text))}\n`);
}

export function printJson(stream: Stream, value: object): void {
  stream.write(`${JSON.stringify(value)}\n`);
}

/** What an import changed or left out. */
export function printReport(stream: Stream, file: string, report: readonly string[]): void {
  for (const line of report) printLine(stream, `${file}: ${line}`);
}
