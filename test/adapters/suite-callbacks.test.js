// The adapter suite's cases on handlers that answer after they have returned, or never.
import { setTimeout as sleep } from "node:timers/promises";
import { drain, memoryStore, reply } from "hookvet";
import { sqliteStore } from "hookvet/sqlite";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { closedAfterTest, scratchFile } from "../inbox/support.js";
import { alert, microb2bRequest } from "../support/deliveries.js";
import { refusal } from "../support/http.js";
import { hosts } from "./hosts.js";
import { mountOn } from "./mount.js";

const requestFor = (code) => microb2bRequest({ body: JSON.stringify(alert({ code })) });

const WRAPPERS = {
  "(...args)":
    (handler) =>
    (...args) =>
      handler(...args),
  "(delivery, ...rest)":
    (handler) =>
    (delivery, ...rest) =>
      handler(delivery, ...rest),
};

function withTransactions(store) {
  const claim = (...args) => {
    const held = store.claim(...args);
    if (typeof held === "string") return held;
    return { transaction: async () => ({}), complete: () => held.complete(), release: () => held.release() };
  };
  return { ...store, claim };
}

/** Only deadlines are faked, so sockets still work. */
function useFakeClock() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
}

describe.each(hosts.filter((host) => host.respond))("$name", (host) => {
  const { respond } = host;

  test("an answer from a timer does not change how later runs are judged", async () => {
    const runs = [];
    const answerLater = (...args) => sleep(5).then(() => respond(200, ...args));
    const handler = async ({ type }, req, res) => {
      runs.push(type);
      if (type === "slow") void answerLater(req, res);
    };
    const { repeat } = await mountOn(host, { maxRunTime: 0.2 }, handler);
    expect(await repeat(1, requestFor("slow"))).toEqual([200]);
    // So that the timer has fired, whether or not it was waited for.
    await sleep(20);
    expect([await repeat(3, requestFor("plain")), runs]).toEqual([
      [200, 200, 200],
      ["slow", "plain"],
    ]);
  });

  test.each([
    [
      "map",
      (saved) => (delivery, req, res) => {
        saved.push(...delivery.event.details.map((detail) => detail.key));
        if (delivery.type === "bad") respond(400, req, res);
      },
    ],
    [
      "a loop",
      (saved) => (delivery, req, res) => {
        for (const detail of delivery.event.details) saved.push(detail.key);
        if (delivery.type === "bad") respond(400, req, res);
      },
    ],
  ])("a handler that uses %s, and answers only to refuse, is waited for and runs once", async (_how, handlerFor) => {
    useFakeClock();
    const saved = [];
    const { send, repeat, logged } = await mountOn(host, {}, handlerFor(saved));
    const request = requestFor("good");
    const first = send(request);
    while (saved.length === 0) await sleep(1);
    await vi.advanceTimersByTimeAsync(1999);
    expect(logged).toEqual([]);
    await vi.advanceTimersByTimeAsync(1);
    expect(logged).toEqual([expect.stringContaining("declares the response as a parameter")]);
    await vi.advanceTimersByTimeAsync(27_999);
    expect(await send(request)).toMatchObject(refusal(503, "in_progress"));
    await vi.advanceTimersByTimeAsync(1);
    expect([(await first).status, await repeat(1, request), saved]).toEqual([200, [200], ["waiting"]]);
    expect(await repeat(1, requestFor("bad"))).toEqual([400]);
  });

  test("the wait for an answer ends in success at maxRunTime, with no abort", async () => {
    const handler = vi.fn((_delivery, _req, _res) => {});
    const { repeat, logged } = await mountOn(host, { maxRunTime: 0.05 }, (d, req, res) => handler(d, req, res));
    expect([await repeat(2), logged]).toEqual([[200, 200], []]);
    expect(handler.mock.calls.map(([{ signal }]) => signal.aborted)).toEqual([false]);
  });

  test("there is no wait after a reply() or an error", async () => {
    useFakeClock();
    const results = [new Error("failed"), reply(202)];
    const { repeat } = await mountOn(host, {}, (_delivery, _req, _res) => results.shift());
    expect(await repeat(3)).toEqual([500, 202, 200]);
  });

  test("drain waits for a callback's answer", async () => {
    const waiting = [];
    const { send } = await mountOn(host, {}, async (_delivery, req, res) => void waiting.push([req, res]));
    const first = send(microb2bRequest());
    await vi.waitFor(() => expect(waiting).toHaveLength(1));
    const drained = drain();
    respond(202, ...waiting[0]);
    expect([(await first).status, await drained]).toEqual([202, { abandoned: 0 }]);
  });

  test("drain's deadline releases a handler whose answer has not come", async () => {
    const [shared, waiting, request] = [{ store: memoryStore(), name: "alerts" }, [], microb2bRequest()];
    const { send } = await mountOn(host, shared, async (_delivery, req, res) => void waiting.push([req, res]));
    const first = send(request);
    await vi.waitFor(() => expect(waiting).toHaveLength(1));
    expect(await drain({ timeout: 0.01 })).toEqual({ abandoned: 1 });
    expect(await first).toMatchObject(refusal(503, "shutting_down"));
    respond(200, ...waiting[0]);

    const next = await mountOn(host, shared);
    expect([await next.repeat(1, request), next.handler.mock.calls.length]).toEqual([[200], 1]);
  });

  test.each([
    [
      "awaits a step first",
      (save) => async (_delivery, req, res) => {
        await sleep(1);
        save((status) => respond(status, req, res));
      },
    ],
    [
      "leaves the answer to a helper",
      (save) => {
        const helper = (req, res) => save((status) => respond(status, req, res));
        return (_delivery, req, res) => helper(req, res);
      },
    ],
  ])("a callback's failure reaches the sender from a handler that %s", async (_how, handlerFor) => {
    const statuses = [500, 204];
    const save = (callback) => void setTimeout(callback, 20, statuses.shift());
    const { repeat } = await mountOn(host, {}, handlerFor(save));
    expect(await repeat(3)).toEqual([500, 204, 200]);
  });

  describe.each(Object.entries(WRAPPERS))("wrapped as %s,", (_form, wrap) => {
    /** Has a delivery acknowledged, and then lets its handler's callback answer. */
    async function answerLate(status, store, work = () => {}) {
      const [runs, onError, request] = [[], vi.fn(), microb2bRequest()];
      const handler = wrap(async (delivery, req, res) => {
        await work(delivery);
        runs.push([req, res]);
      });
      const { repeat, logged } = await mountOn(host, { store, name: "alerts", onError }, handler);
      expect(await repeat(1, request)).toEqual([200]);
      // From a callback, an error here would end the process.
      respond(status, ...runs[0]);
      if (status >= 300) await vi.waitFor(() => expect(onError).toHaveBeenCalled());
      expect(await repeat(2, request)).toEqual([200, 200]);
      return {
        runs: runs.length,
        logged,
        errors: onError.mock.calls.map(([error, { type }]) => [error.message, type]),
      };
    }

    const reported = (fate) => ({
      logged: [expect.stringMatching(`answered 500 after it had ended.*A redelivery ${fate}`)],
      errors: [["The handler answered 500.", "queue_stalled"]],
    });

    test.each([
      ["the default store", () => undefined],
      ["SQLite", () => closedAfterTest(sqliteStore(scratchFile()))],
      ["a store whose transaction was not opened", () => withTransactions(memoryStore())],
    ])("a late failure is reported, and its redelivery runs, with %s", async (_name, store) => {
      expect(await answerLate(500, store())).toEqual({ runs: 2, ...reported("will run") });
    });

    test.each([
      ["its transaction has committed", () => withTransactions(memoryStore()), (delivery) => delivery.transaction()],
      ["the store has no forget", () => ({ ...memoryStore(), forget: undefined })],
      ["the store fails to forget", () => ({ ...memoryStore(), forget: () => Promise.reject(new Error("down")) })],
    ])("a late failure is reported, and the delivery stays done, if %s", async (_name, store, work) => {
      expect(await answerLate(500, store(), work)).toEqual({ runs: 1, ...reported("counts as a repeat") });
    });

    test("a late success changes nothing", async () => {
      expect(await answerLate(204)).toEqual({ runs: 1, logged: [], errors: [] });
    });
  });
});
