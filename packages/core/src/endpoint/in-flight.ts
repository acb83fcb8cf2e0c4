import { processWide } from "../util/runtime.js";

/** Work that `drain` waits for. */
export interface Stoppable {
  /** Ends the work early, and frees its claim for the sender's retry. */
  stop(): void;
}

/** The work in flight at a set of receivers. */
export interface InFlight {
  isDraining: boolean;
  readonly running: Set<Stoppable>;
  /** Each stops one inbox's worker, or waits for one of its writes, and resolves once that is recorded. */
  readonly workers: Set<() => Promise<void>>;
}

export const newInFlight = (): InFlight => ({ isDraining: false, running: new Set(), workers: new Set() });

/** `current` tracks the work of the receivers that are made from now on. */
export const inFlight = processWide("work-in-flight", () => ({ current: newInFlight() }));
