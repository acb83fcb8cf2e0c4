import { webhook } from "hookvet/fetch";
import { github } from "hookvet/senders";
import { expect, test, vi } from "vitest";
import { githubRequest } from "../inbox/support.js";
import { SECRET } from "../support/deliveries.js";

const error = new Error("database is down");

async function linesFor(request, handlers) {
  const log = vi.fn();
  const secret = () => ({ tenant: "acme", secret: SECRET });
  const handle = webhook({ sender: github, secret, name: "builds", log }, handlers);
  await handle(new Request("http://127.0.0.1/", { method: "POST", ...request }));
  return log.mock.calls;
}

test("a log function gets a failure's line, its cause, and a record that names the delivery", async () => {
  const [[line, cause, record]] = await linesFor(githubRequest({ id: "d-1" }), () => Promise.reject(error));
  expect(record).toEqual({
    endpoint: "builds",
    topic: "handler_failed",
    text: expect.stringMatching(/^The handler failed\./),
    code: "handler_threw",
    type: "push",
    id: "d-1",
    tenant: "acme",
  });
  expect([line, cause]).toEqual([`hookvet builds: handler_failed: ${record.text} Error: database is down`, error]);
});

test.each([
  ["a forgery", { ...githubRequest(), body: "{}" }, { topic: "signature_mismatch", code: "wrong_signature" }],
  ["an event with no handler", githubRequest({ type: "star" }), { topic: "unhandled" }],
])("the record of %s has only what is known", async (_name, request, fields) => {
  const [[line, cause, record]] = await linesFor(request, { push() {} });
  expect(record).toEqual({ endpoint: "builds", text: expect.any(String), ...fields });
  expect([line, cause]).toEqual([`hookvet builds: ${fields.topic}: ${record.text}`, undefined]);
});
