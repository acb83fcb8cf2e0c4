/** Waits for a slot, and gives the function that frees it. It rejects with the signal's reason if that aborts first. */
export type Acquire = (signal: AbortSignal) => Promise<() => void>;

/** Lets `count` callers go at once, and the rest in the order in which they came. */
export function semaphore(count: number): Acquire {
  const waiting = new Set<() => void>();
  let free = count;

  function release(): void {
    const [next] = waiting;
    if (next) next();
    else free++;
  }

  return async (signal) => {
    signal.throwIfAborted();
    if (free > 0) {
      free--;
      return release;
    }
    return new Promise((resolve, reject) => {
      function start(): void {
        waiting.delete(start);
        resolve(release);
      }
      waiting.add(start);
      signal.addEventListener("abort", () => {
        if (waiting.delete(start)) reject(signal.reason);
      });
    });
  };
}
