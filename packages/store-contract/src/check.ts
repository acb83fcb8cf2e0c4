import type { Claim, Store } from "@hookvet/core";

/** Opens a store on the test data, with this lease in seconds. Each store stands for a separate process. */
export type OpenStore<Transaction = unknown> = (options: {
  lease: number;
}) => Store<Transaction> | Promise<Store<Transaction>>;

/** Checks by name. Each is given a key that nothing else has used. */
export type Checks<Transaction = unknown> = Record<
  string,
  (open: OpenStore<Transaction>, key: string) => Promise<void>
>;

/** Checks of an optional feature. They ask nothing of a store that does not declare it. */
export function ifDeclared(feature: "readsFormerKeys" | "forget", checks: Checks): Checks {
  return Object.fromEntries(
    Object.entries(checks).map(([name, check]) => [
      `with ${feature}, ${name}`,
      async (open, key) => {
        if ((await open(LONG))[feature]) await check(open, key);
      },
    ]),
  );
}

/** A lease that outlasts any check, and one that a check waits out. */
export const LONG = { lease: 600 };
export const SHORT = { lease: 0.2 };

/** Too large for 32 bits, as a sender's retry period in milliseconds can be. */
export const KEEP = 60 * 86_400_000;

/** How many stores race for one key. */
export const RIVALS = 20;

export const sleep = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Waits out a lease, and a little more: a timer can fire early by the store's clock. */
export const lapse = ({ lease } = SHORT): Promise<void> => sleep(lease * 1000 + 100);

const describe = (value: unknown) => (typeof value === "object" && value ? "a claim" : JSON.stringify(value));

export function expectAnswer(actual: unknown, expected: string | number | boolean | undefined, what: string): void {
  if (actual !== expected) throw new Error(`${what}: expected ${describe(expected)}, but got ${describe(actual)}.`);
}

/** Claims a key for a delivery that had these keys before. */
export const claimWithFormer = <Transaction>(
  store: Store<Transaction>,
  key: string,
  formerKeys: readonly string[],
): ReturnType<Store<Transaction>["claim"]> => store.claim(key, KEEP, undefined, undefined, formerKeys);

/** Claims a key that must be free, as must its former keys. */
export async function take<Transaction>(
  store: Store<Transaction>,
  key: string,
  keepFor: number = KEEP,
  formerKeys?: readonly string[],
): Promise<Claim<Transaction>> {
  const answer = await store.claim(key, keepFor, undefined, undefined, formerKeys);
  if (typeof answer === "object" && answer) return answer;
  throw new Error(`Claiming a free key: expected a claim, but got ${describe(answer)}.`);
}

/** Checks what `peek` says of a key. A store need not have `peek`. */
export async function expectPeek(
  store: Store<unknown>,
  key: string,
  expected: "done" | "busy" | undefined,
  what: string,
): Promise<void> {
  if (store.peek) expectAnswer(await store.peek(key), expected, `Peeking at ${what}`);
}
