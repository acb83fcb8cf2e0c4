import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { drain } from "@hookvet/core";
import { waitAtMost } from "@hookvet/core/internal";
import { EXIT, Misuse, messageOf } from "../misuse.js";
import { note } from "../output.js";
import type { WorkQueue } from "./work-queue.js";

/** Anyone can start an upload and never finish it, so shutdown waits only this long. */
const LAST_UPLOAD_MILLISECONDS = 3000;

export type Listener = (req: IncomingMessage, res: ServerResponse) => Promise<void>;

/** Serves until a signal arrives or standard output closes, then finishes the work in flight. */
export async function serve(host: string, port: number, start: () => Listener, queue: WorkQueue): Promise<void> {
  const inFlight = new Set<Promise<void>>();
  let isStopping = false;
  const server = createServer();
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new Misuse(`${messageOf(error)}. Give another --port or --host.`);
  }
  try {
    // Start only once the port is open. A command that fails to get it must not create an inbox or run its entries.
    const listener = start();
    server.on("request", (req, res) => {
      const work = listener(req, res).finally(() => inFlight.delete(work));
      inFlight.add(work);
    });
  } catch (error) {
    server.close();
    throw error;
  }

  function abandon(): never {
    queue.abandon();
    process.exit(EXIT.refused);
  }
  await new Promise<void>((stop) => {
    for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => (isStopping ? abandon() : stop()));
    process.stdout.once("error", () => {
      process.exitCode = EXIT.refused;
      stop();
    });
    const { address, family, port } = server.address() as AddressInfo;
    note(`Listening on http://${family === "IPv6" ? `[${address}]` : address}:${port}`);
  });

  isStopping = true;
  server.close();
  if (inFlight.size > 0) note(`Finishing ${inFlight.size} in flight. A second signal abandons the work.`);
  // Let uploads finish first: `drain` would refuse them, and their senders may never retry.
  await waitAtMost(LAST_UPLOAD_MILLISECONDS, Promise.all(inFlight));
  await drain({ timeout: queue.maxRunTime });
  server.closeAllConnections();
}
