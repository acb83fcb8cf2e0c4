import type { Store } from "@hookvet/core";
import { type Envelope, waitAtMost } from "@hookvet/core/internal";

type Identity = NonNullable<Envelope["identity"]>;

const MOST_UNRECORDED = 10_000;
const RETRY_MILLISECONDS = 1000;
/** A store that hangs must not hold up a deploy. */
const CLOSING_MILLISECONDS = 2000;

/** Marks events done whose flow succeeded after its time was up, by when core had released their claims. */
export class LateSuccesses {
  readonly #store: Store<unknown>;
  /** By store key. One waits here while the store is down, or while a retry holds its claim. */
  readonly #unrecorded = new Map<string, Identity>();
  #retry: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(store: Store<unknown>) {
    this.#store = store;
  }

  /** Resolves after the first try, and never rejects. */
  async record(identity: Identity): Promise<void> {
    const unrecorded = this.#unrecorded.set(identity.key, identity);
    if (unrecorded.size > MOST_UNRECORDED) unrecorded.delete(unrecorded.keys().next().value as string);
    await this.#tryToMark([identity]);
  }

  /** Whether this event's work is done, though the store does not know. It says so once, and core then records it. */
  take({ key }: Identity): boolean {
    return this.#unrecorded.delete(key);
  }

  /** An event whose key the store forgets is meant to run again, so it must not be marked done afterwards. */
  onForget(key: string): void {
    this.#unrecorded.delete(key);
  }

  /** Makes a last try, once the node's runs have released their claims. */
  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#retry);
    if (this.#unrecorded.size === 0) return;
    await waitAtMost(CLOSING_MILLISECONDS, this.#tryToMark(this.#unrecorded.values()));
  }

  async #tryToMark(identities: Iterable<Identity>): Promise<void> {
    try {
      for (const { key, keepFor, group } of identities) {
        const claim = await this.#store.claim(key, keepFor, undefined, group);
        if (claim === "busy") continue;
        // The key may have been forgotten while the store was being asked.
        if (claim !== "done" && !this.#unrecorded.has(key)) await claim.release();
        else if (claim === "done" || (await claim.complete())) this.#unrecorded.delete(key);
      }
    } catch {
      // Each delivery meets the same failure, and reports it.
    }
    if (this.#isClosed || this.#unrecorded.size === 0) return;
    this.#retry ??= setTimeout(() => {
      this.#retry = undefined;
      void this.#tryToMark(this.#unrecorded.values());
    }, RETRY_MILLISECONDS).unref();
  }
}
