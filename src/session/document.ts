import type { StoreApi } from 'zustand/vanilla';
import type { Editor } from '../editor/editor';
import type { Autosave } from './autosave';
import type { Environment } from './environment';
import type { SessionState } from './state';

/** What the parts of a session share while one project is open. */
export interface OpenDocument {
  readonly editor: Editor;
  readonly store: StoreApi<SessionState>;
  readonly environment: Environment;
  readonly autosave: Autosave;
  /** Aborted when another project is opened, or this one becomes a copy. Work that is under way then does no more. */
  readonly closed: AbortSignal;
  /** Makes steps of what is half typed or half dragged. */
  readonly commitEdits: () => void;
}
