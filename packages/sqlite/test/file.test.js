import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { loadDriver } from "../src/driver.js";
import { openFile } from "../src/file.js";
import { scratchFiles } from "./files.js";

const newPath = scratchFiles();
const connect = loadDriver();
const schema = "CREATE TABLE IF NOT EXISTS notes (id TEXT PRIMARY KEY, body BLOB)";
const open = (path = newPath()) => openFile(path, { schema });

function database(sql) {
  const path = newPath();
  const connection = connect(path);
  connection.exec(sql);
  connection.close();
  return path;
}

function text(content) {
  const path = newPath();
  writeFileSync(path, content, { mode: 0o644 });
  return path;
}

test.each([
  ["a new file in a new folder", () => newPath("a/b/new.db")],
  ["an empty file", () => text("")],
])("%s is stamped, and only its owner can read it", (_, make) => {
  const file = open(make());
  for (const ending of ["", "-wal", "-shm"]) expect(statSync(file.path + ending).mode & 0o777).toBe(0o600);
  expect(file.prepare("SELECT * FROM pragma_application_id, pragma_user_version, pragma_journal_mode").get()).toEqual({
    application_id: 0x686b7674,
    user_version: 1,
    journal_mode: "wal",
  });
});

test.each([
  ["text", () => text("id,amount\n1,200\n"), "is not a hookvet file"],
  ["one byte", () => text("\n"), "is not a hookvet file"],
  ["another program's tables", () => database("CREATE TABLE users (id)"), "is not a hookvet file"],
  ["another program's id", () => database("PRAGMA application_id = 7"), "is not a hookvet file"],
  ["a later format", () => database("PRAGMA application_id = 1751873140; PRAGMA user_version = 2"), "is from a newer"],
])("a file with %s is named and left untouched", (_, make, fault) => {
  const path = make();
  const state = () => [readFileSync(path), statSync(path).mode, existsSync(`${path}-wal`)];
  const before = state();
  expect(() => open(path)).toThrow(`${path} ${fault}`);
  expect(state()).toEqual(before);
});

test("a folder, a missing file and a server's URL are refused by name", () => {
  const path = newPath();
  expect(() => openFile(path, { schema, create: false })).toThrow(`${path} does not exist.`);
  mkdirSync(path);
  expect(() => open(path)).toThrow(`${path} is a folder`);
  for (const wrong of ["", ":memory:", null, "redis://:hunter2@127.0.0.1"]) {
    expect(() => open(wrong)).toThrow(/^hookvet: SQLite needs the path of a file, such as "webhooks.db".$/);
  }
});

test("a write that fails takes no other with it, and its statement works again", async () => {
  const { prepare, write } = open();
  const insert = prepare("INSERT INTO notes VALUES (?, ?) RETURNING id");
  const bytes = new Uint8Array([9, 0, 255, 9]).subarray(1, 3);
  const results = await Promise.allSettled(["a", "a", "b"].map((id) => write(() => insert.get(id, bytes))));
  expect(results.map(({ value }) => value)).toEqual([{ id: "a" }, undefined, { id: "b" }]);
  const select = prepare("SELECT body FROM notes");
  expect([select.get(), ...select.all()].map(({ body }) => [...body].join())).toEqual(["0,255", "0,255", "0,255"]);
});

test("writes that come together share a commit", async () => {
  const { path, prepare, write } = open();
  const insert = prepare("INSERT INTO notes VALUES (?, NULL)");
  const count = open(path).prepare("SELECT count(*) AS seen FROM notes");
  const seen = await Promise.all(["a", "b", "c"].map((id) => write(() => insert.run(id) && count.get().seen)));
  expect([...seen, count.get().seen]).toEqual([0, 0, 0, 3]);
});

test("a write waits for another's lock without blocking the process, and close waits for the write", async () => {
  const { path, prepare, write, close } = open();
  const insert = prepare("INSERT INTO notes VALUES ('a', NULL)");
  const other = connect(path);
  other.exec("BEGIN IMMEDIATE");
  const ended = Promise.all([write(() => insert.run()), close()]);
  await sleep(50);
  other.exec("COMMIT");
  expect((await ended)[0]).toBe(1);
  await expect(write(() => insert.run())).rejects.toThrow("has been closed");
});

test("a write fails if the file goes during its commit", async () => {
  const { path, prepare, write } = open();
  const insert = prepare("INSERT INTO notes VALUES ('a', NULL)");
  await expect(write(() => insert.run() && rmSync(path))).rejects.toThrow("has been deleted");
});
