import { deepStrictEqual } from "node:assert";
import { isDeepStrictEqual } from "node:util";
import { createVerifier, defineSender, sign } from "@hookvet/core";
import fc from "fast-check";
import { parse } from "lossless-json";
import { test } from "vitest";
import { hmac, SECRET } from "../../../test/support/deliveries.js";
import { fuzz, mutationsOf, soupOf } from "../../../test/support/fuzzing.js";
import { parseForm } from "../src/plugs/forms.js";
import { Refusal } from "../src/problem/problem.js";
import { parseJson } from "../src/request/json.js";
import { parseTimestamp } from "../src/request/timestamp.js";

test("a signature header is accepted exactly when a plain split finds the signature and one timestamp", async () => {
  const T = "1800000000";
  const good = hmac(SECRET, `${T}.{}`);
  const sender = defineSender({
    name: "f",
    signature: { header: "s", prefix: "v1=" },
    timestamp: { header: "s", prefix: "t=" },
    content: "{timestamp}.{body}",
  });
  const { verify } = createVerifier({ sender, secret: SECRET, now: () => T * 1000 });
  const pieces = [
    "t=",
    "v1=",
    "v0=",
    T,
    good,
    `t=${T}`,
    `v1=${good}`,
    `v1=${hmac("other", "")}`,
    ",",
    ",",
    ";",
    " ",
    "\t",
    "=",
    "0",
    "f",
  ];
  const headers = fc.oneof(soupOf(pieces), mutationsOf(fc.constant(`t=${T},v1=${good}`), soupOf(pieces, 2)));

  const check = async (s) => {
    // One space may stand between a prefix and its value.
    const entriesAfter = (gap) => s.replace(gap, "").split(/[\s,;]/);
    const hasSignature = entriesAfter(/(?<=(^|[\s,;])v1=) (?=[\da-fA-F]{64})/g).some(
      (entry) => entry.startsWith("v1=") && entry.slice(3).toLowerCase() === good,
    );
    const times = entriesAfter(/(?<=(^|[\s,;])t=) /g).filter((entry) => /^t=./s.test(entry));
    const isRight = hasSignature && [...new Set(times)].join() === `t=${T}`;
    const result = await verify({ headers: { s }, body: "{}" });
    if (result.ok !== isRight) throw new Error(`ok is ${result.ok}`);
    return result.reason ?? "ok";
  };
  await fuzz(headers, check, ["malformed_header", "missing_header", "ok", "signature_mismatch"]);
});

test("a timestamp that parses means the time that it spells", async () => {
  const valid = fc.constantFrom(
    "1800000000",
    "2027-01-31T23:59:59Z",
    "2024-02-29T00:00:00.123456789+01:00",
    "2027-02-28T10:20:00.5-07:30",
  );
  const texts = mutationsOf(valid, soupOf([..."0123456789-:.+TZe "], 2));
  const check = (text) => {
    const seconds = parseTimestamp(text, "seconds");
    if (!Number.isNaN(seconds) && String(seconds / 1000) !== text && seconds < 2 ** 53)
      throw new Error(`seconds gave ${seconds}`);
    const time = parseTimestamp(text, "rfc3339");
    if (Number.isNaN(time)) return Number.isNaN(seconds) ? "refused" : "unix";
    const [, sign, hours, minutes] = /([+-])(\d\d):(\d\d)$/.exec(text) ?? [0, "+", 0, 0];
    const local = new Date(time + Number(`${sign}1`) * (hours * 60 + Number(minutes)) * 60_000).toISOString();
    if (local.slice(0, 19) !== text.slice(0, 19)) throw new Error(`read as ${local}`);
    return "rfc3339";
  };
  await fuzz(texts, check, ["refused", "rfc3339", "unix"]);
});

