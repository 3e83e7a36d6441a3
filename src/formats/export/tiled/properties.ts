export interface Property {
  readonly name: string;
  readonly type: 'bool' | 'int' | 'float' | 'string' | 'object' | 'file';
  readonly value: unknown;
}

export function property(name: string, value: unknown): Property {
  if (typeof value === 'boolean') return { name, type: 'bool', value };
  if (typeof value === 'number') return { name, type: value === (value | 0) ? 'int' : 'float', value };
  return { name, type: 'string', value: typeof value === 'string' ? value : JSON.stringify(value) };
}

export function fileProperty(name: string, fileName: string): Property {
  return { name, type: 'file', value: fileName };
}
