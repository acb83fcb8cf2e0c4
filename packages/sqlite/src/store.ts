import type { Claim, Store } from "@hookvet/core";
import { checkOptionNames, numberOption } from "@hookvet/core/internal";
import { openFile } from "./file.js";
import { hasEnded, thisProcess } from "./liveness.js";

// Users' files hold this table. `holder` is a claim's owner or a pin's digest.
const SCHEMA = `
CREATE TABLE IF NOT EXISTS deliveries (
  key TEXT PRIMARY KEY,
  state TEXT NOT NULL,
  holder TEXT NOT NULL,
  process TEXT,
  expires_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS deliveries_by_expiry ON deliveries (expires_at);`;

/** Each sweep can remove several times as many rows as were added since the last. */
const ROWS_BETWEEN_SWEEPS = 50;
const SWEEP = 200;

/** A lapsed claim stays for a day, since its process may yet come back to mark it done. */
const LAPSED_CLAIM_LIFE = 86_400_000;

// A power cut ends every claim anyway, so only changes to marks and pins wait for the disk.
const UNSYNCED = { durable: false };

interface Row {
  state: "running" | "done" | "pinned";
  holder: string;
  process: string | null;
}

/** The options of `sqliteStore`. */
export interface SqliteStoreOptions {
  /** Seconds for which a claim outlives a dead process that cannot be seen, as in another container. Default 10. */
  lease?: number;
}

/** A store that holds a file open. */
export interface SqliteStore extends Store {
  close(): Promise<void>;
}

/**
 * Remembers deliveries in a file, across restarts and for all the processes of one machine.
 *
 * @example
 * webhook({ sender: microb2b, secret, name: "alerts", store: sqliteStore("webhooks.db") }, handle);
 */
export function sqliteStore(path: string | URL, options: SqliteStoreOptions = {}): SqliteStore {
  checkOptionNames("sqliteStore", options, ["lease"]);
  const lease = Math.ceil(numberOption("lease, in seconds,", options.lease, 10, 0.01, 3600) * 1000);
  const { prepare, write, purge, close } = openFile(path, { schema: SCHEMA });

  const find = prepare<Row>("SELECT state, holder, process FROM deliveries WHERE key = ? AND expires_at > ?");
  const put = prepare("REPLACE INTO deliveries (key, state, holder, process, expires_at) VALUES (?, ?, ?, ?, ?)");
  const renew = prepare("UPDATE deliveries SET expires_at = ? WHERE key = ? AND holder = ? AND state = 'running'");
  const mark = prepare(
    "UPDATE deliveries SET state = 'done', process = NULL, expires_at = ? WHERE key = ? AND holder = ?",
  );
  const free = prepare("DELETE FROM deliveries WHERE key = ? AND holder = ? AND state = 'running'");
  const forget = prepare("DELETE FROM deliveries WHERE key = ? AND state = 'done'");
  const sweep = prepare(`DELETE FROM deliveries WHERE key IN (
    SELECT key FROM deliveries WHERE expires_at <= ? AND (state <> 'running' OR expires_at <= ?) LIMIT ${SWEEP})`);
  let added = 0;

  function add(key: string, { state, holder, process }: Row, time: number): void {
    const now = Date.now();
    if (added++ % ROWS_BETWEEN_SWEEPS === 0 && sweep.run(now, now - LAPSED_CLAIM_LIFE) > 0) purge.soon();
    put.run(key, state, holder, process, now + time);
  }

  function peek(key: string): "done" | "busy" | undefined {
    const row = find.get(key, Date.now());
    if (!row || (row.process && hasEnded(row.process))) return undefined;
    return row.state === "done" ? "done" : "busy";
  }

  function take(key: string, keepFor: number): Claim {
    const owner = crypto.randomUUID();
    add(key, { state: "running", holder: owner, process: thisProcess() }, lease);
    return {
      renew: () => write(() => renew.run(Date.now() + lease, key, owner) === 1, UNSYNCED),
      complete: () => write(() => mark.run(Date.now() + keepFor, key, owner) === 1),
      release: () => write(() => void free.run(key, owner), UNSYNCED),
    };
  }

  return {
    lease,
    readsFormerKeys: true,
    close,
    peek: async (key) => peek(key),
    claim: (key, keepFor, _runFor, _group, formerKeys = []) =>
      write(() => {
        const states = [key, ...formerKeys].map(peek);
        return states.includes("done") ? "done" : (states.find(Boolean) ?? take(key, keepFor));
      }, UNSYNCED),
    forget: (key) => write(() => void forget.run(key)),
    pin: (key, digest, keepFor) =>
      write(() => {
        const isFirst = (find.get(key, Date.now())?.holder ?? digest) === digest;
        if (isFirst) add(key, { state: "pinned", holder: digest, process: null }, keepFor);
        return isFirst;
      }),
  };
}
