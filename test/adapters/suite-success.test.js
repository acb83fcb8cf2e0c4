// The adapter suite's cases on whether a run succeeded.
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { drain, memoryStore } from "hookvet";
import { describe, expect, test, vi } from "vitest";
import { microb2bRequest } from "../support/deliveries.js";
import { listen, open, refusal } from "../support/http.js";
import { hosts } from "./hosts.js";
import { mountOn, pausable } from "./mount.js";

const failLater = () => sleep(10).then(() => Promise.reject(new Error("failed")));
const target = (status) => listen((_req, res) => res.writeHead(status, { "x-internal": "1" }).end("private"));

/** A store whose commit fails, a moment after it is asked for. */
const failingCommit = { claim: () => ({ transaction: async () => ({}), complete: failLater, release() {} }), pin() {} };

describe.each(hosts)("$name", (host) => {
  test.each([
    ["an Error", () => new Error("failed")],
    ["a Response with 503", () => new Response("later", { status: 503 })],
    ["an HTTP client's response", () => ({ statusCode: 500, headers: {}, error: "db" })],
    ["a database client's HTTP result", async () => ({ error: {}, status: 409, statusText: "" })],
    ["a fetched 503", async () => fetch(await target(503))],
    [
      "several fetched responses, of which one failed",
      async () => Promise.all([fetch(await target(200)), fetch(await target(503))]),
    ],
    ["a list of a database client's results", () => [{ id: 7 }, { error: {}, status: 409, statusText: "Conflict" }]],
    ["a list of promises, of which one rejects", () => [1, 2].map(async (n) => n === 2 && failLater())],
    ["what allSettled gives, with a rejection", () => Promise.allSettled([1, failLater()])],
    ["a function", () => async () => {}],
    ["a generator", () => (async function* () {})()],
  ])("a handler that returns %s has failed, and runs again", async (_what, fail) => {
    const { send, handler, logged } = await mountOn(host, {}, vi.fn().mockImplementationOnce(fail));
    const request = microb2bRequest();
    const first = await send(request);
    expect(first.status).toBeGreaterThanOrEqual(500);
    expect([first.body, first.headers["x-internal"]]).toEqual([expect.not.stringContaining("private"), undefined]);
    expect(logged).toEqual([expect.stringMatching(/handler_failed.*queue_stalled/)]);
    expect((await send(request)).status).toBe(200);
    expect(handler).toHaveBeenCalledTimes(2);
  });

  test.each([
    ["a row", () => ({ id: 7, status: "paid", body: "private" })],
    ["rows that say they were rejected", () => [{ id: 7, status: "rejected", reason: "private" }]],
    ["a row whose status is 404", () => ({ id: 7, status: 404 })],
    ["a row whose statusCode is 500", async () => ({ id: 7, statusCode: 500, body: "private" })],
    ["a row whose headers column is empty", () => ({ id: 7, status: 404, headers: null })],
    ["a list of such rows", () => [{ id: 7, status: 404 }, [{ id: 8, statusCode: 503 }]]],
    ["a list of promises of such rows", () => [404, 500].map(async (status) => ({ id: 7, status }))],
    ["what allSettled gives for such rows", () => Promise.allSettled([{ id: 7, status: 404 }])],
    ["a fetched 200", async () => fetch(await target(200))],
    ["the event, whatever it says", ({ event }) => Object.assign(event, { status: 503 })],
  ])("a handler that returns %s has succeeded, and the sender does not see it", async (_what, succeed) => {
    const { send, logged } = await mountOn(host, {}, succeed);
    expect(await send(microb2bRequest())).toMatchObject({ status: 200, body: "" });
    expect(logged).toEqual([]);
  });

  test("waits for a list of promises", async () => {
    const saved = [];
    const { send } = await mountOn(host, {}, () => [1, 2].map((n) => sleep(30).then(() => saved.push(n))));
    expect([(await send(microb2bRequest())).status, saved]).toEqual([200, [1, 2]]);
  });

  test("refuses a generator function by name", async () => {
    const mounting = mountOn(host, {}, async function* () {});
    if (!host.startsWithoutSecret) return expect(mounting).rejects.toThrow("generator");
    const { send, logged } = await mounting;
    expect([(await send(microb2bRequest())).status, logged[0]]).toEqual([500, expect.stringContaining("generator")]);
  });

  test("a delivery can be taken apart and copied", async () => {
    const { send, handler } = await mountOn(host);
    await send(microb2bRequest());
    const { event: _event, ...rest } = handler.mock.calls[0][0];
    expect(rest.signal).toBeInstanceOf(AbortSignal);
    expect(rest.signal).toBe(handler.mock.calls[0][0].signal);
  });

  test("reports each outcome once, and tells the sender of a duplicate", async () => {
    const onOutcome = vi.fn();
    const { send } = await mountOn(
      host,
      { onOutcome, name: "alerts" },
      vi.fn().mockRejectedValueOnce(new Error("down")),
    );
    const request = microb2bRequest();
    const marks = [];
    for (const next of [request, request, request, microb2bRequest({ secret: "other" })]) {
      marks.push((await send(next)).headers["hookvet-outcome"]);
    }
    expect(marks).toEqual([undefined, undefined, "duplicate", undefined]);
    const known = { endpoint: "alerts", sender: "microb2b", duration: expect.any(Number) };
    const authentic = { ...known, type: "queue_stalled", id: expect.stringContaining("on_call:") };
    expect(onOutcome.mock.calls.map(([outcome]) => outcome)).toEqual(
      [
        { ...authentic, kind: "failed", status: 500, problem: expect.objectContaining({ code: "handler_threw" }) },
        { ...authentic, kind: "handled", status: 200 },
        { ...authentic, kind: "duplicate", status: 200 },
        { ...known, kind: "refused", status: 401, problem: expect.objectContaining({ reason: "signature_mismatch" }) },
      ].map((outcome) => expect.objectContaining(outcome)),
    );
    expect(JSON.stringify(onOutcome.mock.calls.map(([outcome]) => outcome))).not.toContain("outbound");
  });

  test("drain lets a handler finish, and turns new deliveries away", async () => {
    const work = pausable();
    const { send } = await mountOn(host, {}, work.run);
    const first = send(microb2bRequest());
    await vi.waitFor(() => expect(work.run).toHaveBeenCalled());
    const drained = drain();
    expect(await send(microb2bRequest())).toMatchObject(refusal(503, "shutting_down"));
    work.finish();
    expect([(await first).status, await drained]).toEqual([200, { abandoned: 0 }]);
  });

  test("drain releases what is still running at its deadline, so that the retry runs elsewhere", async () => {
    const [shared, work, request] = [{ store: memoryStore(), name: "alerts" }, pausable(), microb2bRequest()];
    const first = (await mountOn(host, shared, work.run)).send(request);
    await vi.waitFor(() => expect(work.run).toHaveBeenCalled());
    expect(await drain({ timeout: 0.01 })).toEqual({ abandoned: 1 });
    expect(await first).toMatchObject(refusal(503, "shutting_down"));
    expect(work.run.mock.calls[0][0].signal.aborted).toBe(true);

    const { send, handler } = await mountOn(host, shared);
    expect([(await send(request)).status, handler.mock.calls.length]).toEqual([200, 1]);
  });
});

