import { type Checks, expectAnswer, expectPeek, KEEP, LONG, RIVALS, sleep, take } from "./check.js";

/** What every store must do. */
export const basics: Checks = {
  async "a claimed key is busy, and done once completed"(open, key) {
    const claim = await take(await open(LONG), key);
    const other = await open(LONG);
    expectAnswer(await other.claim(key, KEEP), "busy", "Claiming a held key");
    expectAnswer(await claim.complete(), true, "Completing");
    expectAnswer(await other.claim(key, KEEP), "done", "Claiming a completed key");
  },

  async "peek, where a store has it, tells a key's state and takes nothing"(open, key) {
    const [store, other] = [await open(LONG), await open(LONG)];
    await expectPeek(other, key, undefined, "a new key");
    const first = await take(store, key);
    await expectPeek(other, key, "busy", "a held key");
    await first.release();
    await expectPeek(other, key, undefined, "a released key");
    await (await take(store, key)).complete();
    await expectPeek(other, key, "done", "a completed key");
    expectAnswer(await store.claim(key, KEEP), "done", "Claiming a completed key after a peek");
  },

  async "keys that differ only in letter case are different keys"(open, key) {
    const store = await open(LONG);
    for (const ending of ["a", "A"]) await (await take(store, key + ending)).complete();
  },

  async "of many claims at once, exactly one is granted"(open, key) {
    const stores = await Promise.all(Array.from({ length: RIVALS }, () => open(LONG)));
    const answers = await Promise.all(stores.map((store) => store.claim(key, KEEP)));
    expectAnswer(answers.filter((answer) => typeof answer === "object").length, 1, "Claims granted");
    expectAnswer(answers.filter((answer) => answer === "busy").length, RIVALS - 1, "Claims told busy");
  },

  async "a released key is free, and its old claim cannot settle the next"(open, key) {
    const store = await open(LONG);
    const first = await take(store, key);
    await first.release();
    const second = await take(store, key);
    await first.release();
    expectAnswer(await first.complete(), false, "Completing a released claim");
    expectAnswer(await store.claim(key, KEEP), "busy", "Claiming the key that the second claim holds");
    expectAnswer(await second.complete(), true, "Completing the second claim");
  },

  async "a release after completion leaves the key done"(open, key) {
    const store = await open(LONG);
    const claim = await take(store, key);
    await claim.complete();
    await claim.release();
    expectAnswer(await store.claim(key, KEEP), "done", "Claiming a completed key");
  },

  async "a done key is forgotten after its time"(open, key) {
    const store = await open(LONG);
    await (await take(store, key, 50)).complete();
    await sleep(150);
    await expectPeek(store, key, undefined, "an expired key");
    await take(store, key);
    expectAnswer(await store.claim(key, KEEP), "busy", "Claiming a key that was taken afresh");
  },

  async "a pin accepts its first digest and no other"(open, key) {
    const store = await open(LONG);
    const answers = [];
    for (const digest of ["a", "a", "b", "A", "a"]) answers.push(await store.pin(key, digest, KEEP, KEEP));
    expectAnswer(answers.join(), "true,true,false,false,true", "Pinning a, a, b, A, a");
  },

  async "of many digests at once, exactly one is pinned"(open, key) {
    const stores = await Promise.all(Array.from({ length: RIVALS }, () => open(LONG)));
    const answers = await Promise.all(stores.map((store, index) => store.pin(key, `digest-${index}`, KEEP, KEEP)));
    expectAnswer(answers.filter(Boolean).length, 1, "Digests accepted");
  },

  async "a pin is forgotten after its time, which each match starts afresh"(open, key) {
    const store = await open(LONG);
    await store.pin(`${key}-left`, "a", 300, 0);
    await store.pin(key, "a", 300, 0);
    await store.pin(key, "a", KEEP, 0);
    await sleep(400);
    expectAnswer(await store.pin(`${key}-left`, "b", KEEP, 0), true, "Pinning over an expired pin");
    expectAnswer(await store.pin(key, "b", KEEP, 0), false, "Pinning over a pin that was matched again");
  },
};
