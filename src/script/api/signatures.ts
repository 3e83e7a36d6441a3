import type { ApiEntry } from './api';

export interface Parameter {
  /** As a reader sees it: `x`, `colour?` or `...bytes`. */
  readonly label: string;
  readonly type: string;
}

/** The parameters of a declared function. A type parameter gives way to what it extends. */
export function parametersOf(form: string): Parameter[] {
  const parts = [''];
  let depth = 0;
  for (const character of form.slice(form.indexOf('(') + 1).replaceAll('=>', '')) {
    depth += Number('(<[{'.includes(character)) - Number(')>]}'.includes(character));
    if (depth < 0) break;
    if (depth === 0 && character === ',') parts.push('');
    else parts[parts.length - 1] += character;
  }
  const [, variable, bound] = /^function \w+<(\w+) extends (\w+)>/.exec(form) ?? [];
  return parts.filter(Boolean).map((part) => {
    const [label, type = ''] = part.trim().split(': ');
    return { label: label!, type: type === variable ? bound! : type };
  });
}

/** An entry's forms without their types, which suits both languages. */
export function signaturesOf({ name, forms = [] }: ApiEntry): string[] {
  const signature = (form: string): string => {
    if (!form.startsWith('function')) return form.startsWith('var') ? `${name}()` : name;
    return `${name}(${parametersOf(form)
      .map(({ label }) => label)
      .join(', ')})`;
  };
  return forms.map(signature);
}
