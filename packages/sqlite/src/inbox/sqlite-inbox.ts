import { setupError } from "@hookvet/core/internal";
import type { Inbox, InboxOptions } from "@hookvet/inbox";
import { createInbox, type InboxBackend, type InboxSettings, inboxSettings } from "@hookvet/inbox/backend";
import { absolute, openFile, type SqliteFile } from "../file.js";
import { adding } from "./adding.js";
import { changes } from "./changes.js";
import { queue } from "./queue.js";
import { reading } from "./reading.js";
import { SCHEMA } from "./tables.js";
import { WorkLoop } from "./work-loop.js";

const SWEEP_PAUSE = 1000;

/** Opens a file only to look into it, so nothing is made, not even an inbox's tables in a store's file. */
function openExisting(path: string): SqliteFile {
  const file = openFile(path, { schema: "", create: false });
  if (file.prepare("SELECT name FROM sqlite_master WHERE name = 'inbox_entries'").get()) return file;
  void file.close();
  throw setupError({ code: "bad_file", message: `${path} holds a store but no inbox, so it was left untouched.` });
}

function connect(file: SqliteFile, { lease, concurrency }: InboxSettings) {
  return {
    ...reading(file),
    ...changes(file),
    add: adding(file),
    queue: queue(file, lease, concurrency),
    expect: file.expect,
    close: file.close,
  };
}

function sqliteBackend(path: string, settings: InboxSettings): InboxBackend {
  const loops = new Map<string, WorkLoop>();
  let connected: ReturnType<typeof connect> | undefined;
  let sweeper: NodeJS.Timeout | undefined;
  let isClosed = false;

  function open(create = false) {
    if (isClosed) throw new Error(`The inbox ${path} has been closed.`);
    connected ??= connect(create ? openFile(path, { schema: SCHEMA }) : openExisting(path), settings);
    return connected;
  }

  function keepSweeping(report: (error: unknown) => void, pause = SWEEP_PAUSE): void {
    sweeper = setTimeout(async () => {
      const hasMore = await open().sweep().catch(report);
      if (!isClosed) keepSweeping(report, hasMore ? 0 : SWEEP_PAUSE);
    }, pause).unref();
  }

  return {
    isLocal: true,
    place: path,
    prepare: () => void open(true),
    expect: () => connected?.expect(),

    async add(entry) {
      const added = open().add(entry);
      loops.get(entry.name)?.wake();
      return added;
    },

    work(name, worker) {
      const loop = new WorkLoop(name, open().queue, worker, settings);
      loops.set(name, loop);
      if (!sweeper) keepSweeping((error) => worker.report("Old entries could not be removed.", error));
      return loop;
    },

    pin: async (...args) => open().pin(...args),
    list: async (...args) => open().list(...args),
    get: async (id) => open().get(id),
    count: async (...args) => open().count(...args),
    replay: async (...args) => open().replay(...args),
    remove: async (ids) => open().remove(ids),

    async close() {
      isClosed = true;
      clearTimeout(sweeper);
      await connected?.close();
    },
  };
}

/**
 * An inbox in one SQLite file, which the processes of one machine may share. The file is made when the inbox is given
 * to `webhook` or `work`, and only its owner can read it.
 *
 * @example
 * const inbox = sqliteInbox("webhooks.db");
 * app.post("/github", webhook({ sender: github, secret, name: "github", inbox }, { push: deploy }));
 */
export function sqliteInbox(path: string | URL, options: InboxOptions = {}): Inbox {
  const settings = inboxSettings("sqliteInbox", options);
  return createInbox(sqliteBackend(absolute(path), settings), settings);
}
