import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { basename, dirname } from 'node:path';
import { decodeText, readProject } from '../../model/file/read';
import { LIMITS, limitMessage } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import { isMissing, readBytes, writeAtomically } from '../files';
import { git } from '../git';
import { textReply, type Reply } from './reply';

function hashOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}

function tagOf(bytes: Uint8Array): string {
  return `"${hashOf(bytes)}"`;
}

/** The body, or its size if that is past the limit. */
async function readBody(request: IncomingMessage): Promise<Buffer | number> {
  const declared = Number(request.headers['content-length']);
  if (declared > LIMITS.fileBytes) return declared;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > LIMITS.fileBytes) break;
    chunks.push(chunk);
  }
  request.resume();
  return size > LIMITS.fileBytes ? size : Buffer.concat(chunks);
}

/** The file on disk is not the version that a save was meant to replace. */
class OtherVersion extends Error {
  constructor(readonly tag: string) {
    super();
  }
}

/** The one file that the page may read and write. */
export class ServedFile {
  private lastSave: Promise<unknown> = Promise.resolve();
  private seen: { readonly stamp: string; readonly tag: string | null } | undefined;
  readonly id: string;

  constructor(private readonly absolutePath: string) {
    this.id = hashOf(absolutePath);
  }

  /** The page asks every second, so the file is read only when the system says that it has been touched. */
  async version(): Promise<Reply> {
    await this.lastSave;
    const { ino, size, mtimeNs, ctimeNs } = (await stat(this.absolutePath, { bigint: true }).catch(() => {})) ?? {};
    const stamp = [ino, size, mtimeNs, ctimeNs].join();
    if (stamp !== this.seen?.stamp) {
      const bytes = await this.read();
      this.seen = { stamp, tag: bytes ? tagOf(bytes) : null };
    }
    return { status: 200, headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(this.seen.tag) };
  }

  async get(): Promise<Reply> {
    const body = await this.read();
    if (!body) return textReply(404, 'The file is no longer there.', { 'X-Coyote-File-Id': this.id });
    const headers = {
      'Content-Type': 'application/json; charset=utf-8',
      ETag: tagOf(body),
      'X-Coyote-File-Id': this.id,
    };
    return { status: 200, headers, body };
  }

  /** In an unfinished merge, git's index has the version that both sides began from. Without one, the text is empty. */
  async gitBase(): Promise<Reply> {
    const { absolutePath } = this;
    const text = await git(dirname(absolutePath), 'cat-file', 'blob', `:1:./${basename(absolutePath)}`).catch(() => '');
    return textReply(200, text);
  }

  async put(request: IncomingMessage): Promise<Reply> {
    const body = await readBody(request);
    if (typeof body === 'number') return textReply(413, limitMessage('fileBytes', body));
    try {
      readProject(decodeText(body));
    } catch (error) {
      if (error instanceof Refusal) return textReply(400, error.message);
      throw error;
    }
    // One at a time, or two tabs could both pass the comparison before either has written.
    const save = this.lastSave.then(() => this.save(body, request.headers['if-match']));
    this.lastSave = save.catch(() => {});
    return save;
  }

  private async save(body: Buffer, expectedTag: string | undefined): Promise<Reply> {
    // The comparison comes after the slow part of the writing, to leave another program the least time to slip in.
    const compare = async (): Promise<void> => {
      const current = await this.read();
      // A file that was deleted holds nothing to lose, and is written again.
      if (current && expectedTag !== '*' && tagOf(current) !== expectedTag) throw new OtherVersion(tagOf(current));
    };
    try {
      await writeAtomically(this.absolutePath, body, compare);
    } catch (error) {
      if (!(error instanceof OtherVersion)) throw error;
      return expectedTag === undefined
        ? textReply(428, 'Send the ETag of the version that this replaces as If-Match, or * to replace any.')
        : textReply(412, 'The file has changed on disk since it was read.', { ETag: error.tag });
    }
    return { status: 204, headers: { ETag: tagOf(body) } };
  }

  private read(): Promise<Buffer | undefined> {
    return readBytes(this.absolutePath).catch((error: unknown) => {
      if (isMissing(error)) return undefined;
      throw error;
    });
  }
}
