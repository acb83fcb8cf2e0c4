import { inspect } from "node:util";
import { createVerifier, defineSender, explain, sign } from "@hookvet/core";
import { webhook } from "@hookvet/core/fetch";
import { allSenders, findSender } from "@hookvet/senders";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { hmac, SECRET } from "../../../test/support/deliveries.js";
import { mutationsOf, soupOf } from "../../../test/support/fuzzing.js";
import { presetRequest, presetRequests } from "../../../test/support/preset-requests.js";
import { ALGORITHMS } from "../src/crypto/algorithms.js";
import * as nodeCrypto from "../src/crypto/node.js";
import * as webCrypto from "../src/crypto/web.js";
import { STATUSES } from "../src/problem/reasons.js";
import { encodeBytes } from "../src/util/bytes.js";

const holds = (numRuns, ...args) => fc.assert(fc.asyncProperty(...args), { seed: 1, numRuns });
const text = fc.string({ unit: "grapheme" });
const bytes = (minLength = 0) => fc.uint8Array({ minLength, maxLength: 200, size: "max" });
const samples = presetRequests().map((sample) => ({
  ...sample,
  options: { sender: sample.configure(findSender(sample.name)), ...sample.options },
}));
const anySample = fc.constantFrom(...samples);

const everything = defineSender({
  name: "everything",
  signature: { header: "sig", prefix: "v1=" },
  timestamp: { header: "time" },
  id: { header: "id" },
  type: { header: "type" },
  content: "{method} {url} {id} {type} {timestamp} {body}",
});
const word = fc.stringMatching(/^[\w.-]{1,20}$/);
const signings = fc.record({
  secret: bytes(1),
  body: bytes(),
  id: word,
  type: word,
  url: word.map((path) => `https://a.test/${path}`),
});

test("whatever is signed verifies, for every preset, whether sign or the sender's recipe signed it", async () => {
  await holds(600, fc.constantFrom(...allSenders()), text, async (preset, filling) => {
    const { options, request, signOptions, signedHeaders, configure } = presetRequest(preset.name, { filling });
    const sender = configure(preset);
    const { verify } = createVerifier({ sender, ...options });
    const ours = await sign({
      sender,
      ...request,
      headers: Object.fromEntries(Object.entries(request.headers).filter(([name]) => !signedHeaders.includes(name))),
      ...signOptions,
    });
    expect([(await verify(request)).ok, (await verify(ours)).ok]).toEqual([true, true]);
  });
});

test("any change to a signed part is refused", async () => {
  const parts = fc.constantFrom("body", "url", "method", "id", "type", "time", "sig");
  await holds(1000, signings, parts, fc.nat(), fc.integer({ min: 1, max: 31 }), async (signing, part, place, bits) => {
    const request = await sign({ sender: everything, ...signing });
    const { verify } = createVerifier({ sender: everything, secret: signing.secret });
    expect((await verify(request)).ok).toBe(true);

    const holder = part in request ? request : request.headers;
    const changed = Buffer.from(holder[part].length ? holder[part] : "x");
    changed[place % changed.length] ^= bits;
    holder[part] = part === "body" ? changed : changed.toString();
    expect((await verify(request)).ok).toBe(false);
  });
});

test("no header or body makes a verifier throw", async () => {
  const junk = soupOf([...',;= "{}[]:&%\\0', "null", "__proto__", "9".repeat(20)], 3);
  const hostile = anySample.chain(({ options, request }) => {
    const value = (valid) =>
      fc.oneof(
        { arbitrary: fc.constant(valid), weight: 4 },
        mutationsOf(fc.constant(valid), junk),
        fc.array(junk),
        fc.constant(undefined),
      );
    const headers = fc.record(
      Object.fromEntries(Object.entries(request.headers).map(([name, valid]) => [name, value(valid)])),
    );
    const body = fc.oneof(mutationsOf(fc.constant(request.body), junk), fc.json(), bytes());
    return fc.tuple(
      fc.constant(options),
      fc.record({ headers, body, url: mutationsOf(fc.constant(request.url), junk) }),
    );
  });
  await holds(4000, hostile, async ([options, request]) => {
    const result = await createVerifier(options).verifyAndParse(request);
    expect(result.ok || STATUSES[result.reason] < 500).toBe(true);
  });
});

test("no authentic body, of whatever shape, makes a preset fail", async () => {
  const keys = fc.constantFrom(
    "id",
    "type",
    "event",
    "events",
    "data",
    "payload",
    "challenge",
    "subscription",
    "entry",
    "meta",
  );
  const { shape } = fc.letrec((tie) => ({
    shape: fc.oneof(
      { maxDepth: 3 },
      fc.jsonValue({ maxDepth: 0 }),
      fc.array(tie("shape"), { maxLength: 2 }),
      fc.dictionary(keys, tie("shape")),
    ),
  }));
  const whole = samples.filter((sample) => !sample.signedFields && !sample.recipe.encode);
  await holds(2000, fc.constantFrom(...whole), shape, async ({ name, options }, event) => {
    const { url, ...init } = presetRequest(name, { event }).request;
    const onError = vi.fn();
    await webhook({ ...options, onError, log() {} }, () => {})(new Request(url, init));
    expect(onError).not.toHaveBeenCalled();
  });
});

