// Preloaded into the server. It is plain JavaScript so that no compiler shares the heap that it measures.
process.on('message', () => {
  const collect = /** @type {() => void} */ (globalThis.gc);
  // What one collection finalises, only the next can free.
  collect();
  setImmediate(() => {
    collect();
    process.send?.(process.memoryUsage().heapUsed);
  });
});
