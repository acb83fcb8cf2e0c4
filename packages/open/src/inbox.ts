import { type ClientLoaders, createBullmqInbox } from "@hookvet/bullmq/internal";
import type { Inbox, InboxOptions } from "@hookvet/inbox";
import { sqliteInbox } from "@hookvet/sqlite";
import { type Location, parseLocation, unreachable } from "./location.js";

/** The options of `openInbox`. */
export interface OpenInboxOptions extends InboxOptions {
  /** Client loaders for bundled code, as in `{ pg: () => import("pg") }`. Default: the installed packages. */
  clients?: ClientLoaders;
}

export interface OpenedInbox extends Inbox, Pick<Location, "kind" | "label"> {}

async function inboxAt(location: Location, { clients, ...options }: OpenInboxOptions): Promise<Inbox> {
  if (location.kind === "sqlite") return sqliteInbox(location.target, options);
  const { inbox, reach } = createBullmqInbox({ ...options, ...splitPrefix(location.target) }, clients);
  try {
    await reach();
    return inbox;
  } catch (error) {
    await inbox.close();
    throw error instanceof TypeError && "problem" in error ? error : unreachable(location, error);
  }
}

function splitPrefix(target: string): { connection: string; prefix: string | undefined } {
  const url = new URL(target);
  const prefix = url.searchParams.get("prefix") ?? undefined;
  if (prefix !== undefined) url.searchParams.delete("prefix");
  return { connection: url.href, prefix };
}

/**
 * Opens the inbox at a path, a redis:// URL or a postgres:// URL. A URL may end in `?prefix=name`. Nothing is created
 * until an endpoint uses it. If the server cannot be reached, it rejects with a set-up error that has no password.
 *
 * @example
 * const inbox = await openInbox(process.env.INBOX_URL ?? "webhooks.db", { attempts: 10 });
 */
export async function openInbox(location: string, options: OpenInboxOptions = {}): Promise<OpenedInbox> {
  const place = parseLocation(location);
  return Object.assign(await inboxAt(place, options), { kind: place.kind, label: place.label });
}