test("how a body is chunked never matters", async () => {
  const sender = defineSender({ name: "plain", signature: { header: "sig" } });
  await holds(
    300,
    fc.json({ stringUnit: "grapheme" }),
    fc.array(fc.nat(8)),
    fc.boolean(),
    async (json, sizes, isTooLarge) => {
      const whole = Buffer.from(json);
      let offset = 0;
      const chunks = [...sizes, whole.length].map((size) => {
        offset += size;
        return whole.subarray(offset - size, offset);
      });
      const handler = vi.fn();
      const handle = webhook({ sender, secret: SECRET, limit: whole.length - isTooLarge, log() {} }, handler);
      const init = {
        method: "POST",
        headers: { sig: hmac(SECRET, json) },
        body: ReadableStream.from(chunks),
        duplex: "half",
      };
      expect((await handle(new Request("http://127.0.0.1/", init))).status).toBe(isTooLarge ? 413 : 200);
      expect(handler.mock.calls.map(([{ rawBody }]) => Buffer.from(rawBody).toString())).toEqual(
        isTooLarge ? [] : [json],
      );
    },
  );
});

test("both crypto forms agree", async () => {
  const algorithms = fc.constantFrom("hmac-sha1", "hmac-sha256", "hmac-sha512");
  const encodings = fc.constantFrom("hex", "base64", "base64url");
  const content = fc.array(fc.oneof(fc.string({ unit: "binary" }), bytes()), { maxLength: 4 });
  await holds(
    400,
    algorithms,
    encodings,
    bytes(1),
    content,
    fc.array(fc.boolean(), { maxLength: 4 }),
    async (algorithm, encoding, key, parts, areRight) => {
      const right = encodeBytes(await nodeCrypto.signContent(ALGORITHMS[algorithm], key, parts), encoding);
      const wrong = encodeBytes(await nodeCrypto.signContent(ALGORITHMS[algorithm], key, [...parts, "x"]), encoding);
      expect(encodeBytes(await webCrypto.signContent(ALGORITHMS[algorithm], key, parts), encoding)).toBe(right);
      expect(await webCrypto.sha256(parts, encoding)).toBe(nodeCrypto.sha256(parts, encoding));
      for (const form of [nodeCrypto, webCrypto]) {
        const signatures = areRight.map((isRight) => (isRight ? right : wrong));
        expect(await form.hmacMatcher(ALGORITHMS[algorithm].hash, key)(parts, signatures, encoding)).toBe(
          areRight.includes(true),
        );
      }
    },
  );
});

test("no reply, log line or error holds a secret or an expected signature", async () => {
  const faults = fc.constantFrom("wrong key", "padded key", "quoted key", "stale", "store down", "handler fails");
  await holds(
    300,
    fc.constantFrom(...samples.filter(({ options }) => options.secret)),
    faults,
    async ({ name, options, request }, fault) => {
      const { secret } = options;
      const other = `${secret.slice(0, -6)}${secret.at(-6) === "1" ? "2" : "1"}${secret.slice(-5)}`;
      const given = { "wrong key": other, "padded key": `${secret} `, "quoted key": `"${secret}"` }[fault] ?? secret;
      const expected = await sign({
        ...options,
        ...request,
        secret: other,
        headers: { "content-type": request.headers["content-type"] },
      });

      const said = [];
      const hear = (...args) =>
        said.push(
          inspect(
            args.filter((arg) => !(arg instanceof Request || arg?.rawBody)),
            { depth: 5 },
          ),
        );
      const fail = () => Promise.reject(new Error("failed"));
      const more = { stale: { now: () => 4e12 }, "store down": { store: { claim: fail, pin: fail } } }[fault];
      const handle = webhook(
        { ...options, ...more, secret: () => given, explain, log: hear, onReject: hear, onError: hear },
        fail,
      );
      const { url, ...init } = request;
      const response = await handle(new Request(url, init));
      hear([...response.headers], await response.text(), await explain({ ...options, secret: given }, request));

      const signatures = JSON.stringify([expected.headers, expected.body]).match(/[\da-f]{40,}|[\w+/-]{27,}=/g) ?? [];
      expect(response.ok, name).toBe(false);
      for (const hidden of [secret.slice(-12), other.slice(-12), ...signatures])
        expect(said.join()).not.toContain(hidden);
    },
  );
});
