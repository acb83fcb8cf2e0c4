// The adapter suite's cases on what a handler is told of its request, and a sender of an event with no handler.
import { createVerifier, defineSender } from "hookvet";
import { sqliteInbox } from "hookvet/sqlite";
import { describe, expect, test, vi } from "vitest";
import { closedAfterTest, entriesIn, scratchFile } from "../inbox/support.js";
import { alert, hmac, microb2bRequest, SECRET } from "../support/deliveries.js";
import { hosts, middlewareHosts } from "./hosts.js";
import { mountOn } from "./mount.js";

const NOW = 1_800_000_000_123;
const sender = defineSender({ name: "keyed", signature: { header: "x-sig" }, id: { header: "x-delivery-token" } });
const options = { sender, secret: SECRET, headers: { "x-gate": "opensesame" }, now: () => NOW };

const KEPT = { "x-sig": hmac(SECRET, "{}"), "x-delivery-token": "d-1", "x-shop": "Acme", "idempotency-key": "i-1" };
const CREDENTIALS = {
  authorization: "Bearer one",
  cookie: "session=two",
  "x-api-key": "three",
  "x-gate": "opensesame",
  "x-note": `the key is ${SECRET}`,
};
const request = { headers: { ...KEPT, ...CREDENTIALS, "X-Mixed-Case": "Yes" }, body: "{}" };

function expectRequestIn(delivery) {
  for (const { headers, receivedAt } of [delivery, { ...delivery }]) {
    expect(receivedAt).toEqual(new Date(NOW));
    expect(headers).toMatchObject({ ...KEPT, "x-mixed-case": "Yes" });
    expect(Object.keys(headers).filter((name) => name in CREDENTIALS || name.startsWith(":"))).toEqual([]);
  }
}

test.each([...hosts, ...middlewareHosts])(
  "$name gives a delivery its time of arrival, and its headers without credentials",
  async (host) => {
    const { send, handler } = await mountOn(host, options, vi.fn(host.answer(200)));
    expect((await send(request)).status).toBe(200);
    expectRequestIn(handler.mock.calls[0][0]);
  },
);

test.each([
  ["an object", (headers) => headers],
  ["Headers", (headers) => new Headers(headers)],
])("a verifier gives the same from %s", async (_name, form) => {
  const { delivery } = await createVerifier(options).verifyAndParse({ ...request, headers: form(request.headers) });
  expectRequestIn(delivery);
});

describe.each(hosts)("$name", (host) => {
  test("gives the same headers and time of arrival from an inbox as in line", async () => {
    const inbox = closedAfterTest(sqliteInbox(scratchFile()));
    const deliveries = [];
    for (const more of [{}, { inbox, name: "keyed" }]) {
      const { send } = await mountOn(host, { ...options, ...more }, (delivery) => void deliveries.push(delivery));
      expect((await send(request)).status).toBe(200);
    }
    await entriesIn(inbox, "done");
    expectRequestIn(deliveries[1]);
    // The two servers have different ports.
    const [inLine, stored] = deliveries.map(({ headers }) => ({ ...headers, host: undefined }));
    expect(stored).toEqual(inLine);
  });

  test.each([{}, { onUnhandled() {} }])("tells the sender that an event had no handler, with %o", async (more) => {
    const { send } = await mountOn(host, more, { queue_stalled() {} });
    const answers = [];
    for (const code of ["queue_stalled", "disk_full"]) {
      const { status, headers } = await send(microb2bRequest({ body: JSON.stringify(alert({ code })) }));
      answers.push([status, headers["hookvet-outcome"]]);
    }
    expect(answers).toEqual([
      [200, undefined],
      [200, "unhandled"],
    ]);
  });
});
