import { createVerifier, defineSender, explain } from "@hookvet/core";
import { describe, expect, test, vi } from "vitest";
import { hmac } from "../../../test/support/deliveries.js";
import { receiver } from "./receiver.js";

const NOW = 1_800_000_000_000;
const SECRET = "0a1b2c3d4e5f60718293a4b5c6d7e8f9";
const URL = "https://shop.test/hooks?a=1";
const EVENT = { id: 1, link: "https://a.test/<é>", tags: [], lines: [{ n: 2 }] };
const BODY = JSON.stringify(EVENT);
const INDENTED = JSON.stringify(EVENT, null, 2);

// Each shape is a definition, and beside it the same recipe written out with node:crypto.
const shapes = [
  {
    definition: {
      name: "listed",
      signature: { header: "sig", prefix: "v1=" },
      timestamp: { header: "sig", prefix: "t=" },
      content: "{timestamp}.{body}",
    },
    headers: ({ key, body, t, encoding = "hex" }) => ({ sig: `t=${t},v1=${hmac(key, `${t}.${body}`, encoding)}` }),
  },
  {
    definition: { name: "prefixed", signature: { header: "x-hub", prefix: "sha256=" } },
    headers: ({ key, body, encoding = "hex" }) => ({ "x-hub": `sha256=${hmac(key, body, encoding)}` }),
  },
  {
    definition: {
      name: "decoded-key",
      key: { encoding: "base64" },
      signature: { header: "w-sig", prefix: "v1,", encoding: "base64" },
      timestamp: { header: "w-time" },
      id: { header: "w-id" },
      content: "{id}.{timestamp}.{body}",
    },
    key: Buffer.from(SECRET, "base64"),
    headers: ({ key, body, t, encoding = "base64" }) => ({
      "w-id": "m1",
      "w-time": `${t}`,
      "w-sig": `v1,${hmac(key, `m1.${t}.${body}`, encoding)}`,
    }),
  },
  {
    definition: {
      name: "url-last",
      algorithm: "hmac-sha1",
      signature: { header: "u-sig", encoding: "base64" },
      content: "{body}{url}",
    },
    headers: ({ key, body, encoding = "base64" }) => ({ "u-sig": hmac(key, body + URL, encoding, "sha1") }),
  },
  {
    definition: {
      name: "long-hash",
      algorithm: "hmac-sha512",
      signature: { header: "l-sig" },
      timestamp: { header: "l-time" },
      content: "{method}{url}{body}{timestamp}",
    },
    headers: ({ key, body, t, encoding = "hex" }) => ({
      "l-time": `${t}`,
      "l-sig": hmac(key, `POST${URL}${body}${t}`, encoding, "sha512"),
    }),
  },
].map((shape) => ({ ...shape, sender: defineSender(shape.definition) }));
const otherSenders = shapes.map(({ sender }) => sender);

