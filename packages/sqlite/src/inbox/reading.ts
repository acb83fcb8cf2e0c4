import type { EntryState } from "@hookvet/core";
import type { Counts } from "@hookvet/inbox";
import { ENTRY_STATES, type InboxBackend, type Packed, type Selection, type StoredEntry } from "@hookvet/inbox/backend";
import type { Statement, Value } from "../driver.js";
import type { SqliteFile } from "../file.js";
import { firstIdAt, fromColumn, progressIn, rowIdOf, timeOf, toColumn } from "./tables.js";

const COLUMNS = "id, name, sender, type, tenant, delivery_id, state, due_at, progress";

interface Row extends Record<"name" | "sender" | "type" | "tenant" | "delivery_id", string> {
  id: number;
  state: EntryState;
  due_at: number | null;
  progress: string | null;
}

function entryOf(row: Row): StoredEntry {
  return {
    id: String(row.id),
    name: row.name,
    sender: row.sender,
    type: fromColumn(row.type),
    tenant: fromColumn(row.tenant),
    deliveryId: fromColumn(row.delivery_id),
    receivedAt: timeOf(row.id),
    state: row.state,
    runAt: row.due_at ?? undefined,
    progress: progressIn(row.progress),
  };
}

/** Names the index that should leave the fewest entries to look at, which SQLite has no statistics to tell. */
function indexFor(selection: Selection): string {
  const order =
    selection.state === "done"
      ? (["tenant", "type", "name", "state"] as const)
      : (["state", "tenant", "type", "name"] as const);
  const column = order.find((name) => selection[name] !== undefined);
  return column ? `INDEXED BY inbox_by_${column}` : "NOT INDEXED";
}

/** The part of a query from FROM on, with its values. */
export function matching(selection: Selection, beforeId = Number.MAX_SAFE_INTEGER): { sql: string; values: Value[] } {
  const { state, name, type, tenant, since, until } = selection;
  const conditions: [sql: string, value: Value | undefined][] = [
    ["state = ?", state],
    ["name = ?", name],
    ["type = ?", toColumn(type) || undefined],
    ["tenant = ? AND tenant <> ''", toColumn(tenant) || undefined],
    ["id >= ?", firstIdAt(since ?? 0)],
    ["id < ?", Math.min(beforeId, firstIdAt(until ?? Number.POSITIVE_INFINITY))],
  ];
  const given = conditions.filter(([, value]) => value !== undefined);
  return {
    sql: `FROM inbox_entries ${indexFor(selection)} WHERE ${given.map(([sql]) => sql).join(" AND ")}`,
    values: given.map(([, value]) => value as Value),
  };
}

export function reading({ prepare }: SqliteFile): Pick<InboxBackend, "list" | "get" | "count"> {
  const statements = new Map<string, Statement<unknown>>();
  function all<Result>(sql: string, values: Value[]): Result[] {
    const statement = statements.get(sql) ?? prepare(sql);
    statements.set(sql, statement);
    return statement.all(...values) as Result[];
  }

  function countIn(selection: Selection): Counts {
    const counts = Object.fromEntries(ENTRY_STATES.map((state) => [state, 0])) as Counts;
    const isNarrowed = (selection.state ?? selection.name ?? selection.type ?? selection.tenant) !== undefined;
    // One state at a time can be counted in its index, without reading an entry.
    for (const part of isNarrowed ? [selection] : ENTRY_STATES.map((state) => ({ ...selection, state }))) {
      const { sql, values } = matching(part);
      const rows = all<{ state: EntryState; n: number }>(`SELECT state, count(*) AS n ${sql} GROUP BY state`, values);
      for (const { state, n } of rows) counts[state] = n;
    }
    return counts;
  }

  return {
    async list(selection, limit, before) {
      const { sql, values } = matching(selection, before === undefined ? undefined : rowIdOf(before));
      return all<Row>(`SELECT ${COLUMNS} ${sql} ORDER BY id DESC LIMIT ?`, [...values, limit]).map(entryOf);
    },

    async get(id) {
      const sql = `SELECT ${COLUMNS}, head, body FROM inbox_entries JOIN inbox_envelopes USING (id) WHERE id = ?`;
      const [row] = all<Row & Packed>(sql, [rowIdOf(id)]);
      return row && { ...entryOf(row), head: row.head, body: row.body };
    },

    async count(selection, periods) {
      const { since, until } = selection;
      if (since === undefined || until === undefined) return [countIn(selection)];
      const edge = (index: number) => Math.ceil(since + ((until - since) * index) / periods);
      return Array.from({ length: periods }, (_, n) => countIn({ ...selection, since: edge(n), until: edge(n + 1) }));
    },
  };
}
