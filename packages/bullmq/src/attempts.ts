// What a worker does with one of BullMQ's jobs.
import { setTimeout as sleep } from "node:timers/promises";
import type { Progress, Step, Worker } from "@hookvet/inbox/backend";
import { batched } from "./batch.js";
import type { Catalogue, Change, Hold } from "./catalogue.js";
import { packedIn, progressOf } from "./rows.js";

const RETRY_PAUSE = 500;

function timeOf(step: Step): number | undefined {
  if (step.state === "failed") return undefined;
  return Math.ceil(step.state === "waiting" ? step.runAt : step.removeAt);
}

/** Gives the function that runs a job's entry, if its ticket is still valid, and records what became of it. */
export function attempter(catalogue: Catalogue, worker: Worker, stopping: AbortSignal) {
  const record = batched((changes: Change[]) => catalogue.record(changes));
  const take = batched(async (holds: Hold[]) => {
    const taken = await catalogue.take(holds);
    const isFor = (hold: Hold) => (row: Hold) =>
      row.id === hold.id && row.ticket === hold.ticket && row.holder === hold.holder;
    return holds.map((hold) => taken.find(isFor(hold)));
  });

  /** A job that fails here counts as started, so its next start could take the entry for an abandoned one. */
  async function takePersistently(hold: Hold) {
    for (;;) {
      try {
        return await take(hold);
      } catch (error) {
        worker.report("The inbox cannot reach its server.", error);
        if (stopping.aborted) throw error;
        await sleep(RETRY_PAUSE);
      }
    }
  }

  return async (hold: Hold, signal: AbortSignal | undefined): Promise<void> => {
    const taken = await takePersistently(hold);
    if (!taken) return;
    const write = (state: Change["state"], progress: Progress, time?: number) =>
      record({ ...hold, state, progress: JSON.stringify(progress), time });

    const step = await worker.attempt({
      ...packedIn(taken.payload),
      id: hold.id,
      progress: progressOf(taken.progress),
      abandonedAt: taken.abandonedAt ?? undefined,
      signal,
      async save(progress) {
        if (!(await write("running", progress))) throw new Error("Another worker has taken the entry.");
      },
    });
    const isRecorded = await worker.record(
      hold.id,
      () => write(step.state, step.progress, timeOf(step)),
      () => stopping.aborted,
    );
    // The job must stay, or the entry would be left running with no ticket.
    if (!isRecorded) throw new Error("The end of the attempt was not recorded.");
  };
}
