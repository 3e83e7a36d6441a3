import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join, resolve } from 'node:path';
import sirv from 'sirv';
import { escapeHtml } from '../../formats/export/html';
import { Refusal } from '../../model/refusal';
import { causeOf } from '../files';
import { ServedFile } from './served-file';
import { send, textReply, type Reply } from './reply';

const LOOPBACK = '127.0.0.1';
/** Above the ports that browsers block, and below those that systems hand out. */
const OWN_PORTS = { first: 20_000, count: 10_000 };

const GUARD_HEADERS = {
  'X-Content-Type-Options': 'nosniff',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Content-Security-Policy': "frame-ancestors 'none'",
};

/** A static build that was once served on this port has left its service worker. This one replaces it, and goes. */
const LAST_SERVICE_WORKER: Reply = {
  status: 200,
  headers: { 'Content-Type': 'text/javascript' },
  body: `oninstall = () => skipWaiting();
onactivate = (event) => event.waitUntil(registration.unregister().then(async () => {
  for (const page of await clients.matchAll()) page.navigate(page.url).catch(() => {});
}));`,
};

export interface EditorServer {
  readonly url: string;
  /** The file's own port was taken, so the browser will not find the unsaved edits that it keeps for that one. */
  readonly isOnFallbackPort: boolean;
  readonly close: () => void;
}

/** Any web page can send a request to loopback, or point its own host name there. It cannot forge these headers. */
function isFromOurPage({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const ours = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`));
  return (
    ours.some((url) => url.host === host?.toLowerCase()) &&
    (origin === undefined || ours.some((url) => url.origin === origin))
  );
}

async function pageReply(editorFolder: string, path: string, isOnFallbackPort: boolean): Promise<Reply> {
  const html = await readFile(join(editorFolder, 'index.html'), 'utf8');
  const tag = `<meta name="coyote-file" content="${escapeHtml(basename(path))}"${isOnFallbackPort ? ' data-fallback-port' : ''}>`;
  const body = html.replace('</head>', (end) => tag + end);
  return { status: 200, headers: { 'Content-Type': 'text/html; charset=utf-8' }, body };
}

/** The browser keeps unsaved edits for each port. So unless one is asked for, a file gets the same port every time. */
function ownPort({ id }: ServedFile): number {
  return OWN_PORTS.first + (parseInt(id.slice(0, 8), 16) % OWN_PORTS.count);
}

/** Port 0 is the file's own if that is free, and else any. Gives true in that last case. */
async function listen(server: Server, file: ServedFile, port: number | undefined): Promise<boolean> {
  const tryPort = (tried: number): Promise<unknown> => once(server.listen(tried, LOOPBACK), 'listening');
  try {
    await tryPort(port || ownPort(file));
    return false;
  } catch (error) {
    if (port) throw new Refusal(`Port ${port} cannot be used. ${causeOf(error)} Choose another.`);
    if (port === undefined) {
      throw new Refusal(
        `Port ${ownPort(file)}, for which the browser keeps this file's unsaved edits, cannot be used. ${causeOf(error)} ` +
          `If "coyote edit" is already running for this file, open http://${LOOPBACK}:${ownPort(file)}/. ` +
          'Otherwise stop what uses the port, or add --port 0 to go on without those edits.',
      );
    }
    await tryPort(0);
    return true;
  }
}

/** Serves the built editor and one project file, on loopback only. */
export async function serveEditor(path: string, editorFolder: string, port?: number): Promise<EditorServer> {
  const file = new ServedFile(resolve(path));
  // `dev` looks at the disk on each request, so that a rebuild under a running server does no harm.
  const serveAsset = sirv(editorFolder, { dev: true, etag: true, extensions: [] });

  const route = async (request: IncomingMessage): Promise<Reply | 'asset'> => {
    if (!isFromOurPage(request)) return textReply(403, 'Only the editor on this computer may ask.');
    const [address] = (request.url ?? '').split('?');
    const isReading = request.method === 'GET' || request.method === 'HEAD';
    if ((request.headers['x-coyote-file-id'] ?? file.id) !== file.id)
      return textReply(409, '"coyote edit" now serves another file at this address.');
    if (address === '/file' && request.method === 'PUT') return file.put(request);
    if (!isReading) {
      return textReply(405, 'This method is not allowed here.', {
        Allow: `GET, HEAD${address === '/file' ? ', PUT' : ''}`,
      });
    }
    if (address === '/file') return file.get();
    if (address === '/git-base') return file.gitBase();
    if (address === '/version') return file.version();
    if (address === '/sw.js') return LAST_SERVICE_WORKER;
    return address === '/' || address === '/index.html' ? pageReply(editorFolder, path, isOnFallbackPort) : 'asset';
  };

  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    for (const [name, value] of Object.entries(GUARD_HEADERS)) response.setHeader(name, value);
    try {
      const reply = await route(request);
      if (reply === 'asset') serveAsset(request, response, () => send(response, textReply(404, 'Not found.')));
      else send(response, reply);
    } catch (error) {
      if (response.headersSent) response.destroy();
      else send(response, textReply(500, causeOf(error)));
    }
  };

  const server = createServer((request, response) => void answer(request, response));
  const isOnFallbackPort = await listen(server, file, port);
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    isOnFallbackPort,
    close: () => server.close().closeAllConnections(),
  };
}
