import { waitAtMost } from "@hookvet/core/internal";
import type { Times } from "./database.js";
import { discardedWrites, type Transaction } from "./transaction.js";

/** Milliseconds. If one of the store's queries takes longer, it is assumed to be queued behind one of the handler's. */
const BLOCKED_AFTER = 250;

const CANCEL = `SELECT pg_cancel_backend(pid) FROM pg_locks
  WHERE locktype = 'advisory' AND objsubid = 2 AND classid::int8 = $1::int8 AND objid::int8 = $2::int8`;

/** A client that runs its own transactions: it commits when a callback resolves, and rolls back when it rejects. */
export interface Owner<Lent> {
  /** Runs a statement outside the transaction. */
  outside(statement: string, values: unknown[]): Promise<unknown>;
  transact(work: (transaction: Lent) => Promise<void>): Promise<unknown>;
  count(transaction: Lent, statement: string, values: unknown[]): Promise<number>;
  codeOf(error: unknown): unknown;
  /** Wraps the transaction for the handler, if the client would go on running its queries after it has ended. */
  guard?(transaction: Lent, isOver: () => boolean): Lent;
}

/** Opens the client's own transaction, and keeps its callback waiting until the delivery is settled. */
export async function beginOwned<Lent>(
  owner: Owner<Lent>,
  { lease }: Times,
  isOver: () => boolean,
): Promise<Transaction<Lent>> {
  // The key of an advisory lock. `CANCEL` uses it to find this transaction, even through a pooler.
  const tag = [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part >>> 1);
  let hasEnded = false;
  let ended!: Promise<unknown>;
  const { transaction, commit, abort } = await new Promise<{
    transaction: Lent;
    commit(): void;
    abort(reason: Error): void;
  }>((opened, failed) => {
    ended = owner
      .transact((transaction) => new Promise((commit, abort) => opened({ transaction, commit, abort })))
      .finally(() => {
        hasEnded = true;
      });
    ended.catch(failed);
  });

  async function update(statement: string, values: unknown[]): Promise<boolean> {
    // The transaction ends early only on an error, such as a lost connection. Awaiting it throws that error.
    if (hasEnded) await ended;
    return (await owner.count(transaction, statement, values)) === 1;
  }

  // An empty query passes even in a failed savepoint, so it fails only with the connection.
  const isAlive = () =>
    update("", []).then(
      () => true,
      () => false,
    );
  let ping: Promise<boolean> | undefined;

  async function rollBack(): Promise<void> {
    // A late ROLLBACK would reach whoever has the connection now.
    if (!hasEnded) abort(new Error("The delivery was not completed."));
    // The ROLLBACK waits behind any running query, which keeps the row locked. Cancel that query if it takes long.
    const timer = setTimeout(() => owner.outside(CANCEL, tag).catch(() => {}), BLOCKED_AFTER);
    await ended.catch(() => {});
    clearTimeout(timer);
  }

  // The server ends an idle transaction, so that a machine that has died does not keep its locks.
  const opening = `SELECT set_config('idle_in_transaction_session_timeout', '${lease}', true), pg_advisory_xact_lock(${tag})`;
  await update(opening, []).catch(async (error) => {
    await rollBack();
    throw error;
  });

  return {
    lent: owner.guard?.(transaction, () => hasEnded || isOver()) ?? transaction,
    update,
    rollBack,
    async keepAlive() {
      ping ??= isAlive().finally(() => {
        ping = undefined;
      });
      // A busy connection is alive, and waiting for it would hold up a release.
      return (await waitAtMost(BLOCKED_AFTER, ping)) ?? true;
    },
    async commitWith(statement, values) {
      const isFound = await update(statement, values).catch((error) => {
        throw discardedWrites(owner.codeOf(error), error) ?? error;
      });
      if (isFound) commit();
      await (isFound ? ended : rollBack());
      return isFound;
    },
  };
}