describe.each(shapes)("a sender shaped like $definition.name", (shape) => {
  const { sender, definition } = shape;

  /** `sent` changes what the sender signs, `seen` what arrives, and `options` the receiver's set-up. */
  async function explained({ sent, seen, options }) {
    const signed = { key: shape.key ?? SECRET, body: BODY, t: NOW / 1000, ...sent };
    const request = { body: signed.body, url: URL, ...seen, headers: { ...shape.headers(signed), ...seen?.headers } };
    const explanation = await explain({ sender, secret: SECRET, now: () => NOW, otherSenders, ...options }, request);
    expect(JSON.stringify(explanation)).not.toMatch(/[\w+/]{20}/);
    return explanation;
  }

  const other = shapes.find((candidate) => candidate !== shape && candidate.key === undefined).sender;
  const cases = [
    ["secret_whitespace", { options: { secret: `${SECRET}\n` } }],
    ["secret_quotes", { options: { secret: `"${SECRET}"` } }],
    ["secret_prefix", { options: { secret: `v1,${SECRET}` } }],
    ["secret_prefix", { options: { secret: `WEBHOOK_SECRET=${SECRET}` } }],
    ["key_encoding", { sent: { key: shape.key ? SECRET : Buffer.from(SECRET, "hex") } }],
    ["json_reserialised", { sent: { body: INDENTED }, seen: { body: BODY } }],
    ["json_reserialised", { seen: { body: INDENTED } }],
    [
      "json_reserialised",
      {
        sent: { body: '{"a": [1.0, "\\u00e9"], "2": 9007199254740993}' },
        seen: { body: '{"a":[1.0,"é"],"2":9007199254740993}' },
      },
    ],
    ["json_reserialised", { sent: { body: BODY.replaceAll("/", "\\/") }, seen: { body: BODY } }],
    ["json_reserialised", { sent: { body: '["\\u003cb\\u003e"]\n' }, seen: { body: '["<b>"]' } }],
    ["json_reserialised", { sent: { body: '["\\u001B"]' }, seen: { body: '["\\u001b"]' } }],
    ["line_ends", { sent: { body: INDENTED }, seen: { body: INDENTED.replaceAll("\n", "\r\n") } }],
    ["line_ends", { sent: { body: "[1,\r\n2]\r\n" }, seen: { body: "[1,\n2]\n" } }],
    ["final_newline", { seen: { body: `${BODY}\n` } }],
    ["final_newline", { sent: { body: `${BODY}\r\n` }, seen: { body: BODY } }],
    ["byte_order_mark", { seen: { body: `\ufeff${BODY}` } }],
    ["byte_order_mark", { sent: { body: `\ufeff${BODY}` }, seen: { body: BODY } }],
    ["body_base64", { seen: { body: Buffer.from(BODY).toString("base64") } }],
    ["signature_encoding", { sent: { encoding: definition.signature.encoding ? "hex" : "base64" } }],
    ["other_sender", { options: { sender: other } }],
  ];
  if (!shape.key) {
    cases.push(
      ["secret_whitespace", { sent: { key: `${SECRET}\n` } }],
      ["secret_quotes", { sent: { key: `'${SECRET}'` } }],
      ["secret_prefix", { sent: { key: `whsec_${SECRET}` } }],
    );
  }
  if (definition.timestamp) {
    cases.push(
      ["clock_skew", { sent: { t: NOW / 1000 - 7200 } }],
      ["timestamp_unit", { sent: { t: NOW } }],
      ["timestamp_unit", { options: { now: () => NOW / 1000 } }],
    );
  }
  if (definition.content?.includes("{url}")) {
    cases.push(
      ["url_changed", { seen: { url: "http://shop.test:8080/hooks/?a=1" } }],
      [
        "url_changed",
        { seen: { url: "http://127.0.0.1:3000/hooks?a=1", headers: { "x-forwarded-host": "shop.test" } } },
      ],
    );
  }

  test.each(cases)("names %s for %j", async (cause, fault) => {
    expect(await explained(fault)).toMatchObject({ cause, reason: expect.any(String) });
  });

  test.each([
    ["a plain wrong secret", { options: { secret: "ffffffffffffffffffffffffffffffff" } }],
    [
      "a wrong secret and a respaced body",
      { options: { secret: "ffffffffffffffffffffffffffffffff" }, seen: { body: INDENTED } },
    ],
    ["a changed value", { seen: { body: BODY.replace("2", "3") } }],
  ])("claims no cause for %s, and says what it ruled out", async (_name, fault) => {
    const { cause, ruledOut, message } = await explained(fault);
    expect(cause).toBeUndefined();
    expect(ruledOut).toContain("line ends");
    expect(message).toContain("Ruled out");
  });

  test("finds nothing wrong with a genuine request", async () => {
    expect(await explained({})).toMatchObject({ reason: undefined, cause: undefined });
  });
});

const [listed, prefixed] = shapes;
const respaced = { headers: prefixed.headers({ key: SECRET, body: INDENTED }), body: BODY };

