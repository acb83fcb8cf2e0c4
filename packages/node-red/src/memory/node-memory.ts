import { existsSync } from "node:fs";
import type { Config } from "../config/read-config.js";
import type { Reporter } from "../report/reporter.js";
import { type DataFolder, endpointName } from "./data-folder.js";
import { LateSuccesses } from "./late-successes.js";
import { NodeInbox } from "./node-inbox.js";
import { storeAt } from "./stores.js";

/** One running node's store, and its inbox if it has one. */
export interface NodeMemory {
  /** Core's options for them. */
  readonly options: object;
  readonly inbox: NodeInbox | undefined;
  readonly lateSuccesses: LateSuccesses;
  release(): Promise<void>;
}

function inboxAt(file: string, { reply, attempts }: Config, { status }: Reporter): NodeInbox | undefined {
  const storesEvents = reply === "inbox";
  // After a change of Reply, what was acknowledged before must still run.
  if (!storesEvents && !existsSync(file)) return undefined;
  const inbox = new NodeInbox(file, attempts, (backlog) =>
    status.backlog(storesEvents || backlog.waiting + backlog.failed + backlog.skipped > 0 ? backlog : undefined),
  );
  inbox.countSoon();
  return inbox;
}

export function openMemory(id: string, config: Config, folder: DataFolder, reporter: Reporter): NodeMemory {
  const inbox = inboxAt(folder.inbox(id), config, reporter);
  const store = storeAt(config.storeUrl ?? folder.store);
  let isReleased = false;
  const lateSuccesses = new LateSuccesses(store);
  const releaseStore = store.hold(lateSuccesses);
  store.open().catch((error) => isReleased || reporter.storeFault(error));

  const inline = config.reply === "inbox" ? [] : () => true;
  return {
    options: { name: endpointName(id), store, ...(inbox && { inbox: inbox.inbox, inline }) },
    inbox,
    lateSuccesses,
    async release() {
      isReleased = true;
      await lateSuccesses.close();
      releaseStore();
    },
  };
}
