import { once } from "node:events";
import { connect } from "node:http2";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { createGunzip, gzipSync } from "node:zlib";
import fastify from "fastify";
import { memoryStore } from "hookvet";
import { webhook } from "hookvet/fastify";
import { microb2b } from "hookvet/senders";
import { expect, onTestFinished, test, vi } from "vitest";
import { expectEcho } from "../examples/expect-example.js";
import { alert, microb2bRequest, SECRET } from "../support/deliveries.js";
import { post, refusal } from "../support/http.js";
import { hosts, listenToFastify } from "./hosts.js";
import { mountOn } from "./mount.js";
import { slowlySettling } from "./slow-store.js";

const options = { sender: microb2b, secret: SECRET };
const indented = (changes) => microb2bRequest({ body: JSON.stringify(alert(changes), null, 2) });

async function receiver(app, handler = vi.fn(), more = {}) {
  const log = vi.fn();
  app.post("/hook", webhook({ ...options, log, ...more }, handler)).post("/echo", async (request) => request.body);
  const origin = await listenToFastify(app);
  return { origin, log, handler, send: (request) => post(`${origin}/hook`, request) };
}

test("takes a body over Fastify's limit, which other routes keep along with their parser", async () => {
  const { origin, send } = await receiver(fastify({ bodyLimit: 1000 }));
  expect((await send(indented({ summary: "x".repeat(2_000_000) }))).status).toBe(200);
  await expectEcho(`${origin}/echo`);
  expect((await post(`${origin}/echo`, indented({ summary: "x".repeat(1000) }))).status).toBe(413);
});

test.each([
  ["no content type", {}],
  ["a content type that has no parser", { "content-type": "application/cloudevents+json" }],
  ["a content type that Fastify calls invalid", { "content-type": "json" }],
])("takes %s", async (_name, type) => {
  const { headers, body } = indented();
  const { send } = await receiver(fastify());
  const signature = { "x-microb2b-signature": headers["x-microb2b-signature"] };
  expect((await send({ headers: { ...signature, ...type }, body })).status).toBe(200);
});

test("runs the app's hooks, and shows them and the handler the request's headers", async () => {
  const seen = [];
  const app = fastify()
    .addHook("onRequest", async (request, reply) => {
      request.headers = { "x-added": "1" };
      reply.header("x-trace", "1");
    })
    .addHook("preHandler", (request) => sleep(20).then(() => seen.push(request.headers["content-type"])))
    .addHook("onSend", async (_request, reply) => void reply.header("x-sent", "1"))
    .addHook("onResponse", async (_request, reply) => void seen.push(reply.statusCode));
  const { send, handler } = await receiver(app);
  const headers = { "x-trace": "1", "x-sent": "1" };
  expect(await send(indented())).toMatchObject({ status: 200, headers });
  expect(await send({ headers: {}, body: "{}" })).toMatchObject({ ...refusal(401, "missing_header"), headers });
  expect(handler.mock.calls[0][1].headers).toMatchObject({ "content-type": "application/json", "x-added": "1" });
  await vi.waitFor(() => expect(seen).toEqual(["application/json", 200, undefined, 401]));
});

test.each([
  ["sends and returns nothing", 409, (reply) => void reply.code(409).send({ a: 1 })],
  ["awaits its send", 409, async (reply) => void (await reply.code(409).send({ a: 1 }))],
  ["only sets a status", 503, (reply) => ({ status: reply.code(503).statusCode })],
  ["sends an error", 500, (reply) => reply.send(new Error("failed"))],
  ["sends a Response", 429, (reply) => reply.send(new Response("later", { status: 429 }))],
  ["sends a stream", 409, (reply) => reply.code(409).send(Readable.from(["a", "b"]))],
  ["hijacks the reply", 409, (reply) => void reply.hijack().raw.writeHead(409).end()],
  ["throws after sending a success", 500, (reply) => reply.send("done") && JSON.parse("{")],
])("runs a handler again that %s, under a slow onSend hook", async (_name, status, fail) => {
  const handler = vi.fn().mockImplementationOnce((_delivery, _request, reply) => fail(reply));
  const app = fastify().addHook("onSend", () => sleep(10));
  const { send } = await receiver(app, handler, { store: slowlySettling(memoryStore()) });
  const request = indented();
  expect([(await send(request)).status, (await send(request)).status]).toEqual([status, 200]);
  expect(handler).toHaveBeenCalledTimes(2);
});

