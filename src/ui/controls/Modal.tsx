import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { useApp } from '../app/context';

interface Props {
  readonly title: string;
  readonly description?: string;
  readonly className?: string;
  /** The main button. The dialog closes after it, unless `run` gives false. */
  readonly action?: {
    readonly label: string;
    readonly run: () => boolean | void;
    readonly isDisabled?: boolean;
    readonly isDangerous?: boolean;
  };
  /** More buttons, at the left of the footer. */
  readonly extras?: ReactNode;
  readonly onClose?: () => void;
  /** While true, Esc is the content's to handle. */
  readonly keepsEscape?: boolean;
  readonly children?: ReactNode;
}

export function Modal({
  title,
  description,
  className = '',
  action,
  extras,
  onClose,
  keepsEscape,
  children,
}: Props): ReactNode {
  const { page, session } = useApp();
  const [opener] = useState(document.activeElement);
  const close = onClose ?? (() => page.setState({ dialog: null }));
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (action && action.run() !== false) close();
  };
  const onEscape = (event: Event): void => {
    if (keepsEscape) event.preventDefault();
    // Without a Cancel button, Esc only closes: what was typed is kept, as it is when the dialog is closed by a click.
    else if (!action) session.commitEdits();
  };
  const giveFocusBack = (event: Event): void => {
    event.preventDefault();
    if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
  };
  return (
    <Dialog.Root open onOpenChange={close}>
      <Dialog.Portal>
        <Dialog.Overlay className="backdrop" />
        <Dialog.Content
          className={`dialog ${className}`}
          onCloseAutoFocus={giveFocusBack}
          onEscapeKeyDown={onEscape}
          {...(!description && { 'aria-describedby': undefined })}
        >
          <form onSubmit={submit}>
            <Dialog.Title>{title}</Dialog.Title>
            {description && <Dialog.Description className="quiet">{description}</Dialog.Description>}
            {children}
            {(action ?? extras) && (
              <div className="dialog-foot">
                {extras}
                <span className="spacer" />
                <Dialog.Close className="button">{action ? 'Cancel' : 'Close'}</Dialog.Close>
                {action && (
                  <button
                    type="submit"
                    className={`button ${action.isDangerous ? 'danger' : 'primary'}`}
                    disabled={action.isDisabled}
                    data-once
                  >
                    {action.label}
                  </button>
                )}
              </div>
            )}
          </form>
          {!action && !extras && (
            <Dialog.Close className="button icon bare dialog-close" aria-label="Close" title="Close (Esc)">
              <X size={16} />
            </Dialog.Close>
          )}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
