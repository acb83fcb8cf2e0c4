import { badOption, numberOption } from "../problem/option-checks.js";
import { Refusal } from "../problem/problem.js";
import { andThen, type MaybePromise, monotonicNow } from "../util/timing.js";
import type { Identity, StoreKey } from "./identity.js";
import type { Claim, Store } from "./store.js";
import { STORE_TIMEOUT, StoreCalls, storeFailed } from "./store-calls.js";

type Answer = Claim<unknown> | "done" | "busy";

const releaseIfGranted = (answer: Answer) => typeof answer === "object" && answer.release();

function unlessBusy(answer: Answer): Claim<unknown> | "done" {
  if (answer === "busy") throw new Refusal("in_progress", "This delivery is being handled right now.");
  return answer;
}

function fail(error: unknown): never {
  throw storeFailed(error);
}

/** One endpoint's use of its store. */
export class StoreClient {
  readonly store: Store<unknown>;
  readonly calls: StoreCalls;

  constructor(store: Store<unknown>, calls = new StoreCalls()) {
    if (typeof store?.claim !== "function" || typeof store.pin !== "function") {
      throw badOption(
        "store",
        "a store, such as redisStore(client), or { read } with a function that returns one, or false",
      );
    }
    if (store.lease !== undefined) numberOption("the store's lease, in seconds,", store.lease / 1000, 0, 0.01, 3600);
    this.store = store;
    this.calls = calls;
  }

  /** Whether a store in this process knows the delivery as done. Asking any other would cost a round trip. */
  isKnownDone({ key, group }: StoreKey): boolean {
    return !!this.store.isInProcess && this.store.peek?.(key, group) === "done";
  }

  /** Takes the right to handle a delivery for `runFor` milliseconds. It refuses one that is in flight. */
  claim(identity: Identity, runFor: number, timeLeft: number): MaybePromise<Claim<unknown> | "done"> {
    const asksSeparately = identity.former.length > 0 && !this.store.readsFormerKeys;
    const ask = () =>
      asksSeparately ? this.#afterFormer(identity, runFor, timeLeft) : this.#take(identity, identity, runFor, timeLeft);
    return andThen(ask, unlessBusy, fail);
  }

  /** Frees a delivery that was marked done, and says whether it could. */
  async forget({ key, group }: StoreKey): Promise<boolean> {
    try {
      await this.calls.wait(this.store.forget?.(key, group));
      return !!this.store.forget;
    } catch {
      return false;
    }
  }

  #take(
    { key, group }: StoreKey,
    { keepFor, former }: Identity,
    runFor: number,
    timeLeft: number,
  ): MaybePromise<Answer> {
    const { store, calls } = this;
    calls.requireResponsive();
    const formerKeys = former.map((each) => each.key);
    // A claim that is granted too late would hold off the retry until its lease ran out.
    return calls.wait(store.claim(key, keepFor, runFor, group, formerKeys), timeLeft, releaseIfGranted);
  }

  /** Asks about each former key first. A store that has no `peek` is asked by claiming the key and releasing it. */
  async #afterFormer(identity: Identity, runFor: number, timeLeft: number): Promise<Answer> {
    const { store, calls } = this;
    const deadline = monotonicNow() + timeLeft;
    const left = () => deadline - monotonicNow();
    for (const each of identity.former) {
      const answer = await (store.peek
        ? calls.wait(store.peek(each.key, each.group), left())
        : this.#take(each, identity, STORE_TIMEOUT, left()));
      if (typeof answer === "string") return answer;
      await calls.wait(answer?.release(), left());
    }
    return this.#take(identity, identity, runFor, left());
  }
}
