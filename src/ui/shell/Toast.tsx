import { X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useApp, useEditor } from '../app/context';
import { IconButton } from '../controls/IconButton';

const INFO_MS = 6000;
const MOVING_ON = ['history', 'layerIndex', 'levelId', 'pane', 'levelTool', 'isReadOnly'] as const;

/** An error stays until it is dismissed, or until an edit or another choice of layer, level, pane or tool shows that the designer has moved on. */
export function Toast(): ReactNode {
  const { editor } = useApp();
  const notice = useEditor((state) => state.notice);
  useEffect(() => {
    if (!notice) return;
    const dismiss = (): void => editor.set({ notice: null });
    if (notice.tone === 'error')
      return editor.store.subscribe(
        (state, before) => MOVING_ON.some((key) => state[key] !== before[key]) && dismiss(),
      );
    const timer = setTimeout(dismiss, INFO_MS + notice.text.length * 40);
    return () => clearTimeout(timer);
  }, [editor, notice]);
  return (
    <div className="toasts" aria-live="polite">
      {notice && (
        <div role={notice.tone === 'error' ? 'alert' : undefined} className={`toast ${notice.tone}`}>
          <span>{notice.text}</span>
          <IconButton
            icon={X}
            size={14}

            className="bare small"
            label="Dismiss"

            onClick={() => editor.set({ notice: null })}
          />
        </div>
      )}
    </div>
  );
}
