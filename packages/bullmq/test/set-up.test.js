import { inspect } from "node:util";
import { work } from "@hookvet/inbox";
import { github } from "@hookvet/senders/github";
import { expect, test } from "vitest";
import { bullmqInbox } from "../src/index.js";
import { createBullmqInbox } from "../src/internal.js";
import { loadBullmq, queueName } from "../src/queue.js";

class NodeRedisClient {}

test.each([
  [{ connection: "mysql://app:hunter2@db" }, "connection must be a redis://"],
  [{ connection: "redis://:hunter2#1@cache" }, "%23"],
  [{ connection: "postgres://app:12/hunter2@db/shop" }, "%2F"],
  [{ connection: new NodeRedisClient() }, "an ioredis client"],
  [{ connection: { keyPrefix: "app:", password: "hunter2" } }, "Use the inbox's prefix option"],
  [{ connection: "redis://cache", prefix: 'a"; DROP' }, "prefix must be"],
  [{ conection: "redis://cache" }, 'no option "conection"'],
])("%j is refused at once, without its password", async (options, message) => {
  const error = await (async () => bullmqInbox(options))().catch((thrown) => thrown);
  expect(error.message).toContain(message);
  expect(inspect(error, { showHidden: true })).not.toContain("hunter2");
});

test("a missing connection is refused when it is needed, and not while Next.js builds", async () => {
  const inbox = bullmqInbox({ connection: undefined });
  expect(() => work({ sender: github, name: "github", inbox }, () => {})).toThrow("connection is missing");
  await expect(inbox.list()).rejects.toThrow("connection is missing");
});

test.each([
  ["redis://127.0.0.1", "npm install ioredis"],
  [{ host: "127.0.0.1" }, "npm install ioredis"],
  ["postgres://127.0.0.1", "npm install pg"],
  [{ host: "127.0.0.1", database: "shop" }, "npm install pg"],
])("a missing client for %j is named", async (connection, advice) => {
  const { inbox } = createBullmqInbox({ connection }, { ioredis() {}, pg() {} });
  await expect(inbox.list()).rejects.toThrow(advice);
});

test("a missing or older BullMQ is named", async () => {
  await expect(loadBullmq({ bullmq() {} })).rejects.toThrow('npm install bullmq"');
  await expect(loadBullmq({ bullmq: () => ({ Queue: class {} }) })).rejects.toThrow("npm install bullmq@6");
});

test("endpoints whose names look alike have different queues", () => {
  const names = ["a:b", "a/b", "a_b"].map((name) => queueName("hookvet", name));
  expect(new Set(names).size).toBe(3);
  expect(names.join()).not.toContain(":");
});
