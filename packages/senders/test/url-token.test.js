import { hash } from "node:crypto";
import { createVerifier, explain, perTenant, sign } from "@hookvet/core";
import { describeSender } from "@hookvet/front-end";
import { work } from "@hookvet/inbox";
import { findSender } from "@hookvet/senders";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { HOOK_URL, presetRequest } from "../../../test/support/preset-requests.js";
import { endpoint } from "./endpoint.js";
import { fakeFetch } from "./fake-fetch.js";
import { temporaryInbox } from "./inbox.js";

const OTHER = hash("sha256", "another token");

describe.each(["ebay", "plaid", "postal", "truelayer"])("%s", (name) => {
  const { settings, options, request, signOptions, configure } = presetRequest(name);
  const { urlToken } = settings;
  const preset = findSender(name);
  const sender = configure(preset);

  test("describes the token as secret and required", () => {
    expect(describeSender(preset).settings[0]).toMatchObject({ name: "urlToken", isSecret: true, isRequired: true });
  });

  test.each([
    [urlToken.slice(0, 31), "is shorter than 32 characters"],
    [`${urlToken},short`, "(number 2 of 2) is shorter than 32 characters"],
    [`${urlToken}+/`, "may hold only letters"],
    [`"${urlToken}"`, "is in quotes"],
    ["PAYMENTS_WEBHOOK_URL_TOKEN_FOR_PRODUCTION_V2", "is a placeholder"],
    [`${urlToken},undefined`, "or ends in an unset variable"],
    [`undefined,${urlToken}`, "urlToken (number 1 of 2) is a placeholder"],
    ["x".repeat(40), "is not random"],
    ["your-long-random-token-goes-here-0123", "is a placeholder"],
    [`${urlToken}_undefined`, "unset or empty"],
    [[undefined, undefined], "is shorter than 32 characters"],
  ])("does not start with the token %j", (given, cause) => {
    const start = () => createVerifier({ sender: preset.with({ urlToken: given }), ...options });
    expect(start).toThrow(cause);
    expect(start).not.toThrow(urlToken.slice(0, 16));
  });

  test.each([[`${OTHER}, ${urlToken}`], [[OTHER, urlToken]], [[urlToken, undefined]]])(
    "takes any of the tokens %j",
    async (given) => {
      expect((await endpoint(name, { sender: preset.with({ urlToken: given }) }).send(request)).status).toBe(200);
    },
  );

  test.each([HOOK_URL, `${HOOK_URL}&token=old`])("sign puts the token in %s", async (url) => {
    expect((await sign({ sender, body: request.body, url, ...signOptions })).url).toBe(request.url);
  });

  test("explain names a missing token, and a verifier a missing URL", async () => {
    const { message } = await explain({ sender, ...options }, { ...request, url: HOOK_URL });
    expect(message).toContain("The URL has no ?token=");
    expect((await createVerifier({ sender, ...options }).verify({ ...request, url: undefined })).message).toContain(
      "give the request's url",
    );
  });

  test("keeps the token out of the inbox, the log and the outcomes", async () => {
    const inbox = temporaryInbox();
    const onOutcome = vi.fn();
    const { send, log } = endpoint(name, { name, inbox, onOutcome, explain, url: request.url });
    const headers = { ...request.headers, "x-request-line": `POST ${request.url}` };
    await send({ ...request, headers });
    await send({ ...request, headers, body: `${request.body} ` });
    await send({ ...request, headers, url: `${request.url}0` });

    const entry = await inbox.get((await inbox.list())[0].id);
    const outcomes = onOutcome.mock.calls.map(([outcome]) => outcome);
    expect(outcomes.map(({ kind }) => kind)).toEqual(["queued", "refused", "refused"]);
    expect(entry.url).toBe("https://hooks.example.com/in/1");
    expect(log).toHaveBeenCalled();
    expect(JSON.stringify([entry, outcomes, log.mock.calls])).not.toContain(urlToken);
  });

  test.each(["/", "&token=", "%3Ftoken%3D"])(
    "keeps a token that follows %s in the path out of them too",
    async (mark) => {
      const onOutcome = vi.fn();
      const url = `https://hooks.example.com/in/1${mark}${urlToken}`;
      const { send, log } = endpoint(name, { onOutcome, explain, url: undefined });
      expect((await send({ ...request, url, body: `${request.body} ` })).status).not.toBe(200);
      expect(log).toHaveBeenCalled();
      expect(JSON.stringify([onOutcome.mock.calls, log.mock.calls])).not.toContain(urlToken);
    },
  );

  // A form that is left blank gives no settings, and is checked with a verifier.
  test.each([{ success: { status: 204 } }, {}])(
    "demands the token after with(%j), even beside a publicKey",
    (given) => {
      expect(() => createVerifier({ sender: preset.with(given), ...options })).toThrow("urlToken");
    },
  );
});

