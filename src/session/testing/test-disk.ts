import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { ServedFile } from '../../cli/edit/served-file';
import type { Disk } from '../environment';
import * as merging from '../merging';

/** A real file behind the real code of `coyote edit`, without the HTTP between them. */
export class TestDisk implements Disk {
  readonly fileName = 'game.json';
  isOnFallbackPort = false;
  gitBase: string | undefined;
  readonly readGitBase = () => Promise.resolve(this.gitBase);
  readonly loadMerging = () => Promise.resolve(merging);
  private readonly path: string;
  private readonly file: ServedFile;

  constructor(text: string) {
    const folder = mkdtempSync(join(tmpdir(), 'coyote-session-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    this.path = join(folder, this.fileName);
    this.file = new ServedFile(this.path);
    this.text = text;
  }

  /** As another program sees and sets it. Undefined is no file. */
  get text(): string | undefined {
    return existsSync(this.path) ? readFileSync(this.path, 'utf8') : undefined;
  }

  set text(text: string | undefined) {
    // The server tells changes by the file's times, which are too coarse for a test that takes no time between writes.
    Object.assign(this.file ?? {}, { seen: undefined });
    if (text === undefined) rmSync(this.path, { force: true });
    else writeFileSync(this.path, text);
  }

  async read() {
    const { status, headers, body } = await this.file.get();
    const { id } = this.file;
    return status === 404
      ? { id, version: null }
      : { id, version: headers.ETag!, bytes: Uint8Array.from(body as Buffer) };
  }

  async version() {
    return JSON.parse((await this.file.version()).body as string) as string | null;
  }

  async write(_id: string, text: string, over: string) {
    const request = Object.assign(Readable.from([Buffer.from(text)]), { headers: { 'if-match': over } });
    const { status, headers } = await this.file.put(request as IncomingMessage);
    Object.assign(this.file, { seen: undefined });
    return status === 204 ? headers.ETag : undefined;
  }
}
