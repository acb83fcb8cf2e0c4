import type { EntryState } from "@hookvet/core";
import type { Inbox } from "@hookvet/inbox";
import { sqliteInbox } from "@hookvet/sqlite";
import type { FailedAttempt, InboxView } from "../admin/view.js";
import type { Backlog } from "../report/status-line.js";

/** Milliseconds from an outcome to the next count, so that a burst is counted once. */
const COUNT_DELAY = 250;
/** The command and other processes can change the file too. */
const COUNT_INTERVAL = 5000;
const LISTED = 3;

/** One node's inbox, and the counts that the editor shows. */
export class NodeInbox {
  readonly inbox: Inbox;
  readonly #onCount: (backlog: Backlog) => void;
  #timer: NodeJS.Timeout | undefined;
  #isCountNear = false;
  #isClosed = false;

  constructor(file: string, attempts: number | undefined, onCount: (backlog: Backlog) => void) {
    this.inbox = sqliteInbox(file, { attempts });
    this.#onCount = onCount;
  }

  countSoon(): void {
    if (!this.#isCountNear) this.#countIn(COUNT_DELAY);
  }

  /** Undefined if the entry has gone, or the inbox has failed and logged that. */
  async stateOf(id: string): Promise<EntryState | undefined> {
    return (await this.inbox.get(id).catch(() => undefined))?.state;
  }

  async view(): Promise<InboxView> {
    const { waiting, running, failed, unhandled } = await this.inbox.counts();
    const pages = (["failed", "waiting"] as const).map((state) => this.inbox.list({ state, limit: LISTED }));
    const troubles = (await Promise.all(pages))
      .flat()
      .flatMap(({ type, deliveryId, state, attempts }): FailedAttempt[] => {
        const error = attempts.at(-1)?.error?.message;
        return error ? [{ type, id: deliveryId, hasFailed: state === "failed", error }] : [];
      });
    return { waiting: waiting + running, failed, unhandled, troubles };
  }

  close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    return this.inbox.close();
  }

  #countIn(milliseconds: number): void {
    if (this.#isClosed) return;
    clearTimeout(this.#timer);
    this.#isCountNear = milliseconds === COUNT_DELAY;
    this.#timer = setTimeout(() => this.#count(), milliseconds).unref();
  }

  async #count(): Promise<void> {
    this.#countIn(COUNT_INTERVAL);
    // The inbox logs its own failures, and the last counts stay.
    const counts = await this.inbox.counts().catch(() => undefined);
    if (!counts || this.#isClosed) return;
    this.#onCount({ waiting: counts.waiting + counts.running, failed: counts.failed, skipped: counts.unhandled });
  }
}
