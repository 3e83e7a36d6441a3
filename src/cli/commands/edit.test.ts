import { once } from 'node:events';
import { chmodSync, lstatSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { LIMITS } from '../../model/limits';
import { smallProject } from '../../model/testing/small-project';
import { serveEditor } from '../edit/server';
import { FLAT_LEVEL, testFolder } from '../testing/test-folder';

const titled = (title: string) => writeProject({ ...smallProject(), title });

async function serve(
  folder: ReturnType<typeof testFolder> = testFolder(),
  file = folder.write('game.json', titled('First')),
) {
  const { out, err } = await folder.coyote('edit', file, '--port', '0', '--no-open', '--json');
  const { port } = new URL((JSON.parse(out) as { url: string }).url);
  // Not `fetch`, which would tidy the path and set the Host itself.
  const ask = async (method: string, path: string, headers: Record<string, string | undefined> = {}, body?: string) => {
    const sent = request({ host: '127.0.0.1', port, method, path, headers, agent: false }).end(body);
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
  return { ...folder, port, ask, err };
}

describe('starting', () => {
  test('a missing file is created', async () => {
    const folder = testFolder();
    await serve(folder, folder.path('new.json'));
    expect(readProject(folder.read('new.json')).levels).toHaveLength(1);
  });

  test('a text level is converted beside itself, once', async () => {
    const folder = testFolder();
    const { ask } = await serve(folder, folder.write('level.TXT', FLAT_LEVEL));
    await ask('PUT', '/file', { 'If-Match': '*' }, titled('Edited'));
    const again = await folder.coyote('edit', folder.path('level.TXT'), '--no-open');
    expect([again.code, again.err]).toEqual([2, expect.stringContaining('level.json, which exists')]);
    expect([folder.read('level.TXT'), folder.read('level.json')]).toEqual([FLAT_LEVEL, titled('Edited')]);
  });

  test.each([
    [titled('Cut').slice(0, 300), 'cut off'],
    [titled('Newer').replace('"version": 2', '"version": 9'), 'A newer Coyote'],
  ])('a damaged or newer file is refused and left alone (%#)', async (content, cause) => {
    const { coyote, write, read } = testFolder();
    const { code, err } = await coyote('edit', write('game.json', content), '--port', '0', '--no-open');
    expect([code, err, read('game.json')]).toEqual([2, expect.stringContaining(cause), content]);
  });

  test('a port in use is refused, and no file is made', async () => {
    const { coyote, path, port, list } = await serve();
    const { code, err } = await coyote('edit', path('new.json'), '--port', port, '--no-open');
    expect([code, err, list()]).toEqual([2, expect.stringContaining('already in use'), ['game.json']]);
  });

  test('a file gets the same port each time, where the browser has its unsaved edits', async () => {
    const { write, path } = testFolder();
    const start = () => serveEditor(write('game.json', titled('First')), path('.'));
    const first = await start();
    first.close();
    const again = await start();
    again.close();
    expect(again.url).toBe(first.url);
  });

  test('with that port in use it does not move unless told to, and then says so here and in the page', async () => {
    const first = await serve();
    const refused = await first.coyote('edit', first.path('game.json'), '--no-open');
    expect([refused.code, refused.err]).toEqual([2, expect.stringContaining(`open http://127.0.0.1:${first.port}/`)]);
    const moved = await serve(first, first.path('game.json'));
    expect(moved.port).not.toBe(first.port);
    expect(moved.err).toContain('Unsaved edits that were made there are not shown here');
    expect((await moved.ask('GET', '/')).body).toContain('content="game.json" data-fallback-port>');
  });

  test('the page names the file, as text', async () => {
    const folder = testFolder();
    const { ask } = await serve(folder, folder.path('<a> "$&" é.json'));
    const meta = '<meta name="coyote-file" content="&#60;a&#62; &#34;$&#38;&#34; é.json"></head>';
    expect((await ask('GET', '/?x=1')).body).toContain(meta);
    expect((await ask('GET', '/index.html')).body).toContain(meta);
    expect((await ask('GET', '/main.js')).body).toBe('start();');
  });
});

describe('saving', () => {
  test('a save with the tag that was read is written, and gives the next tag', async () => {
    const { ask, read, list } = await serve();
    const got = await ask('GET', '/file');
    expect([got.body, got.headers['cache-control']]).toEqual([titled('First'), 'no-store']);
    const put = await ask('PUT', '/file', { 'If-Match': got.headers.etag }, titled('Second'));
    expect([put.status, read('game.json'), list()]).toEqual([204, titled('Second'), ['game.json']]);
    const { etag, 'x-coyote-file-id': id } = (await ask('GET', '/file')).headers;
    expect([etag, id]).toEqual([put.headers.etag, got.headers['x-coyote-file-id']]);
    expect((await (await serve()).ask('GET', '/file')).headers['x-coyote-file-id']).not.toBe(id);
  });

  test('a change on disk is not written over', async () => {
    const { ask, read, write } = await serve();
    const { etag } = (await ask('GET', '/file')).headers;
    write('game.json', titled('Checked out'));
    const refused = await ask('PUT', '/file', { 'If-Match': etag }, titled('Mine'));
    expect([refused.status, read('game.json')]).toEqual([412, titled('Checked out')]);
    expect((await ask('PUT', '/file', { 'If-Match': refused.headers.etag }, titled('Mine'))).status).toBe(204);
  });

  test('a save that does not say what it replaces is refused', async () => {
    const { ask, read, list } = await serve();
    const { status } = await ask('PUT', '/file', {}, titled('Blind'));
    expect([status, read('game.json'), list()]).toEqual([428, titled('First'), ['game.json']]);
  });

  test('the version follows the disk', async () => {
    const { ask, write, path } = await serve();
    const version = async () => JSON.parse((await ask('GET', '/version')).body) as unknown;
    const first = await version();
    write('game.json', titled('Checked out'));
    expect([await version(), await version()]).toEqual(Array(2).fill((await ask('GET', '/file')).headers.etag));
    write('game.json', titled('First'));
    expect(await version()).toBe(first);
    rmSync(path('game.json'));
    expect(await version()).toBeNull();
  });

  test('a page that was opened for another file neither reads nor writes this one', async () => {
    const { ask, read } = await serve();
    const other = { 'X-Coyote-File-Id': 'another' };
    const replies = [await ask('GET', '/version', other), await ask('PUT', '/file', other, titled('Theirs'))];
    expect([replies.map(({ status }) => status), read('game.json')]).toEqual([[409, 409], titled('First')]);
  });

  test('of saves that race with one tag, one wins', async () => {
    const { ask, read } = await serve();
    const { etag } = (await ask('GET', '/file')).headers;
    const bodies = ['a', 'b', 'c'].map(titled);
    const replies = await Promise.all(bodies.map((body) => ask('PUT', '/file', { 'If-Match': etag }, body)));
    expect(bodies.filter((_, index) => replies[index]!.status === 204)).toEqual([read('game.json')]);
  });

  test('a deleted file is written again', async () => {
    const { ask, read, path } = await serve();
    const { etag } = (await ask('GET', '/file')).headers;
    rmSync(path('game.json'));
    expect((await ask('GET', '/file')).status).toBe(404);
    await ask('PUT', '/file', { 'If-Match': etag }, titled('Back'));
    expect(read('game.json')).toBe(titled('Back'));
  });

  test('the mode is kept and a link is followed', async () => {
    const folder = testFolder();
    chmodSync(folder.write('real.json', titled('First')), 0o640);
    symlinkSync('real.json', folder.path('link.json'));
    await (await serve(folder, folder.path('link.json'))).ask('PUT', '/file', { 'If-Match': '*' }, titled('Second'));
    expect([folder.read('real.json'), statSync(folder.path('real.json')).mode & 0o777]).toEqual([
      titled('Second'),
      0o640,
    ]);
    expect(lstatSync(folder.path('link.json')).isSymbolicLink()).toBe(true);
  });

  test('a body that is no project, or too large, changes nothing', async () => {
    const { ask, read } = await serve();
    const cut = await ask('PUT', '/file', {}, titled('Cut').slice(0, 200));
    expect([cut.status, cut.body]).toEqual([400, expect.stringContaining('cut off')]);
    const large = await ask('PUT', '/file', { 'Content-Length': String(LIMITS.fileBytes + 1) });
    expect([large.status, large.body]).toEqual([413, expect.stringContaining('at most 64 MB')]);
    const streamed = await ask('PUT', '/file', { 'Transfer-Encoding': 'chunked' }, ' '.repeat(LIMITS.fileBytes + 1));
    expect([streamed.status, read('game.json')]).toEqual([413, titled('First')]);
  });
});

describe('guards', () => {
  test('a foreign Host or Origin gets 403', async () => {
    const { ask, read, port } = await serve();
    const foreign = [
      { Host: `other.invalid:${port}` },
      { Origin: 'http://other.invalid' },
      { Origin: 'null' },
      { Origin: 'http://127.0.0.1:1' },
    ];
    for (const headers of foreign) {
      for (const path of ['/', '/file', '/main.js']) expect((await ask('GET', path, headers)).status).toBe(403);
      expect((await ask('PUT', '/file', headers, titled('Theirs'))).status).toBe(403);
    }
    expect(read('game.json')).toBe(titled('First'));
    expect((await ask('GET', '/file', { Host: `localhost:${port}`, Origin: `http://localhost:${port}` })).status).toBe(
      200,
    );
  });

  test('no other file is reachable', async () => {
    const { ask, write } = await serve();
    const other = write('other.txt', 'private');
    const paths = [
      '/other.txt',
      other,
      '/../work/other.txt',
      '/%2e%2e%2fwork/other.txt',
      '/file/../other.txt',
      '/%00',
      '/%',
      '//',
    ];
    for (const path of paths) {
      expect((await ask('GET', path)).status, path).toBe(404);
      expect((await ask('PUT', path, {}, titled('Theirs'))).status, path).toBe(405);
    }
  });
});
