import { ALGORITHMS } from "../crypto/algorithms.js";
import { keyedHashMatcher } from "../crypto/keyed-hash.js";
import { entryFinder } from "../request/headers.js";
import type { Scheme } from "../sender/scheme.js";
import { rangePattern } from "../sender/signatures.js";
import type { Plug } from "./plug.js";

/** For a plain hash of content that holds the secret, and for a sender's own `digest`. */
export const keyedHashes: Plug = {
  appliesTo: ({ algorithm, definition }) => !!definition.digest || algorithm.startsWith("plain-"),
  scheme(scheme) {
    const { algorithm, definition, prefixes, encoding } = scheme;
    Object.assign(scheme, {
      findSignatures: entryFinder(prefixes, rangePattern(encoding, ...ALGORITHMS[algorithm].bytes)),
      prepareKey: (bytes) => ({ bytes, matches: keyedHashMatcher(algorithm, definition.digest, bytes) }),
    } satisfies Partial<Scheme>);
  },
};
