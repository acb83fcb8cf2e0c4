// Every signature here is made by node:crypto directly, and not by `sign`.
import { constants, createHash, createHmac, generateKeyPairSync, sign as nodeSign } from "node:crypto";
import { createVerifier, defineSender, sign } from "@hookvet/core";
import { createTestKeys } from "@hookvet/front-end";
import { describe, expect, test } from "vitest";

const body = '{"id":"1"}';
const secret = "a secret of some length";
const acme = (more) => defineSender({ name: "acme", signature: { header: "x-sig", encoding: "base64" }, ...more });
const check = (sender, key, signature, sent = body) =>
  createVerifier({ sender, ...key }).verify({ headers: { "x-sig": signature }, body: sent });

const ec = (namedCurve) => generateKeyPairSync("ec", { namedCurve });
const [rsa, p256, p384, p521] = [
  generateKeyPairSync("rsa", { modulusLength: 2048 }),
  ec("P-256"),
  ec("P-384"),
  ec("P-521"),
];
const pem = ({ publicKey }) => publicKey.export({ type: "spki", format: "pem" });
const raw = { dsaEncoding: "ieee-p1363" };
const pss = { padding: constants.RSA_PKCS1_PSS_PADDING, saltLength: constants.RSA_PSS_SALTLEN_DIGEST };

describe.each([
  ["rsa-sha1", rsa, "sha1"],
  ["rsa-sha256", rsa, "sha256"],
  ["rsa-sha384", rsa, "sha384"],
  ["rsa-sha512", rsa, "sha512"],
  ["rsa-pss-sha256", rsa, "sha256", pss],
  ["rsa-pss-sha384", rsa, "sha384", pss],
  ["rsa-pss-sha512", rsa, "sha512", pss],
  ["ecdsa-p256", p256, "sha256"],
  ["ecdsa-p256-sha1", p256, "sha1"],
  ["ecdsa-p384", p384, "sha384"],
  ["ecdsa-p521", p521, "sha512"],
  ["ecdsa-p256-raw", p256, "sha256", raw],
  ["ecdsa-p384-raw", p384, "sha384", raw],
  ["ecdsa-p521-raw", p521, "sha512", raw],
  ["ed25519", generateKeyPairSync("ed25519"), null],
])("%s", (algorithm, pair, hash, options) => {
  const sender = acme({ algorithm });
  const key = { publicKey: pem(pair) };

  test("takes a genuine signature, and no other body with it", async () => {
    // Several, because the length of a signature in DER varies.
    for (let round = 0; round < 8; round++) {
      const signature = nodeSign(hash, Buffer.from(body), { key: pair.privateKey, ...options }).toString("base64");
      expect((await check(sender, key, signature)).ok).toBe(true);
      expect((await check(sender, key, signature, `${body} `)).reason).toBe("signature_mismatch");
    }
  });

  test("signs with a test key, which another key does not match", async () => {
    const { privateKey, publicKey } = await createTestKeys(algorithm);
    const request = await sign({ sender, privateKey, body });
    expect((await createVerifier({ sender, publicKey }).verify(request)).ok).toBe(true);
    expect((await createVerifier({ sender, ...key }).verify(request)).reason).toBe("signature_mismatch");
  });

  test("refuses a key of another kind", async () => {
    const other = pair === p384 ? p256 : p384;
    expect(() => createVerifier({ sender, publicKey: pem(other) })).toThrow(`is not an ${algorithm} public key`);
    const privateKey = other.privateKey.export({ type: "pkcs8", format: "pem" });
    await expect(sign({ sender, privateKey, body })).rejects.toThrow(`not an ${algorithm} private key`);
  });
});

