import * as forFetch from "hookvet/fetch";
import * as forNext from "hookvet/next";
import { microb2b } from "hookvet/senders";
import { expect, test, vi } from "vitest";
import { microb2bRequest, SECRET } from "../support/deliveries.js";

async function outcome(init, spoil = () => {}, { webhook } = forNext) {
  const log = vi.fn();
  const request = new Request("http://127.0.0.1/hook", { method: "POST", ...init });
  await spoil(request);
  const response = await webhook({ sender: microb2b, secret: SECRET, limit: 2 ** 25, log }, () => {})(request, {});
  return [response.status, (await response.json()).error, log.mock.calls[0]?.[0]];
}

test.each([
  ["read", (request) => request.json()],
  ["locked", (request) => request.body.getReader()],
])("a body that is already %s is a set-up error, with or without a length", async (_name, spoil) => {
  const { headers, body } = microb2bRequest();
  for (const length of [{}, { "content-length": body.length }]) {
    expect(await outcome({ headers: { ...headers, ...length }, body }, spoil)).toEqual([
      500,
      "raw_body_unavailable",
      expect.stringContaining("clone()"),
    ]);
  }
});

test("a body shorter than its Content-Length is not blamed on the secret", async () => {
  const { headers, body } = microb2bRequest();
  const cut = { headers: { ...headers, "content-length": body.length }, body: body.slice(0, 50) };
  expect((await outcome(cut, undefined, forFetch)).slice(0, 2)).toEqual([400, "incomplete_body"]);
  expect(await outcome(cut)).toEqual([500, "raw_body_unavailable", expect.stringContaining("matcher")]);
});

test("a body cut where Next.js cuts names the proxy", async () => {
  const { headers, body } = microb2bRequest({ body: " ".repeat(11 * 2 ** 20) });
  expect(await outcome({ headers, body: body.slice(0, 10 * 2 ** 20 - 1000) })).toEqual([
    500,
    "raw_body_unavailable",
    expect.stringContaining("matcher"),
  ]);
});

const AZURE = { invocationId: "1" };

test.each([
  [{ status: 503 }, AZURE, [503, ""], 2],
  [{ status: 409, body: "later" }, AZURE, [409, "later"], 2],
  [{ status: 400, jsonBody: { why: "no" } }, AZURE, [400, '{"why":"no"}'], 2],
  [{ id: 7, status: 404 }, AZURE, [200, ""], 1],
  [{ status: 503 }, {}, [200, ""], 1],
])("tells Azure's own result from a row: %j with the context %j", async (result, context, answer, runs) => {
  const handler = vi.fn(() => result);
  const handle = forFetch.webhook({ sender: microb2b, secret: SECRET, log() {} }, handler);
  const init = { method: "POST", ...microb2bRequest() };
  for (let sent = 0; sent < 2; sent++) {
    const response = await handle(new Request("http://127.0.0.1/hook", init), context);
    expect([response.status, await response.text()]).toEqual(answer);
  }
  expect(handler).toHaveBeenCalledTimes(runs);
});
