import { monotonicNow } from "./timing.js";

/**
 * Lets each topic through `most` times in each period, so that strangers cannot flood a log. The function that it
 * returns gives undefined for an event to leave out. Otherwise it gives how many the last period left out.
 */
export function rateLimit(most: number, milliseconds: number): (topic: string) => number | undefined {
  const periods = new Map<string, { end: number; count: number }>();
  return (topic) => {
    const now = monotonicNow();
    const period = periods.get(topic);
    if (period && now < period.end) return ++period.count > most ? undefined : 0;
    periods.set(topic, { end: now + milliseconds, count: 1 });
    return Math.max((period?.count ?? 0) - most, 0);
  };
}
