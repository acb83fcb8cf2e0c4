import { type Answer, type Draft, failureIn, isGood, recordAnswer } from "./answer.js";
import { type Branch, Branches } from "./branches.js";
import type { FlowFailure } from "./failure.js";

/** Who hears how a run goes. */
export interface RunListener {
  /** Called once, with the reply that counts or the reason why there is none. */
  onEnd(result: Answer | FlowFailure): void;
  /** Every branch has succeeded after all, when the time was up. */
  onLateSuccess(): void;
  /** Something has failed when the run had already succeeded. */
  onLateFailure(cause: string): void;
}

/** One event's run of a flow. It fails at the first failure, and succeeds once every branch has replied or ended. */
export class Run {
  readonly branches = new Branches(() => this.#succeedIfOver());
  readonly #listener: RunListener;
  readonly #draft: Draft = { calls: [], status: 200 };
  #state: "running" | "overdue" | "succeeded" | "failed" = "running";
  #first: { answer: Answer; branch: Branch } | undefined;

  constructor(listener: RunListener) {
    this.#listener = listener;
  }

  /** What a node that replies writes to. */
  responseFor(branch: Branch): object {
    return recordAnswer(branch.arrival, this.#draft, (answer) =>
      isGood(answer) ? this.#take(answer, branch) : this.fail(answer),
    );
  }

  /** Ends the run as a failure, but goes on watching, since nothing stops the flow. */
  timeOut(failure: FlowFailure): void {
    this.#state = "overdue";
    this.#listener.onEnd(failure);
  }

  fail(result: Answer | FlowFailure): void {
    const state = this.#state;
    this.#state = "failed";
    if (state === "running") this.#listener.onEnd(result);
    if (state === "succeeded") this.#listener.onLateFailure(failureIn(result));
  }

  #take(answer: Answer, branch: Branch): void {
    this.#first ??= { answer, branch };
    this.branches.end(branch);
    this.#succeedIfOver(branch);
  }

  #succeedIfOver(replied = this.#first?.branch): void {
    const state = this.#state;
    if (!this.#first || !replied || !this.branches.areOver(replied)) return;
    if (state === "running" || state === "overdue") this.#state = "succeeded";
    if (state === "running") this.#listener.onEnd(this.#first.answer);
    if (state === "overdue") this.#listener.onLateSuccess();
  }
}
