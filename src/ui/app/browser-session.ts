import type { DocumentSession } from '../../session/document-session';
import type { Environment } from '../../session/environment';
import { watchStorage } from '../../storage/database';
import { projectFiles } from '../../storage/files';
import { WebLock } from '../../storage/lock';
import { tabMemory } from '../../storage/preferences';
import { servedFile } from '../../storage/served-file';
import { projectStorage } from '../../storage/stored-project';
import type { Writer } from '../../storage/writer';

export function browserEnvironment(writer: Writer): Environment {
  // WebKit keeps a page that was left for the Back button, with its worker frozen in mid-write. That would lock the
  // database against the next page, which finishes the write from the unload copy.
  addEventListener('pagehide', ({ persisted }) => persisted && writer.stop());
  const storage = projectStorage((...given) => writer.write(...given));
  return {
    storage: {
      ...storage,
      async read(id) {
        const stored = await storage.read(id);
        writer.prepare(stored.project);
        return stored;
      },
    },
    requestLock: (name, onChange) => new WebLock(name, onChange),
    disk: servedFile(),
    files: projectFiles,
    clock: {
      now: Date.now,
      after(ms, action) {
        const timer = setTimeout(action, ms);
        return () => clearTimeout(timer);
      },
    },
    tabMemory,
  };
}

/** Tells the session what happens to the page. */
export function connectSession({ session }: { readonly session: DocumentSession }): void {
  watchStorage(() => session.onStorageChange());
  addEventListener('focus', () => session.onStorageChange());
  document.addEventListener('visibilitychange', () => void session.onVisibilityChange(!document.hidden));
  addEventListener('beforeunload', (event) => {
    if (session.onLeaving()) event.preventDefault();
  });
  // Phones leave without asking.
  addEventListener('pagehide', () => session.onLeaving());

  // Firefox asks the designer whether storage may be kept for good, so this waits until there is work to keep.
  const stop = session.store.subscribe(() => {
    if (session.record.revision === 0 || session.record.draftOf?.hasEdits === false) return;
    stop();
    navigator.storage?.persist().catch(() => {});
  });
}
