import { Refusal } from "../problem/problem.js";
import { worded } from "../problem/wording.js";
import type { Claim } from "../store/store.js";
import { storeProblem } from "../store/store-calls.js";
import type { StoreClient } from "../store/store-client.js";
import { isThenable, type MaybePromise } from "../util/timing.js";

/** A store call often fails because its connection has just died. The client's next connection may work. */
function tryTwice<T>(step: () => MaybePromise<T>): MaybePromise<T> {
  const first = step();
  return isThenable(first) ? Promise.resolve(first).catch(step) : first;
}

/** A claim, from when the handler starts until it is settled. */
export class HeldClaim {
  readonly #claim: Claim<unknown>;
  readonly #client: StoreClient;
  /** Reports a problem that does not change the reply. */
  readonly #report: (problem: Refusal) => void;
  #renewal: ReturnType<typeof setInterval> | undefined;
  /** Set once the handler has opened it. */
  #transaction: Promise<unknown> | undefined;
  #loss: Error | undefined;
  #isSettling = false;

  /** It renews the lease, if the store has one, until the claim is settled or lost. */
  constructor(
    claim: Claim<unknown>,
    client: StoreClient,
    report: (problem: Refusal) => void,
    call: { controller: AbortController },
  ) {
    this.#claim = claim;
    this.#client = client;
    this.#report = report;
    const { lease } = client.store;
    if (!lease || !claim.renew) return;
    this.#renewal = setInterval(async () => {
      try {
        // Once settling has begun, a failed renewal may only mean that the claim is already settled.
        if ((await claim.renew?.()) || this.#isSettling) return;
        clearInterval(this.#renewal);
        this.#loss = new Error("The claim was lost.");
        call.controller.abort(this.#loss);
      } catch (error) {
        report(storeProblem("renewal_failed", "A claim could not be renewed.", error));
      }
    }, lease / 3);
  }

  get hasTransaction(): boolean {
    return !!this.#transaction;
  }

  /** The delivery's `transaction`, for a store that has them. */
  async transaction(): Promise<unknown> {
    if (this.#isSettling) throw new Error("transaction() was called after the delivery was answered.");
    this.#transaction ??= this.#claim.transaction?.();
    return this.#transaction;
  }

  /** Marks the delivery done. Gives a problem if the sender must not be told that it succeeded. */
  async complete(): Promise<Refusal | undefined> {
    if (this.#loss) {
      // This is no success: the handler may have stopped early on its signal, and the claim's new holder may fail.
      await this.release();
      const wording = worded(
        "claim_lost",
        ({ handler }) => `Another process took this delivery while the ${handler} ran.`,
      );
      return new Refusal("store_unavailable", wording, this.#loss);
    }
    this.#beginSettling();
    try {
      const complete = () => this.#claim.complete();
      if (await this.#client.calls.wait(this.#transaction ? complete() : tryTwice(complete))) return undefined;
      throw new Error("Another worker took the claim after its lease ran out.");
    } catch (error) {
      // If the commit fails, the handler's writes are lost too, so the sender must retry.
      if (this.#transaction)
        return storeProblem("commit_failed", "The handler's transaction may not have committed.", error);
      this.#report(
        storeProblem(
          "mark_failed",
          "The delivery was handled but not marked done, so a repeat would run again.",
          error,
        ),
      );
      return undefined;
    }
  }

  /** Frees the delivery for its retry. */
  async release(): Promise<void> {
    this.#beginSettling();
    try {
      await this.#client.calls.wait(tryTwice(() => this.#claim.release()));
    } catch (error) {
      const message = "A failed delivery could not be released, so retries wait for its lease to end.";
      this.#report(storeProblem("release_failed", message, error));
    }
  }

  #beginSettling(): void {
    this.#isSettling = true;
    clearInterval(this.#renewal);
  }
}
