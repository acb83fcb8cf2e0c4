// What an attempt's result means for its entry.
import type { Result } from "@hookvet/core/internal";
import type { Step } from "./backend-types.js";
import type { Progress } from "./progress.js";
import { retryRequestIn } from "./retry-control.js";
import type { InboxSettings } from "./settings.js";

const FIRST_WAIT = 1500;
const LONGEST_WAIT = 7.5 * 3_600_000;
/** What is deferred by an outage or another worker's claim should run soon after that has ended. */
const LONGEST_DELAY = 30_000;
/** How often, at the slowest, and for how long an entry is offered to workers that lack its code. */
const LONGEST_CODE_DELAY = 300_000;
const CODE_TIMEOUT = 3 * 86_400_000;

/** Milliseconds to wait after the nth failure. They double, less up to a quarter so that a burst spreads out. */
export function backOff(failures: number, longest = LONGEST_WAIT): number {
  return Math.round(Math.min(FIRST_WAIT * 2 ** (failures - 1), longest) * (1 - Math.random() / 4));
}

/** Whether the entry had no fair chance: the store was down, its claim was held, or the process is stopping. */
export function isDeferred({ kind, problem }: Result): boolean {
  if (problem?.reason === "shutting_down") return true;
  return kind === "refused" && (problem?.reason === "in_progress" || problem?.reason === "store_unavailable");
}

export function failedStep(progress: Progress): Step {
  return { state: "failed", progress: { ...progress, isAlone: undefined, finishedAt: Date.now() } };
}

/** For an entry whose handler or schema this worker lacks. It uses no attempt, since another worker may have them. */
export function awaitCodeStep(before: Progress): Step {
  const now = Date.now();
  const { awaitsCodeSince = now } = before;
  if (now - awaitsCodeSince >= CODE_TIMEOUT) return failedStep(before);
  const progress = { ...before, isAlone: undefined, awaitsCodeSince, delays: before.delays + 1 };
  return { state: "waiting", runAt: now + backOff(progress.delays, LONGEST_CODE_DELAY), progress };
}

/** `repeatsEnd` is the time until which the sender may still repeat the delivery. */
export function nextStep(result: Result, before: Progress, settings: InboxSettings, repeatsEnd: number): Step {
  const now = Date.now();
  const { kind, problem } = result;
  if (isDeferred(result)) {
    const progress = { ...before, isAlone: undefined, delays: before.delays + 1 };
    const wait = problem?.reason === "shutting_down" ? 0 : backOff(progress.delays, LONGEST_DELAY);
    return { state: "waiting", runAt: now + wait, progress };
  }

  const cleared = { ...before, isAlone: undefined, awaitsCodeSince: undefined, delays: 0, deaths: 0, deathsAlone: 0 };
  if (!problem) {
    const removeAt = Math.max(now + settings.keep, repeatsEnd);
    return { state: kind === "unhandled" ? kind : "done", removeAt, progress: { ...cleared, finishedAt: now } };
  }

  const progress = { ...cleared, failures: before.failures + 1 };
  const asked = retryRequestIn(problem.cause);
  // A body that cannot be decoded, or does not fit its schema, will do no better until the code is mended.
  const isPermanent = kind === "refused" && problem.reason !== "handler_failed";
  if (isPermanent || asked === "give up" || progress.failures >= settings.attempts) return failedStep(progress);
  return { state: "waiting", runAt: now + (asked ?? backOff(progress.failures)), progress };
}
