import { publicKeyMatcher } from "#crypto";
import { ALGORITHMS } from "../crypto/algorithms.js";
import { publicKeyFor } from "../crypto/public-key.js";
import { entryFinder } from "../request/headers.js";
import { keyText, PUBLIC_PEM } from "../sender/read-key.js";
import type { Scheme } from "../sender/scheme.js";
import { rangePattern } from "../sender/signatures.js";
import { decodeBytes } from "../util/bytes.js";
import type { Plug } from "./plug.js";

/** The base64 of the first PEM block. It accepts escaped line ends too, which environment variables often have. */
export function withoutArmour(pem: string): string {
  return (/-----BEGIN [A-Z ]+-----([^-]*)/.exec(pem)?.[1] ?? pem).replace(/\s|\\[rn]/g, "");
}

/** For RSA, ECDSA and Ed25519. */
export const publicKeys: Plug = {
  appliesTo: ({ algorithm }) => !!ALGORITHMS[algorithm].keyType,
  scheme(scheme) {
    const { algorithm, readKey, prefixes, encoding } = scheme;
    const facts = ALGORITHMS[algorithm];
    const unsuited = {
      flaw: `is not an ${algorithm} public key${algorithm.startsWith("rsa") ? " of 2048 bits or more" : ""}`,
    };
    Object.assign(scheme, {
      keyKind: "publicKey",
      findSignatures: entryFinder(prefixes, rangePattern(encoding, ...facts.bytes)),
      readKey(given) {
        const text = keyText(given) ?? "";
        if (PUBLIC_PEM.test(text)) {
          const der = decodeBytes(withoutArmour(text), "base64");
          return der ? [der] : { flaw: "is not valid PEM" };
        }
        return text.includes("PRIVATE KEY-----") ? { flaw: "is a private key: give its public key" } : readKey(given);
      },
      prepareKey(given) {
        const bytes = publicKeyFor(algorithm, given);
        try {
          return bytes ? { bytes, matches: publicKeyMatcher(facts, bytes) } : unsuited;
        } catch {
          return unsuited;
        }
      },
    } satisfies Partial<Scheme>);
  },
};
