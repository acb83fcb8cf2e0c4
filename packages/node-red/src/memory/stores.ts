import { LazyStore } from "@hookvet/front-end";
import { openStore } from "@hookvet/open";

/** A deploy takes less than this, so it does not cost a new connection. */
const IDLE_MILLISECONDS = 30_000;

/** What a node that uses the store wants to hear of. */
interface StoreUser {
  onForget(key: string): void;
}

/** The store at one location. It closes once no node has used it for a while. */
class SharedStore extends LazyStore {
  readonly #users = new Set<StoreUser>();
  #idle: NodeJS.Timeout | undefined;

  override forget(key: string, group?: string): Promise<void> {
    for (const user of this.#users) user.onForget(key);
    return super.forget(key, group);
  }

  /** Keeps the store open until the function that it gives is called. */
  hold(user: StoreUser): () => void {
    this.#users.add(user);
    clearTimeout(this.#idle);
    return () => {
      this.#users.delete(user);
      if (this.#users.size === 0) this.#idle = setTimeout(() => this.close(), IDLE_MILLISECONDS).unref();
    };
  }
}

const stores = new Map<string, SharedStore>();

/** All the nodes that name one location share its connection. */
export function storeAt(location: string): SharedStore {
  const store = stores.get(location) ?? new SharedStore(() => openStore(location));
  stores.set(location, store);
  return store;
}
