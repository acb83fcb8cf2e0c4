import { memoryStore } from "@hookvet/core";
import { storeContract } from "@hookvet/store-contract";
import { expect, onTestFinished, test, vi } from "vitest";

/** A shared store in a Map, with one flaw or none. */
function storeWith(flaw) {
  const entries = new Map();
  const read = (key) => (entries.get(key)?.until > Date.now() ? entries.get(key).value : undefined);
  const write = (key, value, time) => !!entries.set(key, { value, until: Date.now() + time });

  return ({ lease }) => ({
    lease: lease * 1000,
    readsFormerKeys: true,
    async claim(key, keepFor, _runFor, _group, formerKeys = []) {
      const formers = formerKeys
        .slice(0, { "ignores former keys": 0, "reads only the first former key": 1 }[flaw])
        .map((former) => (flaw === "counts expired former keys" ? entries.get(former)?.value : read(former)));
      const found = [read(key), ...formers].filter(Boolean);
      const held = (flaw !== "puts busy before done" && found.find(({ isDone }) => isDone)) || found[0];
      if (held && !read(key) && flaw === "keeps a refused claim") write(key, { isDone: false }, lease * 1000);
      if (flaw === "reads and writes in two steps") await null;
      if (held) return held.isDone ? "done" : "busy";
      const mine = { isDone: false };
      const isMine = () => flaw === "has no owners" || (read(key) ?? mine) === mine;
      write(key, mine, lease * 1000);
      if (flaw === "takes the former keys too") for (const former of formerKeys) write(former, mine, lease * 1000);
      return {
        renew: () => !mine.isDone && isMine() && (flaw === "does not renew" || write(key, mine, lease * 1000)),
        complete: () => isMine() && write(key, Object.assign(mine, { isDone: true }), keepFor),
        release: () => isMine() && (!mine.isDone || flaw === "releases what is done") && entries.delete(key),
      };
    },
    forget(key) {
      const held = read(key);
      if (held?.isDone && flaw !== "forgets nothing") entries.delete(key);
      if (held?.isDone === false && flaw === "forgets a busy key") entries.delete(key);
      if (typeof held === "string" && flaw === "forgets a pin") entries.delete(key);
    },
    peek(key) {
      const held = flaw === "peeks at expired keys" ? entries.get(key)?.value : read(key);
      if (!held && flaw === "takes the key to peek") write(key, { isDone: false }, lease * 1000);
      return held && (held.isDone || flaw === "peeks a held key as done" ? "done" : "busy");
    },
    pin: (key, digest, keepFor) =>
      (flaw === "pins the last body" || (read(key) ?? digest) === digest) && write(key, digest, keepFor),
  });
}

async function failures(checks) {
  const outcomes = await Promise.allSettled(checks.map(({ run }) => run()));
  return checks.filter((_, index) => outcomes[index].status === "rejected").map(({ name }) => name);
}

test("the memory store and a sound shared store pass", async () => {
  const memory = memoryStore();
  expect(await failures(storeContract(() => memory, { shared: false }))).toEqual([]);
  expect(await failures(storeContract(storeWith()))).toEqual([]);
});

test("a store without peek passes", async () => {
  const open = storeWith();
  expect(await failures(storeContract((options) => ({ ...open(options), peek: undefined })))).toEqual([]);
});

test.each([
  ["readsFormerKeys", "ignores former keys"],
  ["forget", "forgets nothing"],
])("a store without %s is not held to it", async (feature, flaw) => {
  const open = storeWith(flaw);
  expect(await failures(storeContract((options) => ({ ...open(options), [feature]: undefined })))).toEqual([]);
});

test.each([
  ["reads and writes in two steps", "of many claims at once, exactly one is granted"],
  ["has no owners", "a lapsed claim goes to exactly one rival, and can then do nothing"],
  ["does not renew", "a renewal starts the lease afresh"],
  ["releases what is done", "a release after completion leaves the key done"],
  ["pins the last body", "a pin accepts its first digest and no other"],
  ["peeks at expired keys", "a done key is forgotten after its time"],
  ["takes the key to peek", "peek, where a store has it, tells a key's state and takes nothing"],
  ["peeks a held key as done", "peek, where a store has it, tells a key's state and takes nothing"],
  ["ignores former keys", "with readsFormerKeys, each former key counts, and nothing is taken"],
  ["reads only the first former key", "with readsFormerKeys, each former key counts, and nothing is taken"],
  ["keeps a refused claim", "with readsFormerKeys, each former key counts, and nothing is taken"],
  ["puts busy before done", "with readsFormerKeys, a former key that is done outweighs any key that is busy"],
  [
    "takes the former keys too",
    "with readsFormerKeys, former keys that are free or expired stay free, and the key itself decides",
  ],
  [
    "counts expired former keys",
    "with readsFormerKeys, former keys that are free or expired stay free, and the key itself decides",
  ],
  ["counts expired former keys", "with readsFormerKeys, a lapsed claim on a former key does not count"],
  ["reads and writes in two steps", "with readsFormerKeys, exactly one of many claims at once is granted"],
  ["forgets nothing", "with forget, a done key is freed, and no other"],
  ["forgets a busy key", "with forget, an unknown key, a busy key and a pin are left alone"],
  ["forgets a pin", "with forget, an unknown key, a busy key and a pin are left alone"],
])("a store that %s fails", async (flaw, check) => {
  expect(await failures(storeContract(storeWith(flaw)))).toContain(check);
});

test("a store that does not renew fails even when timers fire early", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  vi.stubGlobal("setTimeout", (wake, milliseconds) => wake(vi.setSystemTime(Date.now() + milliseconds - 5)));
  onTestFinished(() => vi.unstubAllGlobals().useRealTimers());
  const { run } = storeContract(storeWith("does not renew")).find(({ name }) => name.startsWith("a renewal"));
  await expect(run()).rejects.toThrow("Claiming a renewed key");
});
