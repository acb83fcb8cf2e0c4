import { withoutArmour } from "@hookvet/core/internal";
import { createKeySource, decodeBytes, type KeySource } from "@hookvet/core/preset";

/** A public key as a key set lists it. */
export interface Jwk {
  readonly [member: string]: unknown;
}

/** A key or the first certificate in PEM, with or without line ends, or in bare base64, as DER. */
export function derOf(text: string): Uint8Array {
  const der = decodeBytes(withoutArmour(text), "base64");
  if (der?.[0] !== 0x30) throw new Error("That is neither a public key nor a certificate.");
  return der;
}

function parametersOf({ kty, crv }: Jwk) {
  if (kty === "RSA") return { name: "RSASSA-PKCS1-v1_5", hash: "SHA-256" };
  return kty === "EC" ? { name: "ECDSA", namedCurve: String(crv) } : { name: "Ed25519" };
}

/** A JWK's public key as SPKI. It rejects a secret key, and one of a kind that the platform lacks. */
export async function spkiOf(jwk: Jwk): Promise<Uint8Array> {
  const members = ["kty", "crv", "n", "e", "x", "y"].filter((name) => typeof jwk[name] === "string");
  // Some sets pad their numbers, which not every platform takes.
  const bare = Object.fromEntries(members.map((name) => [name, (jwk[name] as string).replace(/=+$/, "")]));
  const key = await crypto.subtle.importKey("jwk", bare, parametersOf(jwk), true, ["verify"]);
  return new Uint8Array(await crypto.subtle.exportKey("spki", key));
}

/** Keys that the sender publishes, built into a preset. */
export function builtInKeys(...keys: string[]): KeySource {
  const all = keys.map(derOf);
  return createKeySource(() => all);
}
