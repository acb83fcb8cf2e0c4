import { encodeBytes } from "../util/bytes.js";
import { ALGORITHMS, type Algorithm } from "./algorithms.js";

/** The smallest size of a 2048-bit RSA key as SPKI. */
const LEAST_RSA_BYTES = 292;
const CERTIFICATE_VERSION = 0xa0;

/** Where a DER element's content starts, and where it ends. */
function bounds(der: Uint8Array): [start: number, end: number] {
  const first = der[1] ?? 0;
  const start = first < 0x80 ? 2 : first - 0x7e;
  return [start, start + (first < 0x80 ? first : der.subarray(2, start).reduce((sum, byte) => sum * 256 + byte, 0))];
}

/** The elements of a DER sequence. Empty if the bytes are not exactly one sequence. */
function elementsOf(der: Uint8Array | undefined): Uint8Array[] {
  if (der?.[0] !== 0x30 || bounds(der)[1] !== der.length) return [];
  const elements: Uint8Array[] = [];
  for (let rest = der.subarray(bounds(der)[0]); rest.length > 0; rest = rest.subarray(bounds(rest)[1])) {
    elements.push(rest.subarray(0, bounds(rest)[1]));
  }
  return elements;
}

/** A certificate's public key as SPKI, or undefined if the bytes are not a certificate. Nothing is validated. */
export function keyInCertificate(der: Uint8Array): Uint8Array | undefined {
  const fields = elementsOf(elementsOf(der)[0]);
  return fields[fields[0]?.[0] === CERTIFICATE_VERSION ? 6 : 5];
}

/** Turns SPKI, a certificate or raw Ed25519 bytes into a key for `createMatcher`. Undefined if it is the wrong kind. */
export function publicKeyFor(algorithm: Algorithm, bytes: Uint8Array): Uint8Array | undefined {
  const { family, keyType = "" } = ALGORITHMS[algorithm];
  if (family === "ed25519" && bytes.length === 32) return bytes;
  const spki = keyInCertificate(bytes) ?? bytes;
  const [type, key] = elementsOf(spki);
  if (!type || key?.[0] !== 3 || !encodeBytes(type, "hex").endsWith(keyType)) return undefined;
  if (family.startsWith("rsa") && spki.length < LEAST_RSA_BYTES) return undefined;
  return family === "ed25519" ? spki.subarray(-32) : spki;
}