test.each(["/", "&token="])("explain hides a token that follows %s in the path that was signed", async (mark) => {
  const { settings, options, configure, request, signOptions } = presetRequest("truelayer");
  const sender = configure(findSender("truelayer"));
  const url = `https://hooks.example.com/in${mark}${settings.urlToken}`;
  const signed = await sign({ sender, body: request.body, url, ...signOptions });
  const { cause, message } = await explain({ sender, ...options }, signed);
  expect([cause, message]).toEqual(["url_changed", expect.stringContaining(`/in${mark}`)]);
  expect(message).not.toContain(settings.urlToken);
});

test.each(["plaid", "postal"])("%s demands the token beside a publicKey alone", (name) => {
  expect(() => createVerifier({ sender: findSender(name), ...presetRequest(name).options })).toThrow("urlToken");
});

describe.each(["ebay", "truelayer"])("%s with no settings", (name) => {
  const { options, request } = presetRequest(name);
  const verify = async (more) =>
    createVerifier({ sender: findSender(name), ...options, ...more }).verify({ ...request, url: HOOK_URL });

  test("checks only the signature, against the publicKey that it is given", async () => {
    expect(await verify()).toMatchObject({ ok: true });
  });

  const bare = { sender: findSender(name), ...options };
  const NEEDS_TOKEN = new RegExp(`${name} needs .*urlToken`);

  test.each([
    ["a key", options.publicKey],
    ["a key function", () => options.publicKey],
    ["a late key", { read: () => options.publicKey }],
  ])("does not start a receiver with %s", (_what, publicKey) => {
    expect(() => endpoint(name, { ...bare, publicKey })).toThrow(NEEDS_TOKEN);
  });

  test("is refused as a tenant's sender", async () => {
    const sender = perTenant(() => ({ tenant: "t1", ...bare }));
    const { send, log, deliveries } = endpoint(name, { sender, publicKey: undefined });
    expect([(await send(request)).body, deliveries()]).toEqual(['{"error":"secret_unavailable"}', []]);
    expect(log.mock.calls[0][0]).toMatch(NEEDS_TOKEN);
  });

  test("stores nothing in an inbox, but serves a worker", async () => {
    const inbox = temporaryInbox();
    expect(() => endpoint(name, { ...bare, name, inbox })).toThrow(NEEDS_TOKEN);
    const late = { ...bare, publicKey: { read: () => options.publicKey }, name, inbox };
    expect(() => endpoint(name, late)).toThrow(NEEDS_TOKEN);

    await endpoint(name, { name, inbox }).send(request);
    const handler = vi.fn();
    work({ sender: bare.sender, name, inbox }, handler);
    await vi.waitFor(() => expect(handler).toHaveBeenCalledOnce(), 5000);
  });

  test.each([[undefined], [""], [[]], [() => undefined], [{ read: () => undefined }]])(
    "fetches no key in place of the publicKey %j",
    async (publicKey) => {
      const fetch = fakeFetch({});
      vi.stubGlobal("fetch", fetch);
      onTestFinished(() => vi.unstubAllGlobals());
      expect((await verify({ publicKey }).catch(() => ({ ok: false }))).ok).toBe(false);
      expect(fetch).not.toHaveBeenCalled();
    },
  );
});
