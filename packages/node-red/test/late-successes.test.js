import { rmSync } from "node:fs";
import { join } from "node:path";
import { memoryStore } from "@hookvet/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../test/support/processes.js";
import { LateSuccesses } from "../src/memory/late-successes.js";
import { storeAt } from "../src/memory/stores.js";

const identity = { key: "event", former: [], keepFor: 60_000 };

function withStoreDown() {
  const store = memoryStore();
  const outage = vi.spyOn(store, "claim").mockRejectedValue(new Error("down"));
  const late = new LateSuccesses(store);
  onTestFinished(() => late.close());
  return { store, outage, late };
}

test("a success that meets a store that is down is recorded once it is back", async () => {
  const { store, outage, late } = withStoreDown();
  await late.record(identity);
  expect(store.peek("event")).toBeUndefined();
  outage.mockRestore();
  await expect.poll(() => store.peek("event"), { timeout: 10_000 }).toBe("done");
  expect(late.take(identity)).toBe(false);
});

test("a retry that comes before the record is told of the success, once", async () => {
  const { late } = withStoreDown();
  await late.record(identity);
  expect([late.take(identity), late.take(identity)]).toEqual([true, false]);
});

function withFileStore() {
  const folder = scratchFolder();
  const store = storeAt(join(folder, "handled.db"));
  const late = new LateSuccesses(store);
  store.hold(late);
  onTestFinished(() => {
    store.close();
    rmSync(folder, { recursive: true });
  });
  return { store, late };
}

test("a success that waits to be recorded is dropped when the store forgets its key", async () => {
  const { store, late } = withFileStore();
  const retry = await store.claim("event", 60_000);
  await late.record(identity);
  await retry.release();
  await store.forget("event");
  await late.close();
  expect([late.take(identity), await store.peek("event")]).toEqual([false, undefined]);
});

test("a success is not recorded if its key is forgotten while it is being claimed", async () => {
  const { store, late } = withFileStore();
  await Promise.all([late.record(identity), store.forget("event")]);
  expect(await store.peek("event")).toBeUndefined();
});
