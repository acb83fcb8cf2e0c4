import { Refusal } from "../problem/problem.js";
import { worded } from "../problem/wording.js";
import { isThenable, type MaybePromise, monotonicNow, within } from "../util/timing.js";

/** Pinning and claiming share this time, so that a store that is down costs the sender under two seconds. */
export const STORE_TIMEOUT = 1800;

const MAX_OVERDUE = 100;
const PROBE_PAUSE = 1000;

/** Keeps only an error's name, code and message. A client may attach the command that failed, with its password. */
export function withoutAttachments(error: unknown): Error {
  // A connection that failed on both IPv4 and IPv6 has no message of its own.
  const source = error instanceof AggregateError && !error.message ? error.errors[0] : error;
  const { name = "Error", code, message = String(source) } = Object(source) as Record<string, string | undefined>;
  const bare = Object.assign(new Error(message), code === undefined ? {} : { code });
  return Object.defineProperties(bare, { name: { value: name }, stack: { value: `${name}: ${message}` } });
}

export function storeProblem(code: string, message: string, error: unknown): Refusal {
  return new Refusal("store_unavailable", { code, message }, withoutAttachments(error));
}

/** For a failure that kept the handler from running. */
export function storeFailed(error: unknown): Refusal {
  const wording = worded("store_failed", ({ handler }) => `The store failed, so the ${handler} did not run.`);
  return new Refusal("store_unavailable", wording, withoutAttachments(error));
}

/** Bounds the time that calls to a remote store may take, and how many may hang at once. */
export class StoreCalls {
  /** Whether the store's warnings have been logged. */
  isChecked = false;
  #overdue = 0;
  #nextProbe = 0;

  /** Any answer shows that the store is back, even if some earlier calls never end. */
  readonly #noteAnswer = () => {
    this.#overdue = 0;
  };

  /** Throws while the store is leaving calls unanswered, since each further one would only pile up in its client. */
  requireResponsive(): void {
    if (this.#overdue < MAX_OVERDUE) return;
    if (monotonicNow() < this.#nextProbe) throw new Error(`The store has left ${this.#overdue} calls unanswered.`);
    this.#nextProbe = monotonicNow() + PROBE_PAUSE;
  }

  /** Waits for an answer, unless it is already there. One that comes after `milliseconds` goes to `onLate`. */
  wait<T>(answer: MaybePromise<T>, milliseconds = STORE_TIMEOUT, onLate?: (answer: T) => unknown): MaybePromise<T> {
    if (!isThenable(answer)) return answer;
    const answered = Promise.resolve(answer);
    answered.then(this.#noteAnswer, this.#noteAnswer);
    return within(milliseconds, answered, () => {
      this.#overdue++;
      answered.then(onLate).catch(() => {});
      return new Error("The store did not answer in time.");
    });
  }
}