describe.each(hosts.filter((host) => host.respond))("$name, where a handler can write to the response,", (host) => {
  const { respond } = host;

  /** The statuses of three sends of one delivery, and how often the handler ran. */
  async function thrice(handler, options) {
    const outcomes = [];
    const { send } = await mountOn(host, { ...options, onOutcome: ({ kind }) => outcomes.push(kind) }, handler);
    const request = microb2bRequest();
    const statuses = [];
    for (let sent = 0; sent < 3; sent++) statuses.push((await send(request)).status);
    return [statuses, outcomes];
  }

  test("the first of two answers decides", async () => {
    let runs = 0;
    const handler = async (_delivery, req, res) => {
      try {
        if (++runs === 1) await failLater();
      } catch {
        respond(500, req, res);
      }
      respond(200, req, res);
    };
    expect([(await thrice(handler))[0], runs]).toEqual([[500, 200, 200], 2]);
  });

  test("it does not matter how the handler's parameters are written", async () => {
    const seen = [];
    const answerEarly = async (req, res) => {
      seen.push("run");
      respond(202, req, res);
      await failLater();
    };
    const named = (_delivery, req, res) => answerEarly(req, res);
    const rest = (_delivery, ...args) => answerEarly(...args);
    const defaults = (_delivery, req = undefined, res = undefined) => answerEarly(req, res);
    for (const handler of [named, rest, defaults]) {
      const { send, logged } = await mountOn(host, {}, handler);
      const request = microb2bRequest();
      expect((await send(request)).status).toBe(202);
      await vi.waitFor(() => expect(logged).toEqual([expect.stringContaining("after the reply")]));
      expect((await send(request)).status).toBe(200);
    }
    expect(seen).toHaveLength(3);
  });

  const rawOf = (res) => res.raw ?? res;

  test.each([
    ["ends the response", (res) => res.end()],
    ["writes a whole body with its length", (res) => res.writeHead(200, { "content-length": 2 }).write("ok")],
    ["flushes its headers", (res) => res.flushHeaders()],
  ])("no success leaves before the commit, from a handler that %s", async (_how, write) => {
    const handler = async ({ transaction }, _req, res) => {
      await transaction();
      write(rawOf(res));
    };
    const { send } = await mountOn(host, { store: failingCommit }, handler);
    expect(await send(microb2bRequest())).toMatchObject(refusal(503, "store_unavailable"));
  });

  test("waits for a handler that answers from a callback", async () => {
    const statuses = [500, 204];
    const handler = (_delivery, _req, res) => {
      setTimeout(() => res.status?.(statuses[0]).send() ?? res.writeHead(statuses[0]).end(), 20);
      setTimeout(() => statuses.shift(), 20);
    };
    expect(await thrice(handler)).toEqual([
      [500, 204, 200],
      ["failed", "handled", "duplicate"],
    ]);
  });

  test("sends an answer that is piped, whole", async () => {
    const handler = async (_delivery, _req, res) => {
      const source = Readable.from(["a", "b", "c"]);
      source.pipe(rawOf(res));
      await new Promise((resolve) => source.on("end", resolve));
    };
    expect(await (await mountOn(host, {}, handler)).send(microb2bRequest())).toMatchObject({
      status: 200,
      body: "abc",
    });
  });

  test("holds the claim of a handler that answered a failure and carries on", async () => {
    const work = pausable();
    const handler = vi.fn().mockImplementationOnce((_delivery, ...args) => {
      respond(500, ...args);
      return work.run();
    });
    const { url, send } = await mountOn(host, {}, handler);
    const request = microb2bRequest();
    const { req, response } = open(url, request);
    req.end(request.body);
    expect((await response).status).toBe(500);
    expect(await send(request)).toMatchObject(refusal(503, "in_progress"));
    work.finish();
    expect([(await send(request)).status, handler.mock.calls.length]).toEqual([200, 2]);
  });
});
