import type { EntryState } from "@hookvet/core";
import { withoutAttachments } from "@hookvet/core/internal";
import type { Pool } from "pg";
import type { Catalogue, Row, Search } from "../catalogue.js";
import { noCounts } from "../rows.js";
import { LISTED_ID, schemaSql } from "./schema.js";

const UNDEFINED_TABLE = "42P01";
const ROW = `id, summary, state, ticket, run_at AS "runAt", progress`;

// PostgreSQL plans each of these with its values, so a label that is not asked for drops out.
const MATCHES = `${LISTED_ID} >= $1 AND ${LISTED_ID} < $2
  AND ($3 = '' OR name = $3) AND ($4 = '' OR type = $4) AND ($5 = '' OR tenant = $5)`;
const valuesOf = ({ from, to, name, type, tenant }: Search) => [from, to, name, type, tenant];

export function postgresCatalogue(pool: Pool, schema: string): Catalogue {
  async function query<Result>(sql: string, ...values: unknown[]): Promise<Result[]> {
    try {
      return (await pool.query(sql, values)).rows;
    } catch (error) {
      throw withoutAttachments(error);
    }
  }
  const column = async <T>(sql: string, ...values: unknown[]) =>
    (await query<{ value: T }>(sql, ...values)).map(({ value }) => value);
  const count = async (sql: string, ...values: unknown[]) => (await column<number>(sql, ...values))[0] ?? 0;

  return {
    format: () =>
      count(`SELECT version AS value FROM ${schema}.format`).catch((error) =>
        error.code === UNDEFINED_TABLE ? undefined : Promise.reject(error),
      ),

    create: async () => void (await query(schemaSql(schema))),

    async warnings() {
      const off = await column(
        "SELECT name AS value FROM pg_settings WHERE name IN ('fsync', 'synchronous_commit') AND setting = 'off'",
      );
      return off.map(
        (name) => `PostgreSQL has ${name} off, so a crash can lose deliveries that it took. Set it to on.`,
      );
    },

    add: ({ rows, bytes }) => column(`SELECT ${schema}.add($1, $2) AS value`, JSON.stringify(rows), bytes),

    async pin(key, digest, keepFor) {
      const sql = `INSERT INTO ${schema}.pins AS held VALUES ($1, $2, $3) ON CONFLICT (key)
        DO UPDATE SET digest = $2, expires_at = $3 WHERE held.digest = $2 OR held.expires_at <= $4 RETURNING 1 AS value`;
      return (await count(sql, key, digest, Date.now() + keepFor, Date.now())) === 1;
    },

    tickets: (name, isHanded, reach) =>
      query(`SELECT id, ticket, turn, run_at AS "runAt" FROM ${schema}.tickets($1, $2, $3)`, name, isHanded, reach),

    async markHanded(_, tickets) {
      const byId = Object.fromEntries(tickets.map(({ id, ticket }) => [id, ticket]));
      await query(`SELECT ${schema}.mark_handed($1)`, JSON.stringify(byId));
    },

    take: (holds) =>
      query(
        `SELECT (taken).id, (taken).ticket, (taken).holder, (taken).progress, (taken).payload,
          abandoned_at AS "abandonedAt" FROM ${schema}.take($1, $2)`,
        JSON.stringify(holds),
        Date.now(),
      ),

    async record(changes) {
      const numbered = JSON.stringify(changes.map((change, index) => ({ ...change, index })));
      const recorded = new Set(await column(`SELECT ${schema}.record_steps($1) AS value`, numbered));
      return changes.map((_, index) => recorded.has(index));
    },

    find: (ids) => query(`SELECT ${ROW} FROM ${schema}.entries WHERE id = ANY ($1)`, ids),

    payload: async (id) =>
      (await column<Buffer>(`SELECT payload AS value FROM ${schema}.entries WHERE id = $1`, id))[0] ?? null,

    list(search, limit) {
      // Every index has the state before the id, so each state's newest are read apart and then merged.
      const newest = (state: EntryState) =>
        `(SELECT ${ROW} FROM ${schema}.entries WHERE state = '${state}' AND ${MATCHES} ORDER BY ${LISTED_ID} DESC LIMIT $6)`;
      const sql = `SELECT * FROM (${search.states.map(newest).join(" UNION ALL ")}) found ORDER BY id DESC LIMIT $6`;
      return query<Row>(sql, ...valuesOf(search), limit);
    },

    async count(search, edges) {
      const sql = `SELECT width_bucket(id, $7::text[]) - 1 AS period, state, count(*)::integer AS total
        FROM ${schema}.entries WHERE state = ANY ($6) AND ${MATCHES} GROUP BY 1, 2`;
      type Group = { period: number; state: EntryState; total: number };
      const groups = await query<Group>(sql, ...valuesOf(search), search.states, edges.slice(0, -1));
      const periods = edges.slice(1).map(noCounts);
      for (const { period, state, total } of groups) Object.assign(periods[period] ?? {}, { [state]: total });
      return periods;
    },

    replay: (rows) => count(`SELECT ${schema}.replay($1, $2) AS value`, JSON.stringify(rows), Date.now()),
    remove: (ids) => count(`SELECT ${schema}.remove($1) AS value`, ids),

    async sweep(limit) {
      const expired = (
        table: string,
        key: string,
        time: string,
      ) => `DELETE FROM ${schema}.${table} WHERE ${key} = ANY (ARRAY(
        SELECT ${key} FROM ${schema}.${table} WHERE ${time} <= $1 ORDER BY ${time} LIMIT $2 FOR UPDATE SKIP LOCKED)) RETURNING 1`;
      const sql = `WITH a AS (${expired("entries", "id", "remove_at")}), b AS (${expired("pins", "key", "expires_at")})
        SELECT greatest((SELECT count(*) FROM a), (SELECT count(*) FROM b))::integer AS value`;
      return (await count(sql, Date.now(), limit)) === limit;
    },
  };
}
