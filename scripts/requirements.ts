// Some tests need a program or a folder that a developer may not have.

const WHEN_MISSING = {
  tiled: 'tmxrasterizer, of the "tiled" package, is not on PATH or does not start.',
  firefox: 'Firefox is not on PATH.',
  webkit: 'WebKitWebDriver, of the "webkit2gtk-driver" package, or Xvfb is not on PATH.',
  samples: 'COYOTE_SAMPLES is not set.',
};

/**
 * Why a test is skipped for lack of something. If `COYOTE_REQUIRE` lists that thing, this throws, so the test fails.
 * Under CI, `.ci/run` lists all that it can provide.
 */
export function skipReason(missing: keyof typeof WHEN_MISSING): string {
  const required = process.env.COYOTE_REQUIRE?.split(' ') ?? [];
  if (required.includes(missing)) throw new Error(`${WHEN_MISSING[missing]} This run requires it (COYOTE_REQUIRE).`);
  return WHEN_MISSING[missing];
}
