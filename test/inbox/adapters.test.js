import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { webhook as forExpress } from "hookvet/express";
import { webhook as forHono } from "hookvet/hono";
import { github } from "hookvet/senders/github";
import { sqliteInbox } from "hookvet/sqlite";
import { expect, test, vi } from "vitest";
import { hosts } from "../adapters/hosts.js";
import { SECRET } from "../support/deliveries.js";
import { http2Origins, post, refusal } from "../support/http.js";
import { closedAfterTest, entriesIn, gate, githubRequest, scratchFile } from "./support.js";

const options = () => ({
  sender: github,
  secret: SECRET,
  name: "github",
  inbox: closedAfterTest(sqliteInbox(scratchFile())),
});

test.for(hosts)("$name stores a delivery, answers at once, and runs it without the host's arguments", async (host) => {
  const given = options();
  const { inbox } = given;
  const { opened, open } = gate();
  const push = vi.fn(() => opened);
  const url = `${await host.mount({ ...given, log() {} }, { push })}/hook?token=opensesame`;
  const request = githubRequest({ event: { city: "Zürich 📦" }, headers: { authorization: "Bearer opensesame" } });

  expect(await post(url, { ...request, body: "{}" })).toMatchObject(refusal(401, "signature_mismatch"));
  expect((await post(url, request)).status).toBe(200);
  expect(await post(url, request)).toMatchObject({ status: 200, headers: { "hookvet-outcome": "duplicate" } });
  open();

  const [{ id }] = await entriesIn(inbox, "done");
  expect(push.mock.calls).toEqual([[expect.objectContaining({ event: { city: "Zürich 📦" } })]]);
  const entry = await inbox.get(id);
  expect(entry).toMatchObject({
    method: "POST",
    url: expect.stringMatching(/\/hook$/),
    headers: { "x-github-event": "push" },
  });
  expect(Buffer.from(entry.body).toString()).toBe(request.body);
  expect(JSON.stringify(entry)).not.toContain("opensesame");
});

test.for([
  ["Express", forExpress],
  ["Hono", forHono],
])("%s's middleware refuses an inbox", ([, webhook]) => {
  expect(() => webhook(options())).toThrow("middleware cannot use an inbox");
});

const CLIENT = `
  const { url, isHttp2, request, replied } = require("node:worker_threads").workerData;
  function report(status) {
    Atomics.store(replied, 0, status);
    Atomics.notify(replied, 0);
    process.exit();
  }
  if (isHttp2) {
    const stream = require("node:http2").connect(url).request({ ":method": "POST", ":path": "/hook", ...request.headers });
    stream.on("response", (head) => report(head[":status"])).end(request.body);
  } else fetch(url + "/hook", { method: "POST", ...request }).then(({ status }) => report(status));`;

test.for(hosts)("$name has replied before a handler can block the process", async (host) => {
  const given = options();
  const replied = new Int32Array(new SharedArrayBuffer(4));
  // It blocks this thread until the sender, in another, has its reply.
  const push = vi.fn(() => {
    Atomics.wait(replied, 0, 0, 5000);
    return Atomics.load(replied, 0);
  });
  const url = await host.mount(given, { push });
  const workerData = { url, isHttp2: http2Origins.has(url), request: githubRequest(), replied };
  await once(new Worker(CLIENT, { eval: true, workerData }), "exit");
  await entriesIn(given.inbox, "done");
  expect(push).toHaveReturnedWith(200);
});
