import { checkOptionNames, numberOption } from "../option-checks.js";
import { elapsed } from "../timing.js";
import { Shelves } from "./shelves.js";
import type { Claim, Store } from "./store.js";

export const DEFAULT_CAPACITY = 100_000;

export interface MemoryStoreOptions {
  /** How many ids and pins to hold. Default 100,000. */
  capacity?: number;
  /** The clock by which ids and pins expire, in milliseconds. Default: one that never steps. */
  now?: () => number;
  /** Told when ids are forgotten early. Default `console.warn`. */
  warn?: (message: string) => void;
}

/** Remembers deliveries in this process, in bounded memory and with no timer. It is the default store. */
export function memoryStore(options: MemoryStoreOptions = {}): Store {
  checkOptionNames("memoryStore", options, ["capacity", "now", "warn"]);
  const { now = elapsed, warn = (message) => console.warn(`hookvet: ${message}`) } = options;
  const shelves = new Shelves(numberOption("capacity", options.capacity, DEFAULT_CAPACITY, 1), warn);

  function peek(key: string, group = ""): "done" | "busy" | undefined {
    const shelf = shelves.find(group);
    if ((shelf?.done.get(key) ?? Number.NaN) >= now()) return "done";
    return (shelf?.running.get(key)?.lapses ?? Number.NaN) >= elapsed() ? "busy" : undefined;
  }

  return {
    isInProcess: true,
    peek,

    claim(key, keepFor, runFor = Number.POSITIVE_INFINITY, group = "") {
      const state = peek(key, group);
      if (state) return state;
      const old = shelves.find(group);
      if (old?.done.delete(key) || old?.running.delete(key)) shelves.free();

      const { running, done } = shelves.withRoom(group, now());
      const giveUp = () => running.get(key) === claim && running.delete(key);
      const claim: Claim & { lapses: number } = {
        lapses: elapsed() + runFor,
        complete: () => giveUp() && !!done.set(key, now() + keepFor),
        release() {
          if (giveUp()) shelves.free();
        },
      };
      running.set(key, claim);
      return claim;
    },

    forget(key, group = "") {
      if (shelves.find(group)?.done.delete(key)) shelves.free();
    },

    pin(key, digest, keepFor, freshFor, group = "") {
      const time = now();
      const found = shelves.find(group);
      const { pins } = found?.pins.has(key) ? found : shelves.withRoom(group, time);
      const pin = pins.get(key);
      const held = pin && pin.expires >= time ? pin : undefined;
      // Even a refused body shows that a fresh signature for this key is about.
      const freshUntil = Math.max(time + freshFor, held?.freshUntil ?? 0);
      if (held && held.digest !== digest) {
        held.freshUntil = freshUntil;
        return false;
      }
      pins.set(key, { digest, expires: time + keepFor, freshUntil });
      return true;
    },
  };
}
