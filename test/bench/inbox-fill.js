// Fills an inbox with copies of its one entry, half of them done and half waiting. Receiving a million would take
// minutes, so this writes each backend's own format. The benchmark checks the counts, and its workers run the copies.
import { randomBytes } from "node:crypto";
import { createRequire } from "node:module";
import { Redis } from "ioredis";
import pg from "pg";

const BATCH = 10_000;
const WEEK = 7 * 86_400_000;

/** Gives JSON lists of [id, key, whether it is done], oldest first. The keys are as scattered as real ones. */
function* batches(count, key, idOf) {
  const start = key.slice(0, key.lastIndexOf(":") + 1);
  const earliest = Date.now() - count - 60_000;
  for (let first = 0; first < count; first += BATCH) {
    const hashes = randomBytes(33 * BATCH).toString("base64url");
    const copy = (_, at) => [
      idOf(earliest + first + at),
      start + hashes.slice(at * 44, at * 44 + 43),
      first + at < count / 2,
    ];
    yield JSON.stringify(Array.from({ length: Math.min(BATCH, count - first) }, copy));
  }
}

const textId = (time) => time.toString(36).padStart(9, "0").padEnd(20, "0");

async function sqlite(path, count) {
  const Database =
    process.getBuiltinModule("node:sqlite")?.DatabaseSync ??
    createRequire(import.meta.url)("@photostructure/sqlite").DatabaseSync;
  const database = new Database(path);
  const { id, key } = database.prepare("SELECT id, key FROM inbox_entries").get();
  const copies = [
    `INSERT INTO inbox_entries (id, key, name, sender, type, tenant, delivery_id, state, due_at)
      SELECT value->>0, value->>1, name, sender, model.type, tenant, delivery_id, iif(value->>2, 'done', 'waiting'),
        iif(value->>2, ${Date.now() + WEEK}, (value->>0) / 1000)
      FROM inbox_entries model CROSS JOIN json_each(?) WHERE model.id = ${id}`,
    `INSERT INTO inbox_envelopes SELECT value->>0, head, body FROM inbox_envelopes model CROSS JOIN json_each(?) WHERE model.id = ${id}`,
  ].map((sql) => database.prepare(sql));
  database.exec("PRAGMA cache_size = -400000; PRAGMA busy_timeout = 5000; BEGIN");
  for (const batch of batches(count, key, (time) => time * 1000)) for (const copy of copies) copy.run(batch);
  database.exec("COMMIT; PRAGMA wal_checkpoint(TRUNCATE)");
  database.close();
}

async function postgres(url, count) {
  const client = new pg.Client({ connectionString: url, options: "-c search_path=hookvet_inbox" });
  await client.connect();
  const [{ id, key }] = (await client.query("SELECT id, key FROM entries")).rows;
  const copy = `INSERT INTO entries (id, key, name, type, tenant, state, run_at, remove_at, summary, payload)
    SELECT value->>0, value->>1, name, type, tenant, CASE value->>2 WHEN 'true' THEN 'done' ELSE 'waiting' END, run_at,
      CASE value->>2 WHEN 'true' THEN run_at + ${WEEK} END, summary, payload
    FROM entries, jsonb_array_elements($1) WHERE id = $2`;
  for (const batch of batches(count, key, textId)) await client.query(copy, [batch, id]);
  await client.query(`INSERT INTO turns (id, name, tenant, ticket, run_at, turn)
    SELECT id, name, tenant, ticket, run_at, 1 + row_number() OVER (ORDER BY id) FROM entries WHERE state = 'waiting' AND id <> '${id}'`);
  // As the server would have done by itself, had the entries come over a week.
  await client.query("VACUUM ANALYZE entries, turns");
  await client.query("CHECKPOINT");
  await client.end();
}

const COPY_IN_REDIS = `
local root, model = KEYS[1], redis.call("HMGET", KEYS[1] .. "entry:" .. ARGV[2], "name", "type", "summary", "payload", "runAt")
local name, type, summary, payload, runAt = unpack(model)
for _, copy in ipairs(cjson.decode(ARGV[1])) do
  local id, key, state = copy[1], copy[2], copy[3] and "done" or "waiting"
  local turn = copy[3] and 1 or redis.call("HINCRBY", root .. "last:" .. name, "", 1)
  redis.call("HSET", root .. "entry:" .. id, "key", key, "summary", summary, "payload", payload, "name", name,
    "type", type, "tenant", "", "state", state, "ticket", 1, "turn", turn, "runAt", runAt)
  redis.call("SET", root .. "key:" .. key, id)
  for _, set in ipairs({ "", ":name:" .. name, ":type:" .. type }) do redis.call("ZADD", root .. state .. set, 0, id) end
  if copy[3] then redis.call("ZADD", root .. "expiry", runAt + ${WEEK}, id) else redis.call("ZADD", root .. "new:" .. name, turn, id) end
end`;

async function redis(url, count) {
  const [client, root] = [new Redis(url), "{hookvet}:inbox:"];
  const [id] = await client.zrange(`${root}waiting`, "0", "0");
  const key = await client.hget(`${root}entry:${id}`, "key");
  for (const batch of batches(count, key, textId)) await client.eval(COPY_IN_REDIS, 1, root, batch, id);
  client.disconnect();
}

export const FILLERS = { SQLite: sqlite, Redis: redis, PostgreSQL: postgres };
