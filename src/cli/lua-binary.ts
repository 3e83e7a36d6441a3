import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

/** What `#lua-binary` is under Node. */
export function readLuaBinary(): Promise<BufferSource> {
  return readFile(createRequire(import.meta.url).resolve('wasmoon/dist/glue.wasm'));
}
