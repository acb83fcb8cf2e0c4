import { hash } from "node:crypto";
import { setupError } from "@hookvet/core/internal";
import type { Inbox } from "@hookvet/inbox";
import { createInbox, inboxSettings } from "@hookvet/inbox/backend";
import { backendOn } from "./backend.js";
import type { ClientLoaders } from "./clients.js";
import type { BullmqInboxOptions } from "./options.js";
import { openPostgres } from "./postgres/server.js";
import { openRedis } from "./redis/server.js";

const FORMS = "a redis://, rediss:// or postgres:// URL, an ioredis client, a pg Pool, or the options for one";

// No message here shows the connection, since it may hold a password.
function openerFor(connection: string | object) {
  if (typeof connection === "string") {
    // With a bare / in its password, a URL may still parse, and a client's error would then show a part of it.
    const url = URL.canParse(connection) ? new URL(connection) : undefined;
    const isSound = url && !(url.pathname + url.hash).includes("@");
    if (isSound && /^rediss?:\/\//.test(connection)) return openRedis;
    if (isSound && /^postgres(ql)?:\/\//.test(connection)) return openPostgres;
    throw setupError(`connection must be ${FORMS}. In a password, write / ? # and @ as %2F %3F %23 and %40.`);
  }
  if ("totalCount" in connection) return openPostgres;
  const isClient = "defineCommand" in connection;
  if (!isClient && Object.getPrototypeOf(connection)?.constructor.name !== "Object") {
    throw setupError(`connection must be ${FORMS}.`);
  }
  if (["connectionString", "database", "user"].some((name) => name in connection)) return openPostgres;
  const { keyPrefix } = (isClient ? Reflect.get(connection, "options") : connection) as { keyPrefix?: string };
  if (keyPrefix) throw setupError("BullMQ cannot work with ioredis's keyPrefix. Use the inbox's prefix option.");
  return openRedis;
}

/** `reach` rejects unless the server answers. */
export function createBullmqInbox(
  options: BullmqInboxOptions,
  loaders: ClientLoaders = {},
): { inbox: Inbox; reach(): Promise<void> } {
  const settings = inboxSettings("bullmqInbox", options, ["connection", "prefix"]);
  const { prefix = "hookvet" } = options;
  if (typeof prefix !== "string" || !/^[a-z][a-z\d_]{0,39}$/.test(prefix)) {
    throw setupError("prefix must be up to 40 lower-case letters, digits and _, and start with a letter.");
  }
  const connection = typeof options.connection === "string" ? options.connection.trim() : options.connection;
  const missing = setupError(`connection is missing. Is its environment variable set? It takes ${FORMS}.`);
  const open = connection && openerFor(typeof connection === "object" ? connection : String(connection));
  const backend = backendOn(
    async () => (open ? open(connection, prefix, loaders) : Promise.reject(missing)),
    prefix,
    settings,
    loaders,
  );
  // Not refused before an endpoint needs it, because `next build` loads a route without its environment.
  const refuse = () => {
    throw missing;
  };
  const place = typeof connection === "string" ? hash("sha256", `${prefix} ${connection}`) : undefined;
  return {
    inbox: createInbox(open ? { ...backend, place } : { ...backend, prepare: refuse }, settings),
    reach: backend.reach,
  };
}
