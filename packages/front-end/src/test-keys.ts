import { ALGORITHMS } from "@hookvet/core/internal";
import { type Algorithm, encodeBytes } from "@hookvet/core/preset";

function parametersOf(algorithm: Algorithm) {
  const { family, curve } = ALGORITHMS[algorithm];
  if (family === "ed25519") return { name: "Ed25519" };
  if (curve) return { name: "ECDSA", namedCurve: `P-${curve}` };
  return { name: "RSASSA-PKCS1-v1_5", modulusLength: 2048, publicExponent: Uint8Array.of(1, 0, 1), hash: "SHA-256" };
}

/** Makes a key pair in PEM, for a scheme's `algorithm`: the private key is for `sign`, the public one for a receiver. */
export async function createTestKeys(algorithm: Algorithm): Promise<{ privateKey: string; publicKey: string }> {
  const pair = (await crypto.subtle.generateKey(parametersOf(algorithm), true, ["sign", "verify"])) as CryptoKeyPair;
  async function pem(label: string, format: "pkcs8" | "spki", key: CryptoKey) {
    const base64 = encodeBytes(new Uint8Array(await crypto.subtle.exportKey(format, key)), "base64");
    return `-----BEGIN ${label} KEY-----\n${base64.replace(/.{1,64}/g, "$&\n")}-----END ${label} KEY-----\n`;
  }
  return {
    privateKey: await pem("PRIVATE", "pkcs8", pair.privateKey),
    publicKey: await pem("PUBLIC", "spki", pair.publicKey),
  };
}
