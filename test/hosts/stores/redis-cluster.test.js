// A cluster refuses one script for keys of several slots, so the store reads former keys beside its claim.
import { setImmediate as nextTurn } from "node:timers/promises";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { freePort } from "../../support/processes.js";
import { startRedis, startRedisCluster } from "../../support/servers.js";
import { CLIENTS, CLUSTER_CLIENTS } from "./clients.js";
import { eventually } from "./receiver.js";

const KEEP = 60_000;
const claimWith = (store, key, formerKeys) => store.claim(key, KEEP, undefined, undefined, formerKeys);
const newKeys = (length) => Array.from({ length }, () => crypto.randomUUID());

async function connect(open, ...args) {
  const connection = await open(...args);
  onTestFinished(connection.close);
  return { client: connection.client, store: connection.store(), newStore: connection.store };
}

describe("a cluster of three nodes", () => {
  let cluster;
  beforeAll(async () => {
    cluster = await startRedisCluster();
    return cluster.stop;
  });

  describe.each(Object.entries(CLUSTER_CLIENTS))("with %s", (_name, open) => {
    test("gets the claim and every read before any is answered", async () => {
      const { client, store } = await connect(open, cluster.nodes);
      const [key, ...formerKeys] = newKeys(6);
      const sent = vi.spyOn(client, "eval");
      for (const node of cluster.nodes) node.signal("SIGSTOP");
      const claim = claimWith(store, key, formerKeys);
      await nextTurn();
      const sentUnanswered = sent.mock.calls.length;
      for (const node of cluster.nodes) node.signal("SIGCONT");
      expect(await claim).toHaveProperty("complete");
      expect([sentUnanswered, sent.mock.calls.length]).toEqual([6, 6]);
    });

    test("is left with no claim if a read fails, and a key that is done still answers", async () => {
      const { client, store } = await connect(open, cluster.nodes);
      const [key, unreadable, done] = newKeys(3);
      await client[client.isCluster ? "lpush" : "lPush"](`hookvet:${unreadable}`, "a list");
      await (await store.claim(done, KEEP)).complete();
      await expect(claimWith(store, key, [unreadable])).rejects.toThrow("WRONGTYPE");
      expect(await store.peek(key)).toBeUndefined();
      expect([await claimWith(store, key, [unreadable, done]), await store.peek(key)]).toEqual(["done", undefined]);
    });
  });
});

describe("a cluster behind one address", () => {
  let server;
  beforeAll(async () => {
    server = await startRedis({ "cluster-enabled": "yes", "cluster-port": await freePort() });
    const { client, close } = await CLIENTS.ioredis(server.url);
    await client.cluster("ADDSLOTSRANGE", 0, 16383);
    await eventually(async () => expect(await client.cluster("INFO")).toContain("cluster_state:ok"));
    close();
    return server.stop;
  });

  test.each(["node-redis", "node-redis 4", "ioredis", "ioredis 5"])(
    "is found out once by a plain %s client",
    async (name) => {
      const { client, store, newStore } = await connect(CLIENTS[name], server.url);
      const [key, former, unused] = ["key", "former", "unused"].map((word) => `${name} ${word}`);
      await (await store.claim(former, KEEP)).complete();
      expect([await claimWith(store, key, [unused, former]), await store.peek(key)]).toEqual(["done", undefined]);

      const sent = vi.spyOn(client, "eval");
      expect(await claimWith(newStore(), key, [unused])).toHaveProperty("complete");
      expect(sent).toHaveBeenCalledTimes(2);
    },
  );
});