test("gives the size of clock skew, and where the secret is found", async () => {
  const late = { headers: listed.headers({ key: SECRET, body: BODY, t: NOW / 1000 - 7200 }), body: BODY };
  expect((await explain({ sender: listed.sender, secret: SECRET, now: () => NOW }, late)).message).toContain(
    "7200 s old",
  );
  const sender = defineSender({ ...prefixed.definition, keyHint: "in Settings > Hooks" });
  expect((await explain({ sender, secret: "other" }, respaced)).message).toContain("in Settings > Hooks");
});

test("says whose the headers look like, without claiming it", async () => {
  const explanation = await explain({ sender: listed.sender, secret: "other", otherSenders }, respaced);
  expect(explanation).toMatchObject({
    reason: "missing_header",
    cause: undefined,
    message: expect.stringContaining("those of prefixed"),
  });
});

test("does not blame a key that is fine when another in the list is unusable", async () => {
  const genuine = { ...respaced, body: INDENTED };
  expect(await explain({ sender: prefixed.sender, secret: [SECRET, "old "] }, genuine)).toMatchObject({
    cause: undefined,
    message: expect.stringContaining("secret[1]"),
  });
});

test("calls a key function once", async () => {
  const secret = vi.fn(async () => ({ tenant: "a", secret: [{ label: "new", secret: SECRET }] }));
  expect((await explain({ sender: prefixed.sender, secret }, respaced)).cause).toBe("json_reserialised");
  expect(secret).toHaveBeenCalledOnce();
  expect((await createVerifier({ sender: prefixed.sender, secret }).verify(respaced)).ok).toBe(false);
});

test("in a receiver, logs the cause, still refuses, and runs ten times a minute at most", async () => {
  const counted = vi.fn(explain);
  const secret = (_request, request) => request instanceof Request && SECRET;
  const { send, log, runs } = receiver({ sender: prefixed.sender, secret, explain: counted });
  expect(await send({ ...respaced, body: INDENTED })).toBe(200);
  expect(counted).not.toHaveBeenCalled();
  for (let sent = 0; sent < 12; sent++) expect(await send(respaced)).toBe("signature_mismatch");
  expect(log.mock.calls[0][0]).toContain("parsed and written again");
  expect([counted.mock.calls.length, runs()]).toEqual([10, 1]);
});

test("in a receiver, logs a late delivery once", async () => {
  const { send, log } = receiver({ sender: listed.sender, secret: SECRET, explain, now: () => NOW });
  const late = { headers: listed.headers({ key: SECRET, body: BODY, t: NOW / 1000 - 7200 }), body: BODY };
  expect(await send(late)).toBe("timestamp_too_old");
  expect(log.mock.calls.map(([line]) => line)).toEqual([expect.stringContaining("7200 s old")]);
});

test("with a large body, still finds a fault in the key, and says what it did not try", async () => {
  const body = JSON.stringify({ text: "x".repeat(300_000) });
  const headers = prefixed.headers({ key: SECRET, body });
  const options = { sender: prefixed.sender, secret: SECRET, otherSenders };
  expect((await explain({ ...options, secret: `"${SECRET}"` }, { headers, body })).cause).toBe("secret_quotes");
  expect(await explain(options, { headers, body: `${body}\n` })).toMatchObject({
    cause: undefined,
    message: expect.stringContaining("only up to 256 KiB"),
    ruledOut: expect.not.arrayContaining(["a final newline"]),
  });
});

test("decodes a body once, however many keys and encodings it tries", async () => {
  const read = vi.fn(() => ({ sig: hmac("other", "a"), token: "a" }));
  const formats = [{ accepts: () => true, read }];
  const sender = defineSender({ name: "inside", signature: { field: "sig" }, content: "{field:token}", formats });
  const { ruledOut } = await explain({ sender, secret: SECRET }, { headers: {}, body: "x".repeat(300_000) });
  expect(ruledOut).toEqual(expect.arrayContaining(["quotes around the secret", "the signature's encoding"]));
  expect(read).toHaveBeenCalledOnce();
});
