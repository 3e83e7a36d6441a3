import type { Project } from '../model/project';
import { diff, type Patch } from '../model/patch';

/** The watchdog counts checks and not time, so a page that was itself frozen or asleep does not blame the script. */
const CHECK_MS = 250;
const CHECKS = 9;

export const STUCK = 'The script did not answer for two seconds and was stopped. Is there an endless loop?';

/** `project` is the change since the last order. `cancel` concerns the open order, which is still answered. */
export type Order<Request> = { readonly project?: Patch; readonly request: Request } | 'cancel';

/** `loading` holds the watchdog off while a VM is fetched, and `working` winds it again. */
export type Reply<Answer, News = never> =
  { readonly answer: Answer } | { readonly news: News } | { readonly crash: string } | 'loading' | 'working';

/** Why a worker was ended. The next request starts a new one. */
export class WorkerFault extends Error {
  get isStuck(): boolean {
    return this.message === STUCK;
  }
}

interface OpenOrder<Answer, News> {
  readonly resolve: (answer: Answer) => void;
  readonly reject: (fault: WorkerFault) => void;
  readonly onNews: ((news: News) => void) | undefined;
}

/** A worker that runs scripts, and so may hang. It takes one request at a time. `serve.ts` is its other end. */
export class WatchedWorker<Request, Answer, News = never> {
  private worker: Worker | undefined;
  private sent: Project | undefined;
  private open: OpenOrder<Answer, News> | undefined;
  /** How many checks have passed without a sign of life. */
  private silence = 0;
  private watchdog: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly create: () => Worker) {}

  get isBusy(): boolean {
    return this.open !== undefined;
  }

  ask(project: Project, request: Request, onNews?: (news: News) => void): Promise<Answer> {
    if (this.open) throw new Error('The worker has not answered its last request.');
    const order: Order<Request> = { project: project === this.sent ? undefined : diff(this.sent, project), request };
    this.sent = project;
    this.silence = this.worker ? 0 : -Infinity;
    this.worker ??= this.start();
    this.worker.postMessage(order);
    return new Promise((resolve, reject) => (this.open = { resolve, reject, onNews }));
  }

  cancel(): void {
    if (this.open) this.worker?.postMessage('cancel' satisfies Order<Request>);
  }

  private start(): Worker {
    const worker = this.create();
    worker.onmessage = ({ data }: MessageEvent<Reply<Answer, News>>) => this.receive(data);
    worker.onerror = ({ message }) => this.end(`The game could not be loaded${message ? `: ${message}` : '.'}`);
    this.watchdog = setInterval(() => this.open && ++this.silence >= CHECKS && this.end(STUCK), CHECK_MS);
    return worker;
  }

  private receive(reply: Reply<Answer, News>): void {
    const { open } = this;
    this.silence = reply === 'loading' ? -Infinity : 0;
    if (typeof reply === 'string') return;
    if ('crash' in reply) return this.end(reply.crash);
    if ('news' in reply) return open?.onNews?.(reply.news);
    this.open = undefined;
    open?.resolve(reply.answer);
  }

  private end(message: string): void {
    const { open } = this;
    clearInterval(this.watchdog);
    this.worker?.terminate();
    this.worker = this.sent = this.open = undefined;
    open?.reject(new WorkerFault(message));
  }
}
