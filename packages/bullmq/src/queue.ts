// Opens BullMQ's worker and queue for one endpoint.
import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { setupError } from "@hookvet/core/internal";
import type { InboxSettings } from "@hookvet/inbox/backend";
import type * as BullMQ from "bullmq";
import type { Server } from "./catalogue.js";
import { type ClientLoaders, loadClient } from "./clients.js";

const RETRY_PAUSE = 500;

export type Library = typeof BullMQ;

export async function loadBullmq(loaders: ClientLoaders): Promise<Library> {
  const bullmq = await loadClient<Library>("The inbox's worker", ["bullmq"], loaders);
  if (typeof bullmq.createPostgresBackend === "function") return bullmq;
  throw setupError({
    code: "missing_package",
    message: `The inbox's worker needs BullMQ 6. Run "npm install bullmq@6".`,
  });
}

/** BullMQ takes no colon in a queue's name. The digest keeps apart names that would then look alike. */
export function queueName(prefix: string, endpoint: string): string {
  return `${prefix}-${endpoint.replace(/\W/g, "_").slice(0, 40)}-${hash("sha256", JSON.stringify(endpoint)).slice(0, 12)}`;
}

/** The worker is not yet running. The queue shares its connections, and closes with it. */
export async function openQueue(
  bullmq: Library,
  server: Server,
  name: string,
  { concurrency, lease }: InboxSettings,
  processor: BullMQ.Processor,
): Promise<{ worker: BullMQ.Worker; queue: BullMQ.Queue }> {
  class PatientWorker extends bullmq.Worker {
    // On PostgreSQL, BullMQ would try again at once, thousands of times a second, when a connection is reset.
    protected override moveToActive(token: string, workerName?: string) {
      return super.moveToActive(token, workerName).catch(async (error) => {
        await sleep(RETRY_PAUSE);
        throw error;
      });
    }

    // It would also wait an hour for a notification that a cut connection has lost.
    override get maximumBlockTimeout(): number {
      return 5;
    }
  }

  const { options, factory } = await server.reachQueue(bullmq);
  const timing = { lockDuration: lease, stalledInterval: Math.ceil(lease / 2), runRetryDelay: RETRY_PAUSE };
  // Core counts crashes itself, since only it can tell the entry that kills its process from those beside it.
  const all = { ...options, ...timing, concurrency, maxStalledCount: 2 ** 30, autorun: false };
  const worker = new PatientWorker(name, processor, all, factory as never);
  const queue = new bullmq.Queue(name, options, () => worker.getBackend());
  // The worker is told of the same errors.
  queue.on("error", () => {});
  return { worker, queue };
}
