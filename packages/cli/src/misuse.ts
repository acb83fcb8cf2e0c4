import { problemOf } from "@hookvet/core/internal";
import { LABELS } from "./labels.js";

/** A mistake in the arguments, the environment or a file. It ends the command with exit code 2. */
export class Misuse extends Error {}

export const EXIT = { ok: 0, refused: 1, misuse: 2 } as const;

/** What went wrong, as a sentence of its own. */
export function messageOf(error: unknown): string {
  // A connection that failed on both IPv4 and IPv6 has no message of its own.
  if (error instanceof AggregateError) return error.errors.map(messageOf).join("; ");
  return problemOf(error, LABELS);
}
