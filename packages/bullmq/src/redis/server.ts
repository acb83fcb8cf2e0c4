import { withoutAttachments } from "@hookvet/core/internal";
import type { Cluster, Redis, RedisOptions } from "ioredis";
import type { Server } from "../catalogue.js";
import { type ClientLoaders, loadClient } from "../clients.js";
import { redisCatalogue } from "./catalogue.js";

const SHARED: RedisOptions = {
  lazyConnect: false,
  enableOfflineQueue: true,
  retryStrategy: () => 250,
  // After a failover, the old address may lead to a replica.
  reconnectOnError: ({ message }) => message.startsWith("READONLY"),
};

/** A sender is waiting, so a command fails as soon as its connection does. */
const FOR_CATALOGUE: RedisOptions = { maxRetriesPerRequest: 0, socketTimeout: 5000, commandTimeout: 15_000 };

/** BullMQ requires that commands wait for as long as Redis is away. Its own longest wait is ten seconds. */
const FOR_QUEUE: RedisOptions = { maxRetriesPerRequest: null, socketTimeout: 15_000, commandTimeout: undefined };

async function connector(connection: string | object, loaders: ClientLoaders): Promise<(own: RedisOptions) => Redis> {
  if (typeof connection === "object" && "defineCommand" in connection) {
    const client = connection as Redis | Cluster;
    if (!client.isCluster) return (own) => (client as Redis).duplicate({ ...SHARED, ...own });
    return () => (client as Cluster).duplicate([], { lazyConnect: false }) as unknown as Redis;
  }
  const Client = await loadClient<typeof Redis>("An inbox on Redis", ["ioredis"], loaders);
  const { url, ...given } = typeof connection === "string" ? { url: connection } : (connection as { url?: string });
  return (own) => {
    const options = { ...given, ...SHARED, ...own };
    return url ? new Client(url, options as object) : new Client(options as object);
  };
}

export async function openRedis(connection: string | object, prefix: string, loaders: ClientLoaders): Promise<Server> {
  const connect = await connector(connection, loaders);
  const client = connect(FOR_CATALOGUE);
  let forQueue: Redis | undefined;

  // A command that dies with its connection is only told that it ran out of retries.
  let fault: unknown;
  client.on("error", (error) => (fault = error)).on("ready", () => (fault = undefined));
  function explain(error: unknown): never {
    const isCut = (error as Error).name === "MaxRetriesPerRequestError";
    throw withoutAttachments(isCut ? (fault ?? new Error("The connection to Redis was cut.")) : error);
  }

  return {
    catalogue: redisCatalogue(client, `{${prefix}}:inbox:`, explain),

    async reachQueue() {
      // Each worker listens for errors too, and reports them.
      forQueue ??= connect(FOR_QUEUE).on("error", () => {});
      return { options: { connection: forQueue, prefix: `{${prefix}}:bull` } };
    },

    async close() {
      client.disconnect();
      forQueue?.disconnect();
    },
  };
}
