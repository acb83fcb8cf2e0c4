import type { Reporting } from "@hookvet/core/internal";
import { quote } from "@hookvet/core/internal";
import type { InboxBackend } from "./backend-types.js";

const CHECK_DELAY = 60_000;

/**
 * For an endpoint that leaves the work to another process. A worker that was never started, or that has another name,
 * would go unnoticed, so this gives the function that looks at a new entry again a minute later, one at a time.
 */
export function unattendedWatch(backend: InboxBackend, { name, reporter }: Reporting): (id: string) => void {
  let isWatching = false;

  async function look(id: string): Promise<void> {
    isWatching = false;
    const entry = await backend.get(id);
    if (entry?.state !== "waiting" || entry.progress) return;
    const any = { type: undefined, tenant: undefined, since: undefined, until: undefined };
    if ((await backend.list({ ...any, name, state: "running" }, 1, undefined)).length > 0) return;
    reporter.log(
      "worker",
      `Entry ${id} has waited for a minute, and none is running. Check that a process calls work() with the name ${quote(name)}.`,
    );
  }

  return (id) => {
    if (isWatching) return;
    isWatching = true;
    // An inbox that is down is reported where a delivery meets it.
    setTimeout(() => look(id).catch(() => {}), CHECK_DELAY).unref();
  };
}
