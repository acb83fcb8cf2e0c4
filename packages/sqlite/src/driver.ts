// One face for node:sqlite and libsql, which differ in how they bind values, give bytes and report errors.
import { createRequire } from "node:module";
import { join } from "node:path";
import { setupError } from "@hookvet/core/internal";

/** libsql cuts text at a NUL when it reads it back, so keep a sender's text in JSON or as bytes. */
export type Value = string | number | Uint8Array | null;

/** A prepared statement, whose parameters are `?` or `?1`. */
export interface Statement<Row> {
  /** Gives the number of rows changed. Not for a statement with RETURNING, which libsql would leave unfinished. */
  run(...values: Value[]): number;
  get(...values: Value[]): Row | undefined;
  all(...values: Value[]): Row[];
}

export interface Connection {
  prepare<Row = Record<string, Value>>(sql: string): Statement<Row>;
  exec(sql: string): void;
  close(): void;
}

interface NativeStatement {
  run(...values: unknown[]): { changes: number };
  get(...values: unknown[]): Record<string, unknown> | undefined;
  all(...values: unknown[]): Record<string, unknown>[];
}

type NativeDatabase = new (path: string) => Omit<Connection, "prepare"> & { prepare(sql: string): NativeStatement };

export const BUSY = 5;
export const NOT_A_DATABASE = 26;

/** SQLite's primary result code, for an error from either driver. */
export function resultCodeOf(error: unknown): number {
  const { errcode, rawCode } = Object(error) as { errcode?: number; rawCode?: number };
  return (errcode ?? rawCode ?? 0) & 0xff;
}

function loadLibsql(): NativeDatabase {
  let cause: unknown;
  // A bundle or a global command does not lie beside the program's own packages.
  for (const from of [import.meta.url, join(process.cwd(), "package.json")]) {
    try {
      return createRequire(from)("libsql");
    } catch (error) {
      cause ??= error;
    }
  }
  const message = `Node ${process.versions.node} has no SQLite of its own. Run "npm install libsql", or use Node 22.13 or later.`;
  throw Object.assign(setupError({ code: "missing_package", message }), { cause });
}

function tidy(row: Record<string, unknown>): Record<string, unknown> {
  const { _metadata, ...columns } = row;
  for (const name in columns) {
    const value = columns[name];
    if (value instanceof ArrayBuffer) columns[name] = new Uint8Array(value);
  }
  return columns;
}

function libsqlStatement(prepare: () => NativeStatement): NativeStatement {
  let statement = prepare();
  return {
    // In a list, because a lone null or array of bytes would be taken for named parameters.
    run: (...values) => statement.run(values),
    all: (...values) => statement.all(values).map(tidy),
    get(...values) {
      try {
        const row = statement.get(values);
        return row && tidy(row);
      } catch (error) {
        // After a failure, libsql would run this statement with its old values next time.
        statement = prepare();
        throw error;
      }
    },
  };
}

/** Loads the driver, and gives the function that connects to a file. */
export function loadDriver(): (path: string) => Connection {
  const builtIn = process.getBuiltinModule("node:sqlite") as { DatabaseSync: NativeDatabase } | undefined;
  const Database = builtIn?.DatabaseSync ?? loadLibsql();

  return (path) => {
    const database = new Database(path);
    let isOpen = true;
    // libsql's statements outlive their connection, and its other calls then abort the process.
    const ifOpen = <T>(target: T): T => {
      if (!isOpen) throw new Error(`${path} has been closed.`);
      return target;
    };
    return {
      exec: (sql) => ifOpen(database).exec(sql),
      prepare<Row>(sql: string): Statement<Row> {
        const prepare = () => ifOpen(database).prepare(sql);
        const statement = builtIn ? prepare() : libsqlStatement(prepare);
        return {
          run: (...values) => ifOpen(statement).run(...values).changes,
          get: (...values) => ifOpen(statement).get(...values) as Row | undefined,
          all: (...values) => ifOpen(statement).all(...values) as Row[],
        };
      },
      close() {
        if (isOpen) database.close();
        isOpen = false;
      },
    };
  };
}
