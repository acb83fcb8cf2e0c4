// Runs one endpoint's entries, from the first connection until it is told to stop.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { InboxSettings, Worker, Working } from "@hookvet/inbox/backend";
import type { Job } from "bullmq";
import { attempter } from "./attempts.js";
import type { Catalogue, Server } from "./catalogue.js";
import type { ClientLoaders } from "./clients.js";
import { loadBullmq, openQueue } from "./queue.js";
import type { Relay } from "./relay.js";

const START_PAUSE = 1000;
const SWEEP = 500;
const LONGEST_SWEEP_PAUSE = 5000;

/** Milliseconds that stopping gives BullMQ, which waits for as long as its server is away. */
const CLOSE_TIMEOUT = 2000;

export interface WorkPlan {
  readonly connect: () => Promise<Server>;
  readonly loaders: ClientLoaders;
  readonly settings: InboxSettings;
  readonly queueName: string;
  readonly relay: Relay;
}

const pause = (milliseconds: number, signal: AbortSignal) => sleep(milliseconds, undefined, { signal }).catch(() => {});
const withCloseTimeout = (work: Promise<unknown>) =>
  Promise.race([work, sleep(CLOSE_TIMEOUT, undefined, { ref: false })]);

async function sweep(catalogue: Catalogue, every: number, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    // The relay meets the same failure, and reports it.
    const isMore = await catalogue.sweep(SWEEP).catch(() => false);
    if (!isMore) await pause(every, signal);
  }
}

export function startWorking({ connect, loaders, settings, queueName, relay }: WorkPlan, core: Worker): Working {
  const stopper = new AbortController();
  const { signal } = stopper;
  const stopped = once(signal, "abort");
  const running = new Set<Promise<void>>();
  let isOver = false;

  async function serve(): Promise<void> {
    const [server, bullmq] = await Promise.all([connect(), loadBullmq(loaders)]);
    if (signal.aborted) return;
    const attempt = attempter(server.catalogue, core, signal);

    async function process({ data, attemptsStarted }: Job, _token?: string, leaseLost?: AbortSignal): Promise<void> {
      if (isOver) throw new Error("The worker has stopped.");
      const run = attempt({ id: data.id, ticket: data.ticket, holder: attemptsStarted }, leaseLost);
      running.add(run);
      await run.finally(() => running.delete(run));
      relay.nudge();
    }

    const { worker, queue } = await openQueue(bullmq, server, queueName, settings, process);
    const report = (error: unknown) =>
      signal.aborted || core.report("The inbox's queue failed, and will go on.", error);
    worker.on("error", report);
    worker.on("lockRenewalFailed", (ids) => {
      for (const id of ids) worker.cancelJob(id, "The entry's lease was lost.");
    });
    try {
      await Promise.race([worker.waitUntilReady(), stopped]);
      if (signal.aborted) return;
      const tending = Promise.all([
        relay.run(server.catalogue, queue, settings.lease, signal, report),
        sweep(server.catalogue, Math.min(settings.lease, LONGEST_SWEEP_PAUSE), signal),
      ]);
      worker.run().catch(report);
      await stopped;
      // A pause reconnects when it ends, which could be after the close, and that connection would never end.
      worker.getBackend().reconnectBlocking = async () => {};
      const paused = worker.pause().catch(() => {});
      await Promise.allSettled(running);
      await withCloseTimeout(Promise.all([paused, tending]));
      isOver = true;
      await Promise.allSettled(running);
    } finally {
      await withCloseTimeout(worker.close(true));
    }
  }

  // On PostgreSQL, a BullMQ worker whose first connection fails never tries another.
  async function serveUntilStopped(): Promise<void> {
    while (!signal.aborted) {
      await serve().catch((error) => {
        if (!signal.aborted) core.report("The inbox's worker could not start, and will keep trying.", error);
        return pause(START_PAUSE, signal);
      });
    }
  }

  const ended = serveUntilStopped();
  return {
    stop() {
      stopper.abort();
      return ended;
    },
  };
}
