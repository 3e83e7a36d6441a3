/**
 * For Playwright's `launch`. The browser is the first of: `COYOTE_BROWSER`, Chromium or Chrome on PATH, Playwright's
 * download, and (as root on Debian) the `chromium` package. The last two are installed if need be.
 */
export function launchOptions(): { executablePath: string; args: string[] };

/** Its path, if it is on PATH. */
export function findFirefox(): string | undefined;
export function findWebKitDriver(): string | undefined;
