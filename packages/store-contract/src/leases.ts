import { type Checks, expectAnswer, expectPeek, ifDeclared, KEEP, LONG, lapse, SHORT, take } from "./check.js";

/** What a store that several processes share must do as well. */
export const leases: Checks = {
  async "the store states its lease in milliseconds"(open) {
    expectAnswer((await open(LONG)).lease, LONG.lease * 1000, "store.lease");
  },

  async "a lapsed claim goes to exactly one rival, and can then do nothing"(open, key) {
    const lapsed = await take(await open(SHORT), key);
    const store = await open(LONG);
    await lapse();
    await expectPeek(store, key, undefined, "a lapsed claim");
    const answers = await Promise.all(Array.from({ length: 10 }, () => store.claim(key, KEEP)));
    const granted = answers.filter((answer) => typeof answer === "object");
    expectAnswer(granted.length, 1, "Claims granted on a lapsed key");
    expectAnswer(await lapsed.renew?.(), false, "Renewing a lost claim");
    expectAnswer(await lapsed.complete(), false, "Completing a lost claim");
    await lapsed.release();
    expectAnswer(await store.claim(key, KEEP), "busy", "Claiming the key that the rival holds");
    await granted[0]?.complete();
    expectAnswer(await lapsed.complete(), false, "Completing a claim that a rival has completed");
  },

  async "a lapsed claim that nobody took can still be renewed and completed"(open, key) {
    const store = await open(SHORT);
    const claim = await take(store, key);
    await lapse();
    expectAnswer(await claim.renew?.(), true, "Renewing");
    await lapse();
    expectAnswer(await claim.complete(), true, "Completing");
    expectAnswer(await store.claim(key, KEEP), "done", "Claiming a completed key");
  },

  async "a renewal starts the lease afresh"(open, key) {
    // If the machine is too slow to ask within the lease, the answer proves nothing, so try a longer lease.
    for (const lease of [0.5, 2, 8]) {
      const store = await open({ lease });
      const claim = await take(store, key + lease);
      await lapse({ lease });
      const renewedAt = Date.now();
      await claim.renew?.();
      const answer = await store.claim(key + lease, KEEP);
      if (Date.now() - renewedAt < lease * 1000) return expectAnswer(answer, "busy", "Claiming a renewed key");
    }
    throw new Error("The store took over 8 s to renew and claim.");
  },

  async "steps that arrive late or twice leave a done key done"(open, key) {
    const store = await open(SHORT);
    const claim = await take(store, key);
    await claim.complete();
    expectAnswer(await claim.complete(), true, "Completing again");
    await claim.renew?.();
    await lapse();
    expectAnswer(await store.claim(key, KEEP), "done", "Claiming a completed key after a lease's time");
  },

  ...ifDeclared("readsFormerKeys", {
    async "a lapsed claim on a former key does not count"(open, key) {
      await take(await open(SHORT), `${key}-old`);
      await lapse();
      await take(await open(LONG), key, KEEP, [`${key}-old`]);
    },
  }),
};
