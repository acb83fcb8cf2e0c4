// Finds the entry that kills its process, among those that only ran beside it.
import { processWide, waitAtMost } from "@hookvet/core/internal";
import { type Progress, withAttempt } from "./progress.js";

/** One death is usually a deploy or a power cut. After this many in a row, an entry runs alone. */
const SUSPECT_AFTER = 2;
/** An entry has failed once the process has died this often while it ran alone. */
const GUILTY_AFTER = 2;
/** The milliseconds for which a suspect and the other entries wait for each other, so that a slow one stops nothing. */
const PATIENCE = 5000;

export const isSuspect = ({ deaths }: Progress): boolean => deaths >= SUSPECT_AFTER;
export const isGuilty = ({ deathsAlone }: Progress): boolean => deathsAlone >= GUILTY_AFTER;

/** Notes an attempt that never ended. */
export function afterDeath(progress: Progress, startedAt: number): Progress {
  const error = { code: "process_died", message: "The process died or hung before the attempt had ended." };
  return {
    ...withAttempt(progress, { startedAt, error }),
    deaths: progress.deaths + 1,
    deathsAlone: progress.deathsAlone + (progress.isAlone ? 1 : 0),
    isAlone: undefined,
  };
}

const patiently = (work: Promise<unknown>) => waitAtMost(PATIENCE, work);

/** Keeps suspects apart from each other always, and from other entries as far as patience allows. */
class Quarantine {
  readonly #running = new Set<Promise<unknown>>();
  #lastSuspect: Promise<unknown> = Promise.resolve();
  #closed: Promise<unknown> | undefined;

  async together<T>(work: () => Promise<T>): Promise<T> {
    while (this.#closed) await this.#closed;
    const running = work();
    this.#running.add(running);
    return running.finally(() => this.#running.delete(running));
  }

  alone<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.#lastSuspect.then(() => {
      const emptied = patiently(Promise.allSettled(this.#running));
      const running = emptied.then(work);
      const closed = emptied
        .then(() => patiently(running))
        .then(() => {
          if (this.#closed === closed) this.#closed = undefined;
        });
      this.#closed = closed;
      return running;
    });
    this.#lastSuspect = turn.catch(() => {});
    return turn;
  }
}

/** A process dies as a whole, so all its inboxes share one. */
export const quarantine = (): Quarantine => processWide("quarantine", () => new Quarantine());
