import { Refusal } from "../problem/problem.js";
import { quoteUnsafeIntegers } from "./large-integers.js";

const MAX_DEPTH = 512;

const decoder = new TextDecoder("utf-8", { fatal: true });

/** `problem` completes "The body …". */
export function invalidBody(code: string, problem: string): Refusal {
  return new Refusal("invalid_body", { code, message: `The body ${problem}.` });
}

/** Decodes UTF-8 strictly, and refuses any other bytes as `invalid_body`. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return decoder.decode(bytes);
  } catch {
    throw invalidBody("not_utf8", "is not UTF-8");
  }
}

function checkDepth(value: object, depth: number): void {
  if (depth === MAX_DEPTH) throw invalidBody("too_deep", `nests deeper than ${MAX_DEPTH} levels`);
  if (Array.isArray(value)) {
    for (const item of value) if (typeof item === "object" && item) checkDepth(item, depth + 1);
    return;
  }
  for (const key in value) {
    const item = (value as Record<string, unknown>)[key];
    if (typeof item === "object" && item) checkDepth(item, depth + 1);
  }
}

/** Parses JSON, giving an integer outside the safe range as its decimal string. An empty body gives undefined. */
export function parseJson(text: string): unknown {
  if (text === "") return undefined;
  let value: unknown;
  try {
    value = JSON.parse(quoteUnsafeIntegers(text));
  } catch {
    // The parser's own message would put part of the payload in the log.
    throw invalidBody("not_json", "is not JSON");
  }
  // Each level takes at least two characters, so shorter text cannot be too deep.
  if (text.length > 2 * MAX_DEPTH && typeof value === "object" && value) checkDepth(value, 0);
  return value;
}
