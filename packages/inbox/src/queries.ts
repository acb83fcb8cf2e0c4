// The methods with which people and tools look into an inbox.

import type { EntryState } from "@hookvet/core";
import { badOption, checkOptionNames, problemOf, setupError } from "@hookvet/core/internal";
import type { InboxBackend, Packed, Selection, StoredEntry } from "./backend-types.js";
import { unpack } from "./format.js";
import type { Counts, Entry, EntryFilter, FullEntry, Inbox } from "./inbox.js";
import { restart } from "./progress.js";
import { countOption } from "./settings.js";

export const ENTRY_STATES: readonly EntryState[] = ["waiting", "running", "done", "failed", "unhandled"];
const PAGE = 500;

function textOption(name: string, value: unknown): string | undefined {
  if (value === undefined || typeof value === "string") return value;
  throw badOption(name, "a string");
}

function timeOption(name: string, value: unknown): number | undefined {
  if (value === undefined) return undefined;
  if (value instanceof Date && !Number.isNaN(value.getTime())) return value.getTime();
  throw badOption(name, "a valid Date");
}

function selectionOf(what: string, filter: EntryFilter, others: readonly string[] = []): Selection {
  checkOptionNames(what, filter, ["state", "name", "type", "tenant", "since", "until", ...others]);
  const { state } = filter;
  if (state !== undefined && !ENTRY_STATES.includes(state))
    throw badOption("state", `one of ${ENTRY_STATES.join(", ")}`);
  return {
    state,
    name: textOption("name", filter.name),
    type: textOption("type", filter.type),
    tenant: textOption("tenant", filter.tenant),
    since: timeOption("since", filter.since),
    until: timeOption("until", filter.until),
  };
}

/** A variable that was never set must not widen what is replayed or removed. */
function selectionToChange(what: string, filter: EntryFilter): Selection {
  const selection = selectionOf(what, filter);
  const unset = Object.entries(selection).find(([name, value]) => value === undefined && name in filter);
  if (!unset) return selection;
  throw setupError(`${what}'s ${unset[0]} is undefined. Give it a value, or leave it out to match every entry.`);
}

function idsIn(given: unknown): string[] {
  const ids = [given].flat();
  if (ids.every((id) => typeof id === "string")) return [...new Set(ids)];
  throw badOption("an entry's id", "a string, as list gives it");
}

const dateOf = (time: number | undefined) => (time === undefined ? undefined : new Date(time));

function entryOf(stored: StoredEntry): Entry {
  const { id, name, sender, type, tenant, deliveryId, state, progress } = stored;
  return {
    ...{ id, name, sender, type, tenant, deliveryId, state },
    receivedAt: new Date(stored.receivedAt),
    nextAttemptAt: state === "waiting" ? dateOf(stored.runAt) : undefined,
    finishedAt: dateOf(progress?.finishedAt),
    attempts: (progress?.attempts ?? []).map(({ startedAt, duration, error }) => ({
      startedAt: new Date(startedAt),
      duration,
      error,
    })),
  };
}

function fullEntryOf(stored: StoredEntry & Packed): FullEntry {
  try {
    const { request, body } = unpack(stored);
    return { ...entryOf(stored), ...request, body };
  } catch (error) {
    throw new Error(`hookvet: entry ${stored.id} cannot be read. ${problemOf(error)}`);
  }
}

export function queries(backend: InboxBackend): Omit<Inbox, "close" | "~attach"> {
  const replay: Inbox["replay"] = async (ids) => backend.replay(idsIn(ids), restart);
  const remove: Inbox["remove"] = async (ids) => backend.remove(idsIn(ids));

  /** Goes from the newest to the oldest, so an entry that fails again meanwhile is not met twice. */
  async function changeAll(selection: Selection, change: Inbox["replay"], onProgress?: (count: number) => void) {
    let count = 0;
    let before: string | undefined;
    do {
      const ids = (await backend.list(selection, PAGE, before)).map(({ id }) => id);
      if (ids.length === 0) break;
      count += await change(ids);
      onProgress?.(count);
      before = ids[PAGE - 1];
    } while (before !== undefined);
    return count;
  }

  return {
    replay,
    remove,
    replayAll: async (filter, onProgress) => changeAll(selectionToChange("replayAll", filter), replay, onProgress),
    removeAll: async (filter, onProgress) => changeAll(selectionToChange("removeAll", filter), remove, onProgress),

    async list(options = {}) {
      const selection = selectionOf("list", options, ["limit", "before"]);
      const limit = countOption("limit", options.limit, 50, 1000);
      return (await backend.list(selection, limit, textOption("before", options.before))).map(entryOf);
    },

    async get(id) {
      const stored = await backend.get(idsIn(id)[0] ?? "");
      return stored && fullEntryOf(stored);
    },

    counts: async (filter = {}) => (await backend.count(selectionOf("counts", filter), 1))[0] as Counts,

    async timeline(options) {
      const selection = selectionOf("timeline", options, ["periods"]);
      const { since, until = Date.now() + 1 } = selection;
      if (since === undefined || since >= until) throw badOption("since", "a Date that is earlier than until");
      const periods = countOption("periods", options.periods, 24, 500);
      const edge = (index: number) => new Date(Math.ceil(since + ((until - since) * index) / periods));
      const counted = await backend.count({ ...selection, until }, periods);
      return counted.map((counts, index) => ({ since: edge(index), until: edge(index + 1), ...counts }));
    },
  };
}
