import { HASH_BYTES, type Hash } from "./hashes.js";

/** What the rest of core needs to know about an algorithm. */
export interface AlgorithmFacts {
  readonly family: "token" | "hmac" | "plain" | "ed25519" | "ecdsa" | "rsa" | "rsa-pss";
  readonly hash: Hash;
  /** The fewest and the most bytes in a signature. */
  readonly bytes: readonly [number, number];
  /** The hex that ends the algorithm identifier in a public key of this type. Absent if the key is a secret. */
  readonly keyType?: string;
  /** The curve's size in bits. */
  readonly curve?: number;
  /** Whether an ECDSA signature is in DER. Otherwise it is r and s side by side. */
  readonly isDer?: boolean;
}

const CURVE_IDS = { 256: "2a8648ce3d030107", 384: "2b81040022", 521: "2b81040023" };

const secret = (family: "token" | "hmac" | "plain", hash: Hash): AlgorithmFacts => ({
  family,
  hash,
  bytes: [HASH_BYTES[hash], HASH_BYTES[hash]],
});

// Keys of 2048 to 8192 bits.
const rsa = (family: "rsa" | "rsa-pss", hash: Hash): AlgorithmFacts => ({
  family,
  hash,
  bytes: [256, 1024],
  keyType: "2a864886f70d0101010500",
});

function ecdsa(curve: 256 | 384 | 521, hash: Hash, isDer: boolean): AlgorithmFacts {
  const raw = 2 * Math.ceil(curve / 8);
  return { family: "ecdsa", hash, bytes: isDer ? [8, raw + 8] : [raw, raw], keyType: CURVE_IDS[curve], curve, isDer };
}

/** Every algorithm. A PSS salt is as long as the hash. */
export const ALGORITHMS = {
  "hmac-sha256": secret("hmac", "sha256"),
  "hmac-sha1": secret("hmac", "sha1"),
  "hmac-sha384": secret("hmac", "sha384"),
  "hmac-sha512": secret("hmac", "sha512"),
  "hmac-md5": secret("hmac", "md5"),
  "plain-sha1": secret("plain", "sha1"),
  "plain-sha256": secret("plain", "sha256"),
  "plain-sha384": secret("plain", "sha384"),
  "plain-sha512": secret("plain", "sha512"),
  "plain-md5": secret("plain", "md5"),
  ed25519: { family: "ed25519", hash: "sha512", bytes: [64, 64], keyType: "06032b6570" } as AlgorithmFacts,
  "ecdsa-p256": ecdsa(256, "sha256", true),
  "ecdsa-p384": ecdsa(384, "sha384", true),
  "ecdsa-p521": ecdsa(521, "sha512", true),
  "ecdsa-p256-sha1": ecdsa(256, "sha1", true),
  "ecdsa-p256-raw": ecdsa(256, "sha256", false),
  "ecdsa-p384-raw": ecdsa(384, "sha384", false),
  "ecdsa-p521-raw": ecdsa(521, "sha512", false),
  "rsa-sha1": rsa("rsa", "sha1"),
  "rsa-sha256": rsa("rsa", "sha256"),
  "rsa-sha384": rsa("rsa", "sha384"),
  "rsa-sha512": rsa("rsa", "sha512"),
  "rsa-pss-sha256": rsa("rsa-pss", "sha256"),
  "rsa-pss-sha384": rsa("rsa-pss", "sha384"),
  "rsa-pss-sha512": rsa("rsa-pss", "sha512"),
  token: secret("token", "sha256"),
};

/** A `plain` algorithm hashes content that includes the secret. With `token`, the request carries the secret itself. */
export type Algorithm = keyof typeof ALGORITHMS;
