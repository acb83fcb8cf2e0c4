import { setImmediate as delivered } from "node:timers/promises";
import type { Envelope } from "@hookvet/core/internal";
import { quote } from "@hookvet/core/internal";
import type { FlowMessage, RedNode } from "../host.js";
import type { Deploys } from "../http/deploys.js";
import type { LateSuccesses } from "../memory/late-successes.js";
import { isWired } from "../private-api.js";
import type { Reporter } from "../report/reporter.js";
import type { Answer } from "./answer.js";
import { FlowFailure } from "./failure.js";
import { responseHandle } from "./follow.js";
import { Run } from "./run.js";

/** How often an overdue run is asked whether it is still at work. */
const CHECK_MILLISECONDS = 1000;

/** In seconds. A run fails after `timeout`, or if a node is then still at work, after `timeoutIfBusy` at the latest. */
export interface TimeLimits {
  readonly timeout: number;
  readonly timeoutIfBusy: number;
}

const interrupted = () =>
  new FlowFailure("interrupted by a deploy", "A deploy or a shutdown stopped the flow before it had replied.");

function noReply(seconds: number, holder: RedNode | undefined): FlowFailure {
  const where = holder ? ` A branch got as far as the node ${quote(holder.name || holder.type)}.` : "";
  return new FlowFailure(
    "got no reply from the flow",
    `The flow did not reply within ${seconds} s, and may still be running.${where}` +
      ' End every branch in an "http response" node, or raise "Timeout".',
  );
}

/** Hands one node's events to its flow. Each method fails where the event may not have been handled. */
export class FlowRuns {
  readonly #node: RedNode;
  readonly #deploys: Deploys;
  readonly #reporter: Reporter;
  readonly #waiting = new Set<Run>();
  #isClosed = false;

  constructor(node: RedNode, deploys: Deploys, reporter: Reporter) {
    this.#reporter = reporter;
    this.#node = node;
    this.#deploys = deploys;
  }

  /** Whether the node has been stopped or replaced. */
  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Fails the runs that still wait for a reply. */
  close(): void {
    this.#isClosed = true;
    for (const run of this.#waiting) run.fail(interrupted());
  }

  /** The inbox starts its work with its node, which may be before the other nodes have started. */
  async untilFlowsRun(): Promise<void> {
    if (!this.#isClosed) await this.#deploys.ended();
  }

  /** Resolves once the next nodes have the message. */
  async handOver(message: object): Promise<void> {
    const { begun } = this.#deploys;
    this.#send(message);
    // Node-RED delivers on the next turn of the event loop, and a deploy can come between.
    await delivered();
    if (this.#deploys.begun !== begun) throw interrupted();
  }

  /** Resolves to the first reply that is a failure, or else to the first of all once every branch has given one. */
  awaitReply(
    message: FlowMessage,
    { identity, type }: Envelope,
    { timeout, timeoutIfBusy }: TimeLimits,
    late: LateSuccesses,
  ): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const run = new Run({
        onEnd: (result) => {
          this.#waiting.delete(run);
          clearTimeout(timer);
          if (result instanceof FlowFailure) reject(result);
          else resolve(result);
        },
        onLateSuccess: async () => {
          // A branch that a deploy has cut off can look like one that was filtered out.
          if (this.#isClosed) return;
          if (identity) await late.record(identity);
          if (!this.#isClosed) this.#reporter.lateSuccess(type, timeout);
        },
        onLateFailure: (cause) => this.#reporter.lateFailure(type, cause),
      });
      const deadline = performance.now() + timeoutIfBusy * 1000;
      const check = () => {
        const { areBusy, slowestNode } = run.branches;
        if (areBusy && performance.now() < deadline) timer = setTimeout(check, CHECK_MILLISECONDS);
        else run.timeOut(noReply(areBusy ? Math.max(timeout, timeoutIfBusy) : timeout, slowestNode));
      };
      let timer = setTimeout(check, timeout * 1000);
      this.#waiting.add(run);
      const res = responseHandle(run, { arrival: { message, node: this.#node }, isAwaited: true });
      try {
        this.#send({ ...message, res });
      } catch (failure) {
        run.fail(failure as FlowFailure);
      }
    });
  }

  #send(message: object): void {
    if (this.#isClosed || this.#deploys.isUnderWay) throw interrupted();
    if (!isWired(this.#node)) {
      throw new FlowFailure("has nowhere to go", "The first output is not wired to any enabled node.");
    }
    this.#node.send([message, null]);
  }
}
