import { checkOptionNames, numberOption } from "../problem/option-checks.js";
import { STORE_TIMEOUT } from "../store/store-calls.js";
import { monotonicNow, sleep, waitAtMost } from "../util/timing.js";
import { type InFlight, inFlight, newInFlight } from "./in-flight.js";

/** Container platforms commonly allow 30 seconds between SIGTERM and SIGKILL. */
const DEFAULT_TIMEOUT = 25;
/** Time for the last replies to be written, since the caller may end the process next. */
const FLUSH_MILLISECONDS = 25;
const POLL_MILLISECONDS = 5;

/** Resolves when no work is left, or at the deadline. */
async function untilIdle({ running }: InFlight, deadline: number): Promise<void> {
  while (running.size > 0 && monotonicNow() < deadline) await sleep(POLL_MILLISECONDS);
}

export interface DrainOptions {
  /** Seconds to wait for the handlers in flight. Default 25. */
  timeout?: number;
}

/**
 * Stops every receiver and worker in this process. New deliveries get 503 unless an inbox stores them, and the handlers
 * in flight may finish. Those still running at the deadline are aborted and released, so that their retry can run
 * elsewhere.
 *
 * @example
 * process.once("SIGTERM", () => drain().then(() => process.exit()));
 */
export async function drain(options: DrainOptions = {}): Promise<{ abandoned: number }> {
  checkOptionNames("drain", options, ["timeout"]);
  const timeout = numberOption("timeout", options.timeout, DEFAULT_TIMEOUT, 0, 2_000_000);
  const work = inFlight.current;
  work.isDraining = true;
  const deadline = monotonicNow() + timeout * 1000;
  // npm passes on a SIGTERM that the process has already had, which would end it halfway.
  const ignore = () => {};
  globalThis.process?.on?.("SIGTERM", ignore);

  const stopWorkers = () => Promise.all([...work.workers].map((stop) => stop()));
  const stopped = stopWorkers();
  await untilIdle(work, deadline);
  const abandoned = work.running.size;
  for (const each of [...work.running]) each.stop();
  await untilIdle(work, monotonicNow() + 2 * STORE_TIMEOUT);
  await waitAtMost(Math.max(deadline - monotonicNow(), 2 * STORE_TIMEOUT), stopped);
  // An inbox has gone on storing deliveries, and the last of those writes may not have ended.
  await waitAtMost(STORE_TIMEOUT, stopWorkers());
  await sleep(FLUSH_MILLISECONDS);

  // Receivers that are made from now on work as usual, as after a test or a reload.
  if (inFlight.current === work) inFlight.current = newInFlight();
  globalThis.process?.off?.("SIGTERM", ignore);
  return { abandoned };
}
