// What the log says about a set-up that is probably not what was meant.
import { defineSender, explain } from "hookvet";
import { webhook } from "hookvet/fetch";
import { github, shopify, stripe } from "hookvet/senders";
import { expect, test } from "vitest";
import { hmac, SECRET } from "../support/deliveries.js";
import { run } from "../support/processes.js";

const senders = { github, shopify, stripe };

function loggedAtStartUp(name, key) {
  const logged = [];
  webhook({ sender: senders[name], secret: `whsec_${SECRET}`, log: (line) => logged.push(line) }, { [key]() {} });
  return logged;
}

test.each([
  ["stripe", "invoice.payed", "invoice.paid"],
  ["stripe", "invoce.*", "invoice.*"],
  ["github", "pul_request", "pull_request"],
  ["github", "pul_request.opened", "pull_request.opened"],
  ["github", "pul_request.*", "pull_request.*"],
  ["shopify", "product/update", "products/update"],
  ["shopify", "product/*", "products/*"],
])("%s's handler key %s is doubted at start-up", (name, key, meant) => {
  expect(loggedAtStartUp(name, key)).toEqual([expect.stringContaining(`"${key}". Did you mean "${meant}"?`)]);
});

test.each([
  ["stripe", "invoice.paid"],
  ["stripe", "invoice.*"],
  ["stripe", "charge.dispute.closed"],
  ["github", "issues.reopened"],
  ["github", "pull_request.*"],
  ["shopify", "orders/edited"],
  ["shopify", "*"],
])("%s's handler key %s is not", (name, key) => {
  expect(loggedAtStartUp(name, key)).toEqual([]);
});

test.each([
  ["hex", "base64"],
  ["base64", "hex"],
])("explain in a receiver names the encoding when %s is expected and %s comes", async (expected, sent) => {
  const logged = [];
  const sender = defineSender({ name: "plain", signature: { header: "sig", encoding: expected } });
  const handle = webhook({ sender, secret: SECRET, explain, log: (line) => logged.push(line) }, () => {});
  const init = { method: "POST", headers: { sig: hmac(SECRET, "{}", sent) }, body: "{}" };
  expect((await handle(new Request("http://127.0.0.1/", init))).status).toBe(401);
  expect(logged).toContainEqual(expect.stringContaining(`Set signature.encoding to ${sent}.`));
});

test.each([
  ["cluster", [expect.stringContaining("Under node:cluster, the memory store protects one instance only.")]],
  ["child_process", []],
])("the memory store warns only under node:cluster: a process that %s forks", async (how, logged) => {
  const output = await run(process.execPath, ["test/operations/forked.js", how]);
  expect(JSON.parse(output)).toEqual({ statuses: [200, 200], logged });
});
