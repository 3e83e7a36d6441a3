import url from 'wasmoon/dist/glue.wasm?url';

/** What `#lua-binary` is in a browser: a file of our own build. */
export async function readLuaBinary(): Promise<BufferSource> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Lua could not be fetched (status ${response.status}).`);
  return response.arrayBuffer();
}
