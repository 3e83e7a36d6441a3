/** A script is the current one only while it first runs. In the worker there is no document, and no need for this. */
const ownText = typeof document === 'undefined' ? '' : document.currentScript!.textContent;
let address: string | undefined;

/** Runs the exported page's one script again. A page opened from disk may start only a classic worker, from a blob. */
export function startGameThread(): Worker {
  address ??= URL.createObjectURL(new Blob([ownText], { type: 'text/javascript' }));
  return new Worker(address);
}
