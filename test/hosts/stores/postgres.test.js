import { setTimeout as sleep } from "node:timers/promises";
import express from "express";
import { defineSender } from "hookvet";
import { webhook } from "hookvet/express";
import { tableSql } from "hookvet/postgres";
import { microb2b, nombasub } from "hookvet/senders";
import { beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { hmac, invoicePaid, microb2bRequest, nombasubRequest, SECRET } from "../../support/deliveries.js";
import { listen, post } from "../../support/http.js";
import { startPostgres } from "../../support/servers.js";
import { CLIENTS } from "./clients.js";
import { createLink } from "./link.js";
import { eventually, gate, instance } from "./receiver.js";

let server;
let pool;
let store;
let request;
beforeAll(async () => {
  server = await startPostgres();
  const connection = await CLIENTS.pg(server.url);
  ({ client: pool, store } = connection);
  await pool.query(`${tableSql()} CREATE TABLE orders (n int UNIQUE DEFERRABLE)`);
  return () => connection.close().finally(server.stop);
});
beforeEach(async () => {
  request = microb2bRequest();
  await pool.query("TRUNCATE orders, hookvet_deliveries");
});

const rows = async (text) => (await pool.query({ text, rowMode: "array" })).rows;
const orders = async () => (await rows("SELECT n FROM orders ORDER BY n")).flat();

async function order({ transaction }, n = 1) {
  const db = await transaction();
  await db.query("INSERT INTO orders VALUES ($1)", [n]);
  return db;
}

/** Another process's pool. Closing it would hang if a connection had not been given back. */
async function anotherPool(options, url = server.url) {
  const connection = await CLIENTS.pg(url, options);
  onTestFinished(() => connection.close());
  return connection;
}

async function expectRetryToOrderOnce() {
  const retry = instance({ store: store() }, (delivery) => order(delivery));
  await eventually(async () => expect(await retry.send(request)).toBe(200));
  expect([await orders(), retry.runs()]).toEqual([[1], 1]);
}

test("a series of writes that nobody awaits is not committed in part", async () => {
  const forgetful = instance({ store: store() }, async ({ transaction }) => {
    const db = await transaction();
    const writeAll = async () => {
      for (const n of [2, 3]) await db.query("INSERT INTO orders VALUES ($1)", [n]);
    };
    writeAll().catch(() => {});
  });
  expect(await forgetful.send(request)).toBe("store_unavailable");
  await expectRetryToOrderOnce();
});

describe("the table", () => {
  test("has rows in today's format", async () => {
    const { send } = instance({ sender: nombasub, store: store() });
    await send(nombasubRequest({ event: invoicePaid({ id: "a" }) }));
    const hours = "round(extract(epoch FROM expires_at - now()) / 3600)::int";
    expect(await rows(`SELECT key, state, holder, ${hours} FROM hookvet_deliveries ORDER BY state`)).toEqual([
      ["v1:hooks:qXeg0ccQHLHqC2XuFiNQMk4zvvYzOOkUazQgVmmpmF0", "done", expect.stringMatching(/^[\da-f-]{36}$/), 24],
      [
        "v1:hooks:ObysMDs0SXl89FsevLdmZupGMZRAzxW_IJCKz2vKSv4",
        "pinned",
        "tjLV8ig8N69yrOtXUOR0gz3bU0SCW3-24vCiXeOMrHE",
        24,
      ],
    ]);
  });

  test("is named as the cause when missing, and may be made by many instances at once", async () => {
    await pool.query("CREATE SCHEMA app");
    const elsewhere = store({ table: "app.user" });
    const { send, logged } = instance({ store: elsewhere });
    expect(await send(request)).toBe("store_unavailable");
    expect(logged()).toContain("There is no table app.user. Call the store's createTable()");
    await Promise.all(Array.from({ length: 8 }, () => elsewhere.createTable()));
    expect(await send(request)).toBe(200);
  });

  test("is not locked by an instance that starts while a transaction is open", async () => {
    const { send } = instance({ store: store() }, (delivery) => order(delivery).then(() => store().createTable()));
    expect(await send(request)).toBe(200);
  });

  test("loses only expired rows to removeExpired, over several batches", async () => {
    await pool.query(`INSERT INTO hookvet_deliveries
      SELECT n::text, 'done', '', now() - interval '1 second' FROM generate_series(1, 12000) n
      UNION ALL VALUES ('old pin', 'pinned', '', now() - interval '1 second'), ('dead', 'running', '', now() - interval '2 days'),
        ('lapsed', 'running', '', now() - interval '1 minute'), ('live', 'done', '', now() + interval '1 hour')`);
    expect(await store().removeExpired()).toBe(12_002);
    expect((await rows("SELECT key FROM hookvet_deliveries ORDER BY key")).flat()).toEqual(["lapsed", "live"]);
  });
});

describe("a transaction", () => {
  test.each([
    ["the handler throws", "handler_failed", "broken", () => Promise.reject(new Error("broken"))],
    [
      "the handler swallows a query's error",
      "store_unavailable",
      "A query failed and the handler carried on",
      (db) => db.query("SELECT 1 / 0").catch(() => {}),
    ],
    [
      "the commit fails",
      "store_unavailable",
      "duplicate key",
      (db) => db.query("SET CONSTRAINTS ALL DEFERRED; INSERT INTO orders VALUES (1)"),
    ],
    [
      "the server ends its idle connection",
      "store_unavailable",
      "terminating connection",
      async (db) => {
        const ended = new Promise((resolve) => db.once("end", resolve));
        await pool.query("SELECT pg_terminate_backend($1)", [db.processID]);
        await ended;
      },
    ],
  ])("writes nothing and frees the delivery when %s", async (_name, reason, cause, then) => {
    const { send, logged } = instance({ store: (await anotherPool()).store({ lease: 600 }) }, (delivery) =>
      order(delivery).then(then),
    );
    expect([await send(request), await orders()]).toEqual([reason, []]);
    expect(logged()).toContain(cause);
    await expectRetryToOrderOnce();
  });

  test("whose commit goes unheard is refused, and its retry is a duplicate", async () => {
    const link = await createLink(server);
    onTestFinished(link.close);
    const linked = await anotherPool({}, link.url);
    linked.client.on("connect", (client) => {
      const query = client.query.bind(client);
      client.query = (...args) => {
        if (args[0] === "COMMIT") link.set("losing a reply");
        return query(...args);
      };
    });
    const { send, runs } = instance({ store: linked.store() }, (delivery) => order(delivery));
    expect([await send(request), await send(request)]).toEqual(["store_unavailable", 200]);
    expect([await orders(), runs()]).toEqual([[1], 1]);
  });

  test("is one and the same however often it is asked for, and survives release() and savepoints", async () => {
    const { send } = instance({ store: store() }, async (delivery) => {
      (await order(delivery, 1)).release();
      const db = await order(delivery, 2);
      await db.query("SAVEPOINT s; SELECT 1 / 0").catch(() => db.query("ROLLBACK TO s"));
      expect(await orders()).toEqual([]);
    });
    expect([await send(request), await orders()]).toEqual([200, [1, 2]]);
  });

  test("is closed to a handler that has overrun", async () => {
    const held = gate();
    const { send, handler } = instance({ store: store(), maxRunTime: 1 }, async (delivery) => {
      const db = await order(delivery);
      await held.wait();
      await db.query("INSERT INTO orders VALUES (2)");
    });
    expect(await send(request)).toBe("handler_failed");
    held.open();
    await expect(handler.mock.results[0].value).rejects.toThrow("its transaction is over");
    await expectRetryToOrderOnce();
  });

  test("of an Express route that overran is never acknowledged", async () => {
    const options = { sender: microb2b, secret: SECRET, name: "hooks", store: store(), maxRunTime: 1, log() {} };
    const app = express().post("/", webhook(options), async (_req, res) => {
      await order(res.locals.webhook);
      await sleep(3000);
      res.sendStatus(200);
    });
    expect((await post(await listen(app), request)).status).toBe(500);
    await expectRetryToOrderOnce();
  });

  test("that could not open is not acknowledged, though the handler hid the error", async () => {
    const { send } = instance({ store: store() }, async ({ transaction }) => {
      await pool.query("UPDATE hookvet_deliveries SET holder = 'another worker'");
      await transaction().catch(() => {});
    });
    expect(await send(request)).toBe("store_unavailable");
  });

  test("on a machine that has vanished gives up its locks after a lease", async () => {
    const link = await createLink(server);
    const held = gate();
    const { send } = instance({ store: (await anotherPool({}, link.url)).store({ lease: 2 }) }, async (delivery) => {
      await order(delivery);
      link.set("silent");
      await held.wait();
    });
    const answer = send(request);
    await held.reached;
    await expectRetryToOrderOnce();
    link.close();
    held.open();
    expect(await answer).toBe("store_unavailable");
  });

  test("is offered for a delivery with no id, whose repeats all run", async () => {
    const sender = defineSender({ name: "plain", signature: { header: "s" } });
    const { send, runs } = instance({ sender, store: store() }, (delivery) => order(delivery, runs()));
    const plain = { headers: { s: hmac(SECRET, "{}") }, body: "{}" };
    expect([await send(plain), await send(plain), await orders()]).toEqual([200, 200, [1, 2]]);
  });

  test.each([
    ["a pool of one", { max: 1 }],
    ["repeatable read", { options: "-c default_transaction_isolation=repeatable\\ read" }],
  ])("outlasts its lease under %s", async (_name, options) => {
    const held = gate();
    const { send } = instance({ store: (await anotherPool(options)).store({ lease: 3 }) }, (delivery) =>
      order(delivery).then(held.wait),
    );
    const answer = send(request);
    await held.reached;
    await sleep(4000);
    expect(await instance({ store: store() }).send(request)).toBe("in_progress");
    held.open();
    expect([await answer, await orders()]).toEqual([200, [1]]);
  });

  test("keeps a former key busy after its expiry, and holds up neither a claim nor forget", async () => {
    const old = await store().claim("former", 60_000);
    await pool.query("UPDATE hookvet_deliveries SET expires_at = now() - interval '1 second'");
    await old.transaction();
    onTestFinished(old.release);
    const claim = () => store().claim("key", 60_000, undefined, undefined, ["unused", "former"]);
    await store().forget("former");
    expect([await claim(), await old.complete(), await claim()]).toEqual(["busy", true, "done"]);
    expect(await rows("SELECT key FROM hookvet_deliveries")).toEqual([["former"]]);
  });

  test("for each of more handlers than the pool has connections starves no claim or renewal", async () => {
    const held = gate();
    const busy = instance({ store: (await anotherPool({ max: 3 })).store({ lease: 3 }) }, (delivery) =>
      order(delivery, busy.runs()).then(held.wait),
    );
    const requests = Array.from({ length: 6 }, () => microb2bRequest());
    const answers = [];
    for (const each of requests) {
      answers.push(busy.send(each));
      await eventually(() => expect(busy.runs()).toBe(answers.length));
    }
    await sleep(4000);
    expect(await Promise.all(requests.map(instance({ store: store() }).send))).toEqual(Array(6).fill("in_progress"));
    held.open();
    expect([await Promise.all(answers), await orders()]).toEqual([Array(6).fill(200), [1, 2, 3, 4, 5, 6]]);
  });
});
