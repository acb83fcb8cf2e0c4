// Signatures that the platform cannot check in one call: a hash that includes the secret, or a sender's own digest.

import { digest, tokenMatcher } from "#crypto";
import { decodeBytes, encodeBytes, utf8 } from "../util/bytes.js";
import type { MaybePromise } from "../util/timing.js";
import { ALGORITHMS, type Algorithm } from "./algorithms.js";
import type { Content, Matcher } from "./types.js";

/** Marks the place of `{secret}` in content. It is empty, so no secret gets into a store key made from that content. */
export const SECRET = new Uint8Array(0);

export type OwnDigest = (content: Content, key: Uint8Array) => MaybePromise<Uint8Array>;

export function keyedHash(algorithm: Algorithm, own: OwnDigest | undefined, key: Uint8Array, content: Content) {
  const whole = content.map((piece) => (piece === SECRET ? key : piece));
  return own ? own(whole, key) : digest(ALGORITHMS[algorithm].hash as "sha1", whole);
}

export function keyedHashMatcher(algorithm: Algorithm, own: OwnDigest | undefined, key: Uint8Array): Matcher {
  return async (content, signatures, encoding) => {
    const expected = encodeBytes(await keyedHash(algorithm, own, key, content), "hex");
    const presented = signatures.map((text) => encodeBytes(decodeBytes(text, encoding) ?? SECRET, "hex"));
    return tokenMatcher(utf8(expected))([], presented, "hex");
  };
}
