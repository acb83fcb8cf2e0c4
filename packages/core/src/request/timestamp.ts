export const TIMESTAMP_FORMATS = ["seconds", "milliseconds", "unix", "rfc3339", "iso-utc", "http-date"] as const;

/** `unix` is seconds or milliseconds, depending on its length. `iso-utc` is RFC 3339 with an optional zone. */
export type TimestampFormat = (typeof TIMESTAMP_FORMATS)[number];

// No leading zero. If other text is signed just before the timestamp, a final 0 could be moved from it unnoticed.
const UNIX_TIME = /^(0|[1-9]\d{0,14})$/;
const RFC_3339 = /^\d{4}-\d\d-\d\dT([01]\d|2[0-3]):\d\d:\d\d(\.\d{1,9})?(Z|[+-]\d\d:\d\d)$/;

/** `Date.parse` rolls 30 February over into March. */
function isRealDay(text: string): boolean {
  const day = Number(text.slice(8, 10));
  return day <= 28 || new Date(text.slice(0, 10)).getUTCDate() === day;
}

/** `unit` is in milliseconds. */
export function parseUnixTime(text: string, unit = 1000): number {
  return UNIX_TIME.test(text) ? Number(text) * unit : Number.NaN;
}

/** Gives milliseconds, or NaN for text that is not strictly in the format. */
export function parseTimestamp(text: string, format: TimestampFormat = "seconds"): number {
  if (format === "http-date") return new Date(text).toUTCString() === text ? Date.parse(text) : Number.NaN;
  if (format === "rfc3339" || format === "iso-utc") {
    const zoned = format === "rfc3339" || RFC_3339.test(text) ? text : `${text}Z`;
    return RFC_3339.test(zoned) && isRealDay(zoned) ? Date.parse(zoned) : Number.NaN;
  }
  const isSeconds = format === "seconds" || (format === "unix" && text.length < 12);
  return parseUnixTime(text, isSeconds ? 1000 : 1);
}

export function formatTimestamp(milliseconds: number, format: TimestampFormat = "seconds"): string {
  if (format === "http-date") return new Date(milliseconds).toUTCString();
  if (format === "rfc3339" || format === "iso-utc") return new Date(milliseconds).toISOString().replace(/\.\d+/, "");
  return String(Math.floor(milliseconds / (format === "milliseconds" ? 1 : 1000)));
}
