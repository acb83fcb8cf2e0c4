import type { Store } from "@hookvet/core";

type ClosableStore = Store<unknown> & { close(): Promise<void> };

/** Milliseconds. Until the store is open, core only needs to see that there is a lease, which means it is shared. */
const LEASE_UNTIL_OPEN = 10_000;

/**
 * A store that opens on first use, and tries again on the next if that failed. While its server is down, senders get
 * an error that they retry, and the node works again as soon as the server does.
 * It is for the stores that `openStore` gives, which all read former keys and have `peek` and `forget`.
 */
export class LazyStore implements Store<unknown> {
  readonly readsFormerKeys = true;
  readonly #connect: () => Promise<ClosableStore>;
  #opening: Promise<ClosableStore> | undefined;
  #lease = LEASE_UNTIL_OPEN;

  constructor(connect: () => Promise<ClosableStore>) {
    this.#connect = connect;
  }

  get lease(): number {
    return this.#lease;
  }

  claim: Store<unknown>["claim"] = async (...args) => (await this.open()).claim(...args);
  pin: Store["pin"] = async (...args) => (await this.open()).pin(...args);
  peek: Store["peek"] = async (...args) => (await this.open()).peek?.(...args);
  warnings: Store["warnings"] = async () => (await (await this.open()).warnings?.()) ?? [];

  async forget(key: string, group?: string): Promise<void> {
    await (await this.open()).forget?.(key, group);
  }

  async open(): Promise<Store<unknown>> {
    this.#opening ??= this.#connect().catch((error) => {
      this.#opening = undefined;
      throw error;
    });
    const store = await this.#opening;
    this.#lease = store.lease ?? LEASE_UNTIL_OPEN;
    return store;
  }

  /** For when no node uses the store, so a failure is not reported. A later use opens it again. */
  close(): void {
    this.#opening?.then((store) => store.close()).catch(() => {});
    this.#opening = undefined;
  }
}
