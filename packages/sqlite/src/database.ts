import { pathToFileURL } from "node:url";
import { processWide } from "@hookvet/core/internal";
import type { Connection, Statement } from "./driver.js";
import { follow, followFiles } from "./identity.js";
import { BUSY_TIMEOUT } from "./writer.js";

/** Milliseconds for which closing waits for other processes. If they are still busy, the log keeps what it holds. */
const CLOSING_WAIT = 500;

const GONE = "has been deleted, moved or replaced. Restart the process.";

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
  readonly connection: Connection;
  readonly #path: string;
  readonly #setUp: () => ReturnType<typeof followFiles>;
  /** Undefined until the file is set up. */
  #fates: ReturnType<typeof followFiles> | undefined;
  /** Changes when another connection commits. */
  #dataVersion: Statement<{ data_version: number }> | undefined;
  #checkedVersion: number | undefined;
  /** Why the file can no longer be used. */
  #refusal: string | undefined;

  constructor(path: string, connection: Connection, setUp: () => void) {
    this.#path = path;
    this.connection = connection;
    const fate = follow(path);
    this.#setUp = () => {
      if (fate() !== "same") throw new Error(`${path} ${GONE}`);
      setUp();
      this.#dataVersion = connection.prepare("PRAGMA data_version");
      return followFiles(path);
    };
    closedAtExit().add(this);
  }

  /**
   * Sets the file up if a lock has put that off, and throws unless it can be used. SQLite would go on using a file or
   * log that has been deleted, and what it wrote there would be gone at the next restart. Call it outside a transaction.
   */
  check(): void {
    if (this.#refusal) throw new Error(this.#refusal);
    this.#fates ??= this.#setUp();
    const { file, log, index } = this.#fates();
    if (file === "same" && log === "same" && index === "same") {
      this.#checkedVersion = this.#dataVersion?.get()?.data_version;
      return;
    }
    // A deleted log's commits must reach the file, and a replaced file's must not be applied to the new one.
    if (file !== "emptied" && log !== "replaced" && this.#isOnlyWriter()) this.checkpoint(CLOSING_WAIT);
    if (file === "same") this.#keepLog();
    const what = file === "same" ? `The write-ahead log of ${this.#path}` : this.#path;
    this.#disconnect(`${what} ${GONE}`);
    throw new Error(this.#refusal);
  }

  /** Leaves the file whole, so that it can be copied without its log. */
  close(): void {
    try {
      if (this.#fates) {
        this.check();
        this.checkpoint(CLOSING_WAIT);
        this.#keepLog();
      }
    } catch {
      // A checkpoint could damage the file that has taken this one's place.
    }
    if (!this.#refusal) this.#disconnect(`${this.#path} has been closed.`);
  }

  /** Moves the log into the file and empties it. Says whether it could; if not, the log still holds every commit. */
  checkpoint(wait: number): boolean {
    try {
      const statement = this.connection.prepare<{ busy: number }>("PRAGMA wal_checkpoint(TRUNCATE)");
      return this.waitingAtMost(wait, () => statement.get()?.busy === 0);
    } catch {
      return false;
    }
  }

  /** Runs `use` with a shorter wait for other processes' locks, in milliseconds. */
  waitingAtMost<T>(wait: number, use: () => T): T {
    this.connection.exec(`PRAGMA busy_timeout = ${wait}`);
    try {
      return use();
    } finally {
      this.connection.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT}`);
    }
  }

  /** Whether nobody else has committed since the last check. What they wrote could belong to a new file. */
  #isOnlyWriter(): boolean {
    try {
      return this.#dataVersion?.get()?.data_version === this.#checkedVersion;
    } catch {
      return false;
    }
  }

  /**
   * A connection that sees no other's locks deletes the log as it closes. A process drops its locks when it copies the
   * files, so that could be a log in use. A read-only attachment closes last, and deletes nothing.
   */
  #keepLog(): void {
    try {
      this.connection.prepare("ATTACH ? AS closes_last").run(`${pathToFileURL(this.#path)}?mode=ro`);
    } catch {
      // SQLite's own care for the log is all that is left.
    }
  }

  #disconnect(refusal: string): void {
    this.#refusal = refusal;
    closedAtExit().delete(this);
    this.connection.close();
  }
}
