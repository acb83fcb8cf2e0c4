// How a memory store shares its room among tenants, so that each can crowd out only itself.

/** An id that is claimed or done. */
export interface Entry {
  isDone: boolean;
  /** When a claim lapses or a finished id expires. Workers cancel an abandoned request's timers, so this is a time. */
  expires: number;
}

export interface Pin {
  digest: string;
  expires: number;
  /** Until then its signature is valid, so it must not be dropped. */
  freshUntil: number;
}

/** One tenant's ids and pins. Maps keep the order of insertion, so the oldest come first. */
export interface Group {
  readonly ids: Map<string, Entry>;
  readonly pins: Map<string, Pin>;
}

const FORGOT =
  "The memory store is full and forgot its oldest ids, so their retries would run again. Use a shared store.";
/** A tenth of the room is freed at once, so that the walk over the entries is paid rarely. */
const KEPT = 0.9;
const SWEEP_PAUSE = 1000;

const sizeOf = ({ ids, pins }: Group) => ids.size + pins.size;

export function createGroups(
  capacity: number,
  warn: (message: string) => void,
  hasExpired: (item: Entry | Pin) => boolean,
) {
  const groups = new Map<string, Group>();
  let used = 0;
  let nextSweep = Number.NEGATIVE_INFINITY;

  /** Drops what `canGo`, oldest first, until the group is down to `size`. Says whether it dropped any. */
  function drop<Item>(group: Group, items: Map<string, Item>, size: number, canGo: (item: Item) => boolean): boolean {
    const before = used;
    for (const [key, item] of items) {
      if (sizeOf(group) <= size) break;
      if (canGo(item)) remove(items, key);
    }
    return used < before;
  }

  function remove(items: Map<string, unknown>, key: string): void {
    if (items.delete(key)) used--;
  }

  function forgetOldest(group: Group, size: number): boolean {
    const hasForgotten = drop(group, group.ids, size, ({ isDone }) => isDone);
    if (hasForgotten) warn(FORGOT);
    return hasForgotten;
  }

  function sweep(time: number): void {
    for (const [name, group] of groups) {
      drop(group, group.ids, 0, hasExpired);
      drop(group, group.pins, 0, hasExpired);
      if (sizeOf(group) === 0) groups.delete(name);
    }
    const goal = capacity * KEPT;
    for (const group of [...groups.values()].sort((a, b) => sizeOf(b) - sizeOf(a))) {
      if (used <= goal) return;
      const size = Math.max(sizeOf(group) - (used - goal), goal / groups.size);
      // A pin whose signature has gone stale guards less than a finished id does, so these go first.
      drop(group, group.pins, size, ({ freshUntil }) => freshUntil < time);
      forgetOldest(group, size);
      // Smaller tenants do not pay for what a larger one must keep.
      if (sizeOf(group) > size) break;
    }
    // Where most entries are still needed, a sweep for each request would cost more than it frees.
    if (used > goal) nextSweep = time + SWEEP_PAUSE;
  }

  function makeRoom(name: string, time: number): void {
    if (time >= nextSweep) sweep(time);
    if (used < capacity) return;
    const own = groups.get(name);
    // Where others fill the store with entries that must stay, a tenant still gets its share, up to a hard bound.
    const isUnderShare = !own || sizeOf(own) < capacity / groups.size;
    if (isUnderShare ? used < 2 * capacity : forgetOldest(own, sizeOf(own) * KEPT)) return;
    throw new Error(`The memory store is full: all ${capacity} entries are still needed.`);
  }

  return {
    find: (name: string) => groups.get(name),
    remove,
    /** Gives the group, with room for one more item. Throws if all that it could drop is still needed. */
    withRoom(name: string, now: () => number): Group {
      if (used >= capacity) makeRoom(name, now());
      let group = groups.get(name);
      if (!group) {
        group = { ids: new Map(), pins: new Map() };
        groups.set(name, group);
      }
      used++;
      return group;
    },
  };
}
