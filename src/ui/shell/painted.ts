import { useEffect, useState } from 'react';

/** A browser may report no paint for a page that was opened in the background. */
const PATIENCE_MS = 2000;

const painted = new Promise<void>((resolve) => {
  const observer = new PerformanceObserver((entries) => {
    if (entries.getEntriesByName('first-contentful-paint').length > 0) resolve();
  });
  observer.observe({ type: 'paint', buffered: true });
});

/** Becomes true once the page has been painted. What is loaded only then cannot hold that up. */
export function usePainted(): boolean {
  const [isPainted, setPainted] = useState(false);
  useEffect(() => {
    void painted.then(() => setPainted(true));
    const timer = setTimeout(() => setPainted(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return isPainted;
}
