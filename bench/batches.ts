/**
 * The ms that one call of `work` takes in the quickest of many batches. Other processes only ever add time, so the
 * quickest batch is the steadiest figure; the first ones warm up the compiler.
 */
export function quickestBatch(batches: number, calls: number, work: () => void): number {
  let quickest = Infinity;
  for (let batch = 0; batch < batches; batch++) {
    const start = performance.now();
    for (let call = 0; call < calls; call++) work();
    quickest = Math.min(quickest, (performance.now() - start) / calls);
  }
  return quickest;
}
