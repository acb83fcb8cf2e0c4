// What a kind of inbox must implement. It keeps and hands out entries, and this package decides what becomes of them.
// Times are milliseconds since 1970, and durations are milliseconds.
import type { EntryState } from "@hookvet/core";
import type { Counts } from "./inbox.js";
import type { Progress } from "./progress.js";

/** What an entry is listed by. It never changes. */
export interface Summary {
  readonly name: string;
  readonly sender: string;
  readonly type: string | undefined;
  readonly tenant: string | undefined;
  readonly deliveryId: string | undefined;
  readonly receivedAt: number;
}

/** An envelope as it is stored. A backend gives both parts back unchanged, and looks into neither. */
export interface Packed {
  readonly head: string;
  readonly body: Uint8Array;
}

export interface NewEntry extends Summary, Packed {
  /** The same for a delivery and its repeats, and for nothing else. It is printable ASCII, and may hold colons. */
  readonly key: string;
  /** Keys under which the same delivery may have been stored before a secret was rotated. Usually there are none. */
  readonly formerKeys: readonly string[];
}

export interface StoredEntry extends Summary {
  readonly id: string;
  readonly state: EntryState;
  /** When it is due. Read only while it is waiting. */
  readonly runAt: number | undefined;
  /** Undefined until the first has been saved. */
  readonly progress: Progress | undefined;
}

/** An entry that a worker has taken. The backend renews its lease until the attempt has ended. */
export interface Job extends Packed {
  readonly id: string;
  readonly progress: Progress | undefined;
  /** Set if the last worker to take it never recorded a step: the time at which it did take it, as near as is known. */
  readonly abandonedAt: number | undefined;
  /** Aborts if the lease is lost. */
  readonly signal?: AbortSignal | undefined;
  /** Records progress durably while the entry stays running. */
  save(progress: Progress): Promise<void>;
}

/** What becomes of an entry after an attempt. The backend records it, unless the lease has gone to another worker. */
export type Step = { readonly progress: Progress } & (
  | { readonly state: "waiting"; readonly runAt: number }
  | { readonly state: "failed" }
  /** The entry and its key must stay until `removeAt`, and should go soon after. */
  | { readonly state: "done" | "unhandled"; readonly removeAt: number }
);

export interface Worker {
  /** Runs one attempt. It never rejects. The worker counts attempts and crashes, so a backend sets no limit of its own. */
  attempt(job: Job): Promise<Step>;
  /** Calls `write` until it has recorded an attempt's step, or for a while longer once stopping. Says whether it did. */
  record(id: string, write: () => Promise<unknown>, isStopping: () => boolean): Promise<boolean>;
  /** Logs a failure of the backend's own, after which it carries on. */
  report(message: string, error?: unknown): void;
}

export interface Working {
  /** Takes no more entries, and resolves once the steps of those that it has taken are recorded. */
  stop(): Promise<void>;
}

/** A checked filter. `since` is inclusive and `until` is not. */
export interface Selection {
  readonly state: EntryState | undefined;
  readonly name: string | undefined;
  readonly type: string | undefined;
  readonly tenant: string | undefined;
  readonly since: number | undefined;
  readonly until: number | undefined;
}

export interface InboxBackend {
  /** Whether the entries are on this machine's disk, which a serverless host does not keep. */
  readonly isLocal: boolean;
  /** The same for two backends that share their entries, where that can be told. */
  readonly place?: string | undefined;
  /**
   * Called as each endpoint is set up, and before `add`, `pin` or `work`. Only from then on may the backend create
   * its file or tables. It throws a set-up error for what it can tell at once, and logs later findings with `warn`.
   */
  prepare(warn: (message: string) => void): void;
  /**
   * Stores an entry as waiting, unless one is kept under its key or a former key, in one atomic step.
   * It resolves only once the entry is durable, and gives the id of the new entry or of the earlier one.
   */
  add(entry: NewEntry): Promise<{ readonly id: string; readonly isRepeat: boolean }>;
  /** Says that `add` is likely to be called as this tick of the event loop ends, so that its commit need not wait for the next. */
  readonly expect?: () => void;
  /** Ties the key to the first digest seen, durably, for `keepFor` after each match. Says whether this is that digest. */
  pin(key: string, digest: string, keepFor: number): Promise<boolean>;
  /** Starts to run one endpoint's entries as they fall due, `concurrency` at a time, round-robin among its tenants. */
  work(name: string, worker: Worker): Working;
  /** Newest first. `before` is an id from an earlier page, whose entry may since have been replayed or removed. */
  list(selection: Selection, limit: number, before: string | undefined): Promise<StoredEntry[]>;
  /** Gives undefined for any text that is not an entry's id. */
  get(id: string): Promise<(StoredEntry & Packed) | undefined>;
  /** Divides the time from `since` to `until` into equal periods, and counts each. Both are set if there are several. */
  count(selection: Selection, periods: number): Promise<Counts[]>;
  /** Makes each entry that is not running due now, with the progress that `restart` gives. Gives how many. */
  replay(
    ids: readonly string[],
    restart: (entry: Pick<StoredEntry, "state" | "progress">) => Progress,
  ): Promise<number>;
  /** Deletes each entry that is not running, with its key. Gives how many. */
  remove(ids: readonly string[]): Promise<number>;
  /** Called once, after every `Working` has stopped. */
  close(): Promise<void>;
}
