import { createStore } from 'zustand/vanilla';

// The game's keys go by their place. What is printed there differs: the Z of a US keyboard is Y on a German one, and W
// on a French one.

/** What is printed on keys, by `KeyboardEvent.code`, as far as that is known. */
export type KeyLabels = ReadonlyMap<string, string>;

const ARROWS: Readonly<Record<string, string>> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };
const VARIES_BY_LAYOUT = /^(Key|Digit|Bracket|Intl|Back(quote|slash)|Minus|Equal|Semicolon|Quote|Comma|Period|Slash)/;

interface LayoutAware {
  readonly keyboard?: { getLayoutMap(): Promise<KeyLabels> };
}

export const keyLabels = createStore<KeyLabels>(() => new Map());

/** Only Chromium tells the whole layout, and not to an embedded page. Elsewhere a key is learnt when it is pressed. */
export function learnKeyLabels(): void {
  const learn = (labels: Iterable<readonly [string, string]>): void =>
    keyLabels.setState((known) => new Map([...known, ...labels]), true);
  const onKeyDown = ({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
    const isPlain = !shiftKey && !altKey && !ctrlKey && !metaKey && key?.length === 1;
    if (isPlain && VARIES_BY_LAYOUT.test(code) && keyLabels.getState().get(code) !== key) learn([[code, key]]);
  };
  (navigator as LayoutAware).keyboard?.getLayoutMap().then(learn, () => {});
  addEventListener('keydown', onKeyDown, { capture: true });
}

function isKnown(labels: KeyLabels, code: string): boolean {
  return labels.has(code) || !VARIES_BY_LAYOUT.test(code);
}

export function keyName(labels: KeyLabels, code: string): string {
  if (!isKnown(labels, code)) return `QWERTY ${code.replace(/^(Key|Digit)/, '')}`;
  return ARROWS[code] ?? labels.get(code)?.toUpperCase() ?? code.replace(/^(.+)(Left|Right)$/, '$2 $1');
}

/** The keys of a button for a legend, best first. Those whose label is unknown are named only if there is no other. */
export function legendKeys(labels: KeyLabels, codes: readonly string[]): string[] {
  const known = codes.filter((code) => isKnown(labels, code));
  const hasBothShifts = codes.includes('ShiftLeft') && codes.includes('ShiftRight');
  const nameOf = (code: string): string =>
    hasBothShifts && code.startsWith('Shift') ? 'Shift' : keyName(labels, code);
  return [...new Set((known.length > 0 ? known : codes).map(nameOf))];
}