test("verifies what a preParsing hook hands over", async () => {
  const { send } = await receiver(
    fastify().addHook("preParsing", async (_request, _reply, raw) => raw.pipe(createGunzip())),
  );
  const { headers, body } = indented();
  expect((await send({ headers: { ...headers, "content-encoding": "gzip" }, body: gzipSync(body) })).status).toBe(200);
});

test("uses request.rawBody if a hook read the body, and otherwise names the cause", async () => {
  const keeping = fastify().addHook("onRequest", async (request) => {
    request.rawBody = await buffer(request.raw);
  });
  expect((await (await receiver(keeping)).send(indented())).status).toBe(200);

  const { send, log } = await receiver(fastify().addHook("onRequest", (request) => buffer(request.raw)));
  expect(await send(indented())).toMatchObject(refusal(500, "raw_body_unavailable"));
  expect(log.mock.calls[0][0]).toContain("request.raw");
});

test("works with inject(), as users test their routes", async () => {
  const handler = vi.fn();
  const app = fastify().post("/", webhook(options, handler));
  const inject = async (request) => (await app.inject({ method: "POST", url: "/", ...request })).statusCode;
  expect(await inject(indented())).toBe(200);
  expect(await inject(indented({ summary: "x".repeat(100_000) }))).toBe(200);
  expect(await inject({ ...indented(), body: "{}" })).toBe(401);
  expect(handler).toHaveBeenCalledTimes(2);
});

test("works over HTTP/2", async () => {
  const app = fastify({ http2: true }).post(
    "/",
    webhook({ ...options, limit: 200_000, log() {} }, () => {}),
  );
  const client = connect(await app.listen({ host: "127.0.0.1", port: 0 }));
  onTestFinished(() => {
    client.destroy();
    return app.close();
  });
  async function send({ headers, body }) {
    const stream = client.request({ ":method": "POST", ...headers }).end(body);
    const [response] = await once(stream, "response");
    const [chunk = ""] = await Promise.race([once(stream, "data"), once(stream, "end")]);
    return { status: response[":status"], body: String(chunk) };
  }
  expect(await send(indented({ summary: "x".repeat(100_000) }))).toEqual({ status: 200, body: "" });
  expect(await send({ ...indented(), body: "{}" })).toEqual(refusal(401, "signature_mismatch"));
  expect(await send(indented({ summary: "x".repeat(1_000_000) }))).toEqual(refusal(413, "body_too_large"));
});

test.each([
  ["declares", (work) => async (_delivery, _request, reply) => work(reply)],
  [
    "is wrapped, and returns",
    (work) =>
      async (_delivery, ...args) =>
        work(args[1]),
  ],
])("a handler that %s the reply is waited for, and succeeds if it never sends it", async (_how, wrap) => {
  const work = vi
    .fn((reply) => reply.code(204))
    .mockImplementationOnce((reply) => setTimeout(() => reply.code(500).send(), 20) && reply);
  const host = hosts.find(({ name }) => name === "Fastify 5");
  const { send } = await mountOn(host, { maxRunTime: 0.5 }, wrap(work));
  const request = microb2bRequest();
  const statuses = [(await send(request)).status, (await send(request)).status, (await send(request)).status];
  expect([statuses, work.mock.calls.length]).toEqual([[500, 200, 200], 2]);
});

test("a failed handler's late 200 does not reach the sender while an onSend hook runs", async () => {
  const app = fastify().addHook("onSend", () => sleep(40));
  const handler = (_delivery, _request, reply) => {
    setTimeout(() => reply.code(200).send("late"), 10);
    throw new Error("failed");
  };
  app.post("/hook", webhook({ sender: microb2b, secret: SECRET, log() {} }, handler));
  const response = await fetch(`${await listenToFastify(app)}/hook`, { method: "POST", ...microb2bRequest() });
  expect([response.status, await response.json()]).toEqual([500, { error: "handler_failed" }]);
});

test("a late failure through the raw response is heard, and frees the delivery", async () => {
  const work = vi.fn().mockImplementationOnce((raw) => {
    setTimeout(() => raw.setHeader("x-late", "1").writeHead(500).end(), 10);
  });
  const [host, onError] = [hosts.find(({ name }) => name === "Fastify 5"), vi.fn()];
  const { send } = await mountOn(host, { onError }, (...args) => work(args[2].raw));
  const request = microb2bRequest();
  expect((await send(request)).status).toBe(200);
  await vi.waitFor(() => expect(onError).toHaveBeenCalledOnce());
  expect([(await send(request)).status, work.mock.calls.length]).toEqual([200, 2]);
});
