import { useEffect, useState, type ReactNode } from 'react';
import { durableProject } from '../../editor/state';
import { useApp, useDesk, useEditor } from '../app/context';
import { showKeys } from '../commands';
import { showAge, showTime } from '../app/times';

const AGE_REFRESH_MS = 30_000;

function useSaveState(): readonly [text: string, hint: string] {
  const [autosave, served, trouble] = useDesk((desk) => [desk.autosave.kind, desk.served, desk.trouble?.kind] as const);
  const [isAsRead, isReadOnly] = useEditor((state) => [durableProject(state) === served?.project, state.isReadOnly]);
  if (isReadOnly && autosave === 'saved') return ['Read-only', 'Another tab is editing this project'];
  // With `coyote edit`, only the file on disk counts as saved.
  if (served && isAsRead && (!trouble || trouble === 'unreachable')) return ['Saved', 'The file on disk is up to date'];
  if (served) {
    const meanwhile = autosave === 'saved' ? '. Until then they are kept in this browser' : '';
    return ['Unsaved changes', `${showKeys('Ctrl+S')} writes the file${meanwhile}`];
  }
  if (autosave === 'failed') return ['Not saved', 'Download your work'];
  return autosave === 'saved' ? ['Saved', 'Kept in this browser. Download a copy to keep it safe'] : ['Saving…', ''];
}

export function SaveState(): ReactNode {
  const fileName = useDesk((desk) => desk.fileName);
  const [text, hint] = useSaveState();
  useEffect(() => void (document.title = `${fileName} – Coyote`), [fileName]);
  return (
    <div className="document">
      <span className="file-name">{fileName}</span>
      <span role="status" title={hint} className={text === 'Not saved' ? 'warning' : 'quiet'}>
        {text}
      </span>
    </div>
  );
}

/** The browser's storage can be cleared, so this keeps the age of the last real file in view. */
export function LastCopy(): ReactNode {
  const { desk } = useApp();
  const [copiedAt, isServed] = useDesk((state) => [state.copiedAt, !!state.served] as const);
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
      onClick={() => void desk.save()}
    >
      {copiedAt ? `File copy: ${showAge(copiedAt, now)}` : 'No file copy yet'}
    </button>
  );
}
