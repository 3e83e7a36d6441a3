import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { Transform } from 'node:stream';

const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const ROUND_TRIP_MS = 150;
/** Connections take turns in packets of this size, as they would on a real line. */
const PACKET_BYTES = 4096;

/**
 * Puts a line of 1.6 Mbit/s between the browser and a server on this machine, for as long as the work takes. The
 * browser's own throttling would leave out what workers fetch.
 */
export async function throughSlowLine<Result>(url: string, work: (url: string) => Promise<Result>): Promise<Result> {
  let freeAt = 0;
  const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
  const delayed = (): Transform =>
    new Transform({ transform: (chunk: Buffer, _, done) => void pause(ROUND_TRIP_MS).then(() => done(null, chunk)) });
  const send = async (to: Transform, chunk: Buffer): Promise<void> => {
    for (let at = 0; at < chunk.length; at += PACKET_BYTES) {
      const packet = chunk.subarray(at, at + PACKET_BYTES);
      freeAt = Math.max(freeAt, performance.now()) + packet.length / BYTES_PER_MS;
      await pause(freeAt - performance.now());
      to.push(packet);
    }
  };
  const paced = (): Transform =>
    new Transform({
      transform(chunk: Buffer, _, done) {
        void send(this, chunk).then(() => done());
      },
    });
  const server = createServer((browser) => {
    const site = connect(Number(new URL(url).port), '127.0.0.1');
    browser.pipe(delayed()).pipe(site).pipe(paced()).pipe(browser);
    for (const socket of [browser, site]) socket.on('error', () => [browser, site].forEach((each) => each.destroy()));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    return await work(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  } finally {
    server.close();
  }
}
