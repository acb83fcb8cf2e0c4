import { basics } from "./basics.js";
import type { Checks, OpenStore } from "./check.js";
import { forgetting } from "./forgetting.js";
import { formerKeys } from "./former-keys.js";
import { leases } from "./leases.js";
import { transactions, type Writes } from "./transactions.js";

export type { OpenStore, Writes };

/** Which parts of the contract apply. */
export interface ContractOptions<Transaction> {
  /** False for a store that lives in one process, and so has no leases. Default true. */
  shared?: boolean;
  /** For a store that offers transactions. */
  transactions?: Writes<Transaction>;
}

/** One rule of the contract. `run` rejects if the store breaks it. */
export interface ContractCheck {
  readonly name: string;
  readonly run: () => Promise<void>;
}

/**
 * Lists the checks that a store must pass. They use random keys and remove nothing, so give them scratch data.
 *
 * @example
 * for (const { name, run } of storeContract(({ lease }) => myStore(client, { lease }))) test(name, run);
 */
export function storeContract<Transaction = never>(
  open: OpenStore<Transaction>,
  options: ContractOptions<Transaction> = {},
): ContractCheck[] {
  const checks: Checks<Transaction> = {
    ...basics,
    ...formerKeys,
    ...forgetting,
    ...(options.shared === false ? {} : leases),
    ...(options.transactions ? transactions(options.transactions) : {}),
  };
  return Object.entries(checks).map(([name, check]) => ({
    name,
    // As long as the longest key that a receiver makes, with room for the endings that checks add.
    run: () => check(open, `v1:${"contract".padEnd(100, "-")}:${crypto.randomUUID()}`),
  }));
}
