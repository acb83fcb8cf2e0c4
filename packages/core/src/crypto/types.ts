import type { Encoding } from "../util/bytes.js";
import type { MaybePromise } from "../util/timing.js";
import type { AlgorithmFacts } from "./algorithms.js";
import type { Hash } from "./hashes.js";

/** Signed content in pieces, so that the body need not be copied to be hashed. */
export type Content = readonly (string | Uint8Array)[];

/** Says whether any signature is right for the content. The caller has checked each one's length and alphabet. */
export type Matcher = (content: Content, signatures: readonly string[], encoding: Encoding) => MaybePromise<boolean>;

/** What `node.ts` and `web.ts` both provide. Package conditions choose one of them as `#crypto`. Neither has MD5. */
export interface CryptoForm {
  hmacMatcher(hash: Hash, secret: Uint8Array): Matcher;
  /** Its signatures are tokens, which it compares with the secret itself. It ignores the content. */
  tokenMatcher(secret: Uint8Array): Matcher;
  /** `key` is Ed25519's 32 public bytes, or another public key as SPKI. */
  publicKeyMatcher(algorithm: AlgorithmFacts, key: Uint8Array): Matcher;
  /** `key` is the secret, or a private key as PKCS #8. Not for plain hashes or tokens. */
  signContent(algorithm: AlgorithmFacts, key: Uint8Array, content: Content): MaybePromise<Uint8Array>;
  digest(hash: Exclude<Hash, "md5">, content: Content): MaybePromise<Uint8Array>;
  sha256(content: Content, encoding: Encoding): MaybePromise<string>;
}
