// What the form's fields may hold. The editor and the runtime both run these, so they agree.
import type { Entry } from "./entry.js";
import type { Stored } from "./stored.js";

export const isBlank = (value: unknown): boolean => String(value ?? "").trim() === "";

const NUMBERS = {
  timeout: { max: 3600, rule: "Timeout must be a number of seconds, above 0 and at most 3600." },
  attempts: { max: 1000, rule: "Attempts must be a whole number from 1 to 1000." },
  tolerance: { max: 31_536_000, rule: "Tolerance must be a number of seconds, above 0 and at most a year." },
  limit: { max: 100, rule: "Body limit must be a number of MiB, above 0 and at most 100." },
};

export type NumberField = keyof typeof NUMBERS;

/** The number fields that count for a node with this way of replying. */
export function numberFields({ reply }: Stored): NumberField[] {
  const all: NumberField[] = ["tolerance", "limit", "timeout", "attempts"];
  return all.slice(0, reply === "inbox" ? 4 : reply === "at-once" ? 2 : 3);
}

export function numberMistake(field: NumberField, typed: unknown): string | undefined {
  const { max, rule } = NUMBERS[field];
  const value = Number(typed);
  const isSound = value > 0 && value <= max && (field !== "attempts" || Number.isInteger(value));
  return isBlank(typed) || isSound ? undefined : rule;
}

/** Reads the Event types field. People also put quotes around a type, as they would in code. */
export function typesIn(typed: string | undefined): string[] {
  return (typed ?? "")
    .split(/[,;\n]/)
    .map((type) => type.trim().replace(/^(["'])(.*)\1$/, "$2"))
    .filter(Boolean);
}

/** Finds a list that can match nothing, which would have every event acknowledged and skipped. */
export function typesMistake(typed: string | undefined, { title, eventTypes, canFilter }: Entry): string | undefined {
  for (const type of typesIn(typed)) {
    if (!canFilter) return `A request from ${title} has no single type, so leave Event types empty.`;
    if (type.split(/\s+/).filter((part) => eventTypes.includes(part)).length > 1) {
      return "Put commas between the event types.";
    }
  }
  return undefined;
}

/** Anything else, such as a bare host name, would be taken for a file and shared with nobody. */
export function storeMistake(typed: string | undefined): string | undefined {
  const isSound = isBlank(typed) || /^["'\s]*((rediss?|postgres(ql)?):\/\/|\/|[a-z]:\\)/i.test(typed ?? "");
  return isSound
    ? undefined
    : "Store URL must start with redis://, rediss:// or postgres://, or be a file's full path.";
}
