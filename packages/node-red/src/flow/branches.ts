import type { RedNode } from "../host.js";
import { type Arrival, hasFailed, type ServiceCall } from "./trail.js";

/** One message of a run, at one node. */
export interface Branch {
  readonly arrival: Arrival;
  /** Whether it is on its way to a reply. If not, it is on a side branch. */
  readonly isAwaited: boolean;
  /** The node that last sent it on towards a reply. That is not always its own: it may be a "catch" node. */
  passedOnBy?: RedNode;
  /** Whether its node has finished with it, well or badly. */
  isDone?: boolean;
}

/** The branches of one run that have yet to reply. */
export class Branches {
  readonly #open = new Set<Branch>();
  readonly #onEnd: () => void;
  /** By node, those that it has taken in and may yet send on as one. */
  readonly #merging = new Map<RedNode, Set<Branch>>();
  readonly #haveSent = new Set<RedNode>();
  #hasForked = false;

  constructor(onEnd: () => void) {
    this.#onEnd = onEnd;
  }

  /** Until a run forks, its one branch's reply is the end, even if that came by a way that could not be followed. */
  areOver(replied: Branch): boolean {
    return this.#open.size === 0 || (replied.isAwaited && !this.#hasForked);
  }

  /** The node that has had an open branch for longest. */
  get slowestNode(): RedNode | undefined {
    return this.#open.values().next().value?.arrival.node;
  }

  /** Whether a node has yet to finish with a branch. A "join" only waits for the others. */
  get areBusy(): boolean {
    return [...this.#open].some(({ isDone, arrival }) => !isDone && arrival.node.type !== "join");
  }

  /** A failure that no node has seen, among the messages that `node` holds. */
  failureAt(node: RedNode): ServiceCall | undefined {
    return [...this.#open].find(({ arrival }) => arrival.node === node && arrival.unseenFailure)?.arrival.unseenFailure;
  }

  /** Notes that `source` has sent a branch on, towards a reply. */
  advance(from: Branch, source: RedNode, to: Branch): void {
    if (from.passedOnBy === source) this.#hasForked = true;
    from.passedOnBy = source;
    this.#open.add(to);
    this.#haveSent.add(source);
    for (const branch of [from, ...(this.#merging.get(source) ?? [])]) this.#open.delete(branch);
    this.#merging.delete(source);
  }

  /** Ends a branch once its node has sent on any message of this run. */
  merge(branch: Branch): void {
    const { node } = branch.arrival;
    if (this.#haveSent.has(node)) this.end(branch);
    else this.#merging.set(node, (this.#merging.get(node) ?? new Set<Branch>()).add(branch));
  }

  /** Ends a branch that a filter did not let through. After a failure, the branch must still reply. */
  drop(branch: Branch): void {
    if (!hasFailed(branch.arrival)) this.end(branch);
  }

  end(branch: Branch): void {
    // A "complete" node may be about to send it on.
    if (this.#open.delete(branch)) queueMicrotask(this.#onEnd);
  }
}