test("a form loses no field, and changes no prototype", async () => {
  const texts = soupOf([
    "a",
    "b",
    "__proto__",
    "constructor",
    "=",
    "=",
    "&",
    "&",
    "+",
    "%",
    "%20",
    "%C3%A9",
    "%ff",
    "%26",
    "[",
    "{",
    "?",
    "1",
  ]);
  const decode = (part) =>
    Buffer.from(
      Buffer.from(part.replaceAll("+", " "))
        .toString("latin1")
        .replace(/%([\da-f]{2})/gi, (_all, hex) => String.fromCharCode(`0x${hex}`)),
      "latin1",
    ).toString();
  const check = (text) => {
    let form;
    try {
      form = parseForm(text);
    } catch (error) {
      if (error instanceof Refusal) return "refused";
      throw error;
    }
    const expected = text
      .split("&")
      .filter(Boolean)
      .map((pair) => JSON.stringify(/^([^=]*)=?(.*)$/s.exec(pair).slice(1).map(decode)));
    const actual = Object.entries(form).flatMap(([name, values]) =>
      [values].flat().map((value) => JSON.stringify([name, value])),
    );
    if (String(actual.sort()) !== String(expected.sort()) || Object.getPrototypeOf(form) !== Object.prototype)
      throw new Error(`${actual} for ${expected}`);
    return "parsed";
  };
  await fuzz(texts, check, ["parsed", "refused"]);
});

test("a sender definition is refused by name, or else verifies what it signs and nothing under another key", async () => {
  const junk = fc.constantFrom(null, 0, -1, "", "(", "__proto__", "constructor", true, [], [[]], {}, { header: 1 });
  const mostly = (arbitrary) => fc.oneof({ arbitrary, weight: 30 }, junk);
  const pick = (...values) => mostly(fc.constantFrom(...values));
  const prefix = pick("v1=", "sha256=", "v1,", "HMAC ", ["a=", ""], ".*");
  const source = (name, more) =>
    mostly(
      fc.oneof(
        fc.record(
          { header: pick(name, name.toUpperCase(), [name, "other"]), prefix, ...more },
          { requiredKeys: ["header"] },
        ),
        fc.record({ field: pick(name, `a.${name}`), ...more }, { requiredKeys: ["field"] }),
      ),
    );
  const content = soupOf(
    [
      "{body}",
      "{body}",
      "{timestamp}",
      "{id}",
      "{url}",
      "{method}",
      "{field:a.b}",
      "{header:x}",
      "{constructor}",
      ".",
      "{",
    ],
    4,
  );
  const definitions = fc.record(
    {
      name: pick("acme"),
      signature: source("sig", { encoding: pick("hex", "base64", "base64url") }),
      algorithm: pick("hmac-sha1", "hmac-sha256", "hmac-sha512", "token"),
      content: mostly(content),
      timestamp: source("time", { format: pick("seconds", "milliseconds", "rfc3339") }),
      id: source("id"),
      key: mostly(fc.record({ encoding: pick("utf8", "hex", "base64") })),
    },
    { requiredKeys: ["name", "signature"] },
  );

  const check = async (definition) => {
    let sender;
    try {
      sender = defineSender(definition);
    } catch (error) {
      if (error.message.startsWith("hookvet: in the sender definition")) return "refused";
      throw error;
    }
    const request = await sign({
      sender,
      secret: SECRET,
      body: '{"id":"1","a":{"id":"2","b":3}}',
      url: "https://a.test/",
    });
    const [right, wrong] = await Promise.all(
      [SECRET, "00ff00ff"].map((secret) => createVerifier({ sender, secret }).verify(request)),
    );
    if (!right.ok || wrong.ok) throw new Error(right.message ?? "accepted under another key");
    return "works";
  };
  await fuzz(definitions, check, ["refused", "works"]);
});

test("JSON gives what a lossless parser gives, with unsafe integers as text", async () => {
  const big = "9007199254740993";
  const leaf = fc.constantFrom(
    big,
    `-${big}`,
    `${big}.5`,
    `${big}e1`,
    `0.${big}`,
    "9007199254740991",
    "1e-7",
    "null",
    `"${big}"`,
    `"\\\\"`,
    `"\\",${big}"`,
  );
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 2 },
      leaf,
      fc.array(tie("json"), { maxLength: 3 }).map((items) => `[${items.join(", ")}]`),
      fc.tuple(tie("json"), tie("json")).map(([a, b]) => `{"${big}":${a},"\\"":\n${b}}`),
    ),
  }));
  const exactly = (literal) =>
    /^-?\d+$/.test(literal) && !Number.isSafeInteger(Number(literal)) ? literal : Number(literal);
  const check = (text) => {
    const expected = parse(text, null, exactly);
    deepStrictEqual(parseJson(text), expected);
    return isDeepStrictEqual(expected, JSON.parse(text)) ? "plain" : "quoted";
  };
  await fuzz(json, check, ["plain", "quoted"]);
});
