// Chooses between node:sqlite and @photostructure/sqlite, which have the same API.
import { createRequire } from "node:module";
import { join } from "node:path";
import { setupError } from "@hookvet/core/internal";

/** A driver may cut text at a NUL when it reads it back, so keep a sender's text in JSON or as bytes. */
export type Value = string | number | Uint8Array | null;

/** A prepared statement, whose parameters are `?` or `?1`. */
export interface Statement<Row> {
  /** Gives the number of rows changed. */
  run(...values: Value[]): number;
  get(...values: Value[]): Row | undefined;
  all(...values: Value[]): Row[];
}

export interface Connection {
  prepare<Row = Record<string, Value>>(sql: string): Statement<Row>;
  exec(sql: string): void;
  /** With the peer, the file stays open until the connection's statements are garbage. */
  close(): void;
}

export type Connect = (path: string) => Connection;

interface Driver {
  DatabaseSync: new (
    path: string,
  ) => Omit<Connection, "prepare"> & {
    prepare<Row>(sql: string): Omit<Statement<Row>, "run"> & { run(...values: Value[]): { changes: number } };
  };
}

/** Earlier versions can damage a file that several connections write: https://sqlite.org/wal.html#walresetbug */
const OLDEST_SQLITE = "3.51.3";

export const BUSY = 5;
export const NOT_A_DATABASE = 26;

/** SQLite's primary result code. */
export function resultCodeOf(error: unknown): number {
  return ((Object(error) as { errcode?: number }).errcode ?? 0) & 0xff;
}

function isCurrent({ DatabaseSync }: Driver): boolean {
  const database = new DatabaseSync(":memory:");
  const version = database.prepare<{ version: string }>("SELECT sqlite_version() AS version").get()?.version ?? "0";
  database.close();
  return version.localeCompare(OLDEST_SQLITE, "en", { numeric: true }) >= 0;
}

function findDriver(): Driver {
  const builtIn = process.getBuiltinModule("node:sqlite") as Driver | undefined;
  if (builtIn && isCurrent(builtIn)) return builtIn;
  let cause: unknown;
  // A bundle or a global command does not lie beside the program's own packages.
  for (const from of [import.meta.url, join(process.cwd(), "package.json")]) {
    try {
      const peer: Driver = createRequire(from)("@photostructure/sqlite");
      if (isCurrent(peer)) return peer;
    } catch (error) {
      cause ??= error;
    }
  }
  const message = `SQLite ${OLDEST_SQLITE} or later is needed, and Node ${process.versions.node} does not have it. Run "npm install @photostructure/sqlite@1".`;
  throw Object.assign(setupError({ code: "missing_package", message }), { cause });
}

/** Loads the driver, and gives the function that connects to a file. */
export function loadDriver(): Connect {
  const { DatabaseSync } = findDriver();
  return (path) => {
    const database = new DatabaseSync(path);
    return {
      exec: (sql) => database.exec(sql),
      close: () => database.close(),
      prepare<Row>(sql: string): Statement<Row> {
        const statement = database.prepare<Row>(sql);
        return {
          run: (...values) => statement.run(...values).changes,
          get: (...values) => statement.get(...values),
          all: (...values) => statement.all(...values),
        };
      },
    };
  };
}
