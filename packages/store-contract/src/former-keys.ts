import { type Checks, claimWithFormer, expectAnswer, ifDeclared, KEEP, LONG, RIVALS, sleep, take } from "./check.js";

/** What a store that sets `readsFormerKeys` must do. */
export const formerKeys: Checks = ifDeclared("readsFormerKeys", {
  async "each former key counts, and nothing is taken"(open, key) {
    const [store, other] = [await open(LONG), await open(LONG)];
    const [former, a, b] = [`${key}-old`, `${key}-a`, `${key}-b`];
    async function expectInEachPosition(expected: "busy" | "done"): Promise<void> {
      for (const keys of [[former], [former, a, b], [a, former, b], [a, b, former]]) {
        expectAnswer(await claimWithFormer(store, key, keys), expected, `Claiming while a former key is ${expected}`);
        await (await take(other, key)).release();
      }
    }
    const claim = await take(other, former);
    await expectInEachPosition("busy");
    expectAnswer(await claim.complete(), true, "Completing the former key's claim");
    await expectInEachPosition("done");
  },

  async "a former key that is done outweighs any key that is busy"(open, key) {
    const store = await open(LONG);
    const [done, busy] = [`${key}-done`, `${key}-busy`];
    await (await take(store, done)).complete();
    await take(store, busy);
    expectAnswer(await claimWithFormer(store, key, [busy, done]), "done", "Claiming with a busy and a done former key");
    expectAnswer(await claimWithFormer(store, key, [done, busy]), "done", "Claiming with a done and a busy former key");
    const claim = await take(store, key);
    expectAnswer(await claimWithFormer(store, key, [done]), "done", "Claiming a held key with a done former key");
    expectAnswer(await store.claim(key, KEEP), "busy", "Claiming the key that is still held");
    expectAnswer(await claim.complete(), true, "Completing");
  },

  async "former keys that are free or expired stay free, and the key itself decides"(open, key) {
    const store = await open(LONG);
    const [expired, unused] = [`${key}-old`, `${key}-a`];
    await (await take(store, expired, 50)).complete();
    await sleep(150);
    const former = [expired, unused];
    const claim = await take(store, key, KEEP, former);
    expectAnswer(await claimWithFormer(store, key, former), "busy", "Claiming a held key");
    expectAnswer(await claim.complete(), true, "Completing");
    expectAnswer(await claimWithFormer(store, key, former), "done", "Claiming a completed key");
    for (const each of former) await take(store, each);
  },

  async "a key that is among its own former keys can be claimed"(open, key) {
    await take(await open(LONG), key, KEEP, [key, `${key}-old`]);
  },

  async "exactly one of many claims at once is granted"(open, key) {
    const stores = await Promise.all(Array.from({ length: RIVALS }, () => open(LONG)));
    const answers = await Promise.all(stores.map((store) => claimWithFormer(store, key, [`${key}-a`, `${key}-b`])));
    expectAnswer(answers.filter((answer) => typeof answer === "object").length, 1, "Claims granted");
    expectAnswer(answers.filter((answer) => answer === "busy").length, RIVALS - 1, "Claims told busy");
  },
});
