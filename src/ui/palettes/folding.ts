interface Folding {
  getState(): { readonly folded: readonly string[] };
  setState(changes: { folded: readonly string[] }): void;
}

/** In px. A lower window has no room for all the palettes, and starts with the script folded too. */
const TALL_WINDOW = 860;

/** In a low window, opening one of a pair folds the other. */
const PAIRS = [
  ['Levels', 'Layers'],
  ['Tiles', 'Entities'],
];

export function isLowWindow(): boolean {
  return innerHeight < TALL_WINDOW;
}

export function foldedAtFirst(): string[] {
  return isLowWindow() ? ['Layers', 'Flags', 'Entities'] : [];
}

export function setSectionOpen(page: Folding, name: string, isOpen: boolean): void {
  const { folded } = page.getState();
  if (isOpen !== folded.includes(name)) return;
  const partners = isLowWindow() ? (PAIRS.find((pair) => pair.includes(name)) ?? []) : [];
  page.setState({ folded: isOpen ? [...folded, ...partners].filter((each) => each !== name) : [...folded, name] });
}
