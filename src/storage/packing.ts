import { decodeText } from '../model/file/read';
import { Refusal } from '../model/refusal';

// Stored files are gzipped. That makes room for checkpoints, and its checksum shows damage that would still parse.

export async function pack(text: string): Promise<Uint8Array> {
  const packed = new Response(text).body!.pipeThrough(new CompressionStream('gzip'));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

export async function unpack(stored: unknown): Promise<string> {
  const unpacked = new Response((stored ?? '') as BodyInit).body!.pipeThrough(new DecompressionStream('gzip'));
  const bytes = await new Response(unpacked).arrayBuffer().catch(() => {
    throw new Refusal('Its stored data is damaged.');
  });
  return decodeText(new Uint8Array(bytes));
}
