import type { Red } from "../host.js";
import { watchFlows } from "../private-api.js";

/** Milliseconds for which a request waits for a deploy to end. Few senders wait much longer. */
const MAX_WAIT = 4000;

/** Knows when flows are being replaced. Node-RED drops, without a word, a message that is sent then. */
export class Deploys {
  #isUnderWay = false;
  #begun = 0;
  readonly #waiting = new Set<() => void>();

  /** `onEnd` runs before the requests that have waited go on. */
  constructor(red: Red, onEnd: () => void) {
    const begin = () => {
      this.#isUnderWay = true;
      this.#begun++;
    };
    watchFlows(red, begin, () => {
      this.#isUnderWay = false;
      onEnd();
      for (const resume of this.#waiting) resume();
    });
  }

  /** Also true while the flows are stopped. */
  get isUnderWay(): boolean {
    return this.#isUnderWay;
  }

  /** How many have begun. */
  get begun(): number {
    return this.#begun;
  }

  /** Resolves when the flows have started, or the wait has been too long. */
  ended(): Promise<void> {
    if (!this.#isUnderWay) return Promise.resolve();
    return new Promise((resolve) => {
      const resume = () => {
        clearTimeout(timer);
        this.#waiting.delete(resume);
        resolve();
      };
      const timer = setTimeout(resume, MAX_WAIT);
      this.#waiting.add(resume);
    });
  }
}
