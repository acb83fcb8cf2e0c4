import { checkOptionNames, setupError } from "@hookvet/core/internal";
import { beginOwned, type Owner } from "./owned-transaction.js";
import { acquireSlot, codeOf } from "./pool.js";
import { guardQueries } from "./postgres-js-guard.js";
import { type PostgresStore, type PostgresStoreOptions, storeOn } from "./store.js";

interface RawQueries {
  unsafe(statement: string, values: never[]): PromiseLike<readonly object[] & { count: number | null }>;
}

/** What the store needs of the `sql` that postgres.js gives. */
export interface PostgresJsClient<Transaction> extends RawQueries {
  readonly options: { readonly max: number };
  begin(options: string, work: (transaction: Transaction) => Promise<void>): Promise<unknown>;
}

const count = async (client: RawQueries, statement: string, values: unknown[]) =>
  (await client.unsafe(statement, values as never[])).count ?? 0;

/**
 * Remembers deliveries in PostgreSQL through postgres.js, and marks each done inside the handler's `sql.begin`.
 *
 * @example
 * webhook({ sender: microb2b, secret, name: "alerts", store: postgresJsStore(sql) }, async ({ event, transaction }) => {
 *   const tx = await transaction();
 *   await tx`INSERT INTO alerts (summary) VALUES (${event.summary})`;
 * });
 */
export function postgresJsStore<Transaction extends RawQueries>(
  sql: PostgresJsClient<Transaction>,
  options: PostgresStoreOptions = {},
): PostgresStore<Transaction> {
  if (typeof sql?.begin !== "function") throw setupError("postgresJsStore takes the sql that postgres(url) gives.");
  checkOptionNames("postgresJsStore", options, ["lease", "table"]);
  const outside = (statement: string, values: unknown[]) => count(sql, statement, values);
  const owner: Owner<Transaction> = {
    transact: (work) => sql.begin("", work),
    outside,
    count,
    codeOf,
    guard: guardQueries,
  };
  return storeOn<Transaction>(
    {
      firstRow: async (statement, values) => (await sql.unsafe(statement, values as never[]))[0],
      count: outside,
      acquireSlot: () => acquireSlot(sql, sql.options.max),
      begin: (times, isOver) => beginOwned(owner, times, isOver),
      codeOf,
    },
    options,
  );
}
