import { createVerifier, memoryStore, perTenant } from "@hookvet/core";
import { github, microb2b } from "@hookvet/senders";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { alert, hmac, microb2bRequest, SECRET } from "../../../test/support/deliveries.js";
import { plain, receiver, signed } from "./receiver.js";

const typed = plain({ type: { field: "type" } });
const event = (type, more) => signed(JSON.stringify({ type, ...more }));

/** A map whose handlers note their own key. */
function noting(keys) {
  const ran = [];
  return { ran, handlers: Object.fromEntries(keys.map((key) => [key, () => void ran.push(key)])) };
}

test.each([
  ["issues", "opened", "issues.opened"],
  ["issues", "closed", "issues"],
  ["pull_request", "closed", "pull_request.*"],
  ["pull_request_review", "submitted", "*"],
  ["customer.subscription.deleted", undefined, "customer.subscription.deleted"],
  ["customer.subscription.updated", undefined, "customer.subscription.*"],
  ["customer.updated", undefined, "customer.*"],
  ["orders/paid", undefined, "orders/*"],
  [undefined, undefined, "*"],
])("%s with the action %s runs only %s", async (type, action, key) => {
  const { ran, handlers } = noting([
    ...["*", "customer.*", "customer.subscription.*", "customer.subscription.deleted"],
    ...["issues", "issues.opened", "issues.*", "pull_request.*", "orders/*"],
  ]);
  expect([await receiver({ sender: typed }, handlers).send(event(type, { action })), ran]).toEqual([200, [key]]);
});

test.each(["*.created", "invoice.*.paid", "invoice.paid "])(
  "the key %j is refused, since it could match nothing",
  (key) => {
    expect(() => receiver({ sender: typed }, { [key]() {} })).toThrow("would match nothing");
  },
);

test("a sender with no types takes a map that has only *", async () => {
  const { ran, handlers } = noting(["*"]);
  expect([await receiver({ sender: plain() }, handlers).send(signed("{}")), ran]).toEqual([200, ["*"]]);
});

test("the first unhandled event of each type is logged", async () => {
  const { send, log } = receiver({ sender: typed }, { invoice_paid() {} });
  for (const type of ["invoice.paid", "invoice.paid", "invoice.created"]) expect(await send(event(type))).toBe(200);
  expect(log.mock.calls.map(([line]) => /"(.*)"/.exec(line)[1])).toEqual(["invoice.paid", "invoice.created"]);
});

test("each type may have its own schema", async () => {
  const schema = { paid: z.object({ total: z.coerce.number() }), "refund.*": z.object({ reason: z.string() }) };
  const { send, handler } = receiver({ sender: typed, schema });
  const requests = [event("paid", { total: "5" }), event("refund.made"), event("other")];
  expect([await send(requests[0]), await send(requests[1]), await send(requests[2])]).toEqual([
    200,
    "schema_mismatch",
    200,
  ]);
  expect(handler.mock.calls.map(([delivery]) => delivery.event)).toEqual([{ total: 5 }, { type: "other" }]);

  const parsed = await createVerifier({ sender: typed, secret: SECRET, schema }).verifyAndParse(requests[0]);
  expect(parsed.delivery.event).toEqual({ total: 5 });
  expect(() => receiver({ sender: typed, schema: { paid: "number" } })).toThrow("schema must be");
});

describe("a MicroB2B summary", () => {
  const heldBack = (code) => ({ id: code, time: "2027-01-01T08:00:00Z", severity: "warning", code, summary: code });
  const summary = (codes, count = codes.length) =>
    microb2bRequest({ body: JSON.stringify(alert({ code: codes[0], group: { count, alerts: codes.map(heldBack) } })) });

  test("reaches the handler of each held-back alert once, and the log names the rest", async () => {
    const [stalled, expiring] = [vi.fn(), vi.fn()];
    const { send, log } = receiver({ sender: microb2b }, { queue_stalled: stalled, cert_expiring: expiring });
    expect(await send(summary(["disk_full", "queue_stalled", "cert_expiring", "queue_stalled"], 25))).toBe(200);
    expect([stalled, expiring].map(({ mock }) => mock.calls.map(([{ type }]) => type))).toEqual([
      ["queue_stalled"],
      ["cert_expiring"],
    ]);
    expect(log.mock.calls.map(([line]) => line)).toEqual([
      expect.stringContaining("21 more"),
      expect.stringContaining("disk_full"),
    ]);
  });

  test("fails if one of those handlers does", async () => {
    const { send } = receiver({ sender: microb2b }, { a() {}, b: () => new Error("failed") });
    expect(await send(summary(["a", "b"]))).toBe("handler_failed");
  });
});

