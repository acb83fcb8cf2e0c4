import { pathToFileURL } from "node:url";
import { processWide } from "@hookvet/core/internal";
import type { Connection } from "./driver.js";
import { BUSY_TIMEOUT } from "./writer.js";

/** Milliseconds for which closing waits for other processes. If they are still busy, the log keeps what it holds. */
const CLOSING_WAIT = 500;

/** `process.exit()` closes no connection, which would leave the latest commits in the log alone. */
const closedAtExit = () =>
  processWide("sqlite-databases", () => {
    const databases = new Set<{ close(): void }>();
    process.on("exit", () => {
      for (const database of databases) database.close();
    });
    return databases;
  });

/** Looks after a file and its write-ahead log while this process has them open. */
export class Database {
  readonly #path: string;
  readonly #connection: Connection;
  /** Why the file can no longer be used. */
  #refusal: string | undefined;

  constructor(path: string, connection: Connection) {
    this.#path = path;
    this.#connection = connection;
    closedAtExit().add(this);
  }

  /** Throws unless the file can be used. */
  check(): void {
    if (this.#refusal) throw new Error(this.#refusal);
  }

  /** Leaves the file whole, so that it can be copied without its log. */
  close(): void {
    if (this.#refusal) return;
    this.#checkpoint(CLOSING_WAIT);
    this.#keepLog();
    this.#disconnect(`${this.#path} has been closed.`);
  }

  /** Moves the log into the file and empties it. Says whether it could; if not, the log still holds every commit. */
  #checkpoint(wait: number): boolean {
    const { exec, prepare } = this.#connection;
    try {
      exec(`PRAGMA busy_timeout = ${wait}`);
      return prepare<{ busy: number }>("PRAGMA wal_checkpoint(TRUNCATE)").get()?.busy === 0;
    } catch {
      return false;
    } finally {
      exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT}`);
    }
  }

  /**
   * A connection that sees no other's locks deletes the log as it closes. A process drops its locks when it copies the
   * files, so that could be a log in use. A read-only attachment closes last, and deletes nothing.
   */
  #keepLog(): void {
    try {
      this.#connection.prepare("ATTACH ? AS closes_last").run(`${pathToFileURL(this.#path)}?mode=ro`);
    } catch {
      // SQLite's own care for the log is all that is left.
    }
  }

  #disconnect(refusal: string): void {
    this.#refusal = refusal;
    closedAtExit().delete(this);
    this.#connection.close();
  }
}
