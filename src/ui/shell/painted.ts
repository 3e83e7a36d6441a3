import { useEffect, useState } from 'react';

const SETTLING_MS = 100;

/** Becomes true once the page has been painted. What is loaded only then cannot hold that up. */
export function usePainted(): boolean {
  const [isPainted, setPainted] = useState(false);
  useEffect(() => {
    const frame = requestAnimationFrame(() => setTimeout(() => setPainted(true), SETTLING_MS));
    return () => cancelAnimationFrame(frame);
  }, []);
  return isPainted;
}
