// Patterns for signatures. They are strict, since the platform's decoders stop at or skip junk.
import type { Encoding } from "../util/bytes.js";

// How base64 ends, indexed by byte length modulo 3. The last digit's unused bits must be zero, or one signature would
// have several spellings.
const BASE64_ENDS = ["", "[AQgw](?:==)?", "[AEIMQUYcgkosw048]=?"];

const digitOf = (encoding: Encoding) => (encoding === "base64" ? "[A-Za-z\\d+/]" : "[\\w-]");

/** For a signature of exactly this many bytes. */
export function signaturePattern(encoding: Encoding, bytes: number): string {
  if (encoding === "hex") return `[\\da-fA-F]{${2 * bytes}}`;
  return `${digitOf(encoding)}{${Math.floor((4 * bytes) / 3)}}${BASE64_ENDS[bytes % 3]}`;
}

/** For a signature whose length depends on the key, or on its own value. */
export function rangePattern(encoding: Encoding, least: number, most: number): string {
  if (least === most) return signaturePattern(encoding, least);
  if (encoding === "hex") return `(?:[\\da-fA-F]{2}){${least},${most}}`;
  const [digit, [, one, two]] = [digitOf(encoding), BASE64_ENDS];
  return `(?:${digit}{4}){${Math.floor(least / 3)},${Math.floor(most / 3)}}(?:${digit}${one}|${digit}{2}${two})?`;
}
