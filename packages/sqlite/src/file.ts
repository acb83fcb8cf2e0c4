import { chmodSync, existsSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { setupError } from "@hookvet/core/internal";
import { Database } from "./database.js";
import { BUSY, type Connection, loadDriver, NOT_A_DATABASE, resultCodeOf, type Statement } from "./driver.js";
import { isMountedAlone } from "./mounts.js";
import { BUSY_TIMEOUT, type ChangeAll, commit, type WriteOptions, Writer } from "./writer.js";

/** "hkvt", in the header of every file of ours. */
const APPLICATION_ID = 0x686b7674;

/** Covers the tables of both the store and the inbox, which may share a file. */
const FORMAT_VERSION = 1;

export interface FileOptions {
  /** Statements that make the caller's tables. They run at each opening, so they say IF NOT EXISTS. */
  schema: string;
  /** False refuses a file that is missing or empty. */
  create?: boolean;
}

/** An open file. Read with `prepare` at any time, and make every change inside `write`. */
export interface SqliteFile extends Pick<Connection, "prepare"> {
  /** The absolute path. */
  readonly path: string;
  /**
   * Runs `change` under the write lock, and resolves once it is committed and synced. Writes that come together share
   * one commit. `change` runs again if another of them throws, so it must touch nothing but the file.
   */
  write<T>(change: () => T, options?: WriteOptions): Promise<T>;
  /** The same, for a change that costs less when it is given all the items that came together. */
  writeItem<Item, Result>(changeAll: ChangeAll<Item, Result>, item: Item): Promise<Result>;
  /** Sets a commit for the end of this turn of the event loop, for writes that will come just before it. */
  expect(): void;
  /** Waits for the writes so far, and closes the file. */
  close(): Promise<void>;
}

class Unusable extends Error {}

const FOREIGN = "is not a hookvet file, so it was left untouched. Give the path of a hookvet file, or of a new one.";

export function absolute(path: string | URL): string {
  if (path instanceof URL && path.protocol === "file:") return fileURLToPath(path);
  // The value is not shown, because a server's URL may hold a password.
  if (typeof path !== "string" || !path.trim() || path === ":memory:" || path.includes("://")) {
    throw setupError('SQLite needs the path of a file, such as "webhooks.db".');
  }
  return resolve(path);
}

function createIfMissing(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // A process that still has a deleted file open keeps its index alive, and SQLite would trust that for the new file.
  if (existsSync(`${path}-shm`) && !existsSync(path)) rmSync(`${path}-shm`, { force: true });
  try {
    // Never opens a file that exists: closing it would drop the locks that SQLite holds on it for this process.
    writeFileSync(path, "", { flag: "wx", mode: 0o600 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
  if (statSync(path).isDirectory()) throw new Unusable("is a folder. Give the path of a file, such as webhooks.db.");
  if (isMountedAlone(path)) {
    throw new Unusable(
      "is mounted without its folder. SQLite keeps the latest deliveries in a log beside the file, which would be lost with the container. Mount the folder instead.",
    );
  }
}

/** Says whether the file is still empty, and throws if it is another program's or a later release's. */
function isBlank(connection: Connection, path: string): boolean {
  const header = connection
    .prepare<{ id: number; version: number; objects: number; pages: number }>(
      `SELECT application_id AS id, user_version AS version, page_count AS pages,
        (SELECT count(*) FROM sqlite_master) AS objects
      FROM pragma_application_id, pragma_user_version, pragma_page_count`,
    )
    .get();
  // SQLite takes a file of one byte for an empty database.
  if (header?.pages === 0 && statSync(path).size === 1) throw new Unusable(FOREIGN);
  if (header?.id === 0 && header.version === 0 && header.objects === 0) return true;
  if (header?.id !== APPLICATION_ID) throw new Unusable(FOREIGN);
  if (header.version <= FORMAT_VERSION) return false;
  throw new Unusable(
    `is from a newer release of hookvet (format ${header.version}; this release reads ${FORMAT_VERSION}), so it was left untouched. Upgrade hookvet.`,
  );
}

/** SQLite does not wait for the lock that this needs, and processes that start together all want it. */
function useWriteAheadLog(connection: Connection): void {
  for (const deadline = performance.now() + BUSY_TIMEOUT; ; ) {
    try {
      connection.exec("PRAGMA journal_mode = WAL");
      return;
    } catch (error) {
      if (resultCodeOf(error) !== BUSY || performance.now() > deadline) throw error;
    }
  }
}

function setUp(connection: Connection, path: string, { schema, create = true }: FileOptions): void {
  // On macOS only fullfsync reaches the disk.
  connection.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT}; PRAGMA fullfsync = ON`);
  const isNew = isBlank(connection, path);
  if (isNew && !create) throw new Unusable(FOREIGN);
  // Before the log is made, which copies the file's mode.
  if (isNew) chmodSync(path, 0o600);
  useWriteAheadLog(connection);
  const stamp = `PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${FORMAT_VERSION};`;
  // The log would otherwise stay as large as it ever was.
  connection.exec("PRAGMA journal_size_limit = 67108864; BEGIN IMMEDIATE");
  commit(connection, () => connection.exec(isNew ? stamp + schema : schema));
}

/** Opens or makes a hookvet file, which only its owner can read. Throws a set-up error that names the file. */
export function openFile(location: string | URL, options: FileOptions): SqliteFile {
  const path = absolute(location);
  const connect = loadDriver();
  let connection: Connection | undefined;
  try {
    if (options.create === false && !existsSync(path)) throw new Unusable("does not exist.");
    createIfMissing(path);
    connection = connect(path);
    setUp(connection, path, options);
  } catch (cause) {
    connection?.close();
    const { message } = cause as Error;
    const fault = cause instanceof Unusable ? message : `could not be opened: ${message}`;
    throw setupError({
      code: "bad_file",
      message: `${path} ${resultCodeOf(cause) === NOT_A_DATABASE ? FOREIGN : fault}`,
    });
  }

  const database = new Database(path, connection);
  const writer = new Writer(connection, () => database.check());

  const prepare = <Row>(sql: string): Statement<Row> => {
    let statement: Statement<Row> | undefined;
    const checked = () => {
      if (!writer.isInTransaction) database.check();
      statement ??= connection.prepare<Row>(sql);
      return statement;
    };
    return {
      run: (...values) => checked().run(...values),
      get: (...values) => checked().get(...values),
      all: (...values) => checked().all(...values),
    };
  };

  return {
    path,
    prepare,
    write: (change, how) => writer.write(change, how),
    writeItem: (changeAll, item) => writer.writeItem(changeAll, item),
    expect: () => writer.expect(),
    close: () => writer.settled().then(() => database.close()),
  };
}
