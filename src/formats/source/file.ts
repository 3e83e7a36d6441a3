export interface SourceFile {
  /** With forward slashes. The files that it names are looked for from here. */
  readonly path: string;
  /** Without folders. */
  readonly name: string;
  /** The name without its extension. */
  readonly stem: string;
  /** In lower case, with its dot, or empty. */
  readonly extension: string;
  /** The first bytes as text, without a byte order mark or leading white space. */
  readonly opening: string;
  readonly bytes: Uint8Array;
}

const OPENING_BYTES = 4096;

export function describePath(given: string): Omit<SourceFile, 'opening' | 'bytes'> {
  const path = given.replaceAll('\\', '/');
  const name = path.slice(path.lastIndexOf('/') + 1).normalize();
  const dot = name.includes('.') ? name.lastIndexOf('.') : name.length;
  return { path, name, stem: name.slice(0, dot), extension: name.slice(dot).toLowerCase() };
}

export function describeFile(path: string, bytes: Uint8Array): SourceFile {
  const opening = new TextDecoder().decode(bytes.subarray(0, OPENING_BYTES)).trimStart();
  return { ...describePath(path), opening, bytes };
}
