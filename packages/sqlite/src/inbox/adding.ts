import type { InboxBackend, NewEntry } from "@hookvet/inbox/backend";
import type { Value } from "../driver.js";
import type { SqliteFile } from "../file.js";
import { rowInserter } from "../insert-rows.js";
import { firstIdAt, JOIN_TURNS, toColumn } from "./tables.js";

/** Entries are numbered in the order of their commits, but one from a clock that was ahead is passed over. */
const CLOCK_SLACK = 1000;

interface Arrival {
  readonly entry: NewEntry;
  readonly id: number;
  /** The id of the entry that is kept for this delivery. It is another only for a repeat. */
  keptId: number;
}

const isNew = ({ id, keptId }: Arrival) => id === keptId;

function entryRow({ id, entry }: Arrival): Value[] {
  const { key, name, sender, type, tenant, deliveryId, receivedAt } = entry;
  return [id, key, name, sender, toColumn(type), toColumn(tenant), toColumn(deliveryId), receivedAt];
}

/** Whether the turn that one entry has given its tenant also serves the next. */
function sharesTurn(one: NewEntry, next: NewEntry): boolean {
  return one.name === next.name && one.tenant === next.tenant && one.receivedAt <= next.receivedAt;
}

/** Makes the function that stores a new entry. */
export function adding({ prepare, writeItem }: SqliteFile): InboxBackend["add"] {
  const byKey = prepare<{ id: number }>("SELECT id FROM inbox_entries WHERE key = ?");
  const lastId = prepare<{ id: number | null }>("SELECT max(id) AS id FROM inbox_entries WHERE id >= ? AND id < ?");
  const addEntries = rowInserter(
    prepare,
    "(?, ?, ?, ?, ?, ?, ?, 'waiting', ?)",
    (rows) => `INSERT INTO inbox_entries (id, key, name, sender, type, tenant, delivery_id, state, due_at)
      VALUES ${rows} ON CONFLICT (key) DO NOTHING`,
  );
  const addEnvelopes = rowInserter(
    prepare,
    "(?, ?, coalesce(?, x''))",
    (rows) => `INSERT INTO inbox_envelopes (id, head, body) VALUES ${rows}`,
  );
  const joinTurns = prepare(JOIN_TURNS);

  const idUnder = (keys: readonly string[]) => keys.map((key) => byKey.get(key)?.id).find(Boolean);

  function numbered(entries: readonly NewEntry[]): Arrival[] {
    const times = entries.map(({ receivedAt }) => receivedAt).sort((a, b) => a - b);
    let id = lastId.get(firstIdAt(times[0] ?? 0), firstIdAt((times.at(-1) ?? 0) + CLOCK_SLACK))?.id ?? 0;
    return entries.map((entry) => {
      id = Math.max(id, firstIdAt(entry.receivedAt)) + 1;
      return { entry, id, keptId: idUnder(entry.formerKeys) ?? id };
    });
  }

  function addAll(entries: NewEntry[]) {
    const arrivals = numbered(entries);
    const tried = arrivals.filter(isNew);
    if (addEntries(tried.map(entryRow)) < tried.length) {
      for (const arrival of tried) arrival.keptId = idUnder([arrival.entry.key]) as number;
    }
    const added = tried.filter(isNew);
    addEnvelopes(added.map(({ id, entry }) => [id, entry.head, entry.body]));
    let last: NewEntry | undefined;
    for (const { id, entry } of added) {
      if (!last || !sharesTurn(last, entry)) joinTurns.run(id);
      last = entry;
    }
    return arrivals.map((arrival) => ({ id: String(arrival.keptId), isRepeat: !isNew(arrival) }));
  }

  return (entry) => writeItem(addAll, entry);
}
