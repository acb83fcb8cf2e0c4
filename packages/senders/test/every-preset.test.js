import { createVerifier, defineSender, explain, sign } from "@hookvet/core";
import { compile } from "@hookvet/core/internal";
import * as exported from "@hookvet/senders";
import { describe, expect, test, vi } from "vitest";
import { SENDER_NAMES } from "../../../scripts/senders-page/folders.mjs";
import { presetRequests, RECIPES } from "../../../test/support/preset-requests.js";
import { changesTo, withOneChange } from "./changes.js";
import { endpoint } from "./endpoint.js";

const now = Date.UTC(2027, 0, 1, 9);
const samples = presetRequests({ now });
const REFUSED = /^(signature_mismatch|envelope_mismatch|m\w+_header|invalid_body)$/;

test("every folder has a recipe, and its preset is exported in camel case", () => {
  expect(exported.allSenders().map(({ name }) => name)).toEqual(SENDER_NAMES);
  expect(Object.keys(RECIPES)).toEqual(SENDER_NAMES);
  for (const name of SENDER_NAMES)
    expect(exported).toHaveProperty([name.replace(/-(.)/g, (_, char) => char.toUpperCase()), "name"], name);
});

describe.each(samples)("$name", (sample) => {
  const { name, options, request, expected, signedHeaders, signedFields, signOptions, recipe } = sample;
  const { expects = {} } = RECIPES[name];
  const preset = exported.findSender(name);
  const sender = sample.configure(preset);
  const verify = (sent, more) => createVerifier({ sender, ...options, now: () => now, ...more }).verify(sent);
  const verifier = createVerifier({ sender, ...options, now: () => now });

  test("is a sound definition, with a title and a hint for a missing key", () => {
    const checked = defineSender(sender.definition).definition;
    expect({ ...checked, plugs: undefined }).toEqual({ ...sender.definition, plugs: undefined });
    expect(sender.definition.title).toBeTruthy();
    if (!recipe.needsNoKey) expect(() => createVerifier({ sender })).toThrow(`Find it ${sender.definition.keyHint}.`);
  });

  // Without its plug, a property such as `owner` would be skipped in silence.
  test("has exactly the plugs that its definition needs, in their order", () => {
    const needed = compile(defineSender(sender.definition).definition).plugs;
    const hasSettings = Object.keys(preset.settings).length > 0;
    expect(hasSettings ? compile(sender.definition).plugs : (sender.definition.plugs ?? [])).toEqual(needed);
  });

  test("delivers a request signed by the sender's recipe", async () => {
    const { delivery, message } = await verifier.verifyAndParse(request);
    expect(message).toBeUndefined();
    expect({ event: delivery.event, type: delivery.type, id: delivery.id }).toEqual(expected);
    expect(delivery.signed.body).toBe(!signedFields);
  });

  test("refuses a change to any signed part", async () => {
    const changes = changesTo(sample);
    expect(changes).not.toEqual([]);
    for (const change of changes) {
      const { reason } = await verifier.verify({ ...request, ...change });
      expect(reason ?? "accepted", JSON.stringify(change)).toMatch(REFUSED);
    }
    for (const url of recipe.signsUrl ? withOneChange(options.url, "https://".length) : []) {
      expect((await verify({ ...request, url }, { url })).reason ?? "accepted", url).toMatch(REFUSED);
    }
  });

  test("calls an id or type signed only if no change outside the signature can alter it", async () => {
    const { signed } = await verifier.verify(request);
    const headers = Object.entries(recipe.unsigned ?? {}).map(([header, value]) => ({
      headers: { ...request.headers, [header]: `${value}0` },
    }));
    const values = [expected.id, expected.type].filter(Boolean);
    const bodies = values.map((value) => ({ body: request.body.replaceAll(value, `${value}0`) }));
    for (const change of [...headers, ...bodies]) {
      const { delivery } = await verifier.verifyAndParse({ ...request, ...change });
      for (const part of delivery ? ["id", "type"] : []) {
        if (signed[part]) expect(delivery[part], JSON.stringify(change)).toBe(expected[part]);
      }
    }
  });

  test("sign makes what the recipe makes", async () => {
    const unsigned = Object.entries(request.headers).filter(([header]) => !signedHeaders.includes(header));
    const id = signedHeaders.some((header) => header.endsWith("-id")) ? expected.id : undefined;
    const given = { body: request.body, url: request.url, headers: Object.fromEntries(unsigned) };
    const made = await sign({ sender, now, id, ...given, ...signOptions });
    expect(await verifier.verify(made)).toMatchObject({ ok: true });
    if (recipe.isRandomised) return;
    for (const header of signedHeaders) expect(made.headers[header]).toBe(request.headers[header]);
    expect(made.body).toBe(request.body);
  });

  test("explain passes the sample, and not a changed one", async () => {
    const explained = (sent) => explain({ sender, ...options, now: () => now }, sent);
    expect((await explained(request)).reason).toBeUndefined();
    expect((await explained({ ...request, ...changesTo(sample)[0] })).reason).toMatch(REFUSED);
  });

  test("runs the handler again after a failure", async () => {
    const { send, handler } = endpoint(name, { now: () => now }, vi.fn().mockRejectedValueOnce(new Error("down")));
    expect((await send(request)).status).toBe(expects.failure ?? 500);
    expect((await send(request)).status).toBe(expects.success ?? 200);
    expect(handler).toHaveBeenCalledTimes(2);
  });

  test("has a window if it signs a time, and none otherwise", async () => {
    const reasonAfter = async (seconds, more) =>
      (await verify(request, { now: () => now + seconds * 1000, ...more })).reason;
    const { signed } = await verifier.verify(request);
    if (!signed.timestamp) return expect(await reasonAfter(30 * 86_400)).toBeUndefined();

    const { tolerance = 300, lateRetries = 0 } = expects;
    const { oldest = tolerance + lateRetries + (lateRetries && Math.max(300, lateRetries / 10)) } = expects;
    const ages = [-tolerance - 1, -tolerance, oldest, oldest + 1];
    expect(await Promise.all(ages.map((age) => reasonAfter(age)))).toEqual([
      "timestamp_in_future",
      undefined,
      undefined,
      "timestamp_too_old",
    ]);
    // A larger tolerance never narrows the window.
    expect(await reasonAfter(oldest, { tolerance: tolerance + 600 })).toBeUndefined();
  });
});
