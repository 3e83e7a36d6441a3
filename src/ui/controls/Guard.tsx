import { Component, type ReactNode } from 'react';
import { messageOf } from '../../model/refusal';
import { CommandButton } from './CommandButton';
import { forgetFailedLoads } from './lazy';

interface Props {
  readonly children: ReactNode;
  /** Tells of the failure in its own way, for what has no place on the page to show it in. */
  readonly onFailure?: (failure: string) => void;
}

/** A pane that fails takes nothing else down with it. */
export class Guard extends Component<Props, { failure: string | null }> {
  override state = { failure: null as string | null };

  static getDerivedStateFromError(error: unknown): { failure: string } {
    return { failure: messageOf(error) };
  }

  override componentDidCatch(error: unknown): void {
    forgetFailedLoads();
    this.props.onFailure?.(messageOf(error));
  }

  override render(): ReactNode {
    if (this.state.failure === null) return this.props.children;
    if (this.props.onFailure) return null;
    return (
      <div className="empty" role="alert">
        <p>This pane stopped working, but your project is unharmed. {this.state.failure}</p>
        <div className="row">
          <button type="button" className="button" onClick={() => this.setState({ failure: null })}>
            Try again
          </button>
          <CommandButton id="file.download">Download JSON</CommandButton>
        </div>
      </div>
    );
  }
}
