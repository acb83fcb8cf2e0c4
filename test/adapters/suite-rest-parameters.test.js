// A handler that does not declare the response can still reach it, and its answers must be held like any other's.
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import compression from "compression";
import express5 from "express";
import express4 from "express4";
import { memoryStore } from "hookvet";
import { webhook } from "hookvet/express";
import { describe, expect, test, vi } from "vitest";
import { microb2bRequest } from "../support/deliveries.js";
import { listen, refusal } from "../support/http.js";
import { hosts } from "./hosts.js";
import { mountOn } from "./mount.js";
import { slowlySettling } from "./slow-store.js";

const FORMS = Object.entries({
  "(delivery, ...rest)":
    (handler) =>
    (delivery, ...rest) =>
      handler(delivery, ...rest),
  "(...args)":
    (handler) =>
    (...args) =>
      handler(...args),
});

const rawOf = (res) => res.raw ?? res;
const failLater = () => sleep(10).then(() => Promise.reject(new Error("failed")));
const failingCommit = { claim: () => ({ transaction: async () => ({}), complete: failLater, release() {} }), pin() {} };

describe.each(FORMS)("a handler that is written as %s", (_form, wrap) => {
  describe.each(hosts.filter((host) => host.respond))("on $name", (host) => {
    const { respond } = host;

    test.each([
      ["answers", (req, res) => respond(200, req, res)],
      ["writes a whole body", (_req, res) => rawOf(res).writeHead(200, { "content-length": 2 }).write("ok")],
      ["flushes its headers", (_req, res) => rawOf(res).flushHeaders()],
      ["pipes", (_req, res) => void Readable.from(["a"]).pipe(rawOf(res))],
    ])("sends no success before the commit, if it %s", async (_how, write) => {
      const handler = wrap(async ({ transaction }, req, res) => {
        await transaction();
        write(req, res);
      });
      const { send } = await mountOn(host, { store: failingCommit }, handler);
      expect(await send(microb2bRequest())).toMatchObject(refusal(503, "store_unavailable"));
    });

    test("sends its own answers, of which the first counts", async () => {
      const statuses = [409, 202];
      const handler = wrap((_delivery, req, res) => {
        respond(statuses.shift(), req, res);
        respond(200, req, res);
      });
      const { repeat } = await mountOn(host, { store: slowlySettling(memoryStore(), 10) }, handler);
      expect(await repeat(3)).toEqual([409, 202, 200]);
    });

    test("sends a piped answer whole, and the pipeline ends", async () => {
      const ended = vi.fn();
      const handler = wrap((_delivery, _req, res) => pipeline(Readable.from(["a", "b", "c"]), rawOf(res)).then(ended));
      const { send, logged } = await mountOn(host, {}, handler);
      expect(await send(microb2bRequest())).toMatchObject({ status: 200, body: "abc" });
      await vi.waitFor(() => expect(ended).toHaveBeenCalled());
      expect(logged).toEqual([]);
    });

    test("fails if it only sets a failing status", async () => {
      const statuses = [422, 200];
      const handler = wrap((_delivery, _req, res) => {
        res.statusCode = statuses.shift();
      });
      expect([await (await mountOn(host, {}, handler)).repeat(3), statuses]).toEqual([[422, 200, 200], []]);
    });

    test("keeps a header that it sets", async () => {
      const handler = wrap((_delivery, _req, res) => void rawOf(res).setHeader("x-mine", "1"));
      const { send } = await mountOn(host, {}, handler);
      expect(await send(microb2bRequest())).toMatchObject({ status: 200, headers: { "x-mine": "1" } });
    });

    test("may return the response", async () => {
      const handler = wrap((_delivery, req, res) => {
        respond(202, req, res);
        return res;
      });
      const { repeat, logged } = await mountOn(host, {}, handler);
      expect([await repeat(2), logged]).toEqual([[202, 200], []]);
    });

    test("cannot disturb the reply by answering after it overran", async () => {
      const runs = [];
      const handler = wrap((_delivery, ...args) => runs.push(args) === 1 && new Promise(() => {}));
      const { send, repeat } = await mountOn(host, { maxRunTime: 0.05 }, handler);
      const request = microb2bRequest();
      expect(await send(request)).toMatchObject(refusal(500, "handler_failed"));
      respond(200, ...runs[0]);
      expect([await repeat(2, request), runs.length]).toEqual([[200, 200], 2]);
    });

    test("fails if it first answers 500 while the store is being told of its success", async () => {
      const [runs, onError, request] = [[], vi.fn(), microb2bRequest()];
      const handler = wrap((_delivery, ...args) => {
        if (runs.push(args) === 1) setImmediate(() => respond(500, ...args));
      });
      const { repeat } = await mountOn(host, { store: slowlySettling(memoryStore(), 30), onError }, handler);
      await repeat(1, request);
      await vi.waitFor(() => expect(onError).toHaveBeenCalledOnce());
      expect([await repeat(2, request), runs.length]).toEqual([[200, 200], 2]);
    });
  });

  describe.each([
    ["Express 4", express4],
    ["Express 5", express5],
  ])("on %s", (_name, express) => {
    const behind = (...middleware) => ({
      mount: (...args) => listen(express().post("/hook", ...middleware, webhook(...args))),
    });

    test("has its answers compressed", async () => {
      const statuses = [409, 202];
      const handler = wrap((_delivery, _req, res) => res.status(statuses.shift()).send("mine"));
      const store = slowlySettling(memoryStore(), 10);
      const { url } = await mountOn(behind(compression({ threshold: 0 })), { store }, handler);
      const request = microb2bRequest();
      for (const status of [409, 202]) {
        const response = await fetch(url, { method: "POST", ...request });
        const seen = [response.status, response.headers.get("content-encoding"), await response.text()];
        expect(seen).toEqual([status, "gzip", "mine"]);
      }
    });

    test("may answer through compression after the reply", async () => {
      const [runs, onError] = [[], vi.fn()];
      const handler = wrap((_delivery, _req, res) => void runs.push(res));
      const { repeat } = await mountOn(behind(compression({ threshold: 0 })), { onError }, handler);
      expect(await repeat(1)).toEqual([200]);
      runs[0].status(500).send("x".repeat(5000));
      await vi.waitFor(() => expect(onError).toHaveBeenCalledOnce());
    });

    test("sends no success before the commit through req.res", async () => {
      const handler = wrap(async ({ transaction }, req) => {
        await transaction();
        req.res.sendStatus(200);
      });
      const { send } = await mountOn(behind(), { store: failingCommit }, handler);
      expect(await send(microb2bRequest())).toMatchObject(refusal(503, "store_unavailable"));
    });
  });
});
