// Pins, replays and removals. What workers change is in queue.ts.
import type { EntryState } from "@hookvet/core";
import type { InboxBackend } from "@hookvet/inbox/backend";
import type { SqliteFile } from "../file.js";
import { JOIN_TURNS, progressIn, rowIdOf } from "./tables.js";

/** Few enough that deleting them keeps no sender waiting. */
const SWEEP = 200;

export interface Changes extends Pick<InboxBackend, "pin" | "replay" | "remove"> {
  /** Deletes some of the entries and pins whose time is up, and says whether there may be more. */
  sweep(): Promise<boolean>;
}

export function changes({ prepare, write, purge }: SqliteFile): Changes {
  const joinTurns = prepare(JOIN_TURNS);

  const atRest = prepare<{ state: EntryState; progress: string | null }>(
    "SELECT state, progress FROM inbox_entries WHERE id = ? AND state <> 'running'",
  );
  const requeue = prepare("UPDATE inbox_entries SET state = 'waiting', due_at = ?, progress = ? WHERE id = ?");
  const dropEntry = prepare("DELETE FROM inbox_entries WHERE id = ? AND state <> 'running'");
  const dropEnvelope = prepare("DELETE FROM inbox_envelopes WHERE id = ?");
  const expired = prepare<{ id: number }>(`SELECT id FROM inbox_entries INDEXED BY inbox_expiring
    WHERE state IN ('done', 'unhandled') AND due_at <= ? LIMIT ${SWEEP}`);

  const setPin = prepare(`INSERT INTO inbox_pins (key, digest, expires_at) VALUES (?1, ?2, ?3 + ?4)
    ON CONFLICT DO UPDATE SET digest = ?2, expires_at = ?3 + ?4 WHERE digest = ?2 OR expires_at <= ?3`);
  const expiredPins = prepare<{ key: string }>(`SELECT key FROM inbox_pins WHERE expires_at <= ? LIMIT ${SWEEP}`);
  const dropPin = prepare("DELETE FROM inbox_pins WHERE key = ?");

  const drop = (id: number) => dropEntry.run(id) === 1 && dropEnvelope.run(id) >= 0;

  return {
    pin: (key, digest, keepFor) => write(() => setPin.run(key, digest, Date.now(), keepFor) === 1),

    replay: (ids, restart) =>
      write(() => {
        let count = 0;
        for (const id of ids.map(rowIdOf)) {
          const row = atRest.get(id);
          if (!row) continue;
          const progress = restart({ state: row.state, progress: progressIn(row.progress) });
          count += requeue.run(Date.now(), JSON.stringify(progress), id);
          joinTurns.run(id);
        }
        return count;
      }),

    async remove(ids) {
      const count = await write(() => ids.map(rowIdOf).filter(drop).length);
      if (count > 0) purge.now();
      return count;
    },

    async sweep() {
      const now = Date.now();
      // Looking first leaves the write lock alone while there is nothing to do.
      if (!expired.get(now) && !expiredPins.get(now)) return false;
      const deleteSome = () => {
        for (const { id } of expired.all(now)) drop(id);
        for (const { key } of expiredPins.all(now)) dropPin.run(key);
      };
      await write(deleteSome, { durable: false });
      purge.soon();
      return true;
    },
  };
}
