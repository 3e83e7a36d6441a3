import { decodeText } from '../model/file/read';
import { Refusal } from '../model/refusal';
import type { FileContent } from '../session/environment';

// Stored files are gzipped. That makes room for checkpoints, and its checksum shows damage that would still parse.

export async function pack(content: FileContent): Promise<Uint8Array> {
  const packed = new Response(content).body!.pipeThrough(new CompressionStream('gzip'));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

export async function unpackBytes(stored: unknown): Promise<Uint8Array<ArrayBuffer>> {
  const unpacked = new Response((stored ?? '') as BodyInit).body!.pipeThrough(new DecompressionStream('gzip'));
  const bytes = await new Response(unpacked).arrayBuffer().catch(() => {
    throw new Refusal('Its stored data is damaged.');
  });
  return new Uint8Array(bytes);
}

export async function unpack(stored: unknown): Promise<string> {
  return decodeText(await unpackBytes(stored));
}
