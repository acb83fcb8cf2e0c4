import type { Progress } from "@hookvet/inbox/backend";

/**
 * Users' files hold these tables.
 *
 * - An entry's `id` is the millisecond of its arrival times 1,000, plus a count. Every index ends with the id, so
 *   each also serves a time range and the newest-first order.
 * - `due_at` is when something next happens to it: its attempt, the end of its lease, or its removal.
 * - Envelopes have their own table, so that a change of state does not rewrite a body.
 * - `inbox_turns` has a row for each tenant with waiting entries. Whoever has been due the longest goes next.
 */
export const SCHEMA = `
CREATE TABLE IF NOT EXISTS inbox_entries (
  id INTEGER PRIMARY KEY,
  key TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  sender TEXT NOT NULL,
  type TEXT NOT NULL,
  tenant TEXT NOT NULL,
  delivery_id TEXT NOT NULL,
  state TEXT NOT NULL,
  due_at INTEGER,
  holder TEXT,
  process TEXT,
  taken_at INTEGER,
  progress TEXT
);
CREATE INDEX IF NOT EXISTS inbox_by_state ON inbox_entries (state);
CREATE INDEX IF NOT EXISTS inbox_by_name ON inbox_entries (name);
CREATE INDEX IF NOT EXISTS inbox_by_type ON inbox_entries (type);
CREATE INDEX IF NOT EXISTS inbox_by_tenant ON inbox_entries (tenant) WHERE tenant <> '';
CREATE INDEX IF NOT EXISTS inbox_waiting ON inbox_entries (name, tenant, due_at) WHERE state = 'waiting';
CREATE INDEX IF NOT EXISTS inbox_expiring ON inbox_entries (due_at) WHERE state IN ('done', 'unhandled');
CREATE TABLE IF NOT EXISTS inbox_envelopes (id INTEGER PRIMARY KEY, head TEXT NOT NULL, body BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS inbox_turns (
  name TEXT NOT NULL,
  tenant TEXT NOT NULL,
  due_at INTEGER NOT NULL,
  PRIMARY KEY (name, tenant)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS inbox_turns_by_due ON inbox_turns (name, due_at);
CREATE TABLE IF NOT EXISTS inbox_pins (key TEXT PRIMARY KEY, digest TEXT NOT NULL, expires_at INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS inbox_pins_by_expiry ON inbox_pins (expires_at);`;

const IDS_PER_MILLISECOND = 1000;

export const firstIdAt = (time: number): number => time * IDS_PER_MILLISECOND;
export const timeOf = (id: number): number => Math.floor(id / IDS_PER_MILLISECOND);

/** Gives -1, which no entry has, for text that is no id. */
export const rowIdOf = (id: string): number => (/^[1-9]\d{0,15}$/.test(id) ? Number(id) : -1);

/** A sender's text is stored as JSON, which a NUL cannot cut short. What is absent is the empty string. */
export const toColumn = (text: string | undefined): string => (text === undefined ? "" : JSON.stringify(text));
export const fromColumn = (column: string): string | undefined => (column ? JSON.parse(column) : undefined);

export const progressIn = (column: string | null): Progress | undefined => (column ? JSON.parse(column) : undefined);

/** A waiting entry gives its tenant a turn, or brings that turn forward. */
export const JOIN_TURNS = `INSERT INTO inbox_turns (name, tenant, due_at)
  SELECT name, tenant, due_at FROM inbox_entries WHERE id = ?
  ON CONFLICT DO UPDATE SET due_at = excluded.due_at WHERE excluded.due_at < inbox_turns.due_at`;
