import { join } from "node:path";
import type { Store } from "@hookvet/core";
import { setupError } from "@hookvet/core/internal";
import { type OpenedStore, openStore, parseLocation } from "@hookvet/open";
import { redisStore } from "@hookvet/redis";
import type { ICredentialsDecrypted, INodeCredentialTestResult } from "n8n-workflow";
import type { Configuration } from "./configuration.js";
import { host } from "./host.js";
import { sentenceFor } from "./wording.js";

/** The longest Max Run Time, after which no run can still need a store that the node has stopped using. */
const LONGEST_RUN = 86_400_000;

/** Where a node remembers its events. */
export interface Memory {
  /** For people, to follow "Events are remembered in". */
  readonly label: string;
  readonly store: Store<unknown>;
}

/** Opens a store with n8n's own clients, since a community package can bring none. */
function openAt(location: string): Promise<OpenedStore> {
  const { load } = host();
  return openStore(location, { clients: { ioredis: () => load("ioredis"), pg: () => load("pg") } });
}

/** Throws unless the credential holds a server's URL. A path would let its author write a file anywhere. */
function serverLabel(url: string): string {
  if (/^\W*(rediss?|postgres(ql)?):\/\//i.test(url)) return parseLocation(url).label;
  throw setupError("the store's URL must start with redis://, rediss:// or postgres://.");
}

/**
 * Opens at its first use, and again at the next if that failed. So a server that is down is a failure of the store,
 * which senders retry, and the node works again as soon as the server does.
 */
function onDemand(location: string): Store<unknown> & { close(): void } {
  let opening: Promise<OpenedStore> | undefined;
  const open = () => {
    opening ??= openAt(location).catch((error) => {
      opening = undefined;
      throw error;
    });
    return opening;
  };
  return {
    // The shortest lease of the three stores. It only sets how often a claim is renewed.
    lease: 10_000,
    claim: async (...args) => (await open()).claim(...args),
    pin: async (...args) => (await open()).pin(...args),
    peek: async (...args) => (await open()).peek?.(...args),
    warnings: async () => (await (await open()).warnings?.()) ?? [],
    close: () => void opening?.then((store) => store.close()).catch(() => {}),
  };
}

const opened = new Map<string, { location: string; store: ReturnType<typeof onDemand> }>();
let queueStore: Store | undefined;

/** Nodes share a file or a connection. Their keys keep them apart. */
function shared(owner: string, location: string): Store<unknown> {
  const former = opened.get(owner);
  if (former?.location === location) return former.store;
  if (former) setTimeout(former.store.close, LONGEST_RUN).unref();
  const store = onDemand(location);
  opened.set(owner, { location, store });
  return store;
}

/** Throws if the choice is unsound, but connects to nothing yet. */
export function memoryOf({ memory }: Configuration): Memory {
  const { queue, dataFolder } = host();
  if (memory.kind === "server") {
    return { label: serverLabel(memory.url), store: shared(`credential ${memory.credentialId}`, memory.url) };
  }
  if (memory.kind === "automatic" && queue) {
    queueStore ??= redisStore(queue.redis(), { prefix: queue.prefix });
    return { label: "the Redis of n8n's queue", store: queueStore };
  }
  return { label: "a file in n8n's data folder", store: shared("file", join(dataFolder, "hookvet", "events.db")) };
}

/** The store credential's test, which connects. */
export async function testStore({ data }: ICredentialsDecrypted): Promise<INodeCredentialTestResult> {
  try {
    const url = String(data?.url ?? "");
    const label = serverLabel(url);
    const store = await openAt(url);
    await Promise.resolve(store.peek?.("test")).finally(() => store.close());
    return { status: "OK", message: `Connected to ${label}.` };
  } catch (error) {
    return { status: "Error", message: sentenceFor(error) };
  }
}
