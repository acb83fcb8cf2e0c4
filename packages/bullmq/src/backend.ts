import type { InboxBackend, InboxSettings, NewEntry } from "@hookvet/inbox/backend";
import { serverAccess } from "./access.js";
import { batched } from "./batch.js";
import type { Server } from "./catalogue.js";
import type { ClientLoaders } from "./clients.js";
import { queueName } from "./queue.js";
import { Relay } from "./relay.js";
import { batchOf, entryOf, idAt, isId, labelOf, packedIn, searchOf } from "./rows.js";
import { startWorking } from "./work.js";

/** How many ids one step takes, so that none holds the server for long. */
const PAGE = 500;

async function inPages(given: readonly string[], change: (ids: string[]) => Promise<number>): Promise<number> {
  const ids = given.filter(isId);
  let count = 0;
  for (let start = 0; start < ids.length; start += PAGE) count += await change(ids.slice(start, start + PAGE));
  return count;
}

export function backendOn(
  open: () => Promise<Server>,
  prefix: string,
  settings: InboxSettings,
  loaders: ClientLoaders,
): InboxBackend & { reach(): Promise<void> } {
  const { connect, reach, prepare, close } = serverAccess(open, prefix);
  const catalogue = async () => (await connect()).catalogue;
  const relays = new Map<string, Relay>();

  async function addAll(entries: NewEntry[]) {
    const batch = batchOf(entries);
    const keptIds = await (await catalogue()).add(batch);
    for (const { name } of entries) relays.get(name)?.nudge();
    return batch.rows.map(([id], at) =>
      keptIds.length > 0 ? { id: keptIds[at], isRepeat: keptIds[at] !== id } : { id, isRepeat: false },
    );
  }
  const store = batched(addAll, ({ body }) => body.length);

  return {
    isLocal: false,
    reach,
    prepare,
    close,

    async add(entry) {
      const { id, isRepeat } = await store(entry);
      if (!id) throw new Error("An earlier entry for this delivery was removed just as it came.");
      return { id, isRepeat };
    },

    pin: async (key, digest, keepFor) => (await catalogue()).pin(key, digest, Math.ceil(keepFor)),

    work(name, worker) {
      const relay = new Relay(labelOf(name));
      relays.set(name, relay);
      return startWorking({ connect, loaders, settings, relay, queueName: queueName(prefix, name) }, worker);
    },

    async list(selection, limit, before) {
      const { list } = await catalogue();
      if (before !== undefined && !isId(before)) return [];
      return (await list(searchOf(selection, before), limit)).map(entryOf);
    },

    async get(id) {
      const { find, payload } = await catalogue();
      if (!isId(id)) return undefined;
      const [[row], bytes] = await Promise.all([find([id]), payload(id)]);
      return row && bytes ? { ...entryOf(row), ...packedIn(bytes) } : undefined;
    },

    async count(selection, periods) {
      const { since = 0, until = 0 } = selection;
      const search = searchOf(selection);
      const inner = Array.from({ length: periods - 1 }, (_, at) =>
        idAt(since + ((until - since) * (at + 1)) / periods),
      );
      return (await catalogue()).count(search, [search.from, ...inner, search.to]);
    },

    async replay(ids, restart) {
      const { find, replay } = await catalogue();
      const count = await inPages(ids, async (page) => {
        const rows = (await find(page)).filter(({ state }) => state !== "running");
        const restarted = rows.map((row) => {
          const { id, state, ticket } = row;
          return { id, state, ticket, progress: JSON.stringify(restart(entryOf(row))) };
        });
        return replay(restarted);
      });
      for (const relay of relays.values()) relay.nudge();
      return count;
    },

    remove: async (ids) => inPages(ids, (await catalogue()).remove),
  };
}
