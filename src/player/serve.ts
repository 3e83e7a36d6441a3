import type { Language, Project } from '../model/project';
import { Refusal, messageOf } from '../model/refusal';
import { hasScripts } from '../model/scripts';
import { ScriptHost } from '../script/script-host';
import { applyPatch } from '../model/patch';
import type { Order, Reply } from './watched-worker';

const HEARTBEAT_MS = 200;

/** A worker's line to the page that watches it. */
export interface Line<News = never> {
  /** Shows the watchdog that work goes on. It is cheap enough for every tick. */
  readonly beat: () => void;
  readonly tell: (news: News) => void;
  /** Only work that awaits now and then can hear of it. */
  readonly isCancelled: () => boolean;
}

/** Makes this worker answer a `WatchedWorker`. */
export function serve<Request, Answer, News = never>(
  respond: (project: Project, request: Request, line: Line<News>) => Promise<Answer>,
  transferred: (answer: Answer) => Transferable[] = () => [],
): void {
  let project: Project;
  let loaded: Language | undefined;
  let isCancelled = false;
  let lastBeat = 0;

  const reply = (message: Reply<Answer, News>, transfer: Transferable[] = []): void => {
    lastBeat = performance.now();
    postMessage(message, { transfer });
  };
  const line: Line<News> = {
    beat: () => void (performance.now() - lastBeat > HEARTBEAT_MS && reply('working')),
    tell: (news) => reply({ news }),
    isCancelled: () => isCancelled,
  };

  const carryOut = async (order: Exclude<Order<Request>, 'cancel'>): Promise<void> => {
    if (order.project) project = applyPatch(project, order.project);
    // A slow network must not look like a stuck script, so the VM is fetched before any script runs.
    if (loaded !== project.language && hasScripts(project)) {
      reply('loading');
      await ScriptHost.load(project.language);
      loaded = project.language;
    }
    reply('working');
    const answer = await respond(project, order.request, line);
    reply({ answer }, transferred(answer));
  };

  onmessage = ({ data }: MessageEvent<Order<Request>>) => {
    isCancelled = data === 'cancel';
    if (data === 'cancel') return;
    carryOut(data).catch((error: unknown) =>
      reply({ crash: error instanceof Refusal ? error.message : `The game stopped: ${messageOf(error)}` }),
    );
  };
}
