import type { Inbox } from "@hookvet/inbox";
import { type ClientLoaders, findInstalled } from "./clients.js";
import { createBullmqInbox } from "./create.js";
import type { BullmqInboxOptions } from "./options.js";

export type { BullmqInboxOptions };

// A bundler or a serverless host ships only the packages that it sees imported, and forgives a missing one only in `try`.
const LOADERS: ClientLoaders = {
  async bullmq() {
    try {
      return await import("bullmq");
    } catch {
      return findInstalled("bullmq");
    }
  },
  async ioredis() {
    try {
      return await import("ioredis");
    } catch {
      return findInstalled("ioredis");
    }
  },
  async pg() {
    try {
      return await import("pg");
    } catch {
      return findInstalled("pg");
    }
  },
};

/**
 * An inbox for many machines, on Redis or PostgreSQL. It needs the `bullmq` package, and `ioredis` or `pg`.
 *
 * @example
 * const inbox = bullmqInbox({ connection: process.env.REDIS_URL });
 * app.post("/github", webhook({ sender: github, secret, name: "github", inbox }, { push: deploy }));
 */
export function bullmqInbox(options: BullmqInboxOptions): Inbox {
  return createBullmqInbox(options, LOADERS).inbox;
}
