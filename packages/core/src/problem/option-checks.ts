import { quote } from "../util/quote.js";
import { setupError, type Terms } from "./problem.js";
import { worded } from "./wording.js";

export function badOption(name: string, expected: string): TypeError {
  const say = ({ option = name, isCode }: Terms) => `${isCode ? name : option} must be ${expected}.`;
  return setupError(worded("bad_option", say, { name, expected }, name));
}

/** Throws on an unknown option, because a misspelt one could silently drop a protection. `what` names the caller. */
export function checkOptionNames(what: string, options: object, names: readonly string[]): void {
  if (typeof options !== "object" || options === null) throw setupError(`${what} takes its options as an object.`);
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || names.includes(name)) continue;
    throw setupError(`${what} has no option ${quote(name)}. It has ${names.join(", ")}.`);
  }
}

export function numberOption(
  name: string,
  value: unknown,
  fallback: number,
  least = 0,
  most = Number.MAX_VALUE,
): number {
  if (value === undefined) return fallback;
  if (typeof value === "number" && value >= least && value <= most) return value;
  throw badOption(
    name,
    `a finite number${most < Number.MAX_VALUE ? ` from ${least} to ${most}` : `, at least ${least}`}`,
  );
}

/** Timers cannot wait for more than about 24 days. */
export function secondsOption(name: string, value: unknown, fallback: number): number {
  return numberOption(name, value, fallback, 0.001, 2_000_000);
}
