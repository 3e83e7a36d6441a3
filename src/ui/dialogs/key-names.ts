const NAMES: Readonly<Record<string, string>> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };

interface LayoutAware {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** What is printed on each key, where the browser tells. */
let printed: ReadonlyMap<string, string> | undefined;
(navigator as LayoutAware).keyboard?.getLayoutMap().then(
  (map) => (printed = map),
  () => {},
);

export function keyName(code: string | undefined): string {
  if (!code) return 'none';
  return (
    NAMES[code] ??
    printed?.get(code)?.toUpperCase() ??
    code.replace(/^(Key|Digit)/, '').replace(/^(.+)(Left|Right)$/, '$2 $1')
  );
}
