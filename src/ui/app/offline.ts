// The service worker keeps one whole version of the site. A newer one waits until no editor is open on the old.
import { servedFile } from '../../storage/served-file';

const HOME = new URL('.', location.href).href;
/** Every open editor shares this lock. */
const OPEN_EDITORS = `coyote.open ${HOME}`;
/** The page's own files come first. */
const INSTALL_DELAY_MS = 2000;
const TAKEOVER_MS = 3000;

/** `coyote edit` and the development server have the files at hand, and a copy of them could only be stale. */
const isKept = import.meta.env.PROD && 'serviceWorker' in navigator && !servedFile();

/** Reloads into the waiting version. If that is slow to take over, the page goes on in this one. */
async function switchTo(waiting: ServiceWorker): Promise<void> {
  waiting.postMessage({ type: 'SKIP_WAITING' });
  const hasTakenOver = await new Promise((resolve) => {
    navigator.serviceWorker.oncontrollerchange = () => resolve(true);
    setTimeout(resolve, TAKEOVER_MS, false);
  });
  if (hasTakenOver) await new Promise(() => location.reload());
}

/** Before anything is opened, and in the only tab, there is no work to interrupt. It never resolves if the page reloads. */
export async function takeWaitingUpdate(): Promise<void> {
  if (!isKept || !navigator.serviceWorker.controller) return;
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (waiting) await navigator.locks.request(OPEN_EDITORS, { ifAvailable: true }, (lock) => lock && switchTo(waiting));
}

export function keepForOffline(started: Promise<void>, tell: (text: string) => void): void {
  if (!isKept) return;
  const install = async (): Promise<void> => {
    const registration = await navigator.serviceWorker.register(`${HOME}sw.js`);
    const announce = (): void => {
      if (registration.waiting && registration.active)
        tell(
          'A new version of Coyote is ready. It starts when you next load this page, with no other Coyote tab open.',
        );
    };
    const watch = (): void => registration.installing?.addEventListener('statechange', announce);
    registration.onupdatefound = watch;
    watch();
    announce();
  };
  // A browser that forbids storage refuses both, and the editor works on without them.
  navigator.locks.request(OPEN_EDITORS, { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
  void started.then(() => setTimeout(() => void install().catch(() => {}), INSTALL_DELAY_MS));
}
