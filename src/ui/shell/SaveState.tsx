import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import type { SaveStatus } from '../../session/state';
import { showAge, showTime } from '../../session/times';
import { useApp, useSession } from '../app/context';
import { showKeys } from '../commands';

const AGE_REFRESH_MS = 30_000;

function useSaveStatus(): SaveStatus {
  const { session, editor } = useApp();
  const subscribe = (listener: () => void): (() => void) => {
    const unsubscribes = [session.store.subscribe(listener), editor.store.subscribe(listener)];
    return () => unsubscribes.forEach((unsubscribe) => unsubscribe());
  };
  return useSyncExternalStore(subscribe, () => session.status);
}

export function SaveState(): ReactNode {
  const status = useSaveStatus();
  const fileName = useSession((state) => state.fileName);
  const isServed = useSession((state) => !!state.base);
  const isStored = useSession((state) => state.autosave.kind === 'saved');
  useEffect(() => void (document.title = `${fileName} – Coyote`), [fileName]);
  const meanwhile = isStored ? '. Until then they are kept in this browser' : '';
  const texts: Record<SaveStatus, readonly [text: string, hint: string]> = {
    saved: [
      'Saved',
      isServed ? 'The file on disk is up to date' : 'Kept in this browser. Download a copy to keep it safe',
    ],
    saving: ['Saving…', ''],
    typing: ['Typing…', 'Enter, or leaving the field, puts the text into the project'],
    failed: ['Not saved', 'Download your work'],
    unsaved: ['Unsaved changes', `${showKeys('Ctrl+S')} writes the file${meanwhile}`],
    checking: ['Checking…', 'Comparing with the file on disk'],
    readOnly: ['Read-only', 'Another tab is editing this project'],
  };
  const [text, hint] = texts[status];
  return (
    <div className="document">
      <span className="file-name">{fileName}</span>
      <span role="status" title={hint} className={status === 'failed' ? 'warning' : 'quiet'}>
        {text}
      </span>
    </div>
  );
}

/** The browser's storage can be cleared, so this keeps the age of the last real file in view. */
export function LastCopy(): ReactNode {
  const { session } = useApp();
  const [copiedAt, isServed] = useSession((state) => [state.copiedAt, !!state.base] as const);
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), AGE_REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  if (isServed) return null;
  const fact = copiedAt ? `The last file is of ${showTime(copiedAt)}` : 'This project is only in this browser';
  return (
    <button
      type="button"
      className="last-copy"
      title={`${fact}. Write one now (${showKeys('Ctrl+S')})`}
      onClick={() => void session.save()}
    >
      {copiedAt ? `File copy: ${showAge(copiedAt, now)}` : 'No file copy yet'}
    </button>
  );
}
