import { once } from "node:events";
import { type Reply, reply } from "@hookvet/core";
import { MEBIBYTE } from "../files.js";
import { limitedNotes } from "./limited-notes.js";
import { semaphore } from "./semaphore.js";

const MAX_WAITING = 1000;
const MAX_HELD_BYTES = 128 * MEBIBYTE;
/** Added to `maxRunTime`, so that --max-wait and --timeout expire before core's own deadline. */
const SPARE_SECONDS = 60;

export interface WorkLimits {
  concurrency: number;
  /** Seconds that a delivery may wait for its turn. */
  maxWait: number;
  /** Seconds that its work may take from then on. */
  timeout: number;
}

type Work = (signal: AbortSignal) => Promise<void>;

export interface WorkQueue {
  /** Runs the work when its turn comes. `bytes` is the body's size. Returns a 503 if the queue is full or too slow. */
  run(bytes: number, work: Work): Promise<Reply | undefined>;
  /** Does the work at once, for an inbox, which keeps its own queue. */
  runNow(work: Work): Promise<void>;
  /** Aborts the work that is running. */
  abandon(): void;
  /** Seconds for which core must hold a delivery's claim. */
  maxRunTime: number;
}

export function createWorkQueue({ concurrency, maxWait, timeout }: WorkLimits): WorkQueue {
  const acquire = semaphore(concurrency);
  const noteAbout = limitedNotes();
  const running = new Set<AbortController>();
  const held = { count: 0, bytes: 0 };

  function busy(cause: string): Reply {
    noteAbout("turns", `A delivery got a 503, because ${cause}. Raise --concurrency if the work allows it.`);
    return reply(503, { error: "overloaded" }, { "retry-after": "30" });
  }

  async function runInTime(work: Work): Promise<void> {
    const control = new AbortController();
    const { signal } = control;
    const late = () => control.abort(new Error(`The delivery was not handled within ${timeout} s (--timeout).`));
    const timer = setTimeout(late, timeout * 1000);
    running.add(control);
    try {
      // A race, because a write that has begun cannot be called off.
      await Promise.race([once(signal, "abort"), work(signal)]);
      signal.throwIfAborted();
    } catch (error) {
      throw signal.aborted ? signal.reason : error;
    } finally {
      clearTimeout(timer);
      running.delete(control);
    }
  }

  return {
    async run(bytes, work) {
      const isFull = held.count >= concurrency + MAX_WAITING || held.bytes + bytes > MAX_HELD_BYTES;
      if (isFull && held.count > 0) return busy("too many others are waiting");
      held.count++;
      held.bytes += bytes;
      const release = await acquire(AbortSignal.timeout(Math.ceil(maxWait * 1000))).catch(() => undefined);
      try {
        if (!release) return busy(`its turn did not come within ${maxWait} s (--max-wait)`);
        await runInTime(work);
        return undefined;
      } finally {
        release?.();
        held.count--;
        held.bytes -= bytes;
      }
    },
    runNow: runInTime,
    abandon() {
      for (const control of running) control.abort();
    },
    maxRunTime: maxWait + timeout + SPARE_SECONDS,
  };
}
