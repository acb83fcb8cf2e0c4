// Finds the entry that kills its process, among those that only ran beside it.
import { processWide, waitAtMost } from "@hookvet/core/internal";
import { type Progress, withAttempt } from "./progress.js";

/** One death is usually a deploy or a power cut. After this many in a row, an entry runs alone. */
const CRASHES_BEFORE_ISOLATION = 2;
/** An entry has failed once the process has died this often while it ran alone. */
const MAX_CRASHES_ALONE = 2;
/** The milliseconds for which an isolated entry and the other entries wait for each other, so that a slow one stops nothing. */
const ISOLATION_TIMEOUT = 5000;

export const needsIsolation = ({ deaths }: Progress): boolean => deaths >= CRASHES_BEFORE_ISOLATION;
export const isPoison = ({ deathsAlone }: Progress): boolean => deathsAlone >= MAX_CRASHES_ALONE;

/** Notes an attempt that never ended. */
export function afterCrash(progress: Progress, startedAt: number): Progress {
  const error = { code: "process_died", message: "The process died or hung before the attempt had ended." };
  return {
    ...withAttempt(progress, { startedAt, error }),
    deaths: progress.deaths + 1,
    deathsAlone: progress.deathsAlone + (progress.isAlone ? 1 : 0),
    isAlone: undefined,
  };
}

const withTimeout = (work: Promise<unknown>) => waitAtMost(ISOLATION_TIMEOUT, work);

/** Keeps isolated entries apart from each other always, and from other entries up to a time limit. */
class Quarantine {
  readonly #running = new Set<Promise<unknown>>();
  #lastIsolated: Promise<unknown> = Promise.resolve();
  #closed: Promise<unknown> | undefined;

  async together<T>(work: () => Promise<T>): Promise<T> {
    while (this.#closed) await this.#closed;
    const running = work();
    this.#running.add(running);
    return running.finally(() => this.#running.delete(running));
  }

  alone<T>(work: () => Promise<T>): Promise<T> {
    const queued = this.#lastIsolated.then(() => {
      const emptied = withTimeout(Promise.allSettled(this.#running));
      const running = emptied.then(work);
      const closed = emptied
        .then(() => withTimeout(running))
        .then(() => {
          if (this.#closed === closed) this.#closed = undefined;
        });
      this.#closed = closed;
      return running;
    });
    this.#lastIsolated = queued.catch(() => {});
    return queued;
  }
}

/** A process dies as a whole, so all its inboxes share one. */
export const quarantine = (): Quarantine => processWide("quarantine", () => new Quarantine());
