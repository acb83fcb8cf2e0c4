// BullMQ cannot filter its jobs, list them by arrival, or tell the caller that one is a repeat. So the entries lie
// beside it, in a catalogue on the same server, and each of its jobs is only a ticket to run one of them.
//
// A waiting entry has one valid ticket, made in the same atomic step that made it wait. Workers hand new tickets to
// BullMQ, which is safe to do twice. A job whose ticket is out of date does nothing.

import type { EntryState } from "@hookvet/core";
import type { Counts } from "@hookvet/inbox";
import type * as BullMQ from "bullmq";

/** Users' servers hold this format. */
export const FORMAT = 1;

/** What an entry is found by, as `labelOf` writes it. */
export interface Labels {
  readonly name: string;
  readonly type: string;
  readonly tenant: string;
}

/** A list, which is quicker to write and to read than named fields. The last three are places in the batch's bytes. */
export type NewRow = readonly [
  id: string,
  key: string,
  formerKeys: readonly string[],
  name: string,
  type: string,
  tenant: string,
  runAt: number,
  summaryAt: number,
  payloadAt: number,
  end: number,
];

/** New entries. Their summaries and payloads travel as one run of bytes, which nothing has to escape. */
export interface Batch {
  readonly rows: NewRow[];
  readonly bytes: Buffer;
}

export interface Row {
  readonly id: string;
  readonly summary: string;
  readonly state: EntryState;
  readonly ticket: number;
  readonly runAt: number;
  /** JSON. */
  readonly progress: string | null;
}

export interface Ticket {
  readonly id: string;
  readonly ticket: number;
  /**
   * Its place in the endpoint's line: one after its tenant's last, or else at the front, so that tenants take turns.
   * A retry has 0, and joins the line when BullMQ says that it is due.
   */
  readonly turn: number;
  readonly runAt: number;
}

/** A worker's right to an entry. `holder` counts the job's starts, so a later worker shuts out an earlier one. */
export interface Hold {
  readonly id: string;
  readonly ticket: number;
  readonly holder: number;
}

export interface Taken {
  readonly id: string;
  readonly progress: string | null;
  readonly abandonedAt: number | null;
  readonly payload: Buffer;
}

export interface Change extends Hold {
  readonly state: EntryState;
  readonly progress: string;
  /** When a waiting entry is due, or when a finished one may go. */
  readonly time: number | undefined;
}

/** Ids from `from` up to but not including `to`, in these states, with every label that is not empty. */
export interface Search extends Labels {
  readonly states: readonly EntryState[];
  readonly from: string;
  readonly to: string;
}

/** Each method is one atomic step, and is safe to repeat if its reply is lost. */
export interface Catalogue {
  /** Gives the format that is stored, if any. */
  format(): Promise<number | undefined>;
  create(): Promise<void>;
  warnings(): Promise<string[]>;
  /** Gives, for each row, the id that is now kept under its key or a former key, or an empty list if all were new. */
  add(batch: Batch): Promise<(string | null)[]>;
  pin(key: string, digest: string, keepFor: number): Promise<boolean>;
  /** Gives the first tickets that are, or are not yet, with BullMQ, up to `reach` turns behind the front. */
  tickets(name: string, isHanded: boolean, reach: number): Promise<Ticket[]>;
  markHanded(name: string, tickets: Ticket[]): Promise<void>;
  /** Marks entries as running, and gives those that are to run. */
  take(holds: Hold[]): Promise<(Taken & Pick<Hold, "holder" | "ticket">)[]>;
  /** Says, for each change, whether its worker still held the entry. */
  record(changes: Change[]): Promise<boolean[]>;
  find(ids: readonly string[]): Promise<Row[]>;
  payload(id: string): Promise<Buffer | null>;
  list(search: Search, limit: number): Promise<Row[]>;
  /** Counts the entries between each edge and the next. The edges are ids, from `from` to `to`. */
  count(search: Search, edges: string[]): Promise<Counts[]>;
  /** Makes entries wait again with the given progress, if their state and ticket are still as given. */
  replay(rows: Pick<Row, "id" | "state" | "ticket" | "progress">[]): Promise<number>;
  remove(ids: readonly string[]): Promise<number>;
  /** Removes up to `limit` entries whose time is up, and says whether there may be more. */
  sweep(limit: number): Promise<boolean>;
}

/** What a worker needs in order to reach BullMQ. */
export interface QueueAccess {
  readonly options: BullMQ.QueueBaseOptions & { prefix?: string };
  readonly factory?: BullMQ.BackendFactory;
}

/** The connections to one Redis or PostgreSQL server. */
export interface Server {
  readonly catalogue: Catalogue;
  /** Makes room for one more worker. */
  reachQueue(bullmq: typeof BullMQ): Promise<QueueAccess>;
  close(): Promise<void>;
}
