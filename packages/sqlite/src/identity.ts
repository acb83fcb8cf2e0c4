import { realpathSync, statSync } from "node:fs";

/** What has become of a file since it was opened. */
type Fate = "same" | "missing" | "replaced" | "emptied";

const statOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false });

/** Gives the function that tells whether a path still leads to the file that it does now. */
export function follow(path: string, { mayBeEmpty = true } = {}): () => Fate {
  const opened = statOf(path);
  return () => {
    const now = statOf(path);
    if (!now) return "missing";
    if (now.ino !== opened?.ino || now.dev !== opened.dev) return "replaced";
    return now.size === 0n && !mayBeEmpty ? "emptied" : "same";
  };
}

/** The same for a database that is set up, with its log and the log's index. */
export function followFiles(path: string): () => Record<"file" | "log" | "index", Fate> {
  // SQLite puts the log beside a link's target.
  const target = realpathSync(path);
  const [file, log, index] = [follow(path, { mayBeEmpty: false }), follow(`${target}-wal`), follow(`${target}-shm`)];
  return () => ({ file: file(), log: log(), index: index() });
}
