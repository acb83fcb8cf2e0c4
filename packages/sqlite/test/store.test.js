import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { storeContract } from "@hookvet/store-contract";
import { describe, expect, test } from "vitest";
import { loadDriver } from "../src/driver.js";
import { sqliteStore } from "../src/index.js";
import { thisProcess } from "../src/liveness.js";
import { scratchFiles } from "./files.js";

const newPath = scratchFiles();
const DAY = 86_400_000;

describe("the store contract", () => {
  const path = newPath();
  for (const { name, run } of storeContract((options) => sqliteStore(path, options))) test(name, run);
});

test("the store declares the optional features, so that the contract checks them", () => {
  expect(sqliteStore(newPath())).toMatchObject({ readsFormerKeys: true, forget: expect.any(Function) });
});

test("marks and pins outlast the store that made them", async () => {
  const path = newPath();
  const first = sqliteStore(path);
  await (await first.claim("key", DAY)).complete();
  await first.pin("pin", "a", DAY, 0);
  await first.close();
  const second = sqliteStore(path);
  expect([await second.claim("key", DAY), await second.pin("pin", "b", DAY, 0)]).toEqual(["done", false]);
});

test("a dead process's claim is free at once, unless it was in another container", async () => {
  const path = newPath();
  const store = sqliteStore(path);
  const child = spawn(process.execPath, ["-e", "setTimeout(() => {}, 60_000)"]);
  const insert = loadDriver()(path).prepare("INSERT INTO deliveries VALUES (?, 'running', 'owner', ?, ?)");
  insert.run("here", thisProcess().replace(process.pid, child.pid), Date.now() + DAY);
  insert.run("elsewhere", `${child.pid} another-container`, Date.now() + DAY);
  expect(await store.claim("here", DAY)).toBe("busy");
  child.kill("SIGKILL");
  await once(child, "exit");
  expect(await store.claim("here", DAY)).toHaveProperty("complete");
  expect(await store.claim("elsewhere", DAY)).toBe("busy");
});

test("expired rows go as new ones come", async () => {
  const path = newPath();
  const store = sqliteStore(path);
  const pinMany = (prefix, length, time) =>
    Promise.all(Array.from({ length }, (_, index) => store.pin(prefix + index, "a", time, 0)));
  await pinMany("old", 1000, 200);
  await sleep(300);
  await pinMany("new", 300, DAY);
  expect(loadDriver()(path).prepare("SELECT count(*) AS count FROM deliveries").get().count).toBe(300);
});

test("a wrong option is named", () => {
  expect(() => sqliteStore(newPath(), { leese: 1 })).toThrow('no option "leese"');
  expect(() => sqliteStore(newPath(), { lease: 0 })).toThrow("lease");
});
