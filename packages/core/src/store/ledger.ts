import { sha256 } from "#crypto";
import type { Content } from "../crypto/types.js";
import { badOption, numberOption } from "../option-checks.js";
import { Refusal } from "../problem/problem.js";
import { worded } from "../problem/wording.js";
import { elapsed, pause } from "../timing.js";
import type { Identity } from "./identity.js";
import type { Claim, Store } from "./store.js";
import { STORE_TIMEOUT, StoreCalls, storeProblem } from "./store-calls.js";
import type { Place } from "./store-keys.js";

const SECOND_LOOK_WAIT = 100;
/** Long enough for a pin that is kept for a millisecond to expire. */
const UNPIN_WAIT = 5;

type Answer = Claim<unknown> | "done" | "busy";

const releaseIfGranted = (answer: Answer) => typeof answer === "object" && answer.release();

/** One endpoint's use of its store. Each `deadline` is on the clock of `elapsed`. */
export class Ledger {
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

  /** Refuses a body that differs from the first one seen. */
  async pin(identity: Identity, body: Content, freshFor: number, deadline: number): Promise<void> {
    const digest = await sha256(body, "base64url");
    const pinAt = ({ key, group }: Place, keepFor: number, fresh: number) =>
      this.calls.wait(this.store.pin(key, digest, keepFor, fresh, group), deadline - elapsed());
    const places = [...identity.former, identity];
    const taken: Place[] = [];
    try {
      this.calls.requireResponsive();
      for (const place of places) {
        if (!(await pinAt(place, identity.keepFor, freshFor))) break;
        taken.push(place);
      }
      if (taken.length === places.length) return;
      // An altered body must not keep a place that it found empty, or the real one would be refused there.
      for (const place of taken) await pinAt(place, 1, 0);
      if (taken.length > 0) await pause(UNPIN_WAIT);
    } catch (error) {
      throw storeProblem(worded("store_failed", {}), error);
    }
    throw new Refusal(
      "replay_altered",
      "These signed values came earlier with another body. Someone may have captured a request.",
    );
  }

  /** Whether a store in this process knows the delivery as done. Asking any other would cost a round trip. */
  isKnownDone({ key, group }: Place): boolean {
    return this.store.isInProcess === true && this.store.peek?.(key, group) === "done";
  }

  /** Takes the right to handle a delivery for `runFor` milliseconds. Refuses one that is in flight. */
  async claim(identity: Identity, runFor: number, deadline: number): Promise<Claim<unknown> | "done"> {
    let answer: Answer | undefined;
    try {
      this.calls.requireResponsive();
      if (identity.former.length > 0 && !this.store.readsFormerKeys) {
        const states = await Promise.all(identity.former.map((place) => this.#peek(place, identity, deadline)));
        answer = states.includes("done") ? "done" : states.find(Boolean);
      }
      answer ??= await this.#take(identity, identity.keepFor, runFor, deadline, identity.former);
    } catch (error) {
      throw storeProblem(worded("store_failed", {}), error);
    }
    if (answer === "busy") throw new Refusal("in_progress", "This delivery is being handled right now.");
    return answer;
  }

  #take(
    { key, group }: Place,
    keepFor: number,
    runFor: number,
    deadline: number,
    former: readonly Place[] = [],
  ): Answer | Promise<Answer> {
    const formerKeys = former.map((place) => place.key);
    // A claim that is granted too late would hold off the retry until its lease ran out.
    return this.calls.wait(
      this.store.claim(key, keepFor, runFor, group, formerKeys),
      deadline - elapsed(),
      releaseIfGranted,
    );
  }

  async #peek(place: Place, { keepFor }: Identity, deadline: number): Promise<"done" | "busy" | undefined> {
    if (this.store.peek) return this.calls.wait(this.store.peek(place.key, place.group), deadline - elapsed());
    const look = async () => {
      const answer = await this.#take(place, keepFor, STORE_TIMEOUT, deadline);
      await this.calls.wait(releaseIfGranted(answer), deadline - elapsed());
      return typeof answer === "string" ? answer : undefined;
    };
    const first = await look();
    // "busy" may only be another request taking this same look.
    return first === "busy" ? pause(SECOND_LOOK_WAIT).then(look) : first;
  }
}
