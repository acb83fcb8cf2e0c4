import { numberOption } from "../problem/option-checks.js";
import { Refusal, type Terms } from "../problem/problem.js";
import { when, worded } from "../problem/wording.js";
import type { SenderDefinition } from "../sender/definition.js";

const DEFAULT_TOLERANCE = 300;
const LEAST_RETRY_MARGIN = 300;

/** All in milliseconds. */
export interface TimeWindow {
  /** How far a timestamp may be behind the clock, and ahead of it. */
  readonly maxAge: number;
  readonly maxLead: number;
  /** The time within which the sender's last retry arrives. */
  readonly retriesEnd: number;
}

export function timeWindow(sender: SenderDefinition, given: unknown): TimeWindow {
  const { retryPeriod, tolerance: usual = DEFAULT_TOLERANCE } = sender;
  const tolerance = numberOption("tolerance", given, usual);
  // A margin is added, because a sender's stated period leaves out the time that the attempts themselves take.
  const retries = retryPeriod ? retryPeriod + Math.max(retryPeriod / 10, LEAST_RETRY_MARGIN) : 0;
  // Someone who lowers the tolerance wants a narrow window, even at the cost of late retries.
  const allowsRetries = sender.retriesKeepTimestamp && tolerance >= Math.min(usual, DEFAULT_TOLERANCE);
  const maxAge = tolerance + (allowsRetries ? retries : 0);
  return { maxAge: maxAge * 1000, maxLead: tolerance * 1000, retriesEnd: retries * 1000 };
}

export function checkAge(age: number, maxAge: number, maxLead: number): void {
  // Written so that a clock that gives NaN refuses.
  if (age <= maxAge && -age <= maxLead) return;
  const [side, allowed] = age < 0 ? ["ahead", maxLead / 1000] : ["old", maxAge / 1000];
  const seconds = Math.ceil(Math.abs(age) / 1000);
  const say = ({ option }: Terms) =>
    `The delivery is authentic, but its timestamp is ${seconds} s ${side} and ${allowed} s is allowed.` +
    ` Check this machine's clock${when(option, `, or raise ${option}`)}.`;
  const wording = worded("outside_window", say, { seconds, side, allowed }, "tolerance");
  throw new Refusal(age < 0 ? "timestamp_in_future" : "timestamp_too_old", wording);
}
