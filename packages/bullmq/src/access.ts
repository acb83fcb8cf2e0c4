// Connects on first use, and checks what the server holds before anything else touches it.
import { setupError } from "@hookvet/core/internal";
import { FORMAT, type Server } from "./catalogue.js";

/** Keeps what `make` resolves to. After a failure, the next call tries again. */
export function untilItWorks<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => {
    made ??= make().catch((error) => {
      made = undefined;
      throw error;
    });
    return made;
  };
}

export function serverAccess(open: () => Promise<Server>, prefix: string) {
  let opened: Promise<Server> | undefined;
  let warn: ((message: string) => void) | undefined;
  let isClosed = false;

  async function reach() {
    opened ??= open();
    const server = await opened;
    return { server, format: await server.catalogue.format() };
  }

  async function check(): Promise<Server> {
    const { server, format } = await reach();
    if (format !== undefined && format !== FORMAT) {
      const message = `This inbox is from a newer release of hookvet (format ${format}; this release reads ${FORMAT}), so it was left untouched. Upgrade hookvet.`;
      throw setupError({ code: "newer_format", message });
    }
    if (format === undefined && !warn) {
      const message = `There is no inbox on this server under the prefix "${prefix}". Check the URL and its database.`;
      throw setupError({ code: "no_inbox", message });
    }
    if (format === undefined) await server.catalogue.create();
    return server;
  }

  const checked = untilItWorks(check);
  const warned = untilItWorks(async () => {
    const server = await checked();
    // A hosted server may refuse to say how it is set up.
    for (const warning of await server.catalogue.warnings().catch(() => [])) warn?.(warning);
    return server;
  });
  const connect = () => (isClosed ? Promise.reject(new Error("The inbox is closed.")) : (warn ? warned : checked)());

  return {
    connect,
    /** Rejects unless the server answers. It creates nothing. */
    reach: async (): Promise<void> => void (await reach()),
    prepare(log: (message: string) => void): void {
      if (warn) return;
      warn = log;
      connect().catch(({ message }) => isClosed || log(`The inbox is not ready: ${message.replace(/^hookvet: /, "")}`));
    },
    async close(): Promise<void> {
      isClosed = true;
      await (await opened?.catch(() => undefined))?.close();
    },
  };
}
