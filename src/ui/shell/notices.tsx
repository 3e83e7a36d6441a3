import { X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useApp, useDesk, useEditor } from '../app/context';
import { CommandButton } from '../controls/CommandButton';

const INFO_MS = 6000;

/** An error stays until it is dismissed, or until the next edit shows that the designer has moved on. */
export function Toast(): ReactNode {
  const { editor } = useApp();
  const notice = useEditor((state) => state.notice);
  useEffect(() => {
    if (!notice) return;
    const dismiss = (): void => editor.set({ notice: null });
    if (notice.tone === 'error')
      return editor.store.subscribe(({ history }, before) => history !== before.history && dismiss());
    const timer = setTimeout(dismiss, INFO_MS + notice.text.length * 40);
    return () => clearTimeout(timer);
  }, [editor, notice]);
  return (
    <div className="toasts" aria-live="polite">
      {notice && (
        <div role={notice.tone === 'error' ? 'alert' : undefined} className={`toast ${notice.tone}`}>
          <span>{notice.text}</span>
          <button
            type="button"
            className="button icon bare small"
            aria-label="Dismiss"
            title="Dismiss"
            onClick={() => editor.set({ notice: null })}
          >
            <X size={14} />
          </button>
        </div>
      )}
    </div>
  );
}

export function SaveFailureBanner(): ReactNode {
  const autosave = useDesk((desk) => desk.autosave);
  if (autosave.kind !== 'failed') return null;
  return (
    <div role="alert" className="banner">
      <span>Your latest work is not saved in this browser. {autosave.cause} Coyote keeps trying.</span>
      <CommandButton id="file.download" className="primary">
        Download a copy
      </CommandButton>
    </div>
  );
}
