import { lazy, type ComponentType, type ReactNode } from 'react';

/**
 * A component whose code is fetched when it is first shown. React's own `lazy` would remember a failure for good, so
 * that one moment without a connection broke it until the next reload.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let hasFailed = false;
  const attempt = (): ComponentType<Props> =>
    lazy(() =>
      load().catch((error: unknown) => {
        hasFailed = true;
        throw error;
      }),
    );
  let Part = attempt();
  retries.add(() => {
    if (hasFailed) Part = attempt();
    hasFailed = false;
  });
  return function LazyPart(props): ReactNode {
    return <Part {...props} />;
  };
}

const retries = new Set<() => void>();

/** Lets every part that failed be fetched again. It is called once the failure has been shown. */
export function forgetFailedLoads(): void {
  for (const retry of retries) retry();
}
