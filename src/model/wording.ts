const NUMBERS = new Intl.NumberFormat('en');

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${NUMBERS.format(count)} ${count === 1 ? one : many}`;
}

/** As in "a, b and c". */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}
