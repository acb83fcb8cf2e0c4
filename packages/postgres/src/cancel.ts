import { waitAtMost } from "@hookvet/core/internal";
import type { PostgresClient, PostgresPool } from "./pool.js";

/** Milliseconds to wait for the server to take the request. */
const CANCEL_TIME = 1000;

/** The internals of pg's client that a cancel request needs. pg's own `cancel` ignores TLS and cannot be awaited. */
interface Wire {
  readonly host: string;
  readonly port: number;
  readonly ssl: unknown;
  readonly sslNegotiation?: string;
  readonly processID: number;
  readonly secretKey: number;
  readonly connection: {
    readonly stream: { destroy(): void };
    connect(portOrPath: number | string, host?: string): void;
    requestSsl(): void;
    cancel(processID: number, secretKey: number): void;
    on(event: string, listener: () => void): void;
  };
}

/**
 * Asks the server to stop the query that `client` is running, since closing the socket does not. It never rejects.
 * Unlike pg_cancel_backend, the protocol's cancel request needs no free connection and works through a pooler.
 */
export async function cancelQuery(pool: PostgresPool, client: PostgresClient): Promise<void> {
  const { host, port, ssl, sslNegotiation, processID, secretKey } = client as unknown as Wire;
  try {
    const { connection } = Reflect.construct(client.constructor, [pool.options]) as Wire;
    const closed = new Promise<void>((resolve) => {
      // The server answers by closing the connection.
      connection.on("end", resolve);
      connection.on("error", resolve);
      connection.on(ssl ? "sslconnect" : "connect", () => connection.cancel(processID, secretKey));
      if (ssl && sslNegotiation !== "direct") connection.on("connect", () => connection.requestSsl());
      if (host.startsWith("/")) connection.connect(`${host}/.s.PGSQL.${port}`);
      else connection.connect(port, host);
    });
    await waitAtMost(CANCEL_TIME, closed);
    connection.stream.destroy();
  } catch {
    // The caller drops the client either way, and the server notices that when the query ends.
  }
}
