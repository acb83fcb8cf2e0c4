import { generateKeyPairSync } from "node:crypto";
import { keyOptions } from "@hookvet/front-end";
import { webhook } from "hookvet/node";
import { allSenders } from "hookvet/senders";
import { describe, expect, onTestFinished, test } from "vitest";
import { hmac, SECRET } from "../support/deliveries.js";
import { listen } from "../support/http.js";
import { start } from "../support/processes.js";
import { file, hookvet, recordingServer } from "./command.js";

async function probe(url, args = ["--sender", "microb2b"], options = {}) {
  const { code, json, stderr } = await hookvet(["probe", url, ...args, "--json"], options);
  if (!json) throw new Error(stderr);
  const named = (wanted) => json.checks.filter(({ result }) => result === wanted).map(({ check }) => check);
  return { code, ...json, pass: named("pass"), fail: named("fail"), unclear: named("unclear"), na: named("n/a") };
}

test("passes the Express example, whose handlers run once for each good event", async () => {
  const env = { MICROB2B_SECRET: SECRET, NOMBASUB_SECRET: SECRET, PORT: "0" };
  const example = await start(process.execPath, ["examples/express/server.js"], { env, ready: /on (http\S+)\n/ });
  onTestFinished(() => example.stop());
  const origin = example.match[1];

  expect(await probe(`${origin}/alerts`)).toMatchObject({ code: 0, ok: true, pass: { length: 8 }, notes: [] });
  const { code, stdout } = await hookvet(["probe", `${origin}/billing`, "--sender", "nombasub"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^respaced +n\/a +- .*\ntampered +pass +401 /m);
  expect(stdout).toContain("nombasub does not sign the whole body");
  expect(example.output().match(/^\{"\w+/gm)).toEqual(['{"alert', '{"alert', '{"paid']);
});

/** A MicroB2B receiver written from its page, with one fault. */
function naiveReceiver(fault) {
  const seen = new Set();
  return recordingServer((res, { headers, body }) => {
    const [, t, signature] = /^t=(\d+),v1=(\w+)$/.exec(headers["x-microb2b-signature"] ?? "") ?? [];
    const event = JSON.parse(body);
    const age = Date.now() / 1000 - t;
    const text = fault === "serialises again" ? JSON.stringify(event) : body;
    let status = 200;
    if (!signature) status = fault === "skips unsigned requests" ? 200 : fault === "crashes when unsigned" ? 500 : 401;
    else if (signature !== hmac(SECRET, `${t}.${text}`) && fault !== "never compares") status = 401;
    else if (age > 300 && fault !== "ignores age") status = 401;
    else if (age < -300 && fault !== "looks only back") status = 401;
    else if (seen.has(event.id) && fault === "refuses repeats") status = 409;
    seen.add(event.id);
    res.writeHead(status).end();
  });
}

describe("a receiver of the user's own", () => {
  test.each([
    ["has no fault", []],
    ["serialises again", ["respaced"]],
    ["never compares", ["tampered", "forged"]],
    ["skips unsigned requests", ["unsigned"]],
    ["ignores age", ["stale"]],
    ["looks only back", ["future"]],
    ["refuses repeats", ["repeated"]],
  ])("that %s fails %j", async (fault, fail) => {
    const { url } = await naiveReceiver(fault);
    expect(await probe(url)).toMatchObject({ code: fail.length ? 1 : 0, fail, pass: { length: 8 - fail.length } });
  });

  test("that crashes is not passed", async () => {
    const { url } = await naiveReceiver("crashes when unsigned");
    expect(await probe(url)).toMatchObject({ code: 1, fail: [], unclear: ["unsigned"] });
  });

  test("that checks NombaSub's headers but trusts the body's copies fails tampered", async () => {
    const { url } = await recordingServer((res, { headers }) => {
      const signed = ["event", "webhook-id", "tenant-id", "timestamp"].map((name) => headers[`x-nombasub-${name}`]);
      const isFresh = Math.abs(Date.now() - Date.parse(signed[3])) < 300_000;
      res.writeHead(
        isFresh && headers["x-nombasub-signature"] === hmac(SECRET, signed.join(":"), "base64") ? 200 : 401,
      );
      res.end();
    });
    expect((await probe(url, ["--sender", "nombasub"])).fail).toEqual(["tampered"]);
  });

  test.each([
    ["not hookvet's", 401, {}, "Unauthorized"],
    ["as signature_mismatch", 401, {}, '{"error":"signature_mismatch"}'],
    ["as raw_body_unavailable. A body parser", 500, {}, '{"error":"raw_body_unavailable"}'],
    ['redirects to "/hook/"', 308, { location: "/hook/" }, ""],
    ["looks like a login page", 307, { location: "/auth/signin?next=hook" }, ""],
    ["A login page", 200, { "content-type": "text/html" }, '<form><input type="password"></form>'],
    ["A login page or prompt", 401, { "www-authenticate": 'Basic realm="x"' }, ""],
  ])("behind an answer that is %j passes nothing, and gets one request", async (detail, status, headers, body) => {
    const { url, requests } = await recordingServer((res) => res.writeHead(status, headers).end(body));
    const result = await probe(url);
    expect(result).toMatchObject({ code: 1, pass: [], fail: ["genuine"], unclear: { length: 7 } });
    expect(result.checks[0].detail).toContain(detail);
    expect(requests).toHaveLength(1);
  });
});

describe("a sender's own statuses", () => {
  const ACME = { name: "acme", signature: { header: "x-acme" }, content: "{body}" };
  const REFUSALS = ["tampered", "forged", "unsigned"];
  const RETRIED = { signature_mismatch: 503, missing_header: 503 };

  async function probeWith(statuses, status, text) {
    const { url } = await recordingServer((res, { headers, body }) =>
      headers["x-acme"] === hmac(SECRET, body) ? res.end() : res.writeHead(status).end(text),
    );
    return probe(url, ["--sender", file(JSON.stringify({ ...ACME, statuses }), "acme.json")]);
  }

  test.each(["", '{"error":"signature_mismatch"}'])("the 503 that it asks for passes, with %j", async (text) => {
    expect(await probeWith(RETRIED, 503, text)).toMatchObject({ code: 0, pass: expect.arrayContaining(REFUSALS) });
  });

  test("a 503 that it asks for only when the handler fails proves nothing", async () => {
    expect(await probeWith({ handler_failed: 503 }, 503, "")).toMatchObject({ code: 1, unclear: REFUSALS });
  });

  test("nor does a 503 that names a later step", async () => {
    expect(await probeWith(RETRIED, 503, '{"error":"store_unavailable"}')).toMatchObject({ unclear: REFUSALS });
  });

  test("a 401 in its place passes, with advice", async () => {
    const { code, checks } = await probeWith(RETRIED, 401, "");
    expect([code, checks[3].detail]).toEqual([0, expect.stringContaining("Prefer 503")]);
  });
});

describe("every kind of sender", () => {
  const pem = (key, type) => key.export({ type, format: "pem" });
  const [ed25519, ecdsa] = [generateKeyPairSync("ed25519"), generateKeyPairSync("ec", { namedCurve: "P-256" })];
  const rawPublicKey = Buffer.from(ed25519.publicKey.export({ format: "jwk" }).x, "base64url").toString("hex");
  const KEYS = {
    discord: [rawPublicKey, pem(ed25519.privateKey, "pkcs8")],
    sendgrid: [pem(ecdsa.publicKey, "spki"), pem(ecdsa.privateKey, "pkcs8")],
  };
  const BODIES = {
    adyen: '{"notificationItems":[{"NotificationRequestItem":{"pspReference":"881","eventCode":"CAPTURE"}}]}',
    gitea: "payload=%7B%22a%22%3A1%7D",
    mandrill: '[{"event":"send"}]',
    sendgrid: '[{"event":"open","sg_event_id":"1"}]',
    slack: "command=%2Fping&text=a+b",
    twilio: "Body=a+b&From=1",
  };
  const SKIPPED = {
    adyen: ["respaced", "stale", "future"],
    discord: [],
    gitea: ["respaced", "stale", "future"],
    github: ["stale", "future"],
    gitlab: ["respaced", "tampered", "stale", "future"],
    linear: [],
    mailgun: ["respaced"],
    mandrill: ["respaced", "stale", "future"],
    pagerduty: ["stale", "future"],
    sendgrid: [],
    slack: ["respaced"],
    "standard-webhooks": [],
    telegram: ["respaced", "tampered", "stale", "future"],
    twilio: ["respaced", "stale", "future"],
  };

  test.each(Object.entries(SKIPPED))("%s: %j cannot apply, and the rest tell good from bad", async (name, na) => {
    const sender = allSenders().find((preset) => preset.name === name);
    const [verifying, signing] = KEYS[name] ?? [SECRET, SECRET];
    const args = [
      "--sender",
      name,
      "--secret-file",
      file(signing),
      ...(BODIES[name] ? ["--body", file(BODIES[name])] : []),
    ];

    const guarded = await listen(webhook({ sender, ...keyOptions(sender, [verifying]), log() {} }, () => {}));
    expect(await probe(guarded, args)).toMatchObject({ code: 0, na, pass: { length: 8 - na.length } });
    const refusals = ["tampered", "forged", "unsigned", "stale", "future"].filter((check) => !na.includes(check));
    expect((await probe((await recordingServer()).url, args)).fail).toEqual(refusals);
  });
});
