import type { ReactNode } from 'react';

/** In place of the editor, while `coyote edit` has a file that cannot be read and this browser has no version of it. */
export function FileUnavailable({ fileName, cause }: { fileName: string; cause: string }): ReactNode {
  return (
    <main className="unavailable">
      <h1>{fileName} cannot be opened</h1>
      <p role="alert">{cause}</p>
      <p className="quiet">The file is left as it is. It opens here as soon as it can be read.</p>
    </main>
  );
}