describe("a route whose tenants each chose a sender", () => {
  const tenants = {
    a: { sender: github, secret: "key-a" },
    b: { sender: github, secret: "key-b" },
    c: { sender: microb2b, secret: SECRET, tolerance: 10 },
    broken: { sender: github, secret: undefined },
  };
  const sender = perTenant(async (_request, request) => {
    const tenant = new URL(request.url).pathname.slice(1);
    return tenants[tenant] && { tenant, ...tenants[tenant] };
  });
  const to = (tenant, request) => ({ ...request, url: `http://127.0.0.1/${tenant}` });
  const push = (secret) => ({
    headers: {
      "x-hub-signature-256": `sha256=${hmac(secret, "{}")}`,
      "x-github-event": "push",
      "x-github-delivery": "1",
    },
    body: "{}",
  });

  test("verifies each by its own settings, and handles each one's deliveries once", async () => {
    const { send, handler } = receiver({ sender, secret: undefined });
    const requests = [to("a", push("key-a")), to("b", push("key-b")), to("c", microb2bRequest())];
    for (const request of [...requests, ...requests]) expect(await send(request)).toBe(200);
    expect(handler.mock.calls.map(([{ tenant, type }]) => `${tenant} ${type}`)).toEqual([
      "a push",
      "b push",
      "c queue_stalled",
    ]);
    expect(await send(to("c", microb2bRequest({ now: Date.now() - 60_000 })))).toBe("timestamp_too_old");
  });

  test("gives one reply to a wrong key, a wrong sender and an unknown tenant", async () => {
    const { ran, handlers } = noting(["push", "*"]);
    const { send } = receiver({ sender, secret: undefined }, handlers);
    for (const tenant of ["b", "c", "nobody"]) expect(await send(to(tenant, push("key-a")))).toBe("signature_mismatch");
    expect(await send(to("broken", push("key-a")))).toBe("secret_unavailable");
    expect([await send(to("a", push("key-a"))), ran]).toEqual([200, ["push"]]);
  });

  test("takes no secret of its own", () => {
    expect(() => receiver({ sender })).toThrow("each tenant gives its own key");
  });
});

test("a store may be read from the request's arguments", async () => {
  const read = vi.fn().mockReturnValueOnce(undefined).mockReturnValue(memoryStore());
  const { send, runs } = receiver({ sender: microb2b, name: "alerts", store: { read } });
  const request = microb2bRequest();
  expect([await send(request), await send(request), await send(request), runs()]).toEqual([
    "store_unavailable",
    200,
    200,
    1,
  ]);
  expect(read.mock.calls[0][0]).toBeInstanceOf(Request);
  expect(() => receiver({ sender: microb2b, store: { read } })).toThrow("name is required");
});

test("a handler can still read the request's body", async () => {
  const seen = [];
  const { send } = receiver({ sender: plain() }, async (_delivery, request) =>
    seen.push(await request.json(), await request.text()),
  );
  expect([await send(signed('{"a":1}')), seen]).toEqual([200, [{ a: 1 }, '{"a":1}']]);
});

test("a schema for a type that no handler takes is logged at start-up", () => {
  const schema = { "invoice.payed": z.object({}), "issues.opened": z.object({}), "order.*": z.object({}) };
  const { log } = receiver({ sender: typed, schema }, { "invoice.paid"() {}, issues() {}, "order.paid"() {} });
  expect(log.mock.calls).toEqual([
    [expect.stringContaining('"invoice.payed"'), undefined, expect.objectContaining({ topic: "set-up" })],
  ]);
});

test("two routes with other handlers under one name and store are logged", () => {
  const shared = { sender: typed, store: memoryStore(), name: "billing" };
  const logs = [{ paid() {} }, { paid() {} }, { refunded() {} }].map(
    (handlers) => receiver(shared, handlers).log.mock.calls,
  );
  expect(logs).toEqual([
    [],
    [],
    [[expect.stringContaining("has this name"), undefined, expect.objectContaining({ topic: "set-up" })]],
  ]);
});

test("a misspelt key is named at start-up, or else beside the first event that misses it", async () => {
  const sender = plain({ type: { field: "type" }, eventTypes: ["invoice.paid"] });
  const { send, log } = receiver({ sender }, noting(["invoice_paid", "invoice.payed"]).handlers);
  expect(log.mock.calls).toEqual([
    [
      expect.stringContaining('"invoice_paid". Did you mean "invoice.paid"?'),
      undefined,
      expect.objectContaining({ topic: "set-up" }),
    ],
    [expect.stringContaining(`"invoice.payed". Did you mean "invoice.paid"?`), undefined, expect.anything()],
  ]);
  await send(event("invoice.paid"));
  expect(log.mock.calls[2][0]).toContain("The handlers are for: invoice.payed invoice_paid");
});

test.each([
  [{ secret: undefined, secrets: [SECRET] }, 'has no option "secrets"'],
  [{ secret: Promise.resolve(SECRET) }, "is a promise: await it"],
])("%j is named as the slip that it is", (options, cause) => {
  expect(() => receiver({ sender: typed, ...options })).toThrow(cause);
});

test("an event is logged with its action where the map has other actions of its type", async () => {
  const sender = plain({ type: { field: "type" }, eventTypes: ["issues"] });
  const { send, log } = receiver({ sender }, noting(["issues.open", "issues:closed"]).handlers);
  for (const action of ["labeled", "opened"]) await send(signed(JSON.stringify({ type: "issues", action })));
  expect(log.mock.calls.map(([, , { text }]) => text)).toEqual([
    'A handler is for "issues:closed". Did you mean "issues.closed"?',
    expect.stringContaining('No handler takes "issues.labeled"'),
    expect.stringContaining('No handler takes "issues.opened"'),
  ]);
});
