import { strFromU8 } from 'fflate';

/** The platform's own compressor works beside the page, which a large project would otherwise freeze. */
export async function deflate(content: Blob): Promise<Uint8Array> {
  const packed = content.stream().pipeThrough(new CompressionStream('deflate-raw'));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true));
}
