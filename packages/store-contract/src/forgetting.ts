import { type Checks, expectAnswer, ifDeclared, KEEP, LONG, take } from "./check.js";

/** What a store that has `forget` must do. */
export const forgetting: Checks = ifDeclared("forget", {
  async "a done key is freed, and no other"(open, key) {
    const [store, other] = [await open(LONG), await open(LONG)];
    for (const each of [key, `${key}-kept`]) await (await take(store, each)).complete();
    await other.forget?.(key);
    const again = await take(store, key);
    expectAnswer(await again.complete(), true, "Completing a forgotten key");
    expectAnswer(await store.claim(key, KEEP), "done", "Claiming a key that was completed again");
    expectAnswer(await store.claim(`${key}-kept`, KEEP), "done", "Claiming a key that was not forgotten");
  },

  async "an unknown key, a busy key and a pin are left alone"(open, key) {
    const [store, other] = [await open(LONG), await open(LONG)];
    await other.forget?.(key);
    const claim = await take(store, key);
    await other.forget?.(key);
    expectAnswer(await other.claim(key, KEEP), "busy", "Claiming a held key after forget");
    expectAnswer(await claim.complete(), true, "Completing");

    const pin = `${key}-pin`;
    await store.pin(pin, "a", KEEP, KEEP);
    await other.forget?.(pin);
    expectAnswer(await store.pin(pin, "b", KEEP, KEEP), false, "Pinning another digest after forget");
  },
});
