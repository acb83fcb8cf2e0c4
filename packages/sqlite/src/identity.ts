import { realpathSync, statSync } from "node:fs";

/** What has become of a file since it was opened. */
export type Fate = "same" | "missing" | "replaced" | "emptied";

const statOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false });

function follow(path: string, mayBeEmpty: boolean): () => Fate {
  const opened = statOf(path);
  return () => {
    const now = statOf(path);
    if (!now) return "missing";
    if (now.ino !== opened?.ino || now.dev !== opened.dev) return "replaced";
    return now.size === 0n && !mayBeEmpty ? "emptied" : "same";
  };
}

/** Gives the function that tells whether the names of an open database still lead to the files that it has open. */
export function followFiles(path: string): () => Record<"file" | "log" | "index", Fate> {
  // SQLite puts the log beside a link's target.
  const target = realpathSync(path);
  const [file, log, index] = [follow(path, false), follow(`${target}-wal`, true), follow(`${target}-shm`, true)];
  return () => ({ file: file(), log: log(), index: index() });
}
