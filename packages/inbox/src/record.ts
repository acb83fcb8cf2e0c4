import type { Reporter } from "@hookvet/core/internal";
import { monotonicNow, sleep } from "@hookvet/core/internal";
import type { Worker } from "./backend-types.js";

const RETRY_PAUSE = 500;
/** Milliseconds for which a worker that is stopping goes on trying. It fits within `drain`'s default time-out. */
const SHUTDOWN_TIMEOUT = 15_000;

/** Giving up makes an entry look abandoned, and runs a handler again that may just have succeeded. */
export function recorder(report: Worker["report"], reporter: Reporter, lease: number): Worker["record"] {
  return async (id, write, isStopping) => {
    let deadline: number | undefined;
    do {
      try {
        await write();
        return true;
      } catch (error) {
        report("The end of an attempt could not be recorded.", error);
      }
      // Once the lease is over, the entry is another worker's anyway.
      if (isStopping()) deadline ??= monotonicNow() + Math.min(lease, SHUTDOWN_TIMEOUT);
      await sleep(RETRY_PAUSE);
    } while (deadline === undefined || monotonicNow() < deadline);
    reporter.log("unrecorded", `The worker stopped before the inbox knew how entry ${id} ended, so it will run again.`);
    return false;
  };
}
