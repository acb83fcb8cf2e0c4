// JSON Web Signatures: what tokens and detached signatures share.

import {
  type Algorithm,
  decodeBytes,
  decodeText,
  encodeBytes,
  parseJson,
  type SenderDefinition,
  type Signer,
  setupError,
  utf8,
  type VerifyingKey,
} from "@hookvet/core/preset";
import { lazy } from "./lazy.js";

// In characters of base64. The header's limit also bounds its certificates, of which Apple's three take about 4 KiB.
const MAX_HEADER_LENGTH = 16 * 1024;
const MAX_SIGNATURE_LENGTH = 1400;

export const JWS_ALGORITHMS = {
  HS256: "hmac-sha256",
  HS384: "hmac-sha384",
  HS512: "hmac-sha512",
  RS256: "rsa-sha256",
  RS384: "rsa-sha384",
  RS512: "rsa-sha512",
  PS256: "rsa-pss-sha256",
  PS384: "rsa-pss-sha384",
  PS512: "rsa-pss-sha512",
  ES256: "ecdsa-p256-raw",
  ES384: "ecdsa-p384-raw",
  ES512: "ecdsa-p521-raw",
  EdDSA: "ed25519",
} as const satisfies Record<string, Algorithm>;

export type JwsAlgorithm = keyof typeof JWS_ALGORITHMS;
export type JsonObject = Record<string, unknown>;

/** A signature in compact form, taken apart. */
export interface Jws {
  readonly header: JsonObject;
  readonly protected: string;
  readonly payload: string;
  readonly signature: Uint8Array;
}

export const jose = lazy("jose", () => import("./libraries/jose.js"));

const nameOf = (algorithm: Algorithm) => Object.entries(JWS_ALGORITHMS).find(([, each]) => each === algorithm)?.[0];

/** Makes one scheme for each algorithm, so that a token cannot choose one that the preset does not list. */
export function schemesFor(names: readonly JwsAlgorithm[]): Pick<SenderDefinition, "algorithm" | "alternatives"> {
  if (names.length === 0 || !names.every((name) => Object.hasOwn(JWS_ALGORITHMS, name))) {
    throw setupError(`a token's algorithm must be one of ${Object.keys(JWS_ALGORITHMS).join(", ")}.`);
  }
  if (new Set(names.map((name) => name.startsWith("HS"))).size > 1) {
    throw setupError("a token's algorithms must all use a secret, or all use a public key.");
  }
  const [algorithm, ...others] = names.map((name) => JWS_ALGORITHMS[name]);
  return { algorithm, alternatives: others.length > 0 ? others.map((other) => ({ algorithm: other })) : undefined };
}

/** The JSON object in one part of a token, or undefined. jose's decoder is not used, as it rounds large integers. */
export function objectIn(part: string): JsonObject | undefined {
  try {
    const value = parseJson(decodeText(decodeBytes(part, "base64url") ?? new Uint8Array()));
    return typeof value === "object" && value && !Array.isArray(value) ? (value as JsonObject) : undefined;
  } catch {
    return undefined;
  }
}

/** Names the part of a token that is too large to decode before its signature has passed, if there is one. */
export function oversizedPart(text: string, maxPayloadLength = Infinity): string | undefined {
  const [head = "", payload = ""] = text.split(".", 2);
  // Long text with no dot is not a token at all.
  if (head === text) return undefined;
  if (head.length > MAX_HEADER_LENGTH) return `a header of over ${MAX_HEADER_LENGTH / 1024} KiB`;
  return payload.length > maxPayloadLength ? `claims of over ${maxPayloadLength / 1024} KiB` : undefined;
}

/** This decodes the header, so check a request's token with `oversizedPart` first. */
export function splitJws(text: string): Jws | undefined {
  const [, head = "", payload = "", encoded = ""] = /^([\w-]+)\.([\w-]*)\.([\w-]*)$/.exec(text) ?? [];
  if (encoded.length > MAX_SIGNATURE_LENGTH) return undefined;
  const signature = decodeBytes(encoded, "base64url");
  // The last digit's spare bits must be zero, or one signature would have several spellings.
  if (!signature || encodeBytes(signature, "base64url") !== encoded) return undefined;
  const header = objectIn(head);
  return header && { header, protected: head, payload, signature };
}

export function usesAlgorithm({ header: { alg } }: Jws, algorithm: Algorithm): boolean {
  return alg === nameOf(algorithm) || (alg === "Ed25519" && algorithm === "ed25519");
}

/** A critical header that is not understood must be refused. Only `b64` is, and it must be critical to be false. */
function isUnderstood({ crit, b64 }: JsonObject): boolean {
  return crit === undefined ? b64 !== false : JSON.stringify(crit) === '["b64"]' && typeof b64 === "boolean";
}

/**
 * `payload` is bytes only where the header has `b64: false`. Core's prepared key does the check, since jose has only
 * WebCrypto, which on Node takes up to ten times as long.
 */
export function verifyJws(jws: Jws, payload: string | Uint8Array, key: VerifyingKey): boolean | Promise<boolean> {
  return isUnderstood(jws.header) && key.signed([`${jws.protected}.`, payload], jws.signature);
}

/** Gives the protected header and the signature. */
export async function signJws(more: JsonObject, payload: Uint8Array, { algorithm, sign }: Signer) {
  const { encode } = (await jose.load()).base64url;
  const head = encode(utf8(JSON.stringify({ alg: nameOf(algorithm), ...more })));
  const body = more.b64 === false ? payload : encode(payload);
  return { head, body, signature: encode(await sign([head, ".", body])) };
}
