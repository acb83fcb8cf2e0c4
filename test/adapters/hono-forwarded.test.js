import { createHmac } from "node:crypto";
import { once } from "node:events";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { webhook } from "hookvet/hono";
import { github } from "hookvet/senders/github";
import { expect, onTestFinished, test, vi } from "vitest";

const secret = "a-long-enough-test-secret-0123456789";
const body = '{"action":"opened"}';
const headers = {
  "content-type": "application/json",
  "content-length": `${body.length}`,
  "x-github-event": "issues",
  "x-github-delivery": "1",
  "x-hub-signature-256": `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`,
};

test("a request that an app makes is read from its own body, though the bindings hold another of the same length", async () => {
  const handler = vi.fn();
  const inner = new Hono().post("/", webhook({ sender: github, secret }, handler));
  const app = new Hono().post("/", (c) => inner.request("/", { method: "POST", headers, body }, c.env));
  const server = serve({ fetch: app.fetch, port: 0, hostname: "127.0.0.1", overrideGlobalObjects: false });
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const response = await fetch(`http://127.0.0.1:${server.address().port}/`, {
    method: "POST",
    body: "x".repeat(body.length),
  });
  expect(response.status).toBe(200);
  expect(handler.mock.calls[0][0].event).toEqual({ action: "opened" });
});