test.each([
  ["with CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["with escaped line ends", (text) => text.replaceAll("\n", "\\n")],
  ["on one line and in quotes", (text) => `"${text.replaceAll("\n", "")}"`],
  ["as bare base64", (text) => text.replace(/-----.*-----|\n/g, "")],
])("a public key is read %s", async (_name, change) => {
  const signature = nodeSign("sha256", Buffer.from(body), rsa.privateKey).toString("base64");
  expect((await check(acme({ algorithm: "rsa-sha256" }), { publicKey: change(pem(rsa)) }, signature)).ok).toBe(true);
});

test("a short RSA key is refused, and so is a public key given as a secret", () => {
  const publicKey = pem(generateKeyPairSync("rsa", { modulusLength: 1024 }));
  expect(() => createVerifier({ sender: acme({ algorithm: "rsa-sha256" }), publicKey })).toThrow("2048 bits or more");
  expect(() => createVerifier({ sender: acme(), secret: publicKey })).toThrow("is a public key, and not a secret");
});

test.each(["sha1", "sha256", "sha384", "sha512"])(
  "%s as an HMAC, a plain hash and a digest of the body",
  async (hash) => {
    const digest = createHash(hash).update(body).digest();
    const hmac = (content, name = "sha256") => createHmac(name, secret).update(content).digest("base64");
    for (const [definition, signature] of [
      [{ algorithm: `hmac-${hash}` }, hmac(body, hash)],
      [
        { algorithm: `plain-${hash}`, content: "{body}:{secret}" },
        createHash(hash).update(`${body}:${secret}`).digest("base64"),
      ],
      [{ content: `{body:${hash}}` }, hmac(digest)],
      [{ content: `v1.{body:${hash}:hex}` }, hmac(`v1.${digest.toString("hex")}`)],
    ]) {
      const sender = acme(definition);
      expect(await check(sender, { secret }, signature)).toMatchObject({ ok: true, signed: { body: true } });
      expect((await check(sender, { secret }, signature, "{}")).ok).toBe(false);
      expect((await check(sender, { secret: "another" }, signature)).ok).toBe(false);
      expect((await sign({ sender, secret, body })).headers["x-sig"]).toBe(signature);
    }
  },
);

test.each([
  [{ algorithm: "plain-sha256" }, "must have {secret}"],
  [{ algorithm: "plain-sha256", content: "{secret}" }, "must have a placeholder"],
  [{ content: "{secret}{body}" }, "only for a plain hash"],
  [{ algorithm: "hmac-md5" }, "needs a digest function"],
])("%j is unsound", (definition, problem) => {
  expect(() => acme(definition)).toThrow(problem);
});

test.each([
  ["http-date", "Tue, 14 Nov 2023 22:13:20 GMT"],
  ["iso-utc", "2023-11-14T22:13:20.000000"],
  ["unix", "1700000000"],
  ["unix", "1700000000000"],
])("a timestamp in the format %s: %s", async (format, time) => {
  const sender = acme({ timestamp: { header: "x-time", format }, content: "{timestamp}{body}" });
  const headers = {
    "x-time": time,
    "x-sig": createHmac("sha256", secret)
      .update(time + body)
      .digest("base64"),
  };
  const at = (now) => createVerifier({ sender, secret, now: () => now });
  expect((await at(1.7e12).verify({ headers, body })).ok).toBe(true);
  expect((await at(1.7e12 + 301_000).verify({ headers, body })).reason).toBe("timestamp_too_old");
  expect((await at(1.7e12).verify(await sign({ sender, secret, body, now: 1.7e12 }))).ok).toBe(true);
});

test("a timestamp may be the first of a header's unnamed entries", async () => {
  const sender = acme({ timestamp: { header: "x-sig", first: true }, content: "{timestamp}.{body}" });
  const value = `1700000000,${createHmac("sha256", secret).update(`1700000000.${body}`).digest("base64")}`;
  expect((await check(sender, { secret, now: () => 1.7e12 }, value)).ok).toBe(true);
  expect((await sign({ sender, secret, body, now: 1.7e12 })).headers["x-sig"]).toBe(value);
});
