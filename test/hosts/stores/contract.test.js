import { memoryStore } from "hookvet";
import { d1Store } from "hookvet/cloudflare";
import { postgresStore } from "hookvet/postgres";
import { redisStore } from "hookvet/redis";
import { storeContract } from "hookvet/store-contract";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startPostgres, startRedis, startRedisCluster } from "../../support/servers.js";
import { CLIENTS, CLUSTER_CLIENTS } from "./clients.js";

let redis;
let cluster;
let postgres;
beforeAll(async () => {
  redis = await startRedis();
  cluster = await startRedisCluster();
  postgres = await startPostgres();
});
afterAll(() => Promise.all([redis?.stop(), cluster?.stop(), postgres?.stop()]));

function keepsContract(title, connect, optionsFor) {
  describe(title, () => {
    let connection;
    beforeAll(async () => {
      connection = await connect();
      return () => connection.close?.();
    });
    const options = optionsFor?.(() => connection.client);
    for (const { name, run } of storeContract((lease) => connection.store(lease), options)) test(name, run);
  });
}

const memory = memoryStore();
keepsContract(
  "memory",
  () => ({ store: () => memory }),
  () => ({ shared: false }),
);

for (const name of ["node-redis", "node-redis 4", "ioredis", "ioredis 5"]) {
  keepsContract(`Redis with ${name}`, () => CLIENTS[name](redis.url));
}
keepsContract("Redis with ioredis, a key prefix and numbers as strings", () =>
  CLIENTS.ioredis(redis.url, { keyPrefix: "app:", stringNumbers: true, enableAutoPipelining: true }),
);

for (const [name, connect] of Object.entries(CLUSTER_CLIENTS)) {
  keepsContract(`Redis Cluster with ${name}`, () => connect(cluster.nodes));
}

test("the Redis, PostgreSQL and D1 stores declare the optional features, so that the contract checks them", () => {
  const stores = [
    redisStore({ eval() {}, evalSha() {} }),
    postgresStore({ totalCount: 0 }),
    d1Store({ prepare() {}, batch() {} }),
  ];
  for (const store of stores) expect(store).toMatchObject({ readsFormerKeys: true, forget: expect.any(Function) });
});

test("one endpoint's keys spread over every node of a cluster", async () => {
  const { client, store, close } = await CLUSTER_CLIENTS.ioredis(cluster.nodes);
  for (let index = 0; index < 30; index++) await store().claim(`v1:spread:${index}`, 60_000);
  const held = await Promise.all(client.nodes("master").map((node) => node.keys("*:spread:*")));
  close();
  expect(held.map((keys) => keys.length > 0)).toEqual([true, true, true]);
});

keepsContract(
  "PostgreSQL",
  async () => {
    const connection = await CLIENTS.pg(postgres.url);
    await connection.store().createTable();
    await connection.client.query("CREATE TABLE written (value text)");
    return connection;
  },
  (pool) => ({
    transactions: {
      write: (db, value) => db.query("INSERT INTO written VALUES ($1)", [value]),
      isWritten: async (value) => (await pool().query("SELECT FROM written WHERE value = $1", [value])).rowCount > 0,
    },
  }),
);
